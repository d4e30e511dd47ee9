//! How the bot goes for targets: a boss, its arms, guards and missiles, clouds of ink and gems. It
//! shoots one if it can, and otherwise finds the ball that is in the way.

use bevy_ecs::entity::Entity;

use super::{
    shooter_pose::{FiringLine, ShooterPose},
    shot_value::ShotPlacement,
};
use crate::{
    sim::arcade::{
        ArcadeState, BossBody, BossFight, BossGuard, BossPressure, ContactKind, Gem, InkCloud,
        InsertionPoint, Missile, OctopusArm, ShotTarget,
    },
    track::Point,
};

/// From this danger on, the bot clears the chain, and ignores gems and any boss whose wounds do not
/// knock the chain back. Danger rises from 0 to 100 as the foremost ball covers the last stretch of
/// its track.
const MAX_DANGER: i32 = 30;

/// Whether the bot can reach a target.
pub(super) enum TargetAccess {
    /// A shot on this line hits this target.
    Open(Entity, FiringLine),
    /// No target can be hit. This ball blocks the easiest line to the most urgent one.
    Blocked(InsertionPoint),
}

/// The kinds of target, the most urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TargetKind {
    Missile,
    Boss,
    Cloud,
    Gem,
}

impl TargetAccess {
    /// `None` if there is no target worth a shot, or none that clearing a ball would open.
    pub fn find(game: &ArcadeState<'_>) -> Option<Self> {
        let (mut first_blocker, mut first_guard) = (None, None);
        for (entity, target) in wanted_targets(game) {
            let lines = FiringLine::all_to(game, target.point);
            for line in lines.filter(|line| !line.pose.is_in_web(game)) {
                let Some(contact) = line.pose.predict_hit(game) else { continue };
                if !would_hit_count(game, entity, contact.is_banked) {
                    continue;
                }
                if contact.kind == ContactKind::Target(entity) {
                    return Some(Self::Open(entity, line));
                }
                if let ContactKind::Target(other) = contact.kind
                    && game.simulation.get::<BossGuard>(other).is_some()
                {
                    first_guard.get_or_insert(Self::Open(other, line));
                }
                first_blocker = first_blocker.or(contact.insertion_point());
            }
        }
        // A guard is worth a shot only while it is in the way.
        first_guard.or(first_blocker.map(Self::Blocked))
    }

    /// Whether `placement` is beside the ball that is in the way.
    pub fn is_blocked_by(&self, placement: &ShotPlacement<'_>) -> bool {
        let Self::Blocked(blocker) = self else { return false };
        blocker.track == placement.chain.track && blocker.ball == placement.ball().id
    }
}

/// The targets that are worth a shot now, the most urgent first.
fn wanted_targets<'a>(game: &ArcadeState<'a>) -> Vec<(Entity, &'a ShotTarget)> {
    let simulation = game.simulation;
    let kind = |entity| {
        if simulation.get::<InkCloud>(entity).is_some() {
            TargetKind::Cloud
        } else if simulation.get::<Gem>(entity).is_some() {
            TargetKind::Gem
        } else if simulation.get::<Missile>(entity).is_some() {
            TargetKind::Missile
        } else {
            TargetKind::Boss
        }
    };
    let do_hits_knock_back = simulation.resource::<BossPressure>().is_some();
    let is_wanted = |entity| match kind(entity) {
        // A cloud covers the chain and a missile pushes it, however great the danger.
        TargetKind::Missile | TargetKind::Cloud => true,
        TargetKind::Boss => {
            (do_hits_knock_back || game.danger() < MAX_DANGER)
                && simulation.get::<BossGuard>(entity).is_none()
                && would_hit_count(game, entity, true)
        }
        TargetKind::Gem => game.danger() < MAX_DANGER,
    };
    let all = game.targets.iter().copied();
    let mut wanted =
        Vec::from_iter(all.filter(|(entity, target)| !target.is_hidden && is_wanted(*entity)));
    wanted.sort_by_key(|&(entity, target)| (kind(entity), target.point.x, target.point.y));
    wanted
}

/// Whether hitting a target now would have an effect. A shielded boss, for one, deflects the shot.
/// `is_banked` says that the shot has bounced off a mirror, which one boss requires.
fn would_hit_count(game: &ArcadeState<'_>, entity: Entity, is_banked: bool) -> bool {
    let (simulation, now) = (game.simulation, game.simulation.now());
    let Some(fight) = simulation.resource::<BossFight>() else { return true };
    match simulation.get::<BossBody>(entity) {
        Some(body) => fight.can_hurt(body, is_banked, now),
        None => simulation.get::<OctopusArm>(entity).is_none() || !fight.is_shielded(now),
    }
}

/// Where a target was one step ago, if it is one whose movement the bot allows for.
pub(super) fn previous_point(game: &ArcadeState<'_>, entity: Entity) -> Option<Point> {
    let simulation = game.simulation;
    // Only since simulation 3 does an octopus keep moving, so that his arms must be led.
    let has_pressure = simulation.resource::<BossPressure>().is_some();
    let arm = simulation.get::<OctopusArm>(entity).filter(|_| has_pressure);
    (simulation.get::<BossBody>(entity).map(|body| body.previous_point))
        .or(simulation.get::<BossGuard>(entity).map(|guard| guard.previous_point))
        .or(arm.map(|arm| arm.previous_point))
}

/// Whether a shot from `pose` would hit the target, and have an effect.
pub(super) fn would_hit(game: &ArcadeState<'_>, entity: Entity, pose: ShooterPose) -> bool {
    pose.predict_hit(game).is_some_and(|contact| {
        contact.kind == ContactKind::Target(entity)
            && would_hit_count(game, entity, contact.is_banked)
    })
}
