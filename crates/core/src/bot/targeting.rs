//! How the bot goes for targets: a boss, its arms, clouds of ink and gems. It shoots one if it can,
//! and otherwise finds the ball that is in the way.

use bevy_ecs::entity::Entity;

use super::{
    shooter_pose::{FiringLine, ShooterPose},
    shot_value::ShotPlacement,
};
use crate::sim::arcade::{
    ArcadeState, BossBody, BossFight, ContactKind, Gem, InkCloud, InsertionPoint, OctopusArm,
    ShotTarget,
};

/// From this danger on, the bot ignores bosses and gems, and clears the chain. Danger rises from 0
/// to 100 as the foremost ball covers the last stretch of its track.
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
    Boss,
    Cloud,
    Gem,
}

impl TargetAccess {
    /// `None` if there is no target worth a shot, or none that clearing a ball would open.
    pub fn find(game: &ArcadeState<'_>) -> Option<Self> {
        let mut first_blocker = None;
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
                first_blocker = first_blocker.or(contact.insertion_point());
            }
        }
        first_blocker.map(Self::Blocked)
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
        } else {
            TargetKind::Boss
        }
    };
    // A cloud covers the chain, so it is worth a shot however great the danger.
    let is_wanted = |entity| {
        kind(entity) == TargetKind::Cloud
            || (game.danger() < MAX_DANGER && would_hit_count(game, entity, true))
    };
    let all = simulation.entities_with::<ShotTarget>();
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

/// Whether a shot from `pose` would hit the target, and have an effect.
pub(super) fn would_hit(game: &ArcadeState<'_>, entity: Entity, pose: ShooterPose) -> bool {
    pose.predict_hit(game).is_some_and(|contact| {
        contact.kind == ContactKind::Target(entity)
            && would_hit_count(game, entity, contact.is_banked)
    })
}
