//! The machine that the game runs on: its window, graphics adapter and sound device.
//!
//! This module knows nothing of screens or input. They ask it for things through resources such as
//! [`window::ConfinePointer`].

pub(crate) mod adapter;
mod driver_errors;
pub(crate) mod error_box;
pub(crate) mod graphics;
mod sound_device;
pub(crate) mod window;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, sound_device::plugin));
}
