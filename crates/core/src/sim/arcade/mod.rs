//! The real-time game, on the same boards and rules as the turn-based one.

mod boss;
mod chain;
mod coats;
mod draw_back;
mod fuses;
mod gates;
mod gems;
mod impact;
mod lane;
mod mechanic;
mod multiplier;
mod pads;
mod powers;
mod queue;
mod rail;
mod roll;
mod score;
mod shooter;
mod shots;
mod sight;
#[cfg(test)]
mod tests;
mod tide;
mod weapons;

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub(super) use self::mechanic::Mechanic;
pub use self::{
    boss::{Arm, Body, Cloud, Fight, Threat, Web},
    chain::{BallId, Chain, ChainBall},
    coats::Coat,
    gates::Gates,
    gems::Gem,
    multiplier::Multiplier,
    pads::Pads,
    powers::Powers,
    rail::Rail,
    roll::Drag,
    score::Score,
    shooter::{Armed, Shooter},
    shots::Projectile,
    sight::{Contact, Hit, Leg, Ray, Seam, Target, Touched},
};
use super::{
    Burst, Simulation,
    events::clear_log,
    outcome::Verdict,
    physics::Physics,
    registry::{Phase, Registry},
};
use crate::{
    level::{Level, Tuning, Weapon},
    rules::Board,
    track::{Angle, BALL, Length, Point},
};

/// They load, run within each phase, and add to the checksum in this order.
static MECHANICS: &[&Mechanic] = &[
    &roll::MECHANIC,
    &shots::MECHANIC,
    &weapons::MECHANIC,
    &powers::MECHANIC,
    &boss::MECHANIC,
    &coats::MECHANIC,
    &fuses::MECHANIC,
    &tide::MECHANIC,
    &shooter::MECHANIC,
    &rail::MECHANIC,
    &pads::MECHANIC,
    &gems::MECHANIC,
    &score::MECHANIC,
    &multiplier::MECHANIC,
    &gates::MECHANIC,
];

/// Those that a level switches on.
pub(super) fn mechanics_of(level: &Level) -> Vec<&'static Mechanic> {
    MECHANICS.iter().copied().filter(|mechanic| (mechanic.is_on)(level)).collect()
}

/// The mechanics' systems, which stop once the game is over.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct WhileRunning;

pub(super) fn register(registry: &mut Registry, mechanics: &[&Mechanic]) {
    let is_running = |verdict: Res<Verdict>| verdict.0.is_none();
    registry
        .schedule
        .configure_sets(WhileRunning.run_if(is_running))
        .set_apply_final_deferred(true);
    registry.resource::<ArcadeConfig>().systems(Phase::Begin, clear_log).in_set(
        WhileRunning,
        |registry| {
            mechanics.iter().for_each(|mechanic| (mechanic.register)(registry));
        },
    );
    let is_over = |verdict: Res<Verdict>| verdict.0.is_some();
    registry.systems(Phase::Flight, shots::coast.run_if(is_over));
}

/// What does not change during a game.
#[derive(Resource, Clone)]
pub struct ArcadeConfig {
    pub level: Arc<Level>,
    pub tuning: Tuning,
    pub physics: &'static Physics,
}

impl ArcadeConfig {
    /// How far a shot flies in a step.
    pub fn shot_speed(&self) -> Length {
        Length::units(self.tuning.shot_speed.max(1).into())
    }

    pub fn speed_of(&self, weapon: Option<Weapon>, is_webbed: bool) -> Length {
        self.shot_speed().percent(match weapon {
            Some(Weapon::Beam) => self.physics.weapons.beam_speed,
            _ if is_webbed => self.physics.bosses.attacks.webbed_shot_percent,
            _ => 100,
        })
    }

    fn hit_reach(&self) -> Length {
        BALL.percent(self.tuning.hit_reach.into())
    }
}

/// This step's bursts, on their way to the power-ups and the score.
#[derive(Resource, Default)]
struct Bursts(Vec<Burst>);

/// What a player can see of any arcade game. [`Simulation::resource`] has the other mechanics.
pub struct Arcade<'a> {
    pub simulation: &'a Simulation,
    pub config: &'a ArcadeConfig,
    pub shooter: &'a Shooter,
    pub score: &'a Score,
    pub chains: Vec<&'a Chain>,
}

impl<'a> Arcade<'a> {
    /// What a shot along `aim` would hit if all stood still.
    #[cfg(test)]
    pub fn sight(&self, aim: Angle) -> Option<Contact> {
        self.sight_from(self.shooter.point, aim)
    }

    /// The same, with the shooter somewhere else.
    pub fn sight_from(&self, point: Point, aim: Angle) -> Option<Contact> {
        self.flight_from(point, aim).last()?.contact
    }

    /// The way that it would go: one leg, and one more after each mirror.
    pub fn flight_from(&self, point: Point, aim: Angle) -> impl Iterator<Item = Leg> {
        let leg = |ray| Leg {
            ray,
            contact: sight::cast(
                ray,
                self.chains.iter().copied(),
                self.simulation.all(),
                self.config,
            ),
        };
        let from = self.shooter.muzzle(aim) - self.shooter.point + point;
        let first = leg(Ray::new(from, aim.direction(), Length::units(3000)));
        std::iter::successors(Some(first), move |last| last.ray.banked(last.contact?).map(leg))
    }

    /// Each track's chain with its board.
    pub fn lanes(&self) -> impl Iterator<Item = (&'a Chain, &'a Board)> {
        self.chains.iter().copied().zip(self.simulation.boards())
    }

    /// From 0, outside the danger zone, to 100 at a pit, by the foremost ball.
    pub fn danger(&self) -> i32 {
        self.chains.iter().map(|chain| chain.danger()).max().unwrap_or_default()
    }

    /// How many cells the foremost ball has yet to go.
    #[cfg(test)]
    pub fn cells_from_pit(&self) -> u32 {
        let left = |chain: &&Chain| {
            chain.path().cells().saturating_sub(chain.balls.last().map_or(0, |ball| ball.cell.0))
        };
        self.chains.iter().map(left).min().unwrap_or_default()
    }

    /// The balls on the boards and in the queues.
    pub fn balls_left(&self) -> usize {
        self.chains.iter().map(|chain| chain.balls.len() + chain.queue.len()).sum()
    }
}

impl Simulation {
    /// Each track's, in an arcade game.
    pub fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.on_tracks()
    }

    pub fn arcade(&self) -> Option<Arcade<'_>> {
        Some(Arcade {
            simulation: self,
            config: self.resource()?,
            shooter: self.resource()?,
            score: self.resource()?,
            chains: self.chains().collect(),
        })
    }
}
