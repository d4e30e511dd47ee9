//! Resolves the shots that touched something in this step. A shot that touched a ball goes to the
//! board's rules, and one that touched a `ShotTarget` is added to that target's hits.
//!
//! A ball that clears nothing *wedges* in: it slides into the chain while its neighbours make room.
//! A *bank* shot has bounced off a mirror, and a *burst* is a set of balls that vanish together.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Chain, ChainBall, ContactKind, InsertionPoint, Projectile, ShotTarget,
    raycast::TargetHit,
    track_query::{TrackMut, TrackQuery},
    weapons,
};
use crate::{
    level::Weapon,
    rules::Shot,
    sim::{BurstCause, SimEvent, events::EventLog, state::CurrentStep},
    track::{BALL_DIAMETER, Length, TrackPos},
};

/// Applies each arrived shot, the oldest first, and despawns those that are used up. The targets'
/// hits of the previous step are dropped first.
pub(super) fn resolve_impacts(
    mut commands: Commands,
    projectiles: Query<(Entity, &Projectile)>,
    mut tracks: TrackQuery,
    mut targets: Query<&mut ShotTarget>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    targets.iter_mut().for_each(|mut target| target.hits.clear());
    let mut arrived = Vec::from_iter(
        projectiles.iter().filter_map(|(entity, shot)| Some((entity, shot, shot.contact?))),
    );
    arrived.sort_by_key(|(_, shot, _)| shot.firing_order);
    for (entity, shot, contact) in arrived {
        let is_used_up = match (contact.kind, shot.destructive_weapon()) {
            (ContactKind::Ball(place), Some(weapon)) => {
                weapons::hit_ball(weapon, place, &mut tracks, &config, &mut step.log)
            }
            (ContactKind::Ball(place), None) => tracks
                .get_mut(place.track)
                .is_some_and(|track| insert_shot(shot, place, track, &config, &mut step.log)),
            (ContactKind::Target(target), _) => {
                let hit = TargetHit { at: shot.point, is_banked: contact.is_banked };
                targets.get_mut(target).map(|mut target| target.hits.push(hit)).is_ok()
            }
            (ContactKind::Mirror(_), _) => false,
        };
        if is_used_up {
            commands.entity(entity).despawn();
        }
    }
}

/// Puts a shot into the chain, where it wedges in or clears. Returns whether the shot is used up.
fn insert_shot(
    shot: &Projectile,
    place: InsertionPoint,
    mut track: TrackMut,
    config: &ArcadeConfig,
    log: &mut EventLog,
) -> bool {
    // The shot flies on if an earlier one in this step cleared its ball, or lost the game by
    // pushing a ball to the end of the track.
    let Some(ball) = ball_from_shot(track.chain, shot, place) else { return false };
    if track.is_lost() {
        return false;
    }
    // A bank shot can arrive on top of another shot that is still wedging in, and the tide can
    // uncover a ball right beneath a shot. The shot then shatters.
    let wedge = &config.physics.wedge;
    let mut beneath =
        track.chain.balls.iter().filter(|it| it.is_wedging() || wedge.shatters_on_any_ball);
    if beneath.any(|other| other.point.is_within(wedge.min_spacing, shot.point)) {
        log.push(SimEvent::BallsCollided(shot.point));
        return true;
    }

    let frozen_before = track.board.frozen_count();
    let mut vanished = track.apply_rule(Some(ball), |board, mut report| {
        let shot = Shot { colour: ball.colour, cell: ball.cell };
        board.arcade_impact(shot, config.rules.shot_match, &mut report);
    });
    let Some(block) = vanished.first_mut() else {
        track.chain.separate_wedging_balls(wedge, Some(ball.id));
        let has_cracked_ice = track.board.frozen_count() != frozen_before;
        if !has_cracked_ice {
            log.push(SimEvent::Wedged(shot.point));
        }
        return true;
    };
    // A clearing shot may never have been on the board, but it bursts and scores with its block.
    if block.iter().all(|other| other.id != ball.id) {
        block.insert(block.partition_point(|other| other.pos < ball.pos), ball);
    }
    track.burst_match(vanished, burst_cause(shot, config), 0, config, log);
    true
}

/// Describes a clearing shot for the score. A gap at the very point of the hit does not count.
fn burst_cause(shot: &Projectile, config: &ArcadeConfig) -> BurstCause {
    let graze_radius = config.physics.shots.graze_radius;
    let mut gaps =
        shot.crossed_gaps.iter().take_while(|gap| !gap.at.is_within(graze_radius, shot.point));
    let gap = gaps.next().map(|gap| gap.cells);
    BurstCause::Shot { gap, further_gaps: gaps.count() as u32, is_banked: shot.banks > 0 }
}

/// Makes the ball that a shot becomes. Along the track it is half a cell from the ball that it hit,
/// and on the field it is still where the shot is. Returns `None` if the ball that it hit has gone.
fn ball_from_shot(
    chain: &mut Chain,
    shot: &Projectile,
    place: InsertionPoint,
) -> Option<ChainBall> {
    let index = chain.index_of(place.ball)?;
    let (hit, half_cell) = (chain.balls[index], TrackPos::CELL.percent(50));
    let pos = hit.pos + if place.is_ahead { half_cell } else { -half_cell };
    // A wild ball takes the colour of the ball that it hit.
    let is_wild = shot.weapon == Some(Weapon::Wild);
    let colour = hit.matching_colour().filter(|_| is_wild).unwrap_or(shot.colour);
    let ball = chain.new_ball(colour, chain.cell_beside(index, place.is_ahead), pos);

    // Splits the shot's offset into a part along the track and a part across it. A heading is one
    // diameter long, which the divisions cancel.
    let path = chain.path();
    let along = (shot.point - ball.point).dot(path.heading(pos));
    let entry_along =
        TrackPos((along * i64::from(TrackPos::CELL.0) / BALL_DIAMETER.squared()) as i32)
            .clamp(-half_cell, half_cell);
    let nearest = pos + entry_along;
    let aside =
        path.heading(nearest).cross(shot.point - path.point(nearest)) / i64::from(BALL_DIAMETER.0);
    Some(ChainBall {
        was_fired: true,
        point: shot.point,
        previous: (pos, shot.previous_point),
        wedge_remaining: TrackPos::CELL,
        entry_along,
        entry_aside: Length(aside as i32),
        ..ball
    })
}
