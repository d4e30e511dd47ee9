//! Which of the tide's pools are under water, and how a ball looks in one.
//!
//! The tide is a level's hazard: round pools on the field flood in turn, and shots pass over the
//! balls in a flooded one. Lengths are in field units, the level's own coordinates.

use bevy::prelude::*;
use zuma_core::{game::Steps, level::Tide, sim::arcade::ArcadeConfig};

use crate::{
    app::{ShownGame, canvas::to_vec2},
    view::{animation::Ramp, ball::BallSprite},
};

/// How deep a ball is, by its distance outside a flooded pool's edge in field units.
const DEPTH: Ramp = Ramp::down(-6.0, 6.0);
const UNDERWATER_TINT: Color = Color::linear_rgba(0.45, 0.55, 0.7, 0.92);
/// The share by which a ball under water looks smaller.
const SHRINK: f32 = 0.14;
/// A ball under water wavers on a small circle, by this many radians for each cell that it rolls.
const WAVER_PER_CELL: f32 = 5.0;
const WAVER_RADIUS: f32 = 1.5;

/// The step whose tide is shown. The tide stands still once the game is over.
pub(super) fn tide_step(game: &ShownGame) -> Steps {
    let simulation = game.simulation();
    simulation.ending().map_or(simulation.now(), |ending| ending.at)
}

/// The centre and the radius of each pool that is under water at `step`.
pub(super) fn flooded_pools(tide: &Tide, step: Steps) -> impl Iterator<Item = (Vec2, f32)> {
    let pools = tide.pools.iter().enumerate();
    pools
        .filter(move |&(index, _)| tide.water_level(index, step).is_high)
        .map(|(_, pool)| (to_vec2(pool.centre), pool.radius.as_units()))
}

/// Darkens and shrinks a ball that is under water. Its colour and symbol stay recognisable.
pub(super) fn submerge(game: &ShownGame, ball: BallSprite) -> BallSprite {
    let config = game.simulation().resource::<ArcadeConfig>();
    let Some(tide) = config.and_then(|config| config.level.tide.as_ref()) else { return ball };
    let depth = flooded_pools(tide, tide_step(game))
        .map(|(centre, radius)| DEPTH.at(centre.distance(ball.position) - radius))
        .fold(0.0, f32::max);
    BallSprite {
        position: ball.position
            + Vec2::from_angle(ball.cells_rolled * WAVER_PER_CELL) * WAVER_RADIUS * depth,
        scale: ball.scale * (1.0 - SHRINK * depth),
        tint: ball.tint.mix(&UNDERWATER_TINT, depth),
        ..ball
    }
}
