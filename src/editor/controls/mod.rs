//! The compact buttons, fields and rows that the editor's panels are built from.

mod buttons;
mod fields;
mod rebuild;
mod rows;

use bevy::prelude::*;

pub(super) use self::{
    buttons::{
        button_node, edit_level, icon, run_action, spawn_choice, square_button, square_node,
        text_button,
    },
    fields::{FieldSize, bound_field, is_typing, spawn_number, spawn_stepper},
    rebuild::{PanelRebuilder, RebuildKey},
    rows::{FONT_SIZE, spawn_button_row, spawn_heading, spawn_labelled_row, spawn_note, text},
};
use super::schedule::EditorSystems;

pub(super) fn plugin(app: &mut App) {
    let systems = (fields::apply_typing, buttons::run_pending_actions).chain();
    app.init_resource::<buttons::PendingActions>()
        .add_systems(Update, systems.in_set(EditorSystems::ApplyControls));
}
