//! The turn-based game, which is the programming contest's problem: its state and its systems. Each
//! turn has a *roll*, in which the leftmost group of balls advances one cell, and then the *impact*
//! of the shot, which is called a *missile* while it flies. `readings` says how the ambiguous
//! phrases of the contest's rules are interpreted.

mod history;
mod phases;

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub use self::history::{Turn, TurnHistory};
use super::{
    Ending, SimEvent, Simulation,
    backlog::Backlog,
    outcome::{Objective, check_for_ending},
    registry::{Phase, Registry},
    state::{ActiveRuleset, CurrentStep, TrackBoard},
};
use crate::{
    game::{Answer, Contest, Steps},
    rules::{Board, Cell, Colour, Outcome, Ruleset, Shot},
};

/// Adds the game's systems. A game at [`TurnPace::Instant`] reports no events, and so needs fewer.
pub(super) fn register(registry: &mut Registry, reports_events: bool) {
    registry
        .component::<TurnState>()
        .backlog(|game| game.turns().map_or(0, |turns| turns.queued.len() + turns.history.len()))
        .systems(Phase::Fire, take_orders)
        .systems(Phase::Roll, roll)
        .systems(Phase::Impact, resolve_impact)
        .systems(Phase::Outcome, check_for_ending);
    if reports_events {
        registry.systems(Phase::Flight, count_down_flight).systems(Phase::Impact, report_events);
    }
}

/// Spawns the game's one track entity, with the board and the shot colours of `contest`.
pub(super) fn load(world: &mut World, contest: &Contest, pace: TurnPace) {
    let (board, readings) = (contest.board(), world.resource::<ActiveRuleset>().0);
    // A board can be won or lost before the first shot.
    let ending = board.outcome(readings.edge).map(|outcome| Ending { outcome, at: Steps::ZERO });
    world.resource_mut::<Objective>().ending = ending;
    let turns = TurnState {
        magazine: contest.shots.iter().map(|shot| shot.colour).collect(),
        fired: 0,
        selected_cell: Cell(1),
        history: TurnHistory::default(),
        queued: Backlog::new(),
        missile: None,
        is_last_shot_uncounted: false,
        pace,
        readings,
        unreported: Vec::new(),
    };
    world.spawn((TrackBoard(board), turns));
}

/// How many steps a turn takes. The pace never changes the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TurnPace {
    /// One step, with no events and no history. For answering contest files.
    Instant,
    /// One step for the roll and one for the impact, with events. For `--trace`.
    Traced,
    /// Enough steps to show the flight and each link, with events and a history. For the window.
    Animated,
}

/// The state of a turn-based game. It is a component of the one track entity, rather than a
/// resource, so that a system gets it and the board in a single look-up.
#[derive(Component, Clone)]
pub struct TurnState {
    /// The colours of all the game's shots, in order.
    pub magazine: Arc<[Colour]>,
    /// How many shots have been fired.
    pub fired: u32,
    /// The cell that the next shot will be fired at.
    pub selected_cell: Cell,
    pub history: TurnHistory,
    /// Moves that wait for the current turn to end.
    queued: Backlog<QueuedMove>,
    /// Not an entity, because spawning and despawning one would make a turn half as slow again.
    missile: Option<Missile>,
    /// Set after a fatal roll under `--lost-at landed`, where that turn's shot does not count.
    is_last_shot_uncounted: bool,
    pace: TurnPace,
    /// A copy of [`ActiveRuleset`], which saves a look-up in each step.
    readings: Ruleset,
    /// This step's events, until they are moved to the [`EventLog`].
    unreported: Vec<SimEvent>,
}

#[derive(Clone, Copy)]
enum QueuedMove {
    Fire(Cell),
    Undo,
}

/// A shot that has been fired and has not arrived yet.
#[derive(Clone)]
struct Missile {
    shot: Shot,
    /// Whether the roll of this shot's turn has been made.
    has_rolled: bool,
    flight_left: Steps,
}

impl TurnState {
    /// The colours that are still to be fired.
    pub fn remaining(&self) -> &[Colour] {
        &self.magazine[self.fired as usize..]
    }

    /// The number of the last shot, as the contest's answer counts it.
    pub fn last_shot(&self) -> u32 {
        self.fired - u32::from(self.is_last_shot_uncounted)
    }

    /// Whether the last turn's animation is over, and no move is queued.
    pub fn is_still(&self, now: Steps) -> bool {
        self.queued.front().is_none() && !self.is_animating(now)
    }

    fn is_animating(&self, now: Steps) -> bool {
        self.history.last().is_some_and(|turn| now < turn.settled_at())
    }
}

impl Simulation {
    /// `None` unless a turn-based game is loaded.
    pub fn turns(&self) -> Option<&TurnState> {
        self.entities_with().next().map(|(_, turns)| turns)
    }

    pub fn turns_and_board(&self) -> Option<(&TurnState, &Board)> {
        self.turns().zip(self.boards().next())
    }

    /// The answer for the shots so far. An unfinished game's board, which may be huge, is moved
    /// into the answer, so the game cannot be played on.
    pub(super) fn take_answer(&mut self) -> Option<Answer> {
        let last_shot = self.turns()?.last_shot();
        let track = self.entities_with::<TrackBoard>().next()?.0;
        Some(match self.ending().map(|ending| ending.outcome) {
            Some(Outcome::Won) => Answer::Won(last_shot),
            Some(Outcome::Lost) => Answer::Lost(last_shot),
            None => Answer::Unfinished(self.world.entity_mut(track).take::<TrackBoard>()?.0),
        })
    }
}

type BoardAndTurns<'w, 's> = Single<'w, 's, (&'static mut TrackBoard, &'static mut TurnState)>;

/// Queues the player's inputs of this step, and starts the next shot or undo if no turn is running.
fn take_orders(track: BoardAndTurns, step: Res<CurrentStep>, mut objective: ResMut<Objective>) {
    let (mut board, mut turns) = track.into_inner();
    turns.queue_orders(step.orders.iter(), &board.0);
    turns.start_next_move(&mut board.0, step.now, &mut objective);
}

fn roll(track: BoardAndTurns) {
    let (mut board, mut turns) = track.into_inner();
    turns.roll(&mut board.0);
}

fn count_down_flight(mut turns: Single<&mut TurnState>) {
    if let Some(missile) = &mut turns.missile {
        missile.flight_left.count_down();
    }
}

fn resolve_impact(track: BoardAndTurns) {
    let (mut board, mut turns) = track.into_inner();
    turns.resolve_impact(&mut board.0);
}

fn report_events(mut turns: Single<&mut TurnState>, mut step: ResMut<CurrentStep>) {
    turns.unreported.drain(..).for_each(|event| step.log.push(event));
}
