//! Recording a simulation's orders, and running them again: straight through, or with seeking.

use std::{fmt, sync::Arc};

use super::{Cause, Happening, Simulation, Snapshot, turns::Turn};
use crate::{
    formats::{
        orders::{Order, Steps},
        replay::{Check, Header, Replay, Setup},
    },
    rules::Outcome,
};

/// Half a second: a killed process loses no more than that.
const CHECK_EVERY: u32 = 30;
const MOST_SNAPSHOTS: u32 = 1000;

impl Simulation {
    pub fn check(&self) -> Check {
        let outcome = self.ending().map(|ending| ending.outcome);
        Check { step: self.now(), score: self.score(), checksum: self.checksum(), outcome }
    }

    /// Steps, and adds the step to a replay. An arcade game's replay stops where the game ends.
    pub fn step_recorded(&mut self, orders: &[Order], replay: &mut Replay) {
        let had_ended = self.ending().is_some();
        self.step(orders);
        if (had_ended && self.turns().is_none()) || self.now() > Replay::MAX_LENGTH {
            return;
        }
        replay.orders.extend(orders.iter().map(|&order| (self.now(), order)));
        if self.now().0.is_multiple_of(CHECK_EVERY) || had_ended != self.ending().is_some() {
            replay.checks.push(self.check());
        }
    }

    /// Ends a replay at this step, which may lie between two regular checks.
    pub fn seal(&self, replay: &mut Replay) {
        let is_closed = replay.outcome().is_some() && self.turns().is_none();
        if !is_closed && replay.length() < self.now() && self.now() <= Replay::MAX_LENGTH {
            replay.checks.push(self.check());
        }
    }

    fn step_replayed(&mut self, replay: &Replay) {
        let orders = replay.orders_between(self.now(), self.now() + Steps(1));
        self.step(&orders.iter().map(|&(_, order)| order).collect::<Vec<_>>());
    }

    /// Plays a replay from its start to its end, and holds it to every check.
    pub fn verify(&mut self, replay: &Replay) -> Result<(), Desync> {
        self.verify_with(replay, |_| {})
    }

    fn verify_with(&mut self, replay: &Replay, mut watch: impl FnMut(&Self)) -> Result<(), Desync> {
        self.load(&replay.header.game);
        watch(self);
        for &recorded in &replay.checks {
            while self.now() < recorded.step {
                self.step_replayed(replay);
                watch(self);
            }
            let found = self.check();
            if found != recorded {
                return Err(Desync { recorded, found });
            }
        }
        Ok(())
    }
}

/// The first check at which a replay and its simulation disagree.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Desync {
    recorded: Check,
    found: Check,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { recorded, found } = self;
        let state = |check: &Check| match check.outcome {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "going on",
        };
        write!(f, "at step {} ({:.1} s) ", recorded.step.0, recorded.step.as_seconds())?;
        if recorded.score != found.score {
            write!(f, "the score is {}, but the replay says {}", found.score, recorded.score)
        } else if recorded.outcome != found.outcome {
            write!(f, "the game is {}, but the replay says {}", state(found), state(recorded))
        } else {
            write!(
                f,
                "the checksum is {:08x}, but the replay says {:08x}",
                found.checksum.0, recorded.checksum.0
            )
        }
    }
}

/// A shot that cleared, with all that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feat {
    pub from: Steps,
    pub to: Steps,
    pub points: u32,
    /// Of its chain reaction.
    pub links: u32,
}

/// A verified replay that can be moved about in.
pub(crate) struct Playback {
    pub replay: Arc<Replay>,
    /// The steps in which a shot left.
    pub shots: Vec<Steps>,
    pub feats: Vec<Feat>,
    snapshots: Vec<Snapshot>,
    spacing: u32,
}

impl Playback {
    /// How long the view has something to show after a game's end.
    const EPILOGUE: Steps = Steps(170);

    /// Leaves `simulation` at the replay's start.
    pub fn new(replay: Arc<Replay>, simulation: &mut Simulation) -> Result<Self, Desync> {
        let spacing = (replay.length().0 / MOST_SNAPSHOTS).max(2 * Steps::PER_SECOND);
        let mut playback = Self {
            replay: replay.clone(),
            shots: Vec::new(),
            feats: Vec::new(),
            snapshots: Vec::new(),
            spacing,
        };
        simulation.verify_with(&replay, |simulation| playback.take_notes(simulation))?;
        simulation.restore(&playback.snapshots[0]);
        Ok(playback)
    }

