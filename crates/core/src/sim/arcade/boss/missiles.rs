//! The missiles with which a player can answer a boss's attack, since simulation 3.
//!
//! Every attack but a web comes as one or more missiles. They fly to spots that the shooter can hit
//! whatever the chains do, and hang there until the attack lands. Any shot destroys one, together
//! with its share of the attack. A hit on the boss stops the whole attack.

use bevy_ecs::prelude::*;

use super::{BossBody, BossFight};
use crate::{
    game::Steps,
    level::{Attack, Level, PhaseRule},
    rng::Rng,
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeConfig, Shooter, ShotTarget},
        physics::MissileParams,
        state::CurrentStep,
    },
    track::{Angle, Length, Point},
};

/// How many directions from a pad are tried for a missile's spot.
const AIMS_PER_PAD: i32 = 36;

/// A missile. Its entity's [`ShotTarget`] is where it will hang, and is hidden until it is there.
#[derive(Component, Clone)]
pub struct Missile {
    /// The point of the boss when it threw the missile.
    pub from: Point,
    pub thrown_at: Steps,
    pub arrives_at: Steps,
}

pub(super) fn move_missiles(
    mut missiles: Populated<(&Missile, &mut ShotTarget)>,
    step: Res<CurrentStep>,
) {
    for (missile, mut target) in missiles.iter_mut() {
        target.is_hidden = step.now < missile.arrives_at;
    }
}

/// Removes the missiles that were hit or have landed, and stops an attack that has been answered.
pub(super) fn resolve_missiles(
    mut commands: Commands,
    missiles: Query<(Entity, &ShotTarget), With<Missile>>,
    mut fight: ResMut<BossFight>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let is_hurt = fight.hurt_at == Some(now);
    let has_landed = log.boss_events().any(|event| matches!(event, BossEvent::AttackLanded(_)));
    if is_hurt || has_landed {
        missiles.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        if is_hurt {
            fight.next_attack_at = fight.next_attack_at.max(fight.shielded_until);
            if fight.pending_attack.take().is_some() {
                log.push(SimEvent::Boss(BossEvent::AttackStopped));
            }
        }
        return;
    }
    let mut hit = Vec::from_iter(missiles.iter().filter(|(_, target)| !target.hits.is_empty()));
    if hit.is_empty() {
        return;
    }
    hit.sort_by_key(|(_, target)| (target.point.x, target.point.y));
    for &(entity, target) in &hit {
        commands.entity(entity).despawn();
        log.push(SimEvent::Boss(BossEvent::MissileDestroyed(target.point)));
    }
    let before = missiles.iter().count();
    let left = before - hit.len();
    if left == 0 {
        fight.pending_attack = None;
        log.push(SimEvent::Boss(BossEvent::AttackStopped));
    } else if let Some(pending) = &mut fight.pending_attack {
        pending.balls.truncate((pending.balls.len() * left).div_ceil(before));
        pending.spots.truncate((pending.spots.len() * left).div_ceil(before));
    }
}

/// Throws the missiles of the attack that was announced in this step. A volley lands later, so that
/// there is time for a shot at each.
pub(super) fn throw_missiles(
    mut commands: Commands,
    bodies: Query<(&BossBody, &ShotTarget)>,
    fight: ResMut<BossFight>,
    shooter: Res<Shooter>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
) {
    let (fight, now) = (fight.into_inner(), step.now);
    let Some(pressure) = &config.physics.bosses.pressure else { return };
    let params = &pressure.missiles;
    let is_volley = fight.phase_rules().contains(&PhaseRule::Volley);
    let count = if is_volley { params.volley_count[fight.phase()] } else { 1 };
    let pending = fight.pending_attack.as_mut();
    let Some(pending) = pending.filter(|it| it.announced_at == now && it.attack != Attack::Web)
    else {
        return;
    };
    let Some((_, thrower)) = bodies.iter().find(|(body, _)| body.index == pending.body) else {
        return;
    };
    let spots = hanging_spots(&config.level, shooter.point, count, params, &mut fight.rng);
    pending.lands_at += Steps(params.extra_warning.0 * spots.len().saturating_sub(1) as u32);
    fight.next_attack_at = fight.next_attack_at.max(pending.lands_at);
    for spot in spots {
        commands.spawn((
            Missile {
                from: thrower.point,
                thrown_at: now,
                arrives_at: now + params.flight_duration,
            },
            ShotTarget { is_hidden: true, ..ShotTarget::new(spot, params.radius) },
        ));
    }
}

/// Up to `count` random spots to which nothing can block a shot from near `shooter`. If a level has
/// no room for one, the attack lands without missiles, and so costs no track.
fn hanging_spots(
    level: &Level,
    shooter: Point,
    count: usize,
    params: &MissileParams,
    rng: &mut Rng,
) -> Vec<Point> {
    let mut poses = level.mount.firing_poses(AIMS_PER_PAD);
    let nearest = poses.iter().map(|(from, _)| from.distance(shooter)).min().unwrap_or(Length(0));
    // From pads only the nearest counts, so that no missile needs a hop.
    let range = if level.mount.rail().is_some() { params.max_glide } else { nearest };
    poses.retain(|(from, _)| from.distance(shooter) <= range);

    let mut spots: Vec<Point> = Vec::new();
    for distance in params.distances {
        if spots.len() == count {
            break;
        }
        let spot_of = |&(from, aim): &(Point, Angle)| open_spot(level, from, aim, distance, params);
        let mut open = Vec::from_iter(poses.iter().filter_map(spot_of));
        while spots.len() < count {
            open.retain(|spot| !spots.iter().any(|taken| taken.is_within(params.spacing, *spot)));
            let Some(spot) = rng.pick(&open) else { break };
            spots.push(spot);
        }
    }
    spots
}

/// The point at `distance` along a line of fire, if it is on the field, and no track, mirror or
/// place of the shooter is in the way.
fn open_spot(
    level: &Level,
    from: Point,
    aim: Angle,
    distance: Length,
    params: &MissileParams,
) -> Option<Point> {
    let direction = aim.direction();
    let spot = from + direction.times(distance);
    let is_near_line = |point: &Point| {
        point.nearest_on_segment(from, spot).is_within(params.track_clearance, *point)
    };
    let is_open = level.field.contains(spot, Length(-params.radius.0))
        && !level.mount.points().iter().any(|place| place.is_within(params.track_clearance, spot))
        && !(level.mirrors.iter()).any(|mirror| {
            mirror.distance_to_bounce(from, direction).is_some_and(|it| it < distance)
        })
        && !level.paths().flat_map(|path| &path.points).any(is_near_line);
    is_open.then_some(spot)
}
