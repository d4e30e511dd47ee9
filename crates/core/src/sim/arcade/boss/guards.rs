//! The guards that circle a boss in some phases of its fight. Each stops one shot, and all are back
//! whenever the boss has lost a heart.

use bevy_ecs::prelude::*;

use super::{BossBody, BossFight};
use crate::{
    game::Steps,
    level::PhaseRule,
    sim::{
        Bonus, BossEvent, SimEvent,
        arcade::{ArcadeConfig, Score, ShotTarget},
        state::CurrentStep,
    },
    track::{Angle, Point},
};

/// A guard. Its entity's [`ShotTarget`] has its point, and is hidden while the boss's is.
#[derive(Component, Clone)]
pub struct BossGuard {
    /// The guard's place in the ring, from 0.
    pub index: u8,
    /// The guard's point one step ago.
    pub previous_point: Point,
    pub appeared_at: Steps,
}

/// The body that the guards circle.
fn guarded_body<'a>(
    mut bodies: impl Iterator<Item = (&'a BossBody, &'a ShotTarget)>,
) -> Option<&'a ShotTarget> {
    bodies.find(|(body, _)| body.index == 0).map(|(_, target)| target)
}

/// Where guard `index` is. The guards are spread evenly over a circle, which turns clockwise.
fn guard_point(centre: Point, index: u8, config: &ArcadeConfig, now: Steps) -> Point {
    let Some(pressure) = &config.physics.bosses.pressure else { return centre };
    let params = &pressure.guards;
    let turned = (now.0 % params.period.0) as i32 * Angle::TURN / params.period.0 as i32;
    let place = i32::from(index) * Angle::TURN / i32::from(params.count);
    centre + Angle::UP.turned(turned + place).direction().times(params.orbit)
}

pub(super) fn move_guards(
    mut guards: Populated<(&mut BossGuard, &mut ShotTarget), Without<BossBody>>,
    bodies: Query<(&BossBody, &ShotTarget)>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
) {
    let Some(body) = guarded_body(bodies.iter()) else { return };
    for (mut guard, mut target) in guards.iter_mut() {
        guard.previous_point = target.point;
        target.point = guard_point(body.point, guard.index, &config, step.now);
        target.is_hidden = body.is_hidden;
    }
}

/// Removes the guards that were hit. When the boss has lost a heart, fills the ring up again.
pub(super) fn update_guards(
    mut commands: Commands,
    guards: Query<(Entity, &BossGuard, &ShotTarget)>,
    bodies: Query<(&BossBody, &ShotTarget)>,
    fight: Res<BossFight>,
    config: Res<ArcadeConfig>,
    mut score: ResMut<Score>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let params = &config.physics.bosses;
    let Some(pressure) = &params.pressure else { return };
    let mut hit = Vec::from_iter(guards.iter().filter(|(.., target)| !target.hits.is_empty()));
    hit.sort_by_key(|(_, guard, _)| guard.index);
    for (entity, _, target) in hit {
        commands.entity(entity).despawn();
        log.push(SimEvent::Boss(BossEvent::GuardDestroyed(target.point)));
        score.award(Bonus::Boss, params.partial_hit_points, target.point, log);
    }

    let is_due = fight.hurt_at == Some(now)
        && fight.hearts > 0
        && fight.phase_rules().contains(&PhaseRule::Guards);
    let Some(body) = guarded_body(bodies.iter()).filter(|_| is_due) else { return };
    let is_there = |index| {
        guards.iter().any(|(_, guard, target)| guard.index == index && target.hits.is_empty())
    };
    for index in (0..pressure.guards.count).filter(|&index| !is_there(index)) {
        let point = guard_point(body.point, index, &config, now);
        commands.spawn((
            BossGuard { index, previous_point: point, appeared_at: now },
            ShotTarget::new(point, pressure.guards.radius),
        ));
    }
}
