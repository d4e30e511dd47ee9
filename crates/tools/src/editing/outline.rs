//! A track or a rail as a row of short lines, whatever its flaws.

use bevy_math::DVec2;
use zuma_core::{
    formats::level::{Span, TrackData, Xy},
    track::Sketch,
};

const SPACING: f64 = 16.0;
/// Far more than the longest track needs. A wild one is drawn more coarsely.
const MOST_NODES: f64 = 2500.0;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// A point number with a fraction, counted from 1.
    pub number: f64,
    /// From the start.
    pub length: f64,
    pub at: DVec2,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub nodes: Vec<Node>,
}

impl Outline {
    pub fn of_track(track: &TrackData) -> Self {
        Self::new(&track.points, track.corners)
    }

    pub fn new(points: &[Xy], corners: Option<f64>) -> Self {
        let mut numbered: Vec<_> =
            (1..).map(f64::from).zip(points.iter().map(|&it| DVec2::from(it))).collect();
        numbered.retain(|(_, point)| point.abs().max_element() < 1e5);
        numbered.dedup_by(|later, earlier| later.1.distance(earlier.1) < 0.5);
        if numbered.len() < 2 {
            return Self::default();
        }
        let points: Vec<_> = numbered.iter().map(|(_, point)| point.to_array()).collect();
        let curve = Sketch { points: &points, corners: corners.filter(|it| *it >= 0.0) }.curve();
        let spacing = SPACING.max(curve.length_to(points.len() as f64) / MOST_NODES);
        let node = |on_curve: f64, number| Node {
            number,
            length: curve.length_to(on_curve),
            at: curve.at(on_curve).into(),
        };
        let mut nodes = vec![node(1.0, numbered[0].0)];
        for (first, [(from, _), (to, _)]) in (1..).map(f64::from).zip(numbered.array_windows()) {
            let parts =
                ((curve.length_to(first + 1.0) - curve.length_to(first)) / spacing).ceil().max(1.0);
            let shares = (1..=parts as u32).map(|part| f64::from(part) / parts);
            nodes.extend(shares.map(|share| node(first + share, from + (to - from) * share)));
        }
        nodes.retain(|node| node.at.is_finite());
        Self { nodes }
    }

    /// The nearest place on it.
    pub fn nearest(&self, to: DVec2) -> Option<Node> {
        self.nearest_where(to, |_| true)
    }

    /// The same among the lines that start at a node that is `allowed`.
    pub fn nearest_where(&self, to: DVec2, allowed: impl Fn(&Node) -> bool) -> Option<Node> {
        let places = self.nodes.array_windows().filter(|[from, _]| allowed(from)).map(|[a, b]| {
            let way = b.at - a.at;
            a.towards(*b, ((to - a.at).dot(way) / way.length_squared().max(1e-9)).clamp(0.0, 1.0))
        });
        places.min_by(|a, b| a.at.distance_squared(to).total_cmp(&b.at.distance_squared(to)))
    }

    /// The place where a rising `measure` has this value, or the nearer end.
    fn find(&self, measure: fn(&Node) -> f64, value: f64) -> Option<Node> {
        let next = self
            .nodes
            .partition_point(|node| measure(node) < value)
            .min(self.nodes.len().checked_sub(1)?)
            .max(1);
        let (a, b) = (self.nodes.get(next - 1)?, self.nodes.get(next)?);
        Some(a.towards(
            *b,
            ((value - measure(a)) / (measure(b) - measure(a)).max(1e-9)).clamp(0.0, 1.0),
        ))
    }

    pub fn at_number(&self, number: f64) -> Option<Node> {
        self.find(|node| node.number, number)
    }

    pub fn at_length(&self, length: f64) -> Option<Node> {
        self.find(|node| node.length, length)
    }

    /// The corners of the lines between two point numbers.
    pub fn between(&self, [from, to]: Span) -> Vec<DVec2> {
        let inner =
            self.nodes.iter().copied().filter(|node| from < node.number && node.number < to);
        self.at_number(from)
            .into_iter()
            .chain(inner)
            .chain(self.at_number(to))
            .map(|node| node.at)
            .collect()
    }

    pub fn points(&self) -> Vec<DVec2> {
        self.nodes.iter().map(|node| node.at).collect()
    }
}

impl Node {
    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        Self {
            number: self.number + (other.number - self.number) * share,
            length: self.length + (other.length - self.length) * share,
            at: self.at.lerp(other.at, share),
        }
    }
}
