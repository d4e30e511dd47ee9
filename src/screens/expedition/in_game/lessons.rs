//! Teaches the rules in a run's games, one at a time, to a player who has not met them in the
//! Adventure and has not yet won a run.

use bevy::prelude::*;
use zuma_core::game::Steps;
use zuma_tools::storage::user::Profile;

use crate::{
    app::{Active, HudOptions, ShownGame},
    campaign::Lesson,
};

/// A lesson stays at least this long, so that it can be read, and gives way to the next after this.
const SHORTEST: Steps = Steps::seconds(5);
const LONGEST: Steps = Steps::seconds(14);

/// What has been taught since the program started.
#[derive(Default)]
pub(super) struct Teaching {
    taught: Vec<Lesson>,
    /// The step at which the present lesson appeared, and whether the player has followed it.
    shown_at: Steps,
    is_followed: bool,
}

pub(super) fn show_lessons(
    active: Active<(&ShownGame, &mut HudOptions)>,
    profile: Res<Profile>,
    mut teaching: Local<Teaching>,
) {
    let (game, mut hud) = active.into_inner();
    let now = game.simulation().now();
    if let Some(lesson) = hud.lesson {
        let is_done_by = |event| lesson.task().is_some_and(|task| task.is_done_by(event));
        teaching.is_followed |= game.new_events().iter().any(|(_, event)| is_done_by(event));
        let ends_at = match lesson {
            _ if teaching.is_followed => teaching.shown_at + SHORTEST,
            // Nothing else can be learned before firing, and a puzzle has no clock.
            Lesson::Fire | Lesson::Puzzle => return,
            _ => teaching.shown_at + LONGEST,
        };
        if now < ends_at {
            return;
        }
        teaching.taught.push(lesson);
    } else if !game.has_jumped || profile.expeditions().records().runs_won > 0 {
        return;
    }
    let progress = profile.progress();
    hud.lesson = Lesson::ALL.into_iter().find(|lesson| {
        lesson.applies_to(&game.header.setup)
            && !lesson.is_known(&progress)
            && !teaching.taught.contains(lesson)
    });
    (teaching.shown_at, teaching.is_followed) = (now, false);
}
