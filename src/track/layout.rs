//! Whether tracks and a shooter fit on the field together.

use std::ops::RangeInclusive;

use super::{Length, Path, Place, Point};

/// Where a track's middle may run, in field units. The top is kept free for the score.
const ACROSS: RangeInclusive<i32> = 50..=1550;
const DOWN: RangeInclusive<i32> = 120..=850;
const TIGHTEST_BEND: Length = Length::units(60);
const TRACK_ROOM: Length = Length(2 * Path::HALF_WIDTH.0);
const END_ROOM: Length = Length::units(92);
const SHOOTER_ROOM: Length = Length::units(125);

/// What is wrong with a layout, and where on which track.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub track: usize,
    pub place: Place,
    pub cause: String,
}

pub(crate) fn find_flaw(paths: &[&Path], shooter: Point) -> Option<Flaw> {
    paths.iter().enumerate().find_map(|(track, path)| {
        let first = |check: &dyn Fn(Place, Point) -> Option<String>| {
            path.samples().find_map(|(place, point)| {
                let [x, y] = point.as_units();
                let cause = format!("near [{x:.0}, {y:.0}] {}", check(place, point)?);
                Some(Flaw { track, place, cause })
            })
        };
        first(&|_, point| off_field(point))
            .or_else(|| first(&|place, _| tight_bend(path, place)))
            .or_else(|| first(&|_, point| crowds_shooter(point, shooter)))
            .or_else(|| first(&|place, point| overlap(paths, track, place, point)))
    })
}

fn off_field(point: Point) -> Option<String> {
    let [x, y] = point.as_units().map(|units| units.round() as i32);
    (!ACROSS.contains(&x) || !DOWN.contains(&y)).then(|| {
        let ((left, right), (top, bottom)) = (ACROSS.into_inner(), DOWN.into_inner());
        format!(
            "the track runs off the field: keep x in {left} to {right} and y in {top} to {bottom}"
        )
    })
}

/// The circle through three points a half cell apart gives the bend's radius.
fn tight_bend(path: &Path, place: Place) -> Option<String> {
    let half = Place::CELL.percent(50);
    if place < half || place + half > path.end() {
        return None;
    }
    let [a, b, c] = [place - half, place, place + half].map(|place| path.point(place));
    let sides = [(a, b), (b, c), (a, c)].into_iter().map(|(p, q)| i64::from(p.distance(q).0));
    let doubles_back = (b - a).dot(c - b) <= 0;
    let radius = sides.product::<i64>() / (2 * (b - a).cross(c - b).abs()).max(1);
    (doubles_back || radius < i64::from(TIGHTEST_BEND.percent(98).0)).then(|| {
        let least = TIGHTEST_BEND.as_units();
        format!("the bend is too tight for the balls: its radius must be at least {least}")
    })
}

fn crowds_shooter(point: Point, shooter: Point) -> Option<String> {
    let room = SHOOTER_ROOM.as_units();
    point
        .is_within(SHOOTER_ROOM, shooter)
        .then(|| format!("the track is too close to the shooter: keep them {room} apart"))
}

fn overlap(paths: &[&Path], track: usize, place: Place, point: Point) -> Option<String> {
    let path = paths[track];
    let is_end = place == Place::ZERO || place == path.end();
    let room = if is_end { END_ROOM } else { TRACK_ROOM };
    paths.iter().enumerate().find_map(|(other_track, other)| {
        other.samples().find_map(|(other_place, other_point)| {
            let same_part =
                other_track == track && (other_place - place).0.abs() <= Place::CELL.percent(250).0;
            let bridged = !is_end && path.is_bridge(place) != other.is_bridge(other_place);
            if same_part || bridged || !point.is_within(room, other_point) {
                return None;
            }
            let (what, room) =
                (if other_track == track { "itself" } else { "the other" }, room.as_units());
            Some(if is_end {
                format!("the track's end is too close to a track: keep them {room} apart")
            } else {
                format!(
                    "the track overlaps {what}: keep the two parts {room} apart, \
                     or put one of them on a bridge that spans the whole crossing"
                )
            })
        })
    })
}
