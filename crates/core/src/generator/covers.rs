//! Chooses the stretches where shots fly over the balls: tunnels, bridges and the tide's pools.

use std::ops::RangeInclusive;

use super::{
    dice::Dice,
    geometry::{are_within, is_on_field, squareness},
    layout::{Layout, Spot},
    shooter::Shooter,
};
use crate::{rng::Rng, track::Point};

/// A stretch of one track, by the indices of its spots.
pub(super) struct Stretch {
    pub track: usize,
    pub spots: RangeInclusive<i32>,
}

impl Stretch {
    fn around(middle: Spot, reach: i32) -> Self {
        Self { track: middle.track, spots: middle.index - reach..=middle.index + reach }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.track == spot.track && self.spots.contains(&spot.index)
    }
}

/// One or two tunnels on nearly straight stretches. Several tracks get one each, in the same place.
pub(super) fn tunnels(layout: &Layout, rng: &mut Rng) -> Vec<Stretch> {
    /// The greatest [`squareness`] between a tunnel's middle and its mouths.
    const MAX_BEND: i32 = 35;
    /// The spots between a tunnel and a crossing, and between the middles of two tunnels.
    const CROSSING_DISTANCE: i32 = 9;
    const TUNNEL_DISTANCE: i32 = 40;
    let reach = rng.range(3..=4);
    let fits = |middle: &Spot| {
        let mut inside = layout.spots.iter().filter(|it| it.is_near(*middle, reach + 1));
        (18..=75).contains(&middle.percent)
            && !layout.is_near_crossing(*middle, reach + CROSSING_DISTANCE)
            && inside.all(|it| squareness(it.heading, middle.heading) <= MAX_BEND)
    };
    let mut middles = Vec::from_iter(layout.spots.iter().copied().filter(fits));
    rng.shuffle(&mut middles);
    let Some(&first) = middles.first() else { return Vec::new() };
    if layout.courses.len() > 1 {
        middles.retain(|it| it.index == first.index);
    } else {
        let second = middles.iter().copied().find(|it| !it.is_near(first, TUNNEL_DISTANCE));
        middles = [first].into_iter().chain(second.filter(|_| rng.percent(60))).collect();
    }
    middles.sort_by_key(|it| it.index);
    middles.into_iter().map(|middle| Stretch::around(middle, reach)).collect()
}

/// The bridges that make the tracks weave over and under. A crossing that gets none has its later
/// pass on top, which needs no entry in a level file.
pub(super) fn bridges(layout: &Layout) -> Vec<Stretch> {
    const REACH: i32 = 5;
    let passes = || layout.crossings.iter().flatten().copied();
    let goes_over = |&pass: &Spot| {
        let own_track = || passes().filter(move |it| it.track == pass.track);
        let has_room = own_track().filter(|it| it.is_near(pass, 2 * REACH + 2)).count() == 1;
        let earlier_passes = own_track().filter(|it| it.index < pass.index).count();
        has_room && pass.index > 2 * REACH && pass.percent < 90 && earlier_passes % 2 == 1
    };
    let earlier = layout.crossings.iter().map(|&[earlier, _]| earlier);
    earlier.filter(goes_over).map(|pass| Stretch::around(pass, REACH)).collect()
}

pub(super) const POOL_RADIUS: i32 = 115;

/// The centres of two to four pools on the tracks, or `None` if there is no room for two.
pub(super) fn pools(layout: &Layout, shooter: &Shooter, rng: &mut Rng) -> Option<Vec<Point>> {
    /// Between a pool's rim and the shooter, a gate or a pit.
    const CLEARANCE: i32 = 65;
    const POOL_DISTANCE: i32 = 3 * POOL_RADIUS;
    /// A pool that hid more of the tracks than this would hide two passes at once.
    const MAX_SPOTS: usize = 17;
    let fits = |centre: &Spot| {
        let is_within = |reach: i32, spot: &Spot| are_within(reach, spot.point, centre.point);
        (12..=72).contains(&centre.percent)
            && is_on_field(centre.point, POOL_RADIUS - 10)
            && !shooter.is_within(POOL_RADIUS + CLEARANCE, centre.point)
            && !layout.ends().any(|end| is_within(POOL_RADIUS + CLEARANCE, &end))
            && layout.spots.iter().filter(|it| is_within(POOL_RADIUS, it)).count() <= MAX_SPOTS
    };
    let mut centres = Vec::from_iter(layout.spots.iter().copied().filter(fits));
    rng.shuffle(&mut centres);
    let is_single = layout.courses.len() == 1;
    let count = if is_single { rng.range(2..=3) as usize } else { layout.courses.len() };
    let mut pools: Vec<Spot> = Vec::new();
    for &centre in &centres {
        let is_apart = pools.iter().all(|it| !are_within(POOL_DISTANCE, it.point, centre.point));
        // Several tracks get one pool each, in the same place.
        let is_wanted = is_single || pools.iter().all(|it| it.index == centre.index);
        if is_apart && is_wanted && pools.len() < count {
            pools.push(centre);
        }
    }
    pools.sort_by_key(|it| (it.track, it.index));
    (pools.len() >= 2).then(|| pools.iter().map(|it| it.point).collect())
}
