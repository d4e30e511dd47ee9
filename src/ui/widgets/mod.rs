//! What the menus are made of. Only this module names `bevy_ui_widgets`, which is experimental.

mod buttons;
mod focus;
mod layout;
mod motion;
mod painting;
mod slider;
mod text_field;

use bevy::prelude::*;
pub(crate) use bevy::ui_widgets::{Activate, SelectAllOnFocus, ValueChange, observe};

pub(crate) use self::{
    buttons::{
        BackButton, ButtonWords, Chosen, Prominent, button, emits, hotspot, icon_button, opens,
        page_button, small_button, tile,
    },
    focus::route_focus,
    layout::{banner, drawing, overlay, pin, spawn_hall, spawn_panel, spawn_screen, spawn_slab},
    motion::{IdleAnimation, Motion},
    painting::painting,
    slider::{set_slider, slider},
    text_field::text_field,
};
pub(crate) use crate::view::artwork::{artwork, heading, icon, stars};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        focus::plugin,
        layout::plugin,
        motion::plugin,
        painting::plugin,
        slider::plugin,
        text_field::plugin,
    ));
}
