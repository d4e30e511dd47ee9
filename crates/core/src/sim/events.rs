//! [`SimEvent`]: what happened in a step. The view, the sound, the trace and the replay's timeline
//! react to these.

use super::{
    ball::ChainBall,
    wakeup::{WakeReason, Wakeup},
};
use crate::{
    charm::Effect,
    game::{Steps, VersusAttack},
    level::{Attack, Power, Weapon},
    rules::{Colour, Event, Outcome},
    track::Point,
};

/// Something that happened in a step. A `Point` is where on the field it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum SimEvent {
    /// A shot left the shooter.
    Fired,
    Ended(Outcome),
    /// Turn-based: a rule changed the board.
    Rule(Event),
    /// Turn-based: the last shot was taken back.
    Undone,
    /// The chains began to roll in.
    RushBegan,
    /// The shooter's two balls were swapped, once or more.
    Swapped,
    /// The shooter left a pad.
    HopBegan(Point),
    /// The shooter came down on a pad.
    HopEnded(Point),
    /// A shot cleared nothing, and stayed in the chain.
    Wedged(Point),
    /// A shot left the field.
    Missed,
    /// Balls knocked together: a gap closed, or a shot shattered on another that was wedging in.
    BallsCollided(Point),
    Burst(Burst),
    /// Points were awarded beyond those of a burst.
    Bonus {
        kind: Bonus,
        points: u32,
        at: Point,
    },
    GemAppeared(Point),
    /// A match cracked the ice on a ball.
    IceCracked(Point),
    /// A fuse burned down, and its chain surges.
    FuseBlew(Point),
    /// A shot bounced off a mirror.
    Bounced(Point),
    /// Pools flooded or drained.
    TideTurned,
    Boss(BossEvent),
    /// The score reached the level's quota, so no more balls come.
    GatesClosed,
    /// With the gates closed and few balls left, the shooter got one beam shot for each.
    FinishingBeamLoaded,
    /// The chains have rolled back from the closed gates, and every shot is lightning from now on.
    FinishingLightningLoaded,
    /// The score multiplier rose to this value.
    MultiplierRose(u32),
    /// The shot of this step's `Fired` was a weapon.
    WeaponFired(Weapon),
    /// A weapon's shot hit a ball.
    WeaponStruck {
        weapon: Weapon,
        at: Point,
    },
    /// A ball was marked with a power-up.
    PowerAppeared(Point),
    /// A marked ball burst. `delay` is that of its [`Burst`].
    PowerUsed {
        power: Power,
        at: Point,
        delay: Steps,
    },
    CharmActed(CharmAct),
    Versus(VersusEvent),
}

/// Something that happened in a field of a Versus round. A `Point` is where on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersusEvent {
    /// A burst sent an attack to the other field.
    Sent(VersusAttack, Point),
    /// An attack of the other field began its wait.
    Arrived(VersusAttack),
    /// A burst took this much off the waiting attacks.
    Cancelled {
        strength: u8,
        at: Point,
    },
    /// An attack's wait is over. A surge begins now, and balls and stones follow one by one.
    Landed(VersusAttack),
    BallAdded(Point),
    TurnedToStone(Point),
    /// The ball at this point became the target ball.
    TargetAppeared(Point),
    TempoRose,
}

/// One act of a charm: a rule's effect, or a moment at which a modifier made a difference.
#[derive(Clone, Debug, PartialEq)]
pub struct CharmAct {
    /// The charm's index in the game's setup.
    pub charm: usize,
    /// Where the trigger happened, or where the modifier showed.
    pub at: Point,
    /// `None` for a modifier.
    pub effect: Option<Effect>,
    /// The trigger's colour. `None` for a modifier.
    pub colour: Option<Colour>,
    /// The balls that the effect touched. For one that moves the chains, one ball of each.
    pub targets: Vec<Point>,
}

impl CharmAct {
    pub(super) fn of_modifier(charm: usize, at: Point) -> Self {
        Self { charm, at, effect: None, colour: None, targets: Vec::new() }
    }
}

/// The reason for extra points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// This many clearing shots in a row.
    Streak(u32),
    /// A clearing shot through this many gaps.
    Gap(u32),
    Gem,
    /// A clearing shot off a mirror.
    Bank,
    /// A ball with a fuse burst in time.
    Fuse,
    /// A hit that took a boss's heart, wounded a dragon, or knocked down an octopus's arm.
    Boss,
}

