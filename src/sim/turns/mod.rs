//! The turn-based game: each shot is one roll and one impact, under the contest's rules.

mod history;

use std::{collections::VecDeque, sync::Arc};

use bevy_ecs::prelude::*;

pub(crate) use self::history::{History, Turn};
use super::{
    Ending, SimEvent, Simulation,
    events::EventLog,
    outcome::Verdict,
    physics::Physics,
    registry::{Phase, Registry},
    state::{Cells, Clock, Orders, Rulebook, TrackIndex, Tracks},
};
use crate::{
    game::{Answer, Contest, Order, SimVersion, Steps},
    rules::{Board, Cell, Colour, Event, LostAt, Outcome, Ruleset, Shot},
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
        registry.systems(Phase::Flight, fly).systems(Phase::Impact, tell);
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
pub(crate) enum Pace {
    /// One step, and nothing is kept.
    Instant,
    /// One step for the roll and one for the impact, with their events.
    Traced,
    /// Time to see it all, as that version gives it, and a history for undo.
    Watched(SimVersion),
}

/// On the game's one track, where a system finds it with the board in one look-up.
#[derive(Component, Clone)]
pub(crate) struct Turns {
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
    /// The rulebook's, and this step's events: fetching two resources costs a system more than its rule does.
    readings: Ruleset,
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

    /// A headless contest keeps no event: one shot may have millions.
    fn note(&mut self, event: SimEvent) {
        if self.pace != Pace::Instant {
            self.untold.push(event);
        }
    }

    #[inline]
    fn note_rule(&mut self, event: Event) {
        if self.pace != Pace::Instant {
            self.untold.push(SimEvent::Rule(event));
            self.history.add_event(event);
        }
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

fn fire(
    track: BoardAndTurns,
    orders: Res<Orders>,
    clock: Res<Clock>,
    mut verdict: ResMut<Verdict>,
) {
    let (mut cells, mut turns) = track.into_inner();
    let turns = &mut *turns;
    for &order in &orders.0 {
        match order {
            Order::Point(cell) => turns.pointed = cell.clamp(Cell(1), Cell(cells.0.length())),
            Order::Fire => turns.waiting.push_back(Move::Fire(turns.pointed)),
            Order::Undo => turns.waiting.push_back(Move::Undo),
            Order::Aim(_) | Order::Glide(_) | Order::Hop(_) | Order::Swap => {}
        }
    }
    if turns.missile.is_some() || turns.is_showing_turn(clock.0) {
        return;
    }
    match (turns.waiting.pop_front(), turns.remaining().first()) {
        (Some(Move::Fire(cell)), Some(&colour)) if verdict.0.is_none() => {
            let shot = Shot { colour, cell };
            let left = match turns.pace {
                Pace::Instant => Steps::ZERO,
                Pace::Traced => Steps(2),
                Pace::Watched(version) => {
                    let timing = &Physics::of(version).turns;
                    turns.history.begin(shot, clock.0, &cells.0, timing);
                    timing.flight + Steps(1)
                }
            };
            turns.fired += 1;
            turns.missile = Some(Missile { shot, has_rolled: false, left });
            turns.note(SimEvent::Fired);
        }
        (Some(Move::Undo), _) => {
            if let Some(board) = turns.history.undo(turns.readings) {
                cells.0 = board;
                turns.fired -= 1;
                turns.is_last_left_out = false;
                verdict.0 = None;
                turns.note(SimEvent::Undone);
            }
        }
        _ => {}
    }
}

fn roll(track: BoardAndTurns) {
    let (mut cells, mut turns) = track.into_inner();
    if let Some(missile) = &mut turns.missile
        && !std::mem::replace(&mut missile.has_rolled, true)
    {
        let outcome = cells.0.begin_turn(turns.readings, &mut |event| turns.note_rule(event));
        turns.is_last_left_out = outcome.is_some() && turns.readings.lost_at == LostAt::Landed;
    }
}

fn fly(mut turns: Single<&mut Turns>) {
    if let Some(missile) = &mut turns.missile {
        missile.left.count_down();
    }
}

fn impact(track: BoardAndTurns) {
    let (mut cells, mut turns) = track.into_inner();
    if let Some(missile) = turns.missile.take_if(|missile| missile.left == Steps::ZERO) {
        cells.0.end_turn(missile.shot, turns.readings, &mut |event| turns.note_rule(event));
    }
}

fn tell(mut turns: Single<&mut Turns>, mut log: ResMut<EventLog>) {
    turns.untold.drain(..).for_each(|event| log.push(event));
}
