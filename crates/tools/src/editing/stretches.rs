//! Tunnels, bridges, and which strand of a crossing is on top.

use bevy_math::DVec2;
use zuma_core::{
    formats::level::{LevelData, Span},
    level::Level,
    track::{BALL, Path, TrackPos},
};

use super::{Outline, outline::Node, parts::hundredths};

/// A scribble's other crossings get no mark.
const MOST_CROSSINGS: usize = 200;
/// Beyond this a bridge over a flat crossing would only reach others.
const LONGEST_REACH: f64 = 340.0;

#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub at: DVec2,
    /// Each strand's track and place, the earlier first.
    strands: [(usize, Node); 2],
    /// Of the angle between them.
    sine: f64,
}

pub fn crossings(keys: &LevelData) -> Vec<Crossing> {
    let outlines: Vec<_> = keys.tracks.iter().map(Outline::of_track).collect();
    let lines = outlines.iter().enumerate().flat_map(|(track, outline)| {
        outline.nodes.array_windows().map(move |&[from, to]| (track, from, to))
    });
    // In the order of their left ends, each line need only be held to the few after it.
    let left = |line: &(usize, Node, Node)| line.1.at.x.min(line.2.at.x);
    let mut lines: Vec<_> = lines.collect();
    lines.sort_by(|a, b| left(a).total_cmp(&left(b)));
    let pairs = lines.iter().enumerate().flat_map(|(index, a)| {
        let right = a.1.at.x.max(a.2.at.x);
        lines[index + 1..].iter().take_while(move |b| left(b) <= right).map(move |b| (*a, *b))
    });
    let mut found: Vec<Crossing> = Vec::new();
    for crossing in pairs.filter_map(|(a, b)| cross(a, b)).take(MOST_CROSSINGS) {
        if found.iter().all(|other| other.at.distance(crossing.at) > 1.0) {
            found.push(crossing);
        }
    }
    found
}

fn cross(a: (usize, Node, Node), b: (usize, Node, Node)) -> Option<Crossing> {
    let (way_a, way_b, apart) = (a.2.at - a.1.at, b.2.at - b.1.at, b.1.at - a.1.at);
    let area = way_a.perp_dot(way_b);
    let shares = [apart.perp_dot(way_b) / area, apart.perp_dot(way_a) / area];
    let are_neighbours = a.0 == b.0 && (a.1.length - b.1.length).abs() < f64::from(BALL.as_units());
    (!are_neighbours && shares.iter().all(|share| (-1e-6..=1.0 + 1e-6).contains(share))).then(
        || {
            let mut strands =
                [(a.0, a.1.towards(a.2, shares[0])), (b.0, b.1.towards(b.2, shares[1]))];
            strands.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.length.total_cmp(&b.1.length)));
            Crossing {
                at: strands[0].1.at,
                strands,
                sine: (area / way_a.length() / way_b.length()).abs(),
            }
        },
    )
}

fn holds([from, to]: Span, number: f64) -> bool {
    (from..=to).contains(&number)
}

fn overlap(a: Span, b: Span) -> bool {
    a[0] <= b[1] && b[0] <= a[1]
}

/// Changing a level's tunnels and bridges.
pub trait EditStretches {
    /// Puts the lower strand on top. `level` is what these keys bake to.
    fn flip(&mut self, crossing: Crossing, level: &Level);

    /// Adds a tunnel or a bridge. It joins those of its kind that it meets, and replaces the others.
    fn cover(&mut self, track: usize, span: Span, is_tunnel: bool);

    /// Removes the tunnel or the bridge at a point number.
    fn uncover(&mut self, track: usize, number: f64, is_tunnel: bool);
}

impl EditStretches for LevelData {
    fn flip(&mut self, crossing: Crossing, level: &Level) {
        let is_high = |(track, node): (usize, Node)| {
            let length =
                Outline::of_track(&self.tracks[track]).nodes.last().map_or(1.0, |end| end.length);
            let pos =
                |path: &Path| TrackPos((node.length / length * f64::from(path.end().0)) as i32);
            level.tracks.get(track).is_some_and(|baked| baked.path.is_bridge(pos(&baked.path)))
        };
        let [earlier, later] = crossing.strands;
        let (upper, (track, lower)) =
            if is_high(earlier) { (earlier, later) } else { (later, earlier) };
        self.tracks[upper.0].bridges.retain(|&span| !holds(span, upper.1.number));

        let kerbs = f64::from(2.0 * Path::HALF_WIDTH.as_units());
        let reach = (kerbs / crossing.sine + f64::from(BALL.as_units())).min(LONGEST_REACH);
        let outline = Outline::of_track(&self.tracks[track]);
        if let [Some(from), Some(to)] =
            [-reach, reach].map(|way| outline.at_length(lower.length + way))
        {
            self.cover(track, [from.number, to.number], false);
        }
    }

    fn cover(&mut self, track: usize, [a, b]: Span, is_tunnel: bool) {
        let track = &mut self.tracks[track];
        let (same, others) = match is_tunnel {
            true => (&mut track.tunnels, &mut track.bridges),
            false => (&mut track.bridges, &mut track.tunnels),
        };
        let new = [a.min(b), a.max(b)].map(hundredths);
        let met = same.extract_if(.., |span| overlap(*span, new));
        let new = met.fold(new, |new, span| [new[0].min(span[0]), new[1].max(span[1])]);
        others.retain(|&span| !overlap(span, new));
        same.insert(same.partition_point(|span| span[0] < new[0]), new);
    }

    fn uncover(&mut self, track: usize, number: f64, is_tunnel: bool) {
        let track = &mut self.tracks[track];
        let spans = if is_tunnel { &mut track.tunnels } else { &mut track.bridges };
        spans.retain(|&span| !holds(span, number));
    }
}