/// Something that happened in a boss fight. A `Point` is where on the field it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossEvent {
    /// The boss's entrance is over.
    FightBegan,
    /// The boss lost a heart.
    Hurt(Point),
    /// A shot hit the boss and did no harm.
    Deflected(Point),
    /// One dragon was hit. A heart is lost only if the other is hit too.
    Wounded(Point),
    /// A dragon's wound healed before the other was hit.
    Healed(Point),
    /// An arm of the octopus was knocked down.
    ArmHit(Point),
    /// The octopus's arms came back up.
    ArmsRose,
    /// The fight entered this phase, counted from 0.
    PhaseBegan(usize),
    /// The boss flew off or dug in.
    Departed(Point),
    /// The boss landed or surfaced.
    Arrived(Point),
    /// The warning before an attack began.
    AttackAnnounced(Attack),
    AttackLanded(Attack),
    /// A shot destroyed a missile of the announced attack.
    MissileDestroyed(Point),
    /// The announced attack will not land: its last missile was destroyed, or the boss was hurt.
    AttackStopped,
    /// An attack landed unanswered, and the chains surge. This follows its `AttackLanded`.
    ChainsSurged,
    /// The boss's fury rose, which makes the chains faster.
    FuryRose,
    /// A shot destroyed one of the guards that circle the boss.
    GuardDestroyed(Point),
    /// A shot destroyed a cloud of ink.
    CloudDestroyed(Point),
    /// The boss lost its last heart. This follows that heart's `Hurt`.
    Beaten,
}

/// Balls of one track that vanish together.
#[derive(Clone, Debug, PartialEq)]
pub struct Burst {
    pub track: usize,
    pub balls: Vec<ChainBall>,
    pub cause: BurstCause,
    /// The burst's place in its chain reaction, from 0.
    pub link: u32,
    /// How long after this step the view should show the burst. The rules resolve a whole chain
    /// reaction at once, but it is shown link by link.
    pub delay: Steps,
    pub points: u32,
}

/// Why balls burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BurstCause {
    /// A shot matched them.
    Shot {
        /// The width, in cells, of the first gap that the shot flew through.
        gap: Option<u32>,
        /// How many more gaps it flew through.
        further_gaps: u32,
        /// Whether it came off a mirror.
        is_banked: bool,
    },
    /// They were on both sides of a burst, and had one colour.
    Link,
    /// They met as a gap closed.
    GapClosed,
    /// A power-up or a weapon destroyed them.
    Power,
    /// A charm destroyed them.
    Charm,
    /// They were stones beside a burst, or stones that no other ball touched.
    Crumble,
}

impl Burst {
    /// The point of the middle ball.
    pub fn middle(&self) -> Point {
        self.balls.get(self.balls.len() / 2).map(|ball| ball.point).unwrap_or_default()
    }
}

/// The events of the current step, in the order in which they happened. Each wakes the systems
/// that may react to it.
#[derive(Default)]
pub(super) struct EventLog {
    entries: Vec<SimEvent>,
    /// The bursts that have no points yet. Power-ups and fuses read them, and the score then makes
    /// them events.
    pending_bursts: Vec<Burst>,
    pub wakeup: Wakeup,
}

impl EventLog {
    pub fn push(&mut self, event: SimEvent) {
        match event {
            SimEvent::Fired | SimEvent::Swapped => self.wakeup.this_step(WakeReason::BallsChanged),
            // These are the commonest, and no reaction that runs before them depends on them.
            SimEvent::Wedged(_)
            | SimEvent::Missed
            | SimEvent::BallsCollided(_)
            | SimEvent::Burst(_)
            | SimEvent::Bonus { .. } => self.wakeup.this_step(WakeReason::Event),
            _ => self.wake_reactions(),
        }
        self.entries.push(event);
    }

    pub fn push_burst(&mut self, burst: Burst) {
        self.wakeup.this_step(WakeReason::Event);
        self.pending_bursts.push(burst);
    }

    /// Wakes the rest of this step, and the next for the systems that have run already.
    pub fn wake_reactions(&mut self) {
        self.wakeup.this_step(WakeReason::Event);
        self.wakeup.next_step(WakeReason::Event);
    }

    pub fn pending_bursts(&self) -> &[Burst] {
        &self.pending_bursts
    }

    pub fn take_pending_bursts(&mut self) -> Vec<Burst> {
        std::mem::take(&mut self.pending_bursts)
    }

    #[inline]
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    pub fn entries(&self) -> &[SimEvent] {
        &self.entries
    }

    pub fn boss_events(&self) -> impl Iterator<Item = BossEvent> {
        self.entries.iter().filter_map(|event| match event {
            SimEvent::Boss(event) => Some(*event),
            _ => None,
        })
    }
}
