//! Winning and losing, for both kinds of game.

use bevy_ecs::prelude::*;

use super::{
    SimEvent,
    events::EventLog,
    registry::{Phase, Registry},
    state::{Cells, CurrentStep},
};
use crate::{
    game::Steps,
    level::Goal,
    rules::{Edge, Outcome},
};

pub(super) fn register(registry: &mut Registry) {
    registry.resource::<Verdict>().resource::<Objective>().systems(Phase::Outcome, judge);
}

/// How and when a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub at: Steps,
}

#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Verdict(pub Option<Ending>);

/// The game's goal, and what the mechanics report towards it.
#[derive(Resource, Clone, Copy)]
pub(super) struct Objective {
    goal: Goal,
    edge: Edge,
    pub has_balls_to_come: bool,
    pub is_boss_beaten: bool,
}

impl Objective {
    pub fn new(goal: Goal, edge: Edge) -> Self {
        Self { goal, edge, has_balls_to_come: false, is_boss_beaten: false }
    }

    fn is_met(self, are_boards_empty: bool, now: Steps) -> bool {
        match self.goal {
            Goal::Clear | Goal::Quota(_) => are_boards_empty && !self.has_balls_to_come,
            Goal::Survive => false,
            Goal::Boss => self.is_boss_beaten,
            Goal::Timed(seconds) => now >= Steps::seconds(seconds.into()),
        }
    }
}

/// A game is lost when any board is, and otherwise won when its objective is met.
fn judge(
    tracks: Query<&Cells>,

    objective: Res<Objective>,
    step: Res<CurrentStep>,
    mut verdict: ResMut<Verdict>,
    mut log: ResMut<EventLog>,
) {
    if verdict.0.is_some() {
        return;
    }
    let (mut is_lost, mut are_boards_empty) = (false, true);
    for cells in &tracks {
        let outcome = cells.0.outcome(objective.edge);
        is_lost |= outcome == Some(Outcome::Lost);
        are_boards_empty &= outcome == Some(Outcome::Won);
    }
    if is_lost || objective.is_met(are_boards_empty, step.now) {
        let outcome = if is_lost { Outcome::Lost } else { Outcome::Won };
        verdict.0 = Some(Ending { outcome, at: step.now });
        log.push(SimEvent::Ended(outcome));
    }
}
