//! What every screen is built from: input, widgets, toasts and navigation between screens.
//!
//! The screens and the editor import this module, and it imports neither.

pub(crate) mod badges;
pub(crate) mod input;
pub(crate) mod item_picture;
pub(crate) mod launch;
mod loading;
pub(crate) mod navigation;
pub(crate) mod notices;
pub(crate) mod open_folder;
pub(crate) mod player_name;
pub(crate) mod rival;
mod screen_change;
pub(crate) mod toasts;
pub(crate) mod widgets;
mod window_control;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        loading::plugin,
        input::plugin,
        widgets::plugin,
        toasts::plugin,
        notices::plugin,
        open_folder::plugin,
        player_name::plugin,
        screen_change::plugin,
        window_control::plugin,
    ));
}
