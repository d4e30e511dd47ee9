//! The turn-based game: each shot is one roll and one impact, under the contest's rules.

use std::{collections::VecDeque, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    Ending, Happening, Simulation,
    journal::Journal,
    schedule::{Mode, Phase},
    state::{Cells, Clock, Orders, Rulebook, Tracks, Verdict},
};
use crate::{
    formats::{
        contest::{Answer, Contest},
        orders::{Order, Steps},
    },
    rules::{Board, Cell, Colour, Event, Outcome, Shot},
};

/// How many steps a turn takes. It never changes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// One step, and nothing is kept.
    Instant,
    /// One step for the roll and one for the impact, with a journal.
    Traced,
    /// Time to see it all, and a history for undo.
    Watched,
}

/// One turn as it was played, for the view and for undo.
#[derive(Clone)]
pub(crate) struct Turn {
    pub shot: Shot,
    pub fired_at: Steps,
    pub before: Board,
    pub events: Vec<Event>,
}

impl Turn {
    /// From the click to the impact.
    pub const FLIGHT: Steps = Steps(26);
    const SETTLE: Steps = Steps(14);

    pub fn links(&self) -> u32 {
        self.events.iter().filter(|event| matches!(event, Event::Chained { .. })).count() as u32
    }

    /// How long all the links are shown for. A very long chain reaction speeds up.
    pub fn link_time(&self) -> Steps {
        Steps(16 * self.links()).min(Steps::seconds(5))
    }

    /// When the board is still again.
    pub fn settled_at(&self) -> Steps {
        self.fired_at + Self::FLIGHT + self.link_time() + Self::SETTLE
    }
}

/// On the game's one track, where a system finds it with the board in one look-up.
#[derive(Component, Clone)]
pub(crate) struct Turns {
    pub magazine: Arc<[Colour]>,
    pub fired: u32,
    pub pointed: Cell,
    pub history: Vec<Arc<Turn>>,
    /// Shots (`Some`) and undos (`None`) that wait for the turn before them to end.
    waiting: VecDeque<Option<Cell>>,
    pace: Pace,
}

/// The projectile. One entity serves every shot of a game, for spawning and despawning one costs
/// half as much as the rules do.
#[derive(Component, Clone, Default)]
pub(super) struct Missile(Option<Flight>);

/// A shot on its way to a named cell.
#[derive(Clone)]
struct Flight {
    shot: Shot,
    has_rolled: bool,
    left: Steps,
}

impl Turns {
    /// The colours that are still to be fired.
    pub fn remaining(&self) -> &[Colour] {
        &self.magazine[self.fired as usize..]
    }

    /// Whether nothing moves and nothing waits to.
    pub fn is_still(&self, now: Steps) -> bool {
        self.waiting.is_empty() && !self.is_showing_turn(now)
    }

    fn is_showing_turn(&self, now: Steps) -> bool {
        self.history.last().is_some_and(|turn| now < turn.settled_at())
    }

    /// Where the rules' events go.
    fn sink<'a>(&'a mut self, journal: &'a mut Journal) -> impl FnMut(Event) {
        let mut turn = self.history.last_mut().map(Arc::make_mut);
        let is_heard = self.pace != Pace::Instant;
        move |event| {
            if is_heard {
                journal.note(Happening::Rule(event));
                turn.iter_mut().for_each(|turn| turn.events.push(event));
            }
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
        let fired = self.turns()?.fired;
        Some(match self.ending().map(|ending| ending.outcome) {
            Some(Outcome::Won) => Answer::Won(fired),
            Some(Outcome::Lost) => Answer::Lost(fired),
            None => Answer::Unfinished(self.take_board()?),
        })
    }
}

pub(super) fn load(world: &mut World, contest: &Contest, pace: Pace) {
    let board = contest.board();
    let outcome = board.outcome(world.resource::<Rulebook>().0.edge);
    world.insert_resource(Verdict(outcome.map(|outcome| Ending { outcome, at: Steps::ZERO })));
    let turns = Turns {
        magazine: contest.shots.iter().map(|shot| shot.colour).collect(),
        fired: 0,
        pointed: Cell(1),
        history: Vec::new(),
        waiting: VecDeque::new(),
        pace,
    };
    let track = world.spawn((Cells(board), turns)).id();
    world.insert_resource(Tracks(vec![track]));
    world.spawn(Missile::default());
}

/// Each system asks for the missile first, and so is skipped in a game that has none.
pub(super) fn add_systems(schedule: &mut Schedule) {
    let systems = (
        fire.in_set(Phase::Fire),
        roll.in_set(Phase::Roll),
        fly.in_set(Phase::Flight),
        impact.in_set(Phase::Impact),
    );
    schedule.add_systems(systems.in_set(Mode::Turns));
}

type Track<'w, 's> = Single<'w, 's, (&'static mut Cells, &'static mut Turns)>;

fn fire(
    mut missile: Single<&mut Missile>,
    orders: Res<Orders>,
    track: Track,
    clock: Res<Clock>,
    mut verdict: ResMut<Verdict>,
    mut journal: ResMut<Journal>,
) {
    let (mut cells, mut turns) = track.into_inner();
    let turns = &mut *turns;
    for &order in &orders.0 {
        match order {
            Order::Point(cell) => turns.pointed = cell.clamp(Cell(1), Cell(cells.0.length())),
            Order::Fire => turns.waiting.push_back(Some(turns.pointed)),
            Order::Undo => turns.waiting.push_back(None),
            Order::Aim(_) | Order::Swap => {}
        }
    }
    if missile.0.is_some() || turns.is_showing_turn(clock.0) {
        return;
    }
    match (turns.waiting.pop_front(), turns.remaining().first()) {
        (Some(Some(cell)), Some(&colour)) if verdict.0.is_none() => {
            let shot = Shot { colour, cell };
            let left = match turns.pace {
                Pace::Instant => Steps(1),
                Pace::Traced => Steps(2),
                Pace::Watched => {
                    let before = cells.0.clone();
                    turns.history.push(Arc::new(Turn {
                        shot,
                        fired_at: clock.0,
                        before,
                        events: Vec::new(),
                    }));
                    Turn::FLIGHT + Steps(1)
                }
            };
            turns.fired += 1;
            missile.0 = Some(Flight { shot, has_rolled: false, left });
            journal.note(Happening::Fired);
        }
        (Some(None), _) => {
            if let Some(turn) = turns.history.pop() {
                cells.0 = Arc::unwrap_or_clone(turn).before;
                turns.fired -= 1;
                verdict.0 = None;
                journal.note(Happening::Undone);
            }
        }
        _ => {}
    }
}

fn roll(mut missile: Single<&mut Missile>, track: Track, mut journal: ResMut<Journal>) {
    let (mut cells, mut turns) = track.into_inner();
    if let Some(flight) = &mut missile.0
        && !std::mem::replace(&mut flight.has_rolled, true)
    {
        cells.0.roll(&mut turns.sink(&mut journal));
    }
}

fn fly(mut missile: Single<&mut Missile>) {
    if let Some(flight) = &mut missile.0 {
        flight.left.count_down();
    }
}

fn impact(
    mut missile: Single<&mut Missile>,
    track: Track,
    rulebook: Res<Rulebook>,
    mut journal: ResMut<Journal>,
) {
    let (mut cells, mut turns) = track.into_inner();
    let Some(flight) = missile.0.take_if(|flight| flight.left == Steps::ZERO) else { return };
    // After a fatal roll the missile does not land.
    if cells.0.outcome(rulebook.0.edge).is_none() {
        cells.0.impact(flight.shot, rulebook.0, &mut turns.sink(&mut journal));
    }
}
