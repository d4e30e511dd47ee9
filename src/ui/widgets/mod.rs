//! The buttons, sliders, text fields, frames and animations that menus are made of.
//!
//! Screens reach `bevy_ui_widgets`, which is experimental, only through this module.

mod animation;
mod async_image;
mod buttons;
mod control;
mod focus;
mod focus_effects;
mod layout;
mod screen_keyboard;
mod slider;
mod text_field;

use bevy::prelude::*;
pub(crate) use bevy::ui_widgets::{Activate, SelectAllOnFocus, ValueChange, observe};

pub(super) use self::async_image::{AsyncImageSystems, PictureRenderer};
pub(crate) use self::{
    animation::{IdleAnimation, NodeAnimation},
    async_image::{AsyncImage, EarlyBackdrop, PrefetchPictures, async_image},
    buttons::{
        ButtonLabels, OnActivate, blank_button, button, emit_action, flat_button, hotspot,
        icon_button, open_menu, page_button, picture_button, small_button,
    },
    control::{BackButton, PrimaryButton, SelectedOption},
    focus::{OperateControls, set_focus_order, set_focus_step},
    focus_effects::{FocusLift, ShownWithFocus},
    layout::{
        OpaqueScreen, WALL_SCENE, backdrop, banner, centred_at, fill_parent, spawn_framed_box,
        spawn_panel, spawn_scene_screen, spawn_screen, spawn_wall_screen,
    },
    slider::{set_slider, slider},
    text_field::text_field,
};
pub(crate) use crate::view::ui_pictures::{
    carving, carving_within, charm_picture, contestant_portrait, creature, drawing, heading, icon,
    medal, medal_or_shade, stars, ui_picture,
};
pub(crate) use crate::view::ui_style::box_at;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        animation::plugin,
        async_image::plugin,
        buttons::plugin,
        control::plugin,
        focus::plugin,
        focus_effects::plugin,
        layout::plugin,
        screen_keyboard::plugin,
        slider::plugin,
    ));
}
