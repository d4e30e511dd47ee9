//! Edits a track's stretches, which are its tunnels and bridges.
//!
//! The file gives a stretch's ends as point numbers: 1 is the track's first point, and 2.5 lies
//! midway between its second and third. So when points come and go, the ends must be renumbered to
//! stay in place.

use zuma_core::formats::level::{PointRange, TrackData};

/// The file has point numbers to two decimals.
const NUMBERS_PER_POINT: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StretchKind {
    Tunnel,
    Bridge,
}

impl StretchKind {
    /// A track's stretches of this kind.
    pub fn spans(self, track: &TrackData) -> &[PointRange] {
        match self {
            Self::Tunnel => &track.tunnels,
            Self::Bridge => &track.bridges,
        }
    }
}

/// Adds a stretch between two point numbers. It merges with those of its own kind that it
/// overlaps, and replaces those of the other kind.
pub(super) fn add(track: &mut TrackData, kind: StretchKind, ends: [f64; 2]) {
    let (same_kind, other_kind) = match kind {
        StretchKind::Tunnel => (&mut track.tunnels, &mut track.bridges),
        StretchKind::Bridge => (&mut track.bridges, &mut track.tunnels),
    };
    let added = span_between(ends);
    let merged = same_kind
        .extract_if(.., |span| overlap(*span, added))
        .fold(added, |[from, to], span| [from.min(span[0]), to.max(span[1])]);
    other_kind.retain(|&span| !overlap(span, merged));
    same_kind.insert(same_kind.partition_point(|span| span[0] < merged[0]), merged);
}

/// Removes the stretch of this kind that contains a point number.
pub(super) fn remove_at(track: &mut TrackData, kind: StretchKind, number: f64) {
    let spans = match kind {
        StretchKind::Tunnel => &mut track.tunnels,
        StretchKind::Bridge => &mut track.bridges,
    };
    spans.retain(|&[from, to]| !(from..=to).contains(&number));
}

/// Keeps the stretches in place after a point was inserted at `index`, a `fraction` of the way
/// between its neighbours. An end on the piece that was split is rescaled to its half of it, and
/// later ends go up by one.
pub(super) fn renumber_after_insertion(track: &mut TrackData, index: usize, fraction: f64) {
    let previous_point = index as f64;
    // Neither of the two new pieces may have a length of zero, because both are divided by.
    let fraction = fraction.clamp(0.01, 0.99);
    renumber(track, |number| match number - previous_point {
        ..=0.0 => number,
        offset if offset >= 1.0 => number + 1.0,
        offset if offset <= fraction => previous_point + offset / fraction,
        offset => previous_point + 1.0 + (offset - fraction) / (1.0 - fraction),
    });
}

/// Call this after removing the point at `index`.
pub(super) fn renumber_after_removal(track: &mut TrackData, index: usize) {
    let previous_point = index as f64;
    let was_first = index == 0;
    let was_last = !was_first && index == track.points.len();
    renumber(track, |number| match number - previous_point {
        ..=0.0 => number,
        _ if was_last => number,
        // The two pieces beside the removed point have become one.
        offset if !was_first && offset < 2.0 => previous_point + offset / 2.0,
        _ => number - 1.0,
    });
}

/// Call this after reversing the track's points.
pub(super) fn renumber_after_reversal(track: &mut TrackData) {
    let point_count = track.points.len() as f64;
    renumber(track, |number| point_count + 1.0 - number);
}

/// Maps both ends of every stretch, and drops the stretches that are left with no length.
fn renumber(track: &mut TrackData, new_number: impl Fn(f64) -> f64) {
    let last_point = track.points.len().max(1) as f64;
    for spans in [&mut track.tunnels, &mut track.bridges] {
        for span in spans.iter_mut() {
            *span = span_between(span.map(|number| new_number(number).clamp(1.0, last_point)));
        }
        spans.retain(|[from, to]| from < to);
    }
}

/// Two point numbers as the file has them: rounded, and in rising order.
fn span_between(ends: [f64; 2]) -> PointRange {
    let [a, b] = ends.map(|number| (number * NUMBERS_PER_POINT).round() / NUMBERS_PER_POINT);
    [a.min(b), a.max(b)]
}

fn overlap([a_from, a_to]: PointRange, [b_from, b_to]: PointRange) -> bool {
    a_from <= b_to && b_from <= a_to
}
