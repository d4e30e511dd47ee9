//! What the simulation tells the view, the trace and the timeline.

use bevy_ecs::prelude::*;

use super::arcade::ChainBall;
use crate::{
    game::Steps,
    level::{Attack, Power, Weapon},
    rules::{Event, Outcome},
    track::Point,
};

#[derive(Clone, Debug, PartialEq)]
pub enum SimEvent {
    Fired,
    Ended(Outcome),
    /// Turn-based: a rule applied.
    Rule(Event),
    Undone,
    RushBegan,
    Swapped,
    /// The shooter left a pad.
    Hopped(Point),
    /// It came down on another.
    Landed(Point),
    /// A shot stayed in the chain.
    Wedged(Point),
    /// A shot left the field.
    Missed,
    /// A gap snapped shut.
    Met(Point),
    Burst(Burst),
    Bonus {
        kind: Bonus,
        points: u32,
        at: Point,
    },
    GemAppeared(Point),
    /// A match broke the ice on the ball that is here.
    Cracked(Point),
    /// A fuse ran out here, and its chain surges.
    FuseBlew(Point),
    /// A shot turned at a mirror.
    Banked(Point),
    TideTurned,
    Boss(BossEvent),
    /// The quota is full.
    GatesClosed,
    /// So few are left after that that the beam is loaded, with a shot for each.
    LastBalls,
    /// The multiplier climbed to this.
    MultiplierRose(u32),
    /// It comes with `Fired`.
    WeaponFired(Weapon),
    WeaponStruck {
        weapon: Weapon,
        at: Point,
    },
    PowerAppeared(Point),
    PowerUsed {
        power: Power,
        at: Point,
        delay: Steps,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// This many clearing shots in a row.
    Streak(u32),
    /// A clearing shot through this many gaps.
    Gap(u32),
    Gem,
    /// A clearing shot off a mirror.
    Bank,
    /// A fuse ball burst in time.
    Fuse,
    /// A heart, a wound or an arm.
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossEvent {
    /// Its entrance is over.
    Began,
    /// It lost a heart, by a hit on the body that is here.
    Hurt(Point),
    /// A shot ended here, and did no harm.
    Deflected(Point),
    /// One dragon is hit, and the other not yet.
    Wounded(Point),
    Healed(Point),
    ArmHit(Point),
    /// The head was not hit in time, or a new round begins.
    ArmsRose,
    /// The second or third phase, counted from 0.
    PhaseBegan(usize),
    /// A body took wing or dug in, and came down or up.
    Left(Point),
    Arrived(Point),
    Announced(Attack),
    Struck(Attack),
    /// A shot cleared a cloud of ink.
    Dispersed(Point),
    /// It comes after the last `Hurt`.
    Beaten,
}

/// Balls that vanish together.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub track: usize,
    pub balls: Vec<ChainBall>,
    pub cause: Cause,
    /// How many links of its chain reaction came before it.
    pub link: u32,
    /// The rules settle a chain reaction at once; this is when the link is to be seen.
    pub delay: Steps,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Shot {
        /// The width, in cells, of the first gap that it flew through.
        gap: Option<u32>,
        further_gaps: u32,
        is_banked: bool,
    },
    /// The rows on both sides of a new gap.
    Link,
    Meeting,
    Power,
    /// Stones beside a burst, or with no ball to hold them.
    Crumble,
}

impl Burst {
    /// Where the middle ball was.
    pub fn middle(&self) -> Point {
        self.balls.get(self.balls.len() / 2).map(|ball| ball.point).unwrap_or_default()
    }
}

/// The last step's events.
#[derive(Resource, Default)]
pub(super) struct EventLog {
    entries: Vec<SimEvent>,
}

impl EventLog {
    pub fn push(&mut self, event: SimEvent) {
        self.entries.push(event);
    }

    pub fn entries(&self) -> &[SimEvent] {
        &self.entries
    }
}

/// Begins a step of a game whose events are read.
pub(super) fn clear_log(mut log: ResMut<EventLog>) {
    log.entries.clear();
}
