//! [`TrackSpot`], a position on one of a level's tracks, and the search for other track near it.

use std::ops::RangeInclusive;

use super::{Length, Point, TrackPath, TrackPos, TrackRange};

/// Two positions of one track that are at most this far apart along it are the same part of the
/// track, so they neither overlap nor cross.
const SAME_PART: TrackPos = TrackPos::CELL.percent(250);

/// A position on one of a level's tracks. Spots are ordered by track, and then along the track.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TrackSpot {
    /// An index into the level's paths.
    pub track: usize,
    pub pos: TrackPos,
}

impl TrackSpot {
    /// The start of the first track, which comes before every other spot.
    pub const FIRST: Self = Self { track: 0, pos: TrackPos::ZERO };
    /// Comes after every other spot.
    pub const LAST: Self = Self { track: usize::MAX, pos: TrackPos(i32::MAX) };

    /// The last spot that is the same part of the track as this one.
    pub fn end_of_part(self) -> Self {
        Self { pos: self.pos + SAME_PART, ..self }
    }

    /// The sample points among `spots` that belong to other parts of track, and are less than
    /// `reach` from `centre`, which is this spot's point. They come in order.
    pub fn neighbours_in(
        self,
        spots: RangeInclusive<Self>,
        paths: &[&TrackPath],
        centre: Point,
        reach: Length,
    ) -> impl Iterator<Item = (Self, Point)> {
        let (start, end) = spots.into_inner();
        (start.track..=end.track.min(paths.len() - 1)).flat_map(move |track| {
            let from = if track == start.track { start } else { Self::FIRST };
            let to = if track == end.track { end } else { Self::LAST };
            paths[track]
                .samples_near(TrackRange(from.pos, to.pos), centre, reach)
                .map(move |(pos, point)| (Self { track, pos }, point))
                .filter(move |&(other, _)| !self.is_same_part(other))
        })
    }

    fn is_same_part(self, other: Self) -> bool {
        self.track == other.track && (self.pos - other.pos).0.abs() <= SAME_PART.0
    }
}
