//! Places the spots for gems behind the first half of the tracks, so that the chain screens them
//! and a shot through a gap reaches them.

use super::{
    dice::Dice,
    geometry::{are_within, is_on_field, point, squareness, units, with_length},
    layout::{Layout, Spot},
    shooter::Shooter,
    sight,
};
use crate::{rng::Rng, track::Point};

const MIN_COUNT: usize = 3;
const MAX_COUNT: usize = 6;
/// These are in field units.
const BEHIND_TRACK: i32 = 76;
const MIN_CLEARANCE: i32 = 66;
const MARGIN: i32 = 30;
const SPACING: i32 = 210;
const MAX_SHOT_LENGTH: i32 = 880;
/// The least [`squareness`] between a shot and the track, at which a gap is wide enough for it.
const MIN_SQUARENESS: i32 = 65;
/// Balls are nearly always on this percent of a track, and seldom beyond the second figure.
const SCREEN_PERCENT: i32 = 52;
const CROWDED_PERCENT: i32 = 60;

/// `None` if there are too few places to shoot through a gap. `is_free` says where a gem may lie,
/// and `is_open` where balls can be hit.
pub(super) fn place(
    layout: &Layout,
    shooter: &Shooter,
    is_free: impl Fn(Point) -> bool,
    is_open: impl Fn(Spot) -> bool,
    rng: &mut Rng,
) -> Option<Vec<Point>> {
    let is_behind = |screen: Spot, gem: Point| {
        sight::firing_points(&shooter.mount, gem).into_iter().any(|from| {
            let blockers = || sight::blockers(layout, from, gem);
            let is_screen = |cell: Spot| cell.is_near(screen, 3 * Spot::PER_CELL);
            are_within(MAX_SHOT_LENGTH, from, gem)
                && squareness(gem - from, screen.heading) >= MIN_SQUARENESS
                && blockers().any(is_screen)
                && blockers().all(|cell| is_screen(cell) || cell.percent > CROWDED_PERCENT)
        })
    };
    let screens = sight::cells(layout).filter(|it| (8..=SCREEN_PERCENT).contains(&it.percent));
    let mut spots = Vec::new();
    for screen in screens.filter(|&it| is_open(it)) {
        for side in [-BEHIND_TRACK, BEHIND_TRACK] {
            let [x, y] = units(screen.point + with_length(screen.heading.perp(), side));
            let gem = point(x, y);
            let has_room = is_on_field(gem, MARGIN)
                && layout.clearance(gem) >= MIN_CLEARANCE
                && !shooter.is_within(2 * MIN_CLEARANCE, gem);
            if has_room && is_free(gem) && is_behind(screen, gem) {
                spots.push(gem);
            }
        }
    }
    rng.shuffle(&mut spots);
    let mut gems: Vec<Point> = Vec::new();
    for spot in spots {
        if gems.len() < MAX_COUNT && gems.iter().all(|&gem| !are_within(SPACING, gem, spot)) {
            gems.push(spot);
        }
    }
    gems.sort_by_key(|gem| (gem.x, gem.y));
    (gems.len() >= MIN_COUNT).then_some(gems)
}
