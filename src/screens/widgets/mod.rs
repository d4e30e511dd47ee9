//! What the menus are made of. Only this module names `bevy_ui_widgets`, which is experimental.

mod buttons;
mod focus;
mod layout;
mod slider;
mod text_field;

use bevy::prelude::*;
pub(super) use bevy::ui_widgets::{Activate, ValueChange, observe};

pub(super) use self::{
    buttons::{
        BackButton, ButtonWords, Prominent, button, emits, icon_button, opens, small_button, tile,
    },
    layout::{spawn_panel, spawn_screen},
    slider::{set_slider, slider},
    text_field::text_field,
};
pub(super) use crate::view::artwork::{artwork, heading, icon, stars};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, focus::plugin, slider::plugin, text_field::plugin));
}
