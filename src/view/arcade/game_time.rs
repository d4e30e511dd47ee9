//! Times that animations start from: a game's end, and events that may not have happened.

use zuma_core::{game::Steps, rules::Outcome};

use crate::app::ShownGame;

/// Whether the game is neither won nor lost yet.
pub(super) fn is_running(game: &ShownGame) -> bool {
    game.simulation().ending().is_none()
}

/// Seconds since the game ended, or 0 while it runs.
pub(super) fn seconds_since_end(game: &ShownGame) -> f32 {
    game.simulation().ending().map_or(0.0, |ending| game.seconds_since(ending.at))
}

/// Seconds since the game ended, if it ended with `outcome`.
pub(super) fn seconds_since_outcome(game: &ShownGame, outcome: Outcome) -> Option<f32> {
    let ending = game.simulation().ending().filter(|ending| ending.outcome == outcome)?;
    Some(game.seconds_since(ending.at))
}

/// Seconds since the step of an event. One that never happened counts as very long ago, so that
/// every animation that starts from it is over.
pub(super) fn seconds_since_event(game: &ShownGame, step: Option<Steps>) -> f32 {
    step.map_or(f32::MAX, |step| game.seconds_since(step))
}

/// How far to draw the shooter or a boss from its previous point (0) to its latest (1).
/// Once the game has ended no step updates the two, and blending them would make it jitter.
pub(super) fn movement_fraction(game: &ShownGame) -> f32 {
    if is_running(game) { game.step_fraction } else { 1.0 }
}
