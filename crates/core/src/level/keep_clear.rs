//! [`KeepClear`]: a gem, a mirror or a boss's route, which must keep its distance from the tracks
//! and from the shooter.

use std::ops::Range;

use super::{ClearanceSubject, Flaw, FlawKind, LevelPart};
use crate::track::{Bounds, Length, Point};

pub(super) struct KeepClear {
    pub object: ClearanceSubject,
    /// The least distance that is allowed.
    pub needed: Length,
    /// One point, or the corners of a line.
    pub points: Vec<Point>,
    /// The object's place in the level file.
    pub span: Range<usize>,
}

impl KeepClear {
    /// The flaw at the nearest approach to any of the `obstacles`, if that is too near.
    pub fn check(&self, obstacles: &[Point]) -> Option<Flaw> {
        // The last point is paired with itself, so that a single point is a segment too.
        let segments = self.points.iter().zip(self.points.iter().skip(1).chain(self.points.last()));
        let segments = Vec::from_iter(
            segments.map(|(&from, &to)| (from, to, Bounds::around(from, to, self.needed))),
        );
        let approaches = obstacles.iter().flat_map(|&obstacle| {
            let nearby = segments.iter().filter(move |(.., bounds)| bounds.contains(obstacle));
            nearby.filter_map(move |&(from, to, _)| {
                let nearest = obstacle.nearest_on_segment(from, to);
                nearest
                    .is_within(self.needed, obstacle)
                    .then(|| (nearest.distance(obstacle), nearest))
            })
        });
        let (distance, nearest) = approaches.min_by_key(|&(distance, _)| distance)?;
        let part = match self.object {
            ClearanceSubject::Gem => LevelPart::Gems,
            ClearanceSubject::Mirror => LevelPart::Mirrors,
            ClearanceSubject::BossStop | ClearanceSubject::BossRoute => LevelPart::Boss,
        };
        let kind = FlawKind::TooNearTrack { object: self.object, needed: self.needed, distance };
        Some(Flaw::new(kind, part, self.span.clone(), Some(nearest)))
    }
}
