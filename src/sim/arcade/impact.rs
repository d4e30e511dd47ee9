//! A shot that has touched the chain is handed to the rules.

use bevy_ecs::prelude::*;

use super::{Arena, Bead, Bursts, Chain, Contact, Projectile, Score, lane::Lanes};
use crate::{
    rules::Shot,
    sim::{Cause, Happening, journal::Journal},
    track::{BALL, Length, Place},
};

pub(super) fn impact(
    mut commands: Commands,
    projectiles: Query<(Entity, &Projectile)>,
    mut lanes: Lanes,
    arena: Res<Arena>,
    mut bursts: ResMut<Bursts>,
    mut score: ResMut<Score>,
    mut journal: ResMut<Journal>,
) {
    let mut arrived: Vec<_> =
        projectiles.iter().filter(|(_, shot)| shot.contact.is_some()).collect();
    arrived.sort_by_key(|(_, shot)| shot.serial);
    for (entity, shot) in arrived {
        let Some(contact) = shot.contact else { continue };
        let Some(mut lane) = lanes.get(contact.track) else { continue };
        // A ball in the pit is final. And if an earlier shot cleared the ball, this one flies on.
        let is_lost =
            lane.board.outcome(crate::rules::Edge::LastCell) == Some(crate::rules::Outcome::Lost);
        let Some(bead) = newcomer(lane.chain, shot, contact).filter(|_| !is_lost) else { continue };
        commands.entity(entity).despawn();

        let fired = Shot { colour: bead.colour, cell: bead.cell };
        let mut rows = lane.apply(Some(bead), |board, mut report| board.strike(fired, &mut report));
        let Some(block) = rows.first_mut() else {
            lane.chain.skirt_neighbours();
            score.streak = 0;
            journal.note(Happening::Wedged(contact.point));
            continue;
        };
        // The missile is spent, but it bursts and scores with its block.
        if block.iter().all(|other| other.id != bead.id) {
            block.insert(block.partition_point(|other| other.place < bead.place), bead);
        }
        // Grazing a gap's own edge is not a shot through it.
        let through = shot.gap.filter(|(_, at)| !at.is_within(BALL.percent(150), shot.point));
        let cause = Cause::Shot { gap: through.map(|(width, _)| width) };
        lane.burst(rows, cause, 0, &arena.tuning, &mut bursts.0);
    }
}

/// The shot as a ball of the chain: in the seam along the track, and still where it touched.
fn newcomer(chain: &mut Chain, shot: &Projectile, contact: Contact) -> Option<Bead> {
    let (hit, half) = (chain.beads[contact.index(chain)?], Place::CELL.percent(50));
    let place = hit.place + if contact.is_ahead { half } else { -half };
    let bead = chain.new_bead(shot.colour, contact.cell(chain)?, place);
    // A heading is one cell long.
    let along = (contact.point - bead.point).dot(chain.path().heading(place));
    let lean = Place((along * i64::from(Place::CELL.0) / BALL.squared()) as i32);
    let lean = lean.clamp(-half, half);
    let (path, nearest) = (chain.path(), place + lean);
    let aside =
        path.heading(nearest).cross(contact.point - path.point(nearest)) / i64::from(BALL.0);
    Some(Bead {
        point: contact.point,
        before: (place, shot.before),
        squeeze: Place::CELL,
        lean,
        aside: Length(aside as i32),
        ..bead
    })
}
