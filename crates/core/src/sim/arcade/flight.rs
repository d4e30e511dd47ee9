//! The mechanic that moves shots through the air, until they touch something or leave the field.
//!
//! A shot *banks* when it bounces off a mirror. It also notes the gaps in chains that it flies
//! through, because they earn a bonus if it goes on to clear balls.

use bevy_ecs::prelude::*;
use smallvec::SmallVec;

use super::{
    ArcadeConfig, Chain, ContactKind, Mechanic, Projectile, ShotTarget,
    impact::resolve_impacts,
    projectile::CrossedGap,
    raycast::{self, ShotRay},
    track_query::TrackQuery,
};
use crate::{
    level::Weapon,
    sim::{
        SimEvent, Simulation, checksum::Checksummer, conditional::RunAgain, physics::ShotParams,
        registry::Phase, state::CurrentStep, wakeup::WakeReason,
    },
    track::{BALL_DIAMETER, Length, Point, TrackPath, TrackPos},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |_| true,
    rng_streams: 0..0,
    register: |registry| {
        registry
            .component::<Projectile>()
            .component::<ShotTarget>()
            .checksum(add_to_checksum)
            .repeating_system(WakeReason::NewShot, Phase::Flight, move_shots)
            .reaction(Phase::Impact, resolve_impacts);
    },
    load: |_, _, _| {},
};

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    for shot in simulation.projectiles() {
        sum.add(shot.point.x as u32);
        sum.add(shot.point.y as u32);
    }
}

/// Moves each shot by one step, or up to the first thing in its way. A mirror turns it here. Any
/// other contact is left on the shot, for `resolve_impacts`.
fn move_shots(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    targets: Query<(Entity, &ShotTarget)>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) -> RunAgain {
    let mut shots = SmallVec::<[_; 4]>::new();
    projectiles.iter_mut().for_each(|(entity, shot)| shots.push((entity, shot.into_inner())));
    shots.sort_unstable_by_key(|(_, shot)| shot.firing_order);
    let run_again = RunAgain(!shots.is_empty());
    for &mut (entity, ref mut shot) in &mut shots {
        let speed = shot.speed(&config);
        let ray = ShotRay { banks: shot.banks, ..ShotRay::new(shot.point, shot.direction, speed) };
        shot.previous_point = shot.point;
        shot.contact = raycast::cast(ray, tracks.chains(), targets.iter(), &config);
        if let Some(contact) = shot.contact {
            match contact.kind {
                // A target's hits are dropped in the next step.
                ContactKind::Target(_) => step.log.wake_reactions(),
                ContactKind::Ball(_) | ContactKind::Mirror(_) => {
                    step.log.wakeup.this_step(WakeReason::Event)
                }
            }
            shot.point = contact.point;
            if let Some(reflected) = ray.reflected(contact) {
                shot.direction = reflected.direction;
                shot.banks = reflected.banks;
                shot.contact = None;
                step.log.push(SimEvent::Bounced(contact.point));
            }
            continue;
        }
        let at = shot.point + shot.direction.times(speed);
        shot.point = at;
        let gap = tracks.chains().find_map(|chain| gap_under(chain, at, &config.physics.shots));
        if let Some(cells) = gap
            && !shot.is_over_gap
        {
            shot.crossed_gaps.push(CrossedGap { cells, at });
        }
        shot.is_over_gap = gap.is_some();
        if !config.level.field.contains(at, BALL_DIAMETER) {
            commands.entity(entity).despawn();
            // The cannon's shots pierce the chain, so leaving the field is not a miss for them.
            if shot.weapon != Some(Weapon::Cannon) {
                step.log.push(SimEvent::Missed);
            }
        }
    }
    run_again
}

/// Once the game is over, the chains stand still, and the shots in the air fly off over them.
pub(super) fn move_shots_after_the_end(
    mut commands: Commands,
    mut projectiles: Query<(Entity, &mut Projectile)>,
    mut chains: Query<&mut Chain>,
    config: Res<ArcadeConfig>,
) {
    chains.iter_mut().for_each(|mut chain| chain.begin_moving(TrackPos::ZERO));
    for (entity, mut shot) in &mut projectiles {
        shot.previous_point = shot.point;
        shot.point = shot.point + shot.direction.times(shot.speed(&config));
        if !config.level.field.contains(shot.point, BALL_DIAMETER) {
            commands.entity(entity).despawn();
        }
    }
}

/// If `point` is over a gap between two groups that is narrow enough for a bonus, that gap's width
/// in cells.
fn gap_under(chain: &Chain, point: Point, params: &ShotParams) -> Option<u32> {
    let segments = &chain.shape.segments;
    chain.gaps().find_map(|(behind, width)| {
        let is_over_cell = |cells_ahead| {
            let pos = behind.pos + TrackPos::cells(cells_ahead);
            segments.point(pos).is_within(params.gap_radius, point) && chain.is_exposed(pos)
        };
        let is_near = || {
            let furthest = TrackPath::MAX_CELL_LENGTH.0 * width as i32 + params.gap_radius.0;
            segments.point(behind.pos).is_within(Length(furthest), point)
        };
        (width <= params.max_gap_cells && is_near() && (1..=width as i32).any(is_over_cell))
            .then_some(width)
    })
}
