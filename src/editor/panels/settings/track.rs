//! The selected track's settings in the editor: its chain, its shape, and commands for all of it.
//!
//! The chain is the line of balls on the track. Its `rush` is how many cells it rushes in at the
//! start, and its `opening` gives the colours of its first balls, as letters.

use bevy::prelude::*;
use zuma_core::formats::level::NumberKey;
use zuma_tools::editing::{
    EditGoal, EditObjects, EditedLevel, FieldObject, GoalKind, Tool, UndoGroup,
};

use super::non_blank;
use crate::{
    editor::{
        controls::{
            FieldSize, bound_field, edit_level, run_action, spawn_button_row, spawn_choice,
            spawn_heading, spawn_labelled_row, spawn_number, text_button,
        },
        state::Editor,
    },
    locale::phrase,
};

const OPENING_FIELD: FieldSize = FieldSize { width: 212.0, max_characters: 5000 };
/// The corner radius of a track that is changed from a smooth curve to straight lines.
const NEW_CORNER_RADIUS: f64 = 100.0;

pub(super) fn spawn_settings(
    page: &mut ChildSpawnerCommands,
    editor: &Editor,
    level: &EditedLevel,
    index: usize,
) {
    let Some(track) = level.data.tracks.get(index) else { return };
    spawn_heading(page, phrase!("key-track", number = index + 1));
    // With any other goal, the chain has no fixed number of balls.
    if level.data.goal() == GoalKind::Clear {
        spawn_number(page, editor, phrase!("key-balls"), NumberKey::Balls(index));
    }
    spawn_number(page, editor, phrase!("key-rush"), NumberKey::Rush(index));
    spawn_opening(page, index, track.opening.as_deref().unwrap_or_default());
    spawn_shape_choices(page, index, track.corners);
    if track.corners.is_some() {
        spawn_number(page, editor, phrase!("key-corners"), NumberKey::Corners(index));
    }
    spawn_commands(page, index);
}

/// The field for the letters of the chain's first balls.
fn spawn_opening(page: &mut ChildSpawnerCommands, index: usize, letters: &str) {
    let on_change = move |editor: &mut Editor, typed: &str| {
        editor.edit_level(Some(UndoGroup::Typing), |_, data| {
            if let Some(track) = data.tracks.get_mut(index) {
                track.opening = non_blank(&typed.to_uppercase());
            }
        });
    };
    spawn_labelled_row(page, phrase!("key-opening"), |row| {
        row.spawn(bound_field(Name::new("key-opening"), letters, OPENING_FIELD, on_change));
    });
}

/// A track with a corner radius has straight lines, and one without is a smooth curve.
fn spawn_shape_choices(page: &mut ChildSpawnerCommands, index: usize, corner_radius: Option<f64>) {
    let is_straight = corner_radius.is_some();
    let set_straight = |is_straight: bool| {
        edit_level(move |_, data| {
            if let Some(track) = data.tracks.get_mut(index) {
                track.corners = is_straight.then_some(track.corners.unwrap_or(NEW_CORNER_RADIUS));
            }
        })
    };
    spawn_button_row(page, |row| {
        spawn_choice(row, phrase!("track-smooth"), !is_straight, set_straight(false));
        spawn_choice(row, phrase!("track-straight"), is_straight, set_straight(true));
    });
}

fn spawn_commands(page: &mut ChildSpawnerCommands, index: usize) {
    let reverse = edit_level(move |_, data| data.reverse_track(index));
    let copy = edit_level(move |toolbox, data| toolbox.copy_track(data, index));
    let select_points = edit_level(move |toolbox, data| {
        toolbox.tool = Tool::Select;
        toolbox.select_object(data, FieldObject::Track(index));
    });
    spawn_button_row(page, |row| {
        row.spawn(text_button(phrase!("track-reverse"), run_action(reverse)));
        row.spawn(text_button(phrase!("track-copy"), run_action(copy)));
        row.spawn(text_button(phrase!("track-select"), run_action(select_points)));
    });
}
