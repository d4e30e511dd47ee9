//! [`Board`]: a layout with everything that stands on it, from the shooter to its world's pools or
//! mirrors.

use super::{
    covers::{self, POOL_RADIUS, Stretch},
    gems,
    geometry::{are_within, to_xy},
    layout::{Layout, Spot},
    mirrors,
    scenery::Scene,
    shooter::Shooter,
    sight,
};
use crate::{
    formats::level::{LevelData, TideData, TrackData},
    level::Theme,
    rng::Rng,
    track::{Mirror, Point},
};

/// The share of the boards without pools that get tunnels.
const TUNNEL_PERCENT: u32 = 35;
/// From a gem's spot to a mirror, or to a pool's rim.
const GEM_CLEARANCE: i32 = 60;

pub(super) struct Board<'a> {
    pub layout: &'a Layout,
    pub shooter: Shooter,
    tunnels: Vec<Stretch>,
    pools: Vec<Point>,
    mirrors: Vec<Mirror>,
    gems: Vec<Point>,
}

impl<'a> Board<'a> {
    /// `None` if the layout has no good place for something that the board needs.
    pub fn new(layout: &'a Layout, theme: Theme, scene: &Scene, rng: &mut Rng) -> Option<Self> {
        let shooter = Shooter::place(layout, |point| scene.allows_shooter(point), rng)?;
        let (mut tunnels, mut pools, mut mirrors) = (Vec::new(), Vec::new(), Vec::new());
        if theme == Theme::Reef {
            pools = covers::pools(layout, &shooter, rng)?;
        } else if rng.percent(TUNNEL_PERCENT) {
            tunnels = covers::tunnels(layout, rng);
        }
        if theme == Theme::Temple {
            mirrors = mirrors::place(layout, &shooter)?;
        }
        let is_free = |gem: Point| {
            let on_mirror = |it: &Mirror| gem.nearest_on_segment(it.ends[0], it.ends[1]);
            !mirrors.iter().any(|mirror| are_within(GEM_CLEARANCE, on_mirror(mirror), gem))
                && !pools.iter().any(|&pool| are_within(POOL_RADIUS + GEM_CLEARANCE / 2, pool, gem))
        };
        let is_open = |spot: Spot| is_open(layout, &tunnels, spot);
        let gems = gems::place(layout, &shooter, is_free, is_open, rng)?;
        Some(Self { layout, shooter, tunnels, pools, mirrors, gems })
    }

    /// How well the shooter sees the balls, from 0 to 100.
    pub fn view(&self) -> i32 {
        let cells = sight::cells(self.layout).zip(&self.shooter.view);
        let seen = |(cell, &view)| if is_open(self.layout, &self.tunnels, cell) { view } else { 0 };
        sight::overall(self.layout, &Vec::from_iter(cells.map(seen)))
    }

    /// The keys of a level file that say where things are.
    pub fn level_data(&self) -> LevelData {
        let bridges = covers::bridges(self.layout);
        let track_data = |track: usize| {
            let ranges = |stretches: &[Stretch]| {
                let own = stretches.iter().filter(|it| it.track == track);
                Vec::from_iter(own.map(|it| self.layout.courses[track].point_range(&it.spots)))
            };
            let (tunnels, bridges) = (ranges(&self.tunnels), ranges(&bridges));
            TrackData { tunnels, bridges, ..self.layout.track_data(track) }
        };
        let pools = self.pools.iter().map(|&it| to_xy(it)).map(|[x, y]| [x, y, POOL_RADIUS.into()]);
        let tide = TideData { seconds: None, pools: pools.collect() };
        let mut data = LevelData {
            gems: self.gems.iter().copied().map(to_xy).collect(),
            mirrors: self.mirrors.iter().map(|mirror| mirror.ends.map(to_xy).to_vec()).collect(),
            tide: (!self.pools.is_empty()).then_some(tide),
            tracks: (0..self.layout.courses.len()).map(track_data).collect(),
            ..LevelData::default()
        };
        self.shooter.write_to(&mut data);
        data
    }
}

/// Whether a ball at `spot` is neither in a tunnel nor at a crossing.
fn is_open(layout: &Layout, tunnels: &[Stretch], spot: Spot) -> bool {
    !tunnels.iter().any(|tunnel| tunnel.contains(spot))
        && !layout.is_near_crossing(spot, Spot::PER_CELL)
}
