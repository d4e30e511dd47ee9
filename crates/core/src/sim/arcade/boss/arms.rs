//! The octopus's arms. The player must knock them all down before his head can be hurt.
//!
//! The octopus is a boss. Its fight has three *phases*, with more arms in each. While the boss is
//! *shielded*, at its entrance and after it is hurt, shots do nothing to the arms.

use bevy_ecs::prelude::*;

use super::{BossBody, BossFight};
use crate::{
    game::Steps,
    level::{Boss, BossKind},
    sim::{
        Bonus, BossEvent, SimEvent,
        arcade::{ArcadeConfig, Score, ShotTarget},
        state::CurrentStep,
    },
    track::{Angle, Length, Point},
};

/// An arm. Its entity's [`ShotTarget`] is the arm's tip, which is hidden while the arm is down.
#[derive(Component, Clone)]
pub struct OctopusArm {
    /// The arm's place in the fan of arms, from 0.
    pub index: u8,
    /// The tip's point one step ago.
    pub previous_point: Point,
    /// When the arm last went down or came up.
    pub changed_at: Steps,
}

/// Spawns an octopus's arms for all phases. Those that the first phase lacks start out hidden.
pub(super) fn spawn_arms(world: &mut World, boss: &Boss, config: &ArcadeConfig) {
    if boss.kind != BossKind::Octopus {
        return;
    }
    let (params, head) = (&config.physics.bosses.arms, boss.routes[0][0]);
    let [first_count, .., last_count] = params.count;
    for index in 0..last_count {
        let tip = tip_point(head, index, first_count, config, Steps::ZERO);
        let target =
            ShotTarget { is_hidden: index >= first_count, ..ShotTarget::new(tip, params.radius) };
        world.spawn((OctopusArm { index, previous_point: tip, changed_at: Steps::ZERO }, target));
    }
}

/// Where the tip of arm `index` of `count` is. The arms are spread evenly over a fan, which faces
/// the shooter's starting point and sways from side to side.
pub(super) fn tip_point(
    head: Point,
    index: u8,
    count: u8,
    config: &ArcadeConfig,
    now: Steps,
) -> Point {
    let params = &config.physics.bosses.arms;
    let period = params.sway_period.0;
    let sway_phase = Angle::default().turned((now.0 % period * Angle::TURN as u32 / period) as i32);
    // The y of a direction is a sine, computed in integers.
    let sway = sway_phase.direction().times(Length(params.sway)).y;
    let (index, count) = (i32::from(index), i32::from(count));
    // The fan is cut into `count` equal sectors, and each arm is in the middle of its own.
    let from_middle = params.spread * (2 * index + 1 - count) / (2 * count);
    let facing = Angle::from_offset(config.level.mount.start() - head);
    head + facing.turned(from_middle + sway).direction().times(params.reach)
}

/// Moves the arms with the head, and raises them again when their time down is over.
pub(super) fn move_arms(
    mut arms: Populated<(&mut OctopusArm, &mut ShotTarget), Without<BossBody>>,
    head: Single<&ShotTarget, With<BossBody>>,
    mut fight: ResMut<BossFight>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let count = config.physics.bosses.arms.count[fight.phase()];
    let are_rising = fight.arms_rise_at.take_if(|rise_at| now >= *rise_at).is_some();
    if are_rising {
        log.push(SimEvent::Boss(BossEvent::ArmsRose));
    }
    for (mut arm, mut tip) in arms.iter_mut() {
        arm.previous_point = tip.point;
        tip.point = tip_point(head.point, arm.index, count, &config, now);
        if are_rising && arm.index < count {
            tip.is_hidden = false;
            arm.changed_at = now;
        }
    }
}

/// Knocks down the arms that were hit, and exposes the head once all are down.
pub(super) fn resolve_arm_hits(
    mut arms: Populated<(&mut OctopusArm, &mut ShotTarget)>,
    mut fight: ResMut<BossFight>,
    config: Res<ArcadeConfig>,
    mut score: ResMut<Score>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let params = &config.physics.bosses;
    let mut sorted_arms = Vec::from_iter(arms.iter_mut());
    sorted_arms.sort_by_key(|(arm, _)| arm.index);
    for (mut arm, mut tip) in sorted_arms {
        let Some(hit) = tip.hits.first() else { continue };
        if fight.is_shielded(now) {
            log.push(SimEvent::Boss(BossEvent::Deflected(hit.at)));
            continue;
        }
        tip.is_hidden = true;
        arm.changed_at = now;
        log.push(SimEvent::Boss(BossEvent::ArmHit(tip.point)));
        score.award(Bonus::Boss, params.partial_hit_points, tip.point, log);
    }
    if arms.iter().all(|(_, tip)| tip.is_hidden) {
        fight.arms_rise_at.get_or_insert(now + params.arms.down_duration);
    }
}
