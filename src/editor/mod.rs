//! The window of the level and puzzle editor.
//!
//! What an edit does is decided in [`zuma_tools::editing`]. Here, input changes the
//! [`Editor`](state::Editor) resource, and the picture, the bots and the panels follow it.

mod autosave;
mod camera;
mod campaign_look;
mod commands;
mod controls;
mod dialogs;
mod field_overlay;
mod file_dialogs;
mod flaw_picture;
mod gesture_flaws;
mod layout;
mod lifecycle;
mod media_files;
pub(crate) mod overlay;
mod panels;
mod par_search;
mod playtest;
mod pointer;
mod preview;
mod puzzle_painting;
mod question;
mod saving;
mod schedule;
mod share;
mod state;
mod status;
mod surprise;
mod template;
mod trial;

use bevy::prelude::*;

pub(crate) use self::{campaign_look::keep_campaign_look, flaw_picture::FlawPicture};

/// Adds all of the editor except [`overlay::plugin`], which `zuma render` also uses by itself.
pub(crate) fn plugin(app: &mut App) {
    let input = (commands::plugin, pointer::plugin, puzzle_painting::plugin, trial::plugin);
    let files = (lifecycle::plugin, saving::plugin, autosave::plugin, media_files::plugin);
    let field = (camera::plugin, preview::plugin, field_overlay::plugin);
    let background_work = (playtest::plugin, par_search::plugin, surprise::plugin);
    let interface =
        (controls::plugin, panels::plugin, dialogs::plugin, file_dialogs::plugin, share::plugin);
    app.add_plugins((schedule::plugin, input, files, field, background_work, interface));
}
