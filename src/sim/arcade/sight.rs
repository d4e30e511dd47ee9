//! Which ball a ray meets first, and which cell that names. Shots, aim guide and bot all ask here.

use super::{BeadId, Chain};
use crate::{
    rules::Cell,
    track::{Direction, Length, Point},
};

/// A shot touching a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Contact {
    pub track: usize,
    pub bead: BeadId,
    /// Whether the nearest seam is on the ball's side towards the pit.
    pub is_ahead: bool,
    /// The shot's centre.
    pub point: Point,
    pub distance: Length,
}

/// Sweeps a ball along a ray, so that no speed can carry it through the chain.
pub(super) fn cast<'a>(
    chains: impl Iterator<Item = &'a Chain>,
    from: Point,
    direction: Direction,
    range: Length,
    reach: Length,
) -> Option<Contact> {
    let mut nearest: Option<Contact> = None;
    for chain in chains {
        for bead in &chain.beads {
            let (along, aside) = direction.split(bead.point - from);
            if aside.0.abs() >= reach.0 {
                continue;
            }
            let depth = (reach.squared() - aside.squared()).isqrt() as i32;
            let distance = Length((along.0 - depth).max(0));
            let is_nearer = nearest.map_or(distance <= range, |best| distance < best.distance);
            if along.0 + depth > 0 && is_nearer && chain.is_exposed(bead.place) {
                let point = from + direction.times(distance);
                let is_ahead = (point - bead.point).dot(chain.path().heading(bead.place)) > 0;
                nearest =
                    Some(Contact { track: chain.track, bead: bead.id, is_ahead, point, distance });
            }
        }
    }
    nearest
}

impl Contact {
    /// The index of the ball that was hit, if it is still there.
    pub fn index(&self, chain: &Chain) -> Option<usize> {
        chain.beads.iter().position(|bead| bead.id == self.bead)
    }

    /// The cell that a missile takes to be in the nearest seam.
    pub fn cell(&self, chain: &Chain) -> Option<Cell> {
        let index = self.index(chain)?;
        let cell = chain.beads[index].cell;
        let has_room_behind = if index == 0 { cell > Cell(1) } else { chain.has_gap_behind(index) };
        Some(match (self.is_ahead, has_room_behind) {
            (true, _) => cell.right(),
            (false, true) => cell.left(),
            (false, false) => cell,
        })
    }
}
