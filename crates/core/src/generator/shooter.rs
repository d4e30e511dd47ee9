//! Places the shooter where it sees the tracks well: on one point, on pads, or on a rail.

use std::cmp::Reverse;

use super::{
    dice::Dice,
    geometry::{FIELD_CENTRE, Flip, are_within, distance, field_grid, point, to_xy},
    layout::{Course, Layout},
    sight,
};
use crate::{
    formats::level::LevelData,
    level::Mount,
    rng::Rng,
    track::{Point, Xy},
};

/// The least distance from a track, and the distance beyond which more room gains nothing.
const MIN_CLEARANCE: i32 = 118;
const AMPLE_CLEARANCE: i32 = 200;
const PAD_SPACING: i32 = 340;
const MAX_CLEARINGS: usize = 9;

/// The least overall view that makes a fair level.
const MIN_VIEW: i32 = 42;
/// What a further pad must add to the overall view, since hopping takes time.
const PAD_COST: i32 = 30;
/// A symmetrical choice looks planned, which is worth this much of the view.
const SYMMETRY_BONUS: i32 = 7;
/// A random bonus of up to this much lets tracks of one shape get different shooters.
const MAX_LUCK: i32 = 5;

pub(super) struct Shooter {
    pub mount: Mount,
    /// How well it sees each cell.
    pub view: Vec<i32>,
    /// A rail's control points, or else the points that it stands on.
    points: Vec<Xy>,
}

impl Shooter {
    /// The best shooter for a layout, on ground that `is_free`. `None` if none is good enough.
    pub fn place(layout: &Layout, is_free: impl Fn(Point) -> bool, rng: &mut Rng) -> Option<Self> {
        let mut options = Vec::from_iter(Self::on_rail(layout, &layout.sketch.rail));
        if options.is_empty() {
            options.extend(Self::on_rail(layout, &middle_rail(layout)));
            options.extend(Self::on_pads(layout, &clearings(layout, &is_free)));
        }
        options.retain(|it| {
            it.mount.points().iter().all(|&point| is_free(point))
                && sight::overall(layout, &it.view) >= MIN_VIEW
        });
        let luck = [(); 4].map(|()| rng.range(0..=MAX_LUCK));
        options.into_iter().max_by_key(|it| {
            let pads = it.mount.pads();
            sight::overall(layout, &it.view) + luck[pads.len()]
                - PAD_COST * (pads.len() as i32 - 1).max(0)
                + if is_symmetrical(pads) { SYMMETRY_BONUS } else { 0 }
        })
    }

    pub fn write_to(&self, data: &mut LevelData) {
        match self.mount {
            Mount::Fixed(point) => data.shooter = Some(to_xy(point)),
            Mount::Rail(_) => data.rail.clone_from(&self.points),
            Mount::Pads(_) => data.pads.clone_from(&self.points),
        }
    }

    pub fn is_within(&self, reach: i32, point: Point) -> bool {
        self.mount.points().iter().any(|&own| are_within(reach, own, point))
    }

    /// `points` are given from the field's centre.
    fn on_rail(layout: &Layout, points: &[Point]) -> Option<Self> {
        let course = Course::new(points, None)?;
        let is_clear = course.path.points.iter().all(|&it| layout.clearance(it) >= MIN_CLEARANCE);
        let (points, mount) = (course.points().to_vec(), Mount::Rail(course.path));
        is_clear.then(|| Self { view: sight::direct_view(layout, &mount), mount, points })
    }

    /// A shooter for each choice of one, two or three of the clearings.
    fn on_pads(layout: &Layout, clearings: &[Point]) -> Vec<Self> {
        let view_from = |&point: &Point| sight::direct_view(layout, &Mount::Fixed(point));
        let views = Vec::from_iter(clearings.iter().map(view_from));
        let shooter = |choice: u32| {
            let chosen = || (0..clearings.len()).filter(move |&index| (choice >> index) & 1 == 1);
            let pads = Vec::from_iter(chosen().map(|index| clearings[index]));
            let view = chosen().map(|index| views[index].clone());
            Some(Self {
                view: view.reduce(|a, b| sight::combined(&a, &b))?,
                points: pads.iter().copied().map(to_xy).collect(),
                mount: if pads.len() == 1 { Mount::Fixed(pads[0]) } else { Mount::Pads(pads) },
            })
        };
        let choices = 1..1_u32 << clearings.len();
        let is_allowed = |choice: &u32| choice.count_ones() as usize <= *Mount::PAD_COUNT.end();
        choices.filter(is_allowed).filter_map(shooter).collect()
    }
}

/// The roomiest points between the tracks, well apart. Of equally roomy ones, the more central wins.
fn clearings(layout: &Layout, is_free: impl Fn(Point) -> bool) -> Vec<Point> {
    const MARGIN: i32 = 90;
    let mut points = Vec::from_iter(field_grid(20, MARGIN).filter_map(|point| {
        let (room, offset) = (layout.clearance(point), point - FIELD_CENTRE);
        let on_axes = i32::from(offset.x == 0) * 25 + i32::from(offset.y == 0) * 10;
        let worth = room.min(AMPLE_CLEARANCE) + on_axes - distance(point, FIELD_CENTRE) / 5;
        (room >= MIN_CLEARANCE && is_free(point)).then_some((worth, point))
    }));
    points.sort_by_key(|&(worth, _)| Reverse(worth));
    let mut clearings: Vec<Point> = Vec::new();
    for (_, point) in points {
        let is_apart = clearings.iter().all(|&it| !are_within(PAD_SPACING, it, point));
        if is_apart && clearings.len() < MAX_CLEARINGS {
            clearings.push(point);
        }
    }
    clearings
}

/// The ends of a level rail through the field's centre, or no points if it would be too short.
fn middle_rail(layout: &Layout) -> Vec<Point> {
    const MIN_REACH: i32 = 400;
    let reach = |side: i32| {
        let is_clear =
            |&x: &i32| layout.clearance(FIELD_CENTRE + point(side * x, 0)) > MIN_CLEARANCE;
        (0..=700).step_by(20).take_while(is_clear).last().unwrap_or(0)
    };
    let (left, right) = (reach(-1), reach(1));
    if left.min(right) < MIN_REACH { Vec::new() } else { vec![point(-left, 0), point(right, 0)] }
}

/// Whether the pads are about their own image, left to right or by a half turn.
fn is_symmetrical(pads: &[Point]) -> bool {
    const TOLERANCE: i32 = 45;
    [Flip::LeftRight, Flip::HalfTurn].into_iter().any(|flip| {
        let has_image =
            |&pad: &Point| pads.iter().any(|&it| are_within(TOLERANCE, it, flip.on_field(pad)));
        pads.iter().all(has_image)
    })
}
