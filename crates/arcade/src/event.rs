//! [`Event`]: what happened in a step.

use serde::Serialize;
use zuma_core::{
    rules::Outcome,
    sim::{self, BossEvent, SimEvent, Simulation},
};

use crate::{
    keywords::{Attack, Power},
    units::{Vector, vector},
};

/// Something that happened in a step. It serialises as one of the agent protocol's `events`, but
/// without the `step`. Every variant may gain fields, so match it with `{ .. }`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A shot left the shooter.
    #[non_exhaustive]
    Fired,
    /// The shooter's balls were swapped.
    #[non_exhaustive]
    Swapped,
    /// A shot cleared nothing, and stayed in the chain.
    #[non_exhaustive]
    Wedged {
        /// Where it joined the chain.
        at: Vector,
    },
    /// A shot left the field.
    #[non_exhaustive]
    Missed,
    /// A shot bounced off a mirror.
    #[non_exhaustive]
    Bounced {
        /// Where it bounced.
        at: Vector,
    },
    /// Balls of one track vanished together. Each link of a chain reaction is a burst of its own.
    #[non_exhaustive]
    Burst {
        /// The position of the middle ball.
        at: Vector,
        /// The index of the track.
        track: usize,
        /// The [`Ball::id`](crate::Ball::id) of each ball. One may be of the shot that burst them.
        balls: Vec<u32>,
        /// Why they burst.
        cause: BurstCause,
        /// The burst's place in its chain reaction, from 0.
        link: u32,
        /// The points that it earned.
        points: u32,
    },
    /// Points were earned beyond those of a burst.
    #[non_exhaustive]
    Bonus {
        /// Where they were earned.
        at: Vector,
        /// What earned them.
        kind: BonusKind,
        /// How many.
        points: u32,
    },
    /// A ball with a power-up burst.
    #[non_exhaustive]
    PowerUsed {
        /// Where the ball was.
        at: Vector,
        /// The power-up on the ball.
        power: Power,
    },
    /// A match cracked the ice on a ball.
    #[non_exhaustive]
    IceCracked {
        /// Where the ball is.
        at: Vector,
    },
    /// A fuse burned down, and its chain surges.
    #[non_exhaustive]
    FuseBlew {
        /// Where its ball is.
        at: Vector,
    },
    /// The score reached the quota, so no more balls come.
    #[non_exhaustive]
    GatesClosed,
    /// The boss lost a heart.
    #[non_exhaustive]
    BossHurt {
        /// Where it was hit.
        at: Vector,
    },
    /// The boss announced an attack.
    #[non_exhaustive]
    AttackAnnounced {
        /// Which attack.
        attack: Attack,
    },
    /// The announced attack landed.
    #[non_exhaustive]
    AttackLanded {
        /// Which attack.
        attack: Attack,
    },
    /// The announced attack was stopped, and will not land.
    #[non_exhaustive]
    AttackStopped,
    /// The game ended.
    #[non_exhaustive]
    Ended {
        /// How it ended.
        outcome: Outcome,
    },
}

/// Why balls burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BurstCause {
    /// A shot matched the balls.
    Shot,
    /// The balls were on both sides of a burst, and had one colour.
    Link,
    /// The balls met as a gap closed.
    GapClosed,
    /// A power-up or a weapon destroyed the balls.
    Power,
    /// The balls were stones, and crumbled.
    Crumble,
}

/// What earned extra points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BonusKind {
    /// Many clearing shots in a row, in a level of version 1.
    Streak,
    /// A clearing shot through a gap.
    Gap,
    /// A shot at a gem.
    Gem,
    /// A clearing shot off a mirror.
    Bank,
    /// A ball with a fuse burst in time.
    Fuse,
    /// A hit on a boss.
    Boss,
}

/// The events of the simulation's latest step.
pub fn latest_events(simulation: &Simulation) -> impl Iterator<Item = Event> {
    simulation.events().iter().filter_map(convert)
}

/// `None` for an event that only a picture or a sound needs.
fn convert(event: &SimEvent) -> Option<Event> {
    Some(match *event {
        SimEvent::Fired => Event::Fired,
        SimEvent::Swapped => Event::Swapped,
        SimEvent::Wedged(at) => Event::Wedged { at: vector(at) },
        SimEvent::Missed => Event::Missed,
        SimEvent::Bounced(at) => Event::Bounced { at: vector(at) },
        SimEvent::Burst(ref burst) => Event::Burst {
            at: vector(burst.middle()),
            track: burst.track,
            balls: burst.balls.iter().map(|ball| ball.id.0).collect(),
            cause: burst_cause(burst.cause),
            link: burst.link,
            points: burst.points,
        },
        SimEvent::Bonus { kind, points, at } => {
            Event::Bonus { at: vector(at), kind: bonus_kind(kind), points }
        }
        SimEvent::PowerUsed { power, at, .. } => {
            Event::PowerUsed { at: vector(at), power: Power::of(power) }
        }
        SimEvent::IceCracked(at) => Event::IceCracked { at: vector(at) },
        SimEvent::FuseBlew(at) => Event::FuseBlew { at: vector(at) },
        SimEvent::GatesClosed => Event::GatesClosed,
        SimEvent::Boss(BossEvent::Hurt(at)) => Event::BossHurt { at: vector(at) },
        SimEvent::Boss(BossEvent::AttackAnnounced(attack)) => {
            Event::AttackAnnounced { attack: Attack::of(attack) }
        }
        SimEvent::Boss(BossEvent::AttackLanded(attack)) => {
            Event::AttackLanded { attack: Attack::of(attack) }
        }
        SimEvent::Boss(BossEvent::AttackStopped) => Event::AttackStopped,
        SimEvent::Ended(outcome) => Event::Ended { outcome },
        _ => return None,
    })
}

fn burst_cause(cause: sim::BurstCause) -> BurstCause {
    match cause {
        sim::BurstCause::Shot { .. } => BurstCause::Shot,
        sim::BurstCause::Link => BurstCause::Link,
        sim::BurstCause::GapClosed => BurstCause::GapClosed,
        sim::BurstCause::Power | sim::BurstCause::Charm => BurstCause::Power,
        sim::BurstCause::Crumble => BurstCause::Crumble,
    }
}

fn bonus_kind(bonus: sim::Bonus) -> BonusKind {
    match bonus {
        sim::Bonus::Streak(_) => BonusKind::Streak,
        sim::Bonus::Gap(_) => BonusKind::Gap,
        sim::Bonus::Gem => BonusKind::Gem,
        sim::Bonus::Bank => BonusKind::Bank,
        sim::Bonus::Fuse => BonusKind::Fuse,
        sim::Bonus::Boss => BonusKind::Boss,
    }
}
