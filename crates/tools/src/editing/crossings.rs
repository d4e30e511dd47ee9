//! Finds the places where tracks cross, and changes which of the two strands is on top.
//!
//! A strand is one pass of a track through a crossing. It is on top if it lies on a bridge, which
//! is a stretch of the track that the level marks as raised.

use bevy_math::DVec2;
use zuma_core::{
    formats::level::LevelData,
    level::Level,
    track::{BALL_DIAMETER, TrackPath, TrackPos},
};

use super::{EditObjects, FieldObject, PolylinePoint, StretchKind, stretches};

/// The search stops after this many crossings, which only a scribble has.
const MAX_CROSSINGS: usize = 200;
/// The search also stops after comparing this many pairs of segments, because it runs every frame.
const MAX_COMPARISONS: usize = 5_000_000;
/// Crossings closer together than this are the same one, found in two neighbouring segments.
const SAME_CROSSING_DISTANCE: f64 = 1.0;
/// Lets a crossing that lies exactly on a vertex be found in spite of rounding.
const FRACTION_TOLERANCE: f64 = 1e-6;
/// How far a bridge may extend to each side of a shallow crossing, so that it covers no others.
const MAX_BRIDGE_HALF_LENGTH: f64 = 340.0;

/// A place where a track crosses itself or another track.
#[derive(Clone, Copy, Debug)]
pub struct TrackCrossing {
    pub position: DVec2,
    /// Ordered by track, and within one track by distance from its start.
    strands: [Strand; 2],
    /// The sine of the angle between the strands.
    sine: f64,
}

/// One of the two passes of a track through a crossing.
#[derive(Clone, Copy, Debug)]
struct Strand {
    track: usize,
    point: PolylinePoint,
}

/// A straight piece of a track's polyline.
#[derive(Clone, Copy)]
struct PolylineSegment {
    track: usize,
    from: PolylinePoint,
    to: PolylinePoint,
}

/// The crossings of the tracks that the editor shows, found by a sweep from left to right.
pub fn find_crossings(data: &LevelData) -> Vec<TrackCrossing> {
    let mut segments = Vec::new();
    for track in 0..data.shown_track_count() {
        let polyline = data.polyline(FieldObject::Track(track));
        let pairs = polyline.vertices.array_windows();
        segments.extend(pairs.map(|&[from, to]| PolylineSegment { track, from, to }));
    }
    // Sorted from left to right, a segment can only cross the few that start before it ends.
    segments.sort_by(|a, b| a.left().total_cmp(&b.left()));
    let candidates = segments.iter().enumerate().flat_map(|(index, a)| {
        segments[index + 1..].iter().take_while(|b| b.left() <= a.right()).map(move |b| (a, b))
    });
    let intersections = candidates.take(MAX_COMPARISONS).filter_map(|(a, b)| a.crossing_with(b));

    let mut crossings: Vec<TrackCrossing> = Vec::new();
    for new in intersections.take(MAX_CROSSINGS) {
        if crossings.iter().all(|old| old.position.distance(new.position) > SAME_CROSSING_DISTANCE)
        {
            crossings.push(new);
        }
    }
    crossings
}

impl PolylineSegment {
    fn left(&self) -> f64 {
        self.from.position.x.min(self.to.position.x)
    }

    fn right(&self) -> f64 {
        self.from.position.x.max(self.to.position.x)
    }

    fn vector(&self) -> DVec2 {
        self.to.position - self.from.position
    }

    fn crossing_with(&self, other: &Self) -> Option<TrackCrossing> {
        // Neighbouring segments of a track touch, but do not cross.
        let distance_along_track = (self.from.distance - other.from.distance).abs();
        if self.track == other.track && distance_along_track < f64::from(BALL_DIAMETER.as_units()) {
            return None;
        }
        let offset = other.from.position - self.from.position;
        let determinant = self.vector().perp_dot(other.vector());
        let mut strands = [
            self.strand_at(offset.perp_dot(other.vector()) / determinant)?,
            other.strand_at(offset.perp_dot(self.vector()) / determinant)?,
        ];
        strands.sort_by(|a, b| {
            a.track.cmp(&b.track).then(a.point.distance.total_cmp(&b.point.distance))
        });
        let sine = (determinant / self.vector().length() / other.vector().length()).abs();
        Some(TrackCrossing { position: strands[0].point.position, strands, sine })
    }

    /// `None` if `fraction` lies outside the segment.
    fn strand_at(&self, fraction: f64) -> Option<Strand> {
        (-FRACTION_TOLERANCE..=1.0 + FRACTION_TOLERANCE)
            .contains(&fraction)
            .then(|| Strand { track: self.track, point: self.from.lerp(self.to, fraction) })
    }
}

impl TrackCrossing {
    /// Gives the lower strand a bridge, and takes the upper strand's away.
    ///
    /// `data` is the level as its file has it, and `baked` the playable level built from that.
    /// `baked` also has the bridges that are added automatically where the file gives none.
    pub(super) fn flip(self, data: &mut LevelData, baked: &Level) {
        let [first, second] = self.strands;
        let (upper, lower) =
            if first.is_on_bridge(data, baked) { (first, second) } else { (second, first) };
        stretches::remove_at(
            &mut data.tracks[upper.track],
            StretchKind::Bridge,
            upper.point.number,
        );

        let track_width = f64::from(2.0 * TrackPath::HALF_WIDTH.as_units());
        let half_length = (track_width / self.sine + f64::from(BALL_DIAMETER.as_units()))
            .min(MAX_BRIDGE_HALF_LENGTH);
        let polyline = data.polyline(FieldObject::Track(lower.track));
        let ends = [-half_length, half_length]
            .map(|offset| polyline.at_distance(lower.point.distance + offset));
        if let [Some(from), Some(to)] = ends {
            let track = &mut data.tracks[lower.track];
            stretches::add(track, StretchKind::Bridge, [from.number, to.number]);
        }
    }
}

impl Strand {
    fn is_on_bridge(self, data: &LevelData, baked: &Level) -> bool {
        let polyline = data.polyline(FieldObject::Track(self.track));
        let (Some(end), Some(track)) = (polyline.vertices.last(), baked.tracks.get(self.track))
        else {
            return false;
        };
        // Baking rounds tight bends off, so the two lengths agree only as fractions of the whole.
        let fraction = self.point.distance / end.distance;
        track.path.is_bridge(TrackPos((fraction * f64::from(track.path.end().0)) as i32))
    }
}
