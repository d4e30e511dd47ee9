//! The turn-based game: each shot is one roll and one impact, under the contest's rules.

mod history;
mod phases;

use std::{collections::VecDeque, sync::Arc};

use bevy_ecs::prelude::*;

pub use self::history::{History, Turn};
use super::{
    Ending, SimEvent, Simulation,
    events::{EventLog, clear_log},
    outcome::Verdict,
    registry::{Phase, Registry},
    state::{Cells, CurrentStep, Rulebook, TrackIndex, Tracks},
};
use crate::{
    game::{Answer, Contest, SimVersion, Steps},
    rules::{Board, Cell, Colour, Outcome, Ruleset, Shot},
};

/// A game that nobody watches has no flight to time and no events to tell.
pub(super) fn register(registry: &mut Registry, is_watched: bool) {
    registry
        .component::<Turns>()
        .backlog(|game| game.turns().map_or(0, |turns| turns.waiting.len() + turns.history.len()))
        .systems(Phase::Fire, fire)
        .systems(Phase::Roll, roll)
        .systems(Phase::Impact, impact);
    if is_watched {
        registry
            .systems(Phase::Begin, clear_log)
            .systems(Phase::Flight, fly)
            .systems(Phase::Impact, tell);
    }
}

pub(super) fn load(world: &mut World, contest: &Contest, pace: Pace) {
    let (board, readings) = (contest.board(), world.resource::<Rulebook>().0);
    let outcome = board.outcome(readings.edge);
    world.insert_resource(Verdict(outcome.map(|outcome| Ending { outcome, at: Steps::ZERO })));
    let turns = Turns {
        magazine: contest.shots.iter().map(|shot| shot.colour).collect(),
        fired: 0,
        pointed: Cell(1),
        history: History::default(),
        waiting: VecDeque::new(),
        missile: None,
        is_last_left_out: false,
        pace,
        readings,
        untold: Vec::new(),
    };
    world.spawn((TrackIndex(0), Cells(board), turns));
}

/// How many steps a turn takes. It never changes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// One step, and nothing is kept.
    Instant,
    /// One step for the roll and one for the impact, with their events.
    Traced,
    /// Time to see it all, as that version gives it, and a history for undo.
    Watched(SimVersion),
}

/// On the game's one track, where a system finds it with the board in one look-up.
#[derive(Component, Clone)]
pub struct Turns {
    pub magazine: Arc<[Colour]>,
    pub fired: u32,
    pub pointed: Cell,
    pub history: History,
    /// They wait for the turn before them to end.
    waiting: VecDeque<Move>,
    /// Not an entity, for spawning and despawning one costs half as much as the rules do.
    missile: Option<Missile>,
    /// The last roll was fatal, and the reading counts only the shots that landed.
    is_last_left_out: bool,
    pace: Pace,
    /// The rulebook's, which spares each step a look-up.
    readings: Ruleset,
    /// This step's events, on their way to the log.
    untold: Vec<SimEvent>,
}

#[derive(Clone, Copy)]
enum Move {
    Fire(Cell),
    Undo,
}

/// A shot on its way to a named cell.
#[derive(Clone)]
struct Missile {
    shot: Shot,
    has_rolled: bool,
    left: Steps,
}

impl Turns {
    /// The colours that are still to be fired.
    pub fn remaining(&self) -> &[Colour] {
        &self.magazine[self.fired as usize..]
    }

    /// The shot's number that the answer gives.
    pub fn last_shot(&self) -> u32 {
        self.fired - u32::from(self.is_last_left_out)
    }

    /// Whether nothing moves and nothing waits to.
    pub fn is_still(&self, now: Steps) -> bool {
        self.waiting.is_empty() && !self.is_showing_turn(now)
    }

    fn is_showing_turn(&self, now: Steps) -> bool {
        self.history.last().is_some_and(|turn| now < turn.settled_at())
    }
}

impl Simulation {
    pub fn turns(&self) -> Option<&Turns> {
        self.on_tracks().next()
    }

    /// A turn-based game with its one board.
    pub fn turns_and_board(&self) -> Option<(&Turns, &Board)> {
        self.turns().zip(self.boards().next())
    }

    /// The answer for the shots so far of a turn-based game, which gives up its board for it.
    pub fn take_answer(&mut self) -> Option<Answer> {
        let (fired, track) = (self.turns()?.last_shot(), self.world.resource::<Tracks>().0[0]);
        Some(match self.ending().map(|ending| ending.outcome) {
            Some(Outcome::Won) => Answer::Won(fired),
            Some(Outcome::Lost) => Answer::Lost(fired),
            None => Answer::Unfinished(self.world.entity_mut(track).take::<Cells>()?.0),
        })
    }
}

type BoardAndTurns<'w, 's> = Single<'w, 's, (&'static mut Cells, &'static mut Turns)>;

fn fire(track: BoardAndTurns, step: Res<CurrentStep>, mut verdict: ResMut<Verdict>) {
    let (mut cells, mut turns) = track.into_inner();
    turns.fire(&mut cells.0, &step.orders, step.now, &mut verdict);
}

fn roll(track: BoardAndTurns) {
    let (mut cells, mut turns) = track.into_inner();
    turns.roll(&mut cells.0);
}

fn fly(mut turns: Single<&mut Turns>) {
    if let Some(missile) = &mut turns.missile {
        missile.left.count_down();
    }
}

fn impact(track: BoardAndTurns) {
    let (mut cells, mut turns) = track.into_inner();
    turns.impact(&mut cells.0);
}

fn tell(mut turns: Single<&mut Turns>, mut log: ResMut<EventLog>) {
    turns.untold.drain(..).for_each(|event| log.push(event));
}
