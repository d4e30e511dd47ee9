//! [`Sketch`]: the control points of a level's tracks, and the steps that shapes are built with.
//!
//! A sketch's origin is the field's centre. It may have any size until it is fitted to a [`Frame`].

use super::{
    dice::Dice,
    geometry::{Flip, are_within, on_ellipse, point, to_xy, units, with_length},
};
use crate::{
    rng::Rng,
    track::{ControlPoints, Point},
};

/// The box that the tracks' centre lines fill, in units from the field's centre.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Frame {
    /// Leaves a strip along each edge for gems.
    pub const FIELD: Self = Self { left: -700, top: -340, right: 700, bottom: 340 };
    const ABOVE_RAIL: Self = Self { bottom: 205, ..Self::FIELD };
}

const BOTTOM_RAIL: [Point; 2] = [point(-700, 360), point(700, 360)];

#[derive(Clone)]
pub(super) struct Sketch {
    /// Each runs from its gate to its pit.
    pub tracks: Vec<Vec<Point>>,
    /// The radius of the corners between straight lines. `None` gives smooth curves.
    pub corners: Option<i32>,
    /// The points of a rail that the shape has left room for. May be empty.
    pub rail: Vec<Point>,
    /// The shape would look wrong upside down.
    pub is_upright: bool,
}

impl Sketch {
    pub fn new(points: impl IntoIterator<Item = Point>, corners: Option<i32>) -> Self {
        Self::of_tracks(vec![Vec::from_iter(points)], corners)
    }

    pub fn of_tracks(tracks: Vec<Vec<Point>>, corners: Option<i32>) -> Self {
        Self { tracks, corners, rail: Vec::new(), is_upright: false }
    }

    pub fn upright(self) -> Self {
        Self { is_upright: true, ..self }
    }

    pub fn moved(mut self, to: impl Fn(Point) -> Point) -> Self {
        self.tracks.iter_mut().flatten().chain(&mut self.rail).for_each(|it| *it = to(*it));
        self
    }

    /// Like [`Self::moved`], with coordinates in whole units.
    pub fn warped(self, to: impl Fn(i32, i32) -> Point) -> Self {
        self.moved(|old| {
            let [x, y] = units(old);
            to(x, y)
        })
    }

    /// Lowers the right side by `percent` of the distance from the middle, and raises the left.
    pub fn tilted(self, percent: i32) -> Self {
        self.warped(|x, y| point(x, y + x * percent / 100))
    }

    /// Swaps each track's gate and pit.
    pub fn reversed(mut self) -> Self {
        self.tracks.iter_mut().for_each(|track| track.reverse());
        self
    }

    /// Adds each track's image as a further track.
    pub fn with_image(mut self, flip: Flip) -> Self {
        let images = self.clone().moved(|it| flip.of(it)).tracks;
        self.tracks.extend(images);
        self
    }

    /// Continues each track with its own image, backwards.
    pub fn joined_to_image(mut self, flip: Flip) -> Self {
        for track in &mut self.tracks {
            track.extend(Vec::from_iter(track.iter().rev().map(|&it| flip.of(it))));
            track.dedup_by(|a, b| are_within(20, *a, *b));
        }
        self
    }

    /// Removes the points at which a straight line goes straight on.
    pub fn without_straight_points(mut self) -> Self {
        for track in &mut self.tracks {
            let is_corner = |&[a, b, c]: &[Point; 3]| (b - a).cross(c - b) != 0;
            let corners = track.array_windows::<3>().filter(|it| is_corner(it)).map(|it| &it[1]);
            *track =
                track.first().into_iter().chain(corners).chain(track.last()).copied().collect();
        }
        self
    }

    /// Lets the first track end in a hook: to its right if `side` is 1, and to its left if it is -1.
    pub fn hooked(mut self, side: i32, rng: &mut Rng) -> Self {
        /// The turn between two points of a round hook.
        const TURN_DEGREES: i32 = 48;
        let (turn, lengths) = if self.corners.is_some() {
            (90, vec![rng.range(150..=230), rng.range(180..=380)])
        } else {
            let first = rng.range(110..=160);
            (TURN_DEGREES, (0..rng.range(3..=6)).map(|step| first - 9 * step).collect())
        };
        let track = &mut self.tracks[0];
        for length in lengths {
            let &[.., before, end] = track.as_slice() else { break };
            let [ahead, aside] = units(on_ellipse([length, length], turn * side));
            let heading = end - before;
            track.push(end + with_length(heading, ahead) + with_length(heading.perp(), aside));
        }
        self
    }

    /// Stretches the tracks so that they fill the frame.
    pub fn fitted_to(self, frame: Frame) -> Self {
        let outline = Vec::from_iter(self.tracks.iter().flat_map(|track| self.outline(track)));
        let span = |axis: usize| {
            let values = || outline.iter().map(|&it| units(it)[axis]);
            let low = values().min().unwrap_or(0);
            (low, (values().max().unwrap_or(0) - low).max(1))
        };
        let ((left, width), (top, height)) = (span(0), span(1));
        self.warped(|x, y| {
            point(
                frame.left + (x - left) * (frame.right - frame.left) / width,
                frame.top + (y - top) * (frame.bottom - frame.top) / height,
            )
        })
    }

    pub fn fitted(self) -> Self {
        self.fitted_to(Frame::FIELD)
    }

    pub fn fitted_above_rail(self) -> Self {
        Self { rail: BOTTOM_RAIL.into(), ..self.fitted_to(Frame::ABOVE_RAIL).upright() }
    }

    /// Fits the tracks above a rail `rail_percent` times in a hundred, and otherwise to the field.
    pub fn fitted_maybe_above_rail(self, rail_percent: u32, rng: &mut Rng) -> Self {
        if rng.percent(rail_percent) { self.fitted_above_rail() } else { self.fitted() }
    }

    /// This sketch and its images, which are the same shape in other places.
    pub fn with_flips(self) -> Vec<Self> {
        let flips = Flip::ALL.into_iter().filter(|&it| it == Flip::LeftRight || !self.is_upright);
        let mut sketches = Vec::from_iter(flips.map(|flip| self.clone().moved(|it| flip.of(it))));
        sketches.push(self);
        sketches
    }

    /// Points along a track's curve, which bulges past its control points or cuts their corners.
    fn outline(&self, track: &[Point]) -> Vec<Point> {
        const POINTS_PER_SEGMENT: usize = 8;
        let mut points = Vec::from_iter(track.iter().copied().map(to_xy));
        points.dedup();
        if points.len() < 2 {
            return track.to_vec();
        }
        let corner_radius = self.corners.map(f64::from);
        let curve = ControlPoints { points: &points, corner_radius }.curve();
        let numbers = POINTS_PER_SEGMENT..=POINTS_PER_SEGMENT * points.len();
        let at = |number: usize| curve.at(number as f64 / POINTS_PER_SEGMENT as f64);
        numbers.map(|number| Point::from_units(at(number))).collect()
    }
}
