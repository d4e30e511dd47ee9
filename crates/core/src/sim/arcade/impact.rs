//! A shot that has touched the chain is handed to the rules, and any other to what it touched.

use bevy_ecs::prelude::*;

use super::{
    Bursts, Chain, ChainBall, Hit, Projectile, Seam, Target, Touched,
    lane::{Lane, Lanes},
    weapons,
};
use crate::{
    level::Weapon,
    rules::Shot,
    sim::{Burst, Cause, SimEvent, events::EventLog},
    track::{BALL, Length, Point, TrackPos},
};

pub(super) fn impact(
    mut commands: Commands,
    projectiles: Query<(Entity, &Projectile)>,
    mut lanes: Lanes,

    mut bursts: ResMut<Bursts>,
    mut targets: Query<&mut Target>,
    mut log: ResMut<EventLog>,
) {
    targets.iter_mut().for_each(|mut target| target.hits.clear());
    let mut arrived = Vec::from_iter(
        projectiles.iter().filter_map(|(entity, shot)| Some((entity, shot, shot.contact?))),
    );
    arrived.sort_by_key(|(_, shot, _)| shot.serial);
    for (entity, shot, contact) in arrived {
        let is_spent = match (contact.touched, shot.blast()) {
            (Touched::Ball(seam), Some(weapon)) => {
                weapons::strike(weapon, seam, &mut lanes, &mut bursts.0, &mut log)
            }
            (Touched::Ball(seam), None) => lanes
                .get(seam.track)
                .is_some_and(|lane| land(shot, seam, lane, &mut bursts.0, &mut log)),
            (Touched::Target(target), _) => {
                let hit = Hit { at: shot.point, is_banked: contact.is_banked };
                targets.get_mut(target).map(|mut target| target.hits.push(hit)).is_ok()
            }
            (Touched::Mirror(_), _) => false,
        };
        if is_spent {
            commands.entity(entity).despawn();
        }
    }
}

/// Tells whether the shot is spent.
fn land(
    shot: &Projectile,
    seam: Seam,
    mut lane: Lane,
    bursts: &mut Vec<Burst>,
    log: &mut EventLog,
) -> bool {
    // A ball in the pit is final. And if an earlier shot cleared the ball, this one flies on.
    let is_lost = lane.is_lost();
    let Some(ball) = newcomer(lane.chain, shot, seam).filter(|_| !is_lost) else { return false };
    if has_no_room(lane.chain, shot.point) {
        log.push(SimEvent::Met(shot.point));
        return true;
    }
    let fired = Shot { colour: ball.colour, cell: ball.cell };
    let frozen = lane.board.frozen_count();
    let mut rows = lane.apply(Some(ball), |board, mut report| board.strike(fired, &mut report));
    let Some(block) = rows.first_mut() else {
        lane.chain.skirt_neighbours();
        if lane.board.frozen_count() == frozen {
            log.push(SimEvent::Wedged(shot.point));
        }
        return true;
    };
    // The missile is spent, but it bursts and scores with its block.
    if block.iter().all(|other| other.id != ball.id) {
        block.insert(block.partition_point(|other| other.pos < ball.pos), ball);
    }

    let graze = lane.chain.config.physics.shots.graze;
    let mut through = shot.gaps.iter().take_while(|gap| !gap.at.is_within(graze, shot.point));
    let gap = through.next().map(|gap| gap.width);
    let cause =
        Cause::Shot { gap, further_gaps: through.count() as u32, is_banked: shot.banks > 0 };
    lane.burst(rows, cause, 0, bursts);
    true
}

/// A banked shot can cross another just as a gap closes on both. The later one shatters.
fn has_no_room(chain: &Chain, point: Point) -> bool {
    let mut wedging = chain.balls.iter().filter(|ball| ball.squeeze > TrackPos::ZERO);
    wedging.any(|ball| ball.point.is_within(chain.config.physics.wedge.room, point))
}

/// The shot as a ball of the chain: in the seam along the track, and still where it touched.
fn newcomer(chain: &mut Chain, shot: &Projectile, seam: Seam) -> Option<ChainBall> {
    let index = chain.index_of(seam.ball)?;
    let (hit, half) = (chain.balls[index], TrackPos::CELL.percent(50));
    let pos = hit.pos + if seam.is_ahead { half } else { -half };
    let colour =
        hit.live_colour().filter(|_| shot.weapon == Some(Weapon::Wild)).unwrap_or(shot.colour);
    let ball = chain.new_ball(colour, chain.cell_beside(index, seam.is_ahead), pos);
    // A heading is one cell long.
    let along = (shot.point - ball.point).dot(chain.path().heading(pos));
    let lean = TrackPos((along * i64::from(TrackPos::CELL.0) / BALL.squared()) as i32);
    let lean = lean.clamp(-half, half);
    let (path, nearest) = (chain.path(), pos + lean);
    let aside = path.heading(nearest).cross(shot.point - path.point(nearest)) / i64::from(BALL.0);
    Some(ChainBall {
        is_fired: true,
        point: shot.point,
        before: (pos, shot.before),
        squeeze: TrackPos::CELL,
        lean,
        aside: Length(aside as i32),
        ..ball
    })
}
