//! The Goal page of the editor's settings: what wins the level, and its par and stars.
//!
//! Par is the time under which a win earns extra points, and the stars are the scores that earn a
//! second and a third star.

use bevy::prelude::*;
use zuma_core::formats::level::NumberKey;
use zuma_tools::editing::{EditGoal, EditObjects, EditedLevel, GoalKind};

use super::boss;
use crate::{
    editor::{
        controls::{
            edit_level, spawn_button_row, spawn_choice, spawn_heading, spawn_note, spawn_number,
        },
        state::Editor,
    },
    locale::{Phrase, phrase},
};

pub(super) fn spawn_page(page: &mut ChildSpawnerCommands, editor: &Editor, level: &EditedLevel) {
    let current = level.data.goal();
    spawn_button_row(page, |row| {
        for goal in GoalKind::ALL {
            let select = edit_level(move |_, data| data.set_goal(goal));
            spawn_choice(row, goal_name(goal), goal == current, select);
        }
    });
    spawn_note(page, goal_explanation(current));
    match current {
        GoalKind::Clear => {
            for track in 0..level.data.shown_track_count() {
                let name = match track {
                    0 => phrase!("key-balls"),
                    _ => phrase!("key-balls-of", track = track + 1),
                };
                spawn_number(page, editor, name, NumberKey::Balls(track));
            }
        }
        GoalKind::Quota => spawn_number(page, editor, phrase!("key-quota"), NumberKey::Quota),
        GoalKind::Timed => spawn_number(page, editor, phrase!("key-seconds"), NumberKey::Seconds),
        GoalKind::Boss => boss::spawn_kind_choices(page, level),
        // An endless level is never won, so it has no par and no stars.
        GoalKind::Endless => return,
    }
    spawn_heading(page, phrase!("key-rewards"));
    spawn_number(page, editor, phrase!("key-par"), NumberKey::Par);
    spawn_number(page, editor, phrase!("key-two-stars"), NumberKey::Stars(0));
    spawn_number(page, editor, phrase!("key-three-stars"), NumberKey::Stars(1));
    spawn_note(page, phrase!("key-rewards-note"));
}

fn goal_name(goal: GoalKind) -> Phrase {
    match goal {
        GoalKind::Clear => phrase!("editor-goal-clear"),
        GoalKind::Quota => phrase!("editor-goal-quota"),
        GoalKind::Timed => phrase!("editor-goal-timed"),
        GoalKind::Endless => phrase!("editor-goal-endless"),
        GoalKind::Boss => phrase!("editor-goal-boss"),
    }
}

fn goal_explanation(goal: GoalKind) -> Phrase {
    match goal {
        GoalKind::Clear => phrase!("editor-goal-clear-note"),
        GoalKind::Quota => phrase!("editor-goal-quota-note"),
        GoalKind::Timed => phrase!("editor-goal-timed-note"),
        GoalKind::Endless => phrase!("editor-goal-endless-note"),
        GoalKind::Boss => phrase!("editor-goal-boss-note"),
    }
}
