//! The order of the editor's systems within a frame.

use bevy::prelude::*;

use crate::{
    app::AppSystems,
    ui::{
        input::ReadInput,
        navigation::{Activity, Menu},
    },
};

pub(super) fn plugin(app: &mut App) {
    let sets = (
        EditorSystems::ApplyControls.in_set(AppSystems::Input).after(ReadInput),
        EditorSystems::HandleInput.in_set(AppSystems::Act).run_if(in_state(Menu::None)),
        EditorSystems::React.in_set(AppSystems::Step),
        EditorSystems::Display.in_set(AppSystems::Layout),
    );
    app.configure_sets(Update, sets.distributive_run_if(in_state(Activity::Edit)));
}

/// The editor's phases of `Update`, in order. They run only while the editor is on screen.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EditorSystems {
    /// Applies what was typed and clicked in the panels. This comes first, so that a command such
    /// as Save sees every character that was typed before it.
    ApplyControls,
    /// Handles keys, and the pointer on the field, unless a dialog is open.
    HandleInput,
    /// Brings the picture, the bots and the autosave up to date with the project.
    React,
    /// Rebuilds the panels and the overlay.
    Display,
}
