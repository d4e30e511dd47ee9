//! Decides when a game is won or lost, whether it is turn-based or an arcade game.

use bevy_ecs::prelude::*;

use super::{
    SimEvent,
    state::{CurrentStep, TrackBoard},
};
use crate::{
    game::Steps,
    level::Goal,
    rules::{Edge, Outcome},
};

/// How and when a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub at: Steps,
}

/// The game's goal, the facts that other systems report for checking it, and the result.
#[derive(Resource, Clone, Copy)]
pub(super) struct Objective {
    goal: Goal,
    /// Whether a ball loses the game on a board's last cell, or only beyond it.
    edge: Edge,
    pub is_boss_beaten: bool,
    /// `None` while the game is going on.
    pub ending: Option<Ending>,
}

impl Objective {
    pub fn new(goal: Goal, edge: Edge) -> Self {
        Self { goal, edge, is_boss_beaten: false, ending: None }
    }

    fn is_met(self, are_all_balls_gone: bool, now: Steps) -> bool {
        match self.goal {
            Goal::Clear | Goal::Quota(_) => are_all_balls_gone,
            Goal::Survive => false,
            Goal::Boss => self.is_boss_beaten,
            Goal::Timed(seconds) => now >= Steps::seconds(seconds.into()),
        }
    }
}

/// A game is lost as soon as a ball reaches the edge of any track's board (its row of cells).
/// Otherwise it is won when its goal is met.
pub(super) fn check_for_ending(
    tracks: Query<&TrackBoard>,
    mut objective: ResMut<Objective>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, has_balls_to_come, ref mut log, .. } = *step;
    if objective.ending.is_some() {
        return;
    }
    let (mut is_lost, mut are_boards_empty) = (false, true);
    for board in &tracks {
        // One board counts as `Won` when it is empty, whatever the game's goal is.
        let outcome = board.0.outcome(objective.edge);
        is_lost |= outcome == Some(Outcome::Lost);
        are_boards_empty &= outcome == Some(Outcome::Won);
    }
    if is_lost || objective.is_met(are_boards_empty && !has_balls_to_come, now) {
        let outcome = if is_lost { Outcome::Lost } else { Outcome::Won };
        objective.ending = Some(Ending { outcome, at: now });
        log.push(SimEvent::Ended(outcome));
    }
}
