//! [`TrackSpot`], a position on one of a level's tracks, and the search for other track near it.

use super::{Length, Point, TrackPath, TrackPos};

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

    /// The sample points of other parts of track that are less than `reach` from `centre`, which is
    /// this spot's point. They come in order, starting at the spot `start`.
    pub fn neighbours_from(
        self,
        start: Self,
        paths: &[&TrackPath],
        centre: Point,
        reach: Length,
    ) -> impl Iterator<Item = (Self, Point)> {
        paths.iter().enumerate().skip(start.track).flat_map(move |(track, path)| {
            let from = if track == start.track { start.pos } else { TrackPos::ZERO };
            path.samples_near(from, centre, reach)
                .map(move |(pos, point)| (Self { track, pos }, point))
                .filter(move |&(other, _)| !self.is_same_part(other))
        })
    }

    fn is_same_part(self, other: Self) -> bool {
        self.track == other.track && (self.pos - other.pos).0.abs() <= SAME_PART.0
    }
}
