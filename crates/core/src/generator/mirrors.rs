//! Places mirrors where a bank shot reaches balls that are hard to hit directly.

use super::{
    geometry::{Flip, are_within, field_grid, is_on_field, on_ellipse, point, steps, units},
    layout::Layout,
    shooter::Shooter,
    sight,
};
use crate::track::{Mirror, Point};

const HALF_LENGTH: i32 = 115;
/// From a mirror to a track, to the shooter and to the field's edge.
const TRACK_CLEARANCE: i32 = 75;
const SHOOTER_CLEARANCE: i32 = 150;
const MARGIN: i32 = 45;
/// The least sum of what a mirror adds to the views of all cells.
const MIN_GAIN: i32 = 30;
/// A mirror in the way annoys a player more than a bank shot pleases them.
const LOSS_WEIGHT: i32 = 3;

/// The most useful mirror, and its image if there is room. `None` if no mirror would be of use.
pub(super) fn place(layout: &Layout, shooter: &Shooter) -> Option<Vec<Mirror>> {
    let is_free = |point: Point| {
        is_on_field(point, MARGIN)
            && !shooter.is_within(SHOOTER_CLEARANCE, point)
            && layout.clearance(point) >= TRACK_CLEARANCE
    };
    let fits = |mirror: &Mirror| {
        let [from, to] = mirror.ends;
        steps(0, 100, 16).all(|percent| is_free(from + (to - from).scaled(percent, 100)))
    };
    let gain = |mirror: Mirror| {
        let banked = sight::banked_view(layout, &shooter.mount, mirror);
        // A bank shot earns points, so it is worth a little even where a direct shot is better.
        let gains =
            banked.iter().zip(&shooter.view).map(|(bank, direct)| (bank - direct).max(bank / 4));
        gains.sum::<i32>()
    };
    // What the direct shots that would bounce off the mirror are worth.
    let loss = |mirror: Mirror| {
        let is_screened = |target: Point| {
            let mut origins = sight::firing_points(&shooter.mount, target).into_iter();
            origins.any(|from| sight::crosses(mirror, from, target))
        };
        let cells = sight::cells(layout).zip(&shooter.view);
        cells.filter(|(cell, _)| is_screened(cell.point)).map(|(_, view)| view).sum::<i32>()
    };
    let mirrors_at = |centre: Point| {
        [0, 30, 45, 60, 90, 120, 135, 150].map(|degrees| {
            let [x, y] = units(on_ellipse([HALF_LENGTH; 2], degrees));
            Mirror::new([centre - point(x, y), centre + point(x, y)])
        })
    };
    let centres = field_grid(50, MARGIN).filter(|&centre| is_free(centre));
    let rated = centres.flat_map(mirrors_at).filter(fits).map(|mirror| (gain(mirror), mirror));
    let useful = rated.filter(|&(gain, _)| gain >= MIN_GAIN);
    let (_, best) = useful.max_by_key(|&(gain, mirror)| gain - LOSS_WEIGHT * loss(mirror))?;

    let is_apart = |image: &Mirror| {
        image.ends.iter().all(|&a| best.ends.iter().all(|&b| !are_within(2 * HALF_LENGTH, a, b)))
    };
    let images = Flip::ALL.map(|flip| Mirror::new(best.ends.map(|end| flip.on_field(end))));
    let image = images.into_iter().find(|it| is_apart(it) && fits(it) && gain(*it) > loss(*it));
    Some([best].into_iter().chain(image).collect())
}