    fn take_notes(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        if now.0.is_multiple_of(self.spacing) {
            self.snapshots.push(simulation.snapshot());
        }
        for happening in simulation.happenings() {
            match happening {
                Happening::Fired => self.shots.push(now),
                Happening::Burst(burst) if burst.cause == Cause::Power => {
                    self.credit(None, now, burst.delay, burst.points)
                }
                Happening::Burst(burst) => {
                    self.credit(Some(burst.link), now, burst.delay, burst.points)
                }
                Happening::Bonus { points, .. } => self.credit(None, now, Steps::ZERO, *points),
                _ => {}
            }
        }
        let turn = simulation.turns().and_then(|turns| turns.history.last());
        if let Some(turn) = turn.filter(|turn| turn.fired_at + Turn::FLIGHT == now) {
            let points =
                turn.events.iter().flat_map(|event| event.vanished()).map(|row| row.count()).sum();
            let feat = Feat { from: now, to: turn.settled_at(), points, links: turn.links() };
            self.feats.extend((points > 0).then_some(feat));
        }
    }

    /// Link 0 begins a feat. A later link goes to the feat that it continues, though other shots
    /// may have cleared while its gap was closing. Points without a link go to the newest.
    fn credit(&mut self, link: Option<u32>, now: Steps, delay: Steps, points: u32) {
        if link == Some(0) {
            self.feats.push(Feat { from: now, to: now, points: 0, links: 0 });
        }
        let continues =
            |feat: &&mut Feat| link.is_none_or(|link| feat.links == link.saturating_sub(1));
        if let Some(feat) = self.feats.iter_mut().rev().find(continues) {
            feat.to = feat.to.max(now + delay);
            feat.points = feat.points.saturating_add(points);
            feat.links = link.unwrap_or(feat.links);
        }
    }

    /// The last step that there is to see.
    pub fn end(&self) -> Steps {
        let is_arcade = matches!(self.replay.header.game, Setup::Arcade { .. });
        self.replay.length()
            + if is_arcade && self.replay.outcome().is_some() {
                Self::EPILOGUE
            } else {
                Steps::ZERO
            }
    }

    /// The few seconds around the highest-scoring shot.
    pub fn best_clip(&self) -> Option<(Steps, Steps)> {
        let best = self.feats.iter().rev().max_by_key(|feat| feat.points)?;
        Some((best.from - Steps::seconds(2), (best.to + Steps::seconds(2)).min(self.end())))
    }

    /// Takes one step, unless the replay is over.
    pub fn advance(&self, simulation: &mut Simulation) {
        if simulation.now() < self.end() {
            simulation.step_replayed(&self.replay);
        }
    }

    pub fn seek(&self, simulation: &mut Simulation, to: Steps) {
        let to = to.min(self.end());
        let index = ((to.0 / self.spacing) as usize).min(self.snapshots.len() - 1);
        if !(Steps(index as u32 * self.spacing)..=to).contains(&simulation.now()) {
            simulation.restore(&self.snapshots[index]);
        }
        while simulation.now() < to {
            simulation.step_replayed(&self.replay);
        }
    }

    /// The replay up to where `simulation` stands, to be played on from there.
    pub fn up_to(&self, simulation: &Simulation) -> Replay {
        let mut replay = Replay::clone(&self.replay);
        replay.orders.retain(|(step, _)| *step <= simulation.now());
        replay.checks.retain(|check| check.step <= simulation.now());
        simulation.seal(&mut replay);
        replay
    }
}

/// Plays a contest file's own shots at the window's pace, and records that.
pub(crate) fn perform(header: Header) -> Replay {
    const PAUSE: u32 = 28;
    let mut simulation = Simulation::new(&header.game);
    let mut replay = Replay::new(header.clone());
    let Setup::Turns { contest, .. } = header.game else { return replay };
    let mut wait = |simulation: &mut Simulation, order: Option<Order>, steps: u32| {
        simulation.step_recorded(order.as_slice(), &mut replay);
        while simulation.turns().is_some_and(|turns| !turns.is_still(simulation.now())) {
            simulation.step_recorded(&[], &mut replay);
        }
        (0..steps).for_each(|_| simulation.step_recorded(&[], &mut replay));
    };
    for shot in &contest.shots {
        if simulation.ending().is_none() && simulation.now() < Replay::MAX_LENGTH {
            wait(&mut simulation, Some(Order::Point(shot.cell)), PAUSE);
            wait(&mut simulation, Some(Order::Fire), 0);
        }
    }
    wait(&mut simulation, None, 3 * PAUSE);
    simulation.seal(&mut replay);
    replay
}
