//! [`Projectile`]: a shot in the air.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Contact};
use crate::{
    level::Weapon,
    rules::Colour,
    sim::Simulation,
    track::{Angle, Direction, Length, Point},
};

#[derive(Component, Clone, Debug)]
pub struct Projectile {
    /// The shooter's count of shots, and the place among the cannon's simultaneous shots. Shots are
    /// always handled in this order, because the order of entities can change with a seek.
    pub(super) firing_order: (u32, u8),
    /// `None` for a plain ball. A weapon's shot is not drawn in `colour`.
    pub weapon: Option<Weapon>,
    pub colour: Colour,
    /// The shot's centre on the field.
    pub point: Point,
    /// `point` one step ago.
    pub previous_point: Point,
    pub direction: Direction,
    /// What the shot touched in this step.
    pub(super) contact: Option<Contact>,
    /// The gaps in chains that the shot has flown through, in order.
    pub(super) crossed_gaps: Vec<CrossedGap>,
    /// Whether the shot was over a gap in the previous step, so that each gap counts once.
    pub(super) is_over_gap: bool,
    /// How many times the shot has bounced off a mirror.
    pub banks: u8,
    /// The shot is slow, because it was fired from a web that still holds the shooter.
    pub is_webbed: bool,
    /// Set for a shard, a piercing shot that a charm fired: where it began.
    pub shard_origin: Option<Point>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CrossedGap {
    /// The gap's width.
    pub cells: u32,
    /// Where the shot was when it entered the gap.
    pub at: Point,
}

impl Projectile {
    /// A plain ball that leaves from `point`.
    pub(super) fn new(shot_number: u32, colour: Colour, point: Point, aim: Angle) -> Self {
        Self {
            firing_order: (shot_number, 0),
            weapon: None,
            colour,
            point,
            previous_point: point,
            direction: aim.direction(),
            contact: None,
            crossed_gaps: Vec::new(),
            is_over_gap: false,
            banks: 0,
            is_webbed: false,
            shard_origin: None,
        }
    }

    /// The game's shard of this `number`. It acts as a cannon's shot, after all of the shooter's.
    pub(super) fn shard(number: u32, colour: Colour, point: Point, aim: Angle) -> Self {
        const FIRST_SHARD: u32 = 1 << 31;
        Self {
            weapon: Some(Weapon::Cannon),
            shard_origin: Some(point),
            ..Self::new(FIRST_SHARD.saturating_add(number), colour, point, aim)
        }
    }

    /// What a weapon fires in place of this ball: a fan of three shots for the cannon, or else one.
    pub(super) fn as_weapon(&self, weapon: Weapon, aim: Angle, config: &ArcadeConfig) -> Vec<Self> {
        let spread = config.physics.weapons.cannon_spread;
        let turns: &[i32] = if weapon == Weapon::Cannon { &[-spread, 0, spread] } else { &[0] };
        let shot = |(place, &turn): (u8, &i32)| Self {
            firing_order: (self.firing_order.0, place),
            weapon: Some(weapon),
            direction: aim.turned(turn).direction(),
            ..self.clone()
        };
        (0..).zip(turns).map(shot).collect()
    }

    /// The shot's weapon, if it destroys what it hits. A wild ball joins the chain as a ball does.
    pub(super) fn destructive_weapon(&self) -> Option<Weapon> {
        self.weapon.filter(|&weapon| weapon != Weapon::Wild)
    }

    /// How far the shot flies in a step.
    pub(super) fn speed(&self, config: &ArcadeConfig) -> Length {
        config.shot_speed_with(self.weapon, self.is_webbed)
    }
}

impl Simulation {
    /// The shots in the air, the oldest first.
    pub fn projectiles(&self) -> Vec<&Projectile> {
        let mut shots = Vec::from_iter(self.access.shots.iter_manual(&self.world));
        shots.sort_by_key(|shot| shot.firing_order);
        shots
    }

    /// Whether anything that the shooter fired is in the air. A charm's shard does not count.
    pub(crate) fn has_own_shot_in_air(&self) -> bool {
        self.access.shots.iter_manual(&self.world).any(|shot| shot.shard_origin.is_none())
    }
}
