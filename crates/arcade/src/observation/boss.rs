//! A [`Boss`], its parts and the attack that it announces, as an observation has them.
//!
//! The fields are in alphabetical order, because agents have always got the keys in that order.

use serde::Serialize;
use zuma_core::{
    game::Steps,
    sim::{
        Simulation,
        arcade::{self, BossFight, BossGuard, BossPressure, OctopusArm, PendingAttack, ShotTarget},
    },
};

use super::objects::{from_left, targets};
use crate::{
    keywords::{Attack, BossKind},
    units::{Vector, units, vector},
};

/// A level's boss.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Boss {
    /// The tips of the octopus's arms.
    pub arms: Vec<Arm>,
    /// Once all arms are down, the time until they come back up.
    pub arms_rise: Option<u32>,
    /// One body, or the dragons' two.
    pub bodies: Vec<BossBody>,
    /// The hearts that it has left.
    pub hearts: u32,
    /// Which boss it is.
    pub kind: BossKind,
    /// The fight's phase, from 0.
    pub phase: usize,
    /// `None` in a level of simulation 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressure: Option<Pressure>,
    /// For how much longer shots cannot hurt it.
    pub shield: u32,
    /// The attack that has been announced, and has not landed yet.
    pub threat: Option<Threat>,
}

/// The circle in which a boss can be hit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BossBody {
    /// The boss body's centre.
    pub at: Vector,
    /// The position that it is heading for, while it moves.
    pub bound_for: Option<Vector>,
    /// False while shots pass over it, as under the sand.
    pub exposed: bool,
    /// The time until a dragon's wound heals.
    pub heals: Option<u32>,
    /// The boss body's radius.
    pub radius: f64,
    /// How far it moved in the latest step.
    pub velocity: Vector,
    /// Whether a direct hit would count now.
    pub vulnerable: bool,
    /// Whether a hit off a mirror would count now.
    pub vulnerable_if_banked: bool,
}

/// The tip of one of the octopus's arms.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Arm {
    /// The arm's centre.
    pub at: Vector,
    /// The arm's radius.
    pub radius: f64,
    /// False once it has been knocked down.
    pub up: bool,
    /// How far it moved in the latest step.
    pub velocity: Vector,
}

/// An announced attack.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Threat {
    /// Which attack it is.
    pub attack: Attack,
    /// The balls that it will change.
    pub balls: Vec<MarkedBall>,
    /// The time until it lands.
    pub lands: u32,
    /// Where its webs or clouds will be.
    pub spots: Vec<Vector>,
}

/// A ball that an announced attack will change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MarkedBall {
    /// The ball's [`id`](crate::Ball::id).
    pub id: u32,
    /// The index of the ball's track.
    pub track: usize,
}

/// What makes a boss fight harder as it goes on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pressure {
    /// How often the boss's fury has risen.
    pub fury: u32,
    /// The time until the fury next rises.
    pub fury_rises: u32,
    /// The young that circle the boss.
    pub guards: Vec<Guard>,
    /// The missiles of the announced attack.
    pub missiles: Vec<Missile>,
    /// The speed that the fury gives the chain, in percent of the level's.
    pub tempo_percent: i32,
}

/// A share of an announced attack. Any shot destroys it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Missile {
    /// The missile's centre.
    pub at: Vector,
    /// False while shots pass over it.
    pub exposed: bool,
    /// The missile's radius.
    pub radius: f64,
}

/// One of the young that circle a boss. It stops one shot.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Guard {
    /// The guard's centre.
    pub at: Vector,
    /// False while shots pass over it.
    pub exposed: bool,
    /// The guard's radius.
    pub radius: f64,
    /// How far it moved in the latest step.
    pub velocity: Vector,
}

/// `None` if the level has no boss.
pub(super) fn observe(simulation: &Simulation) -> Option<Boss> {
    let (fight, now) = (simulation.resource::<BossFight>()?, simulation.now());
    let steps_until = |until: Steps| (until - now).0;
    let body = |body: &arcade::BossBody, target: &ShotTarget| BossBody {
        at: vector(target.point),
        velocity: vector(target.point - body.previous_point),
        radius: units(target.radius),
        exposed: !target.is_hidden,
        vulnerable: fight.can_hurt(body, false, now),
        vulnerable_if_banked: fight.can_hurt(body, true, now),
        heals: body.wounded_until.map(steps_until),
        bound_for: body.is_travelling(now).then(|| vector(body.trip.to)),
    };
    let arm = |arm: &OctopusArm, tip: &ShotTarget| Arm {
        at: vector(tip.point),
        velocity: vector(tip.point - arm.previous_point),
        radius: units(tip.radius),
        up: !tip.is_hidden,
    };
    let threat = |pending: &PendingAttack| Threat {
        attack: Attack::of(pending.attack),
        lands: steps_until(pending.lands_at),
        spots: pending.spots.iter().copied().map(vector).collect(),
        balls: pending.balls.iter().map(|&(track, id)| MarkedBall { track, id: id.0 }).collect(),
    };
    Some(Boss {
        kind: BossKind::of(fight.boss.kind),
        hearts: fight.hearts.into(),
        phase: fight.phase(),
        shield: steps_until(fight.shielded_until),
        bodies: targets(simulation, |body: &arcade::BossBody, _| body.index, body),
        arms: targets(simulation, |arm: &OctopusArm, _| arm.index, arm),
        arms_rise: fight.arms_rise_at.map(steps_until),
        threat: fight.pending_attack.as_ref().map(threat),
        pressure: pressure(simulation),
    })
}

fn pressure(simulation: &Simulation) -> Option<Pressure> {
    let pressure = simulation.resource::<BossPressure>()?;
    let missile = |_: &arcade::Missile, target: &ShotTarget| Missile {
        at: vector(target.point),
        radius: units(target.radius),
        exposed: !target.is_hidden,
    };
    let guard = |guard: &BossGuard, target: &ShotTarget| Guard {
        at: vector(target.point),
        velocity: vector(target.point - guard.previous_point),
        radius: units(target.radius),
        exposed: !target.is_hidden,
    };
    Some(Pressure {
        fury: pressure.fury,
        fury_rises: (pressure.fury_rises_at - simulation.now()).0,
        tempo_percent: pressure.tempo_percent,
        missiles: targets(simulation, from_left, missile),
        guards: targets(simulation, |guard: &BossGuard, _| guard.index, guard),
    })
}
