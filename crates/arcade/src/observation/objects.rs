//! The round things on the field, as an observation has them: gems, pools, webs and clouds.
//!
//! The fields are in alphabetical order, because agents have always got the keys in that order.

use bevy_ecs::component::Component;
use serde::Serialize;
use zuma_core::{
    game::Steps,
    sim::{
        Simulation,
        arcade::{ArcadeState, Gem, InkCloud, ShotTarget, Web},
    },
    track::{Length, Point},
};

use crate::units::{Vector, units, vector};

/// A circle that is on the field for a while: a gem, a web or a cloud of ink.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spot {
    /// The spot's centre.
    pub at: Vector,
    /// The time until it disappears.
    pub fades: u32,
    /// The spot's radius.
    pub radius: f64,
}

impl Spot {
    fn new(centre: Point, radius: Length, time_left: Steps) -> Self {
        Self { at: vector(centre), radius: units(radius), fades: time_left.0 }
    }
}

/// A round pool that the tide floods by turns.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pool {
    /// The pool's centre.
    pub at: Vector,
    /// Whether it is under water now, so that shots pass over its balls.
    pub flooded: bool,
    /// The pool's radius.
    pub radius: f64,
    /// The time until it floods or drains.
    pub turns: u32,
}

pub(super) fn gems(game: &ArcadeState<'_>) -> Vec<Spot> {
    targets(game.simulation, from_left, |gem: &Gem, target| {
        Spot::new(target.point, target.radius, gem.fades_at - game.simulation.now())
    })
}

pub(super) fn pools(game: &ArcadeState<'_>) -> Vec<Pool> {
    let Some(tide) = &game.config.level.tide else { return Vec::new() };
    let pools = tide.pools.iter().enumerate().map(|(index, pool)| {
        let water = tide.water_level(index, game.simulation.now());
        Pool {
            at: vector(pool.centre),
            radius: units(pool.radius),
            flooded: water.is_high,
            turns: water.until.0,
        }
    });
    pools.collect()
}

pub(super) fn webs(game: &ArcadeState<'_>) -> Vec<Spot> {
    let (now, radius) = (game.simulation.now(), game.config.physics.bosses.attacks.web_radius);
    let mut webs: Vec<&Web> = game.simulation.entities_with().map(|(_, web)| web).collect();
    webs.sort_by_key(|web| (web.landed_at, web.point.x, web.point.y));
    webs.into_iter().map(|web| Spot::new(web.point, radius, web.fades_at - now)).collect()
}

pub(super) fn clouds(simulation: &Simulation) -> Vec<Spot> {
    let order = |cloud: &InkCloud, target: &ShotTarget| (cloud.landed_at, from_left(cloud, target));
    targets(simulation, order, |cloud, target| {
        Spot::new(target.point, target.radius, cloud.fades_at - simulation.now())
    })
}

/// Observes the targets that have the component `C`. They are sorted by `order`, since the order of
/// entities can change when a snapshot is restored.
pub(super) fn targets<C: Component, K: Ord, T>(
    simulation: &Simulation,
    order: impl Fn(&C, &ShotTarget) -> K,
    observe: impl Fn(&C, &ShotTarget) -> T,
) -> Vec<T> {
    let mut all: Vec<(&C, &ShotTarget)> = simulation
        .entities_with()
        .filter_map(|(entity, component)| Some((component, simulation.get(entity)?)))
        .collect();
    all.sort_by_key(|(component, target)| order(component, target));
    all.into_iter().map(|(component, target)| observe(component, target)).collect()
}

/// An `order` for [`targets`] that have none of their own.
pub(super) fn from_left<C>(_: &C, target: &ShotTarget) -> (i32, i32) {
    (target.point.x, target.point.y)
}
