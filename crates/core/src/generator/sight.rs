//! Estimates how well a shooter can hit each part of the tracks, without playing a game.
//!
//! A *view* has one number for each cell, from 0 for a ball that cannot be hit to 100 for one that
//! is near, side on and never screened by other balls.

use super::{
    geometry::{distance, is_on_field, squareness, with_length},
    layout::{Layout, Spot},
};
use crate::{
    level::Mount,
    track::{Length, Mirror, Point},
};

/// A ball that is nearer than this to a shot's line stops the shot.
const BLOCKING_DISTANCE: Length = Length::units(40);
/// Beyond this distance, a player's aiming error is more than a ball's radius.
const SURE_DISTANCE: i32 = 450;
/// The chain always covers this percent of a track, and is ever rarer from there to the pit.
const ALWAYS_COVERED_PERCENT: i32 = 35;

/// The first spot of each cell.
pub(super) fn cells(layout: &Layout) -> impl Iterator<Item = Spot> {
    layout.spots.iter().copied().filter(|spot| spot.index % Spot::PER_CELL == 0)
}

/// The places from which the shooter can aim at `target`. A rail fires only at a right angle.
pub(super) fn firing_points(mount: &Mount, target: Point) -> Vec<Point> {
    const MIN_SQUARENESS: i32 = 99;
    let Some(rail) = mount.rail() else { return mount.points().to_vec() };
    let pos = rail.nearest(target);
    let is_square = squareness(rail.heading(pos), target - rail.point(pos)) >= MIN_SQUARENESS;
    Vec::from_iter(is_square.then(|| rail.point(pos)))
}

/// The cells whose balls would stop a shot between two points.
pub(super) fn blockers(layout: &Layout, from: Point, to: Point) -> impl Iterator<Item = Spot> {
    let (line, length) = (to - from, i64::from(from.distance(to).0));
    cells(layout).filter(move |cell| {
        let offset = cell.point - from;
        line.cross(offset).abs() < length * i64::from(BLOCKING_DISTANCE.0)
            && (0..length * length).contains(&line.dot(offset))
    })
}

pub(super) fn direct_view(layout: &Layout, mount: &Mount) -> Vec<i32> {
    let best_shot = |target: Spot| {
        let shots = firing_points(mount, target.point).into_iter();
        shots.map(|from| shot_quality(layout, &[from, target.point], target)).max()
    };
    cells(layout).map(|target| best_shot(target).unwrap_or(0)).collect()
}

/// Whether the line between two points goes through a mirror.
pub(super) fn crosses(mirror: Mirror, from: Point, to: Point) -> bool {
    let separates = |[start, end]: [Point; 2], points: [Point; 2]| {
        let [a, b] = points.map(|point| (end - start).cross(point - start).signum());
        a != b
    };
    separates(mirror.ends, [from, to]) && separates([from, to], mirror.ends)
}

/// The view for shots that bounce off `mirror`.
pub(super) fn banked_view(layout: &Layout, mount: &Mount, mirror: Mirror) -> Vec<i32> {
    let [start, end] = mirror.ends;
    let side = |point: Point| (end - start).cross(point - start);
    let best_shot = |target: Spot| {
        let image = mirror.reflection_of(target.point);
        let quality = |from: Point| {
            let (near, far) = (side(from), side(image));
            let is_hit =
                near.signum() == side(target.point).signum() && crosses(mirror, from, image);
            let permille = 1000 * near.abs() / (near - far).abs().max(1);
            let bounce = from + (image - from).scaled(permille as i32, 1000);
            is_hit.then(|| shot_quality(layout, &[from, bounce, target.point], target))
        };
        firing_points(mount, image).into_iter().filter_map(quality).max()
    };
    cells(layout).map(|target| best_shot(target).unwrap_or(0)).collect()
}

/// The view of a shooter that has both.
pub(super) fn combined(a: &[i32], b: &[i32]) -> Vec<i32> {
    a.iter().zip(b).map(|(&a, &b)| a.max(b)).collect()
}

/// A view in one number. The start of a track counts most, because balls are there most often.
pub(super) fn overall(layout: &Layout, view: &[i32]) -> i32 {
    let weights = || cells(layout).map(|cell| 150 - cell.percent);
    let sum: i32 = weights().zip(view).map(|(weight, quality)| weight * quality).sum();
    sum / weights().sum::<i32>().max(1)
}

/// How good a shot at `target` is that flies along `line`.
fn shot_quality(layout: &Layout, line: &[Point], target: Spot) -> i32 {
    let &[.., last_turn, _] = line else { return 0 };
    if !is_on_field(target.point, 0) {
        return 0;
    }
    let approach = target.point - last_turn;
    let contact = target.point - with_length(approach, BLOCKING_DISTANCE.whole_units());
    let legs = || line.array_windows().map(|&[from, to]| (from, to));
    let screens = legs()
        .flat_map(|(from, to)| {
            blockers(layout, from, if to == target.point { contact } else { to })
        })
        .filter(|cell| !cell.is_near(target, 2 * Spot::PER_CELL));
    let presence = |cell: Spot| {
        let is_behind = cell.percent <= target.percent.max(ALWAYS_COVERED_PERCENT);
        let rest = 100 - target.percent.max(ALWAYS_COVERED_PERCENT);
        if is_behind { 100 } else { 100 * (100 - cell.percent) / rest }
    };
    let open_percent = 100 - screens.map(presence).max().unwrap_or(0);
    let length: i32 = legs().map(|(from, to)| distance(from, to)).sum();
    open_percent * squareness(approach, target.heading) / 100 * SURE_DISTANCE
        / length.max(SURE_DISTANCE)
}
