//! A run's map: its [`Act`]s, each with rows of [`Stop`]s that branch and join, and a boss at the end.

use super::{Rules, SeedCode, StopKind};
use crate::{level::Theme, rng::Rng};

/// The chance that a stop leads on to a second one, where that crosses no other path.
const FORK_PERCENT: u32 = 70;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    pub world: Theme,
    /// A run visits one stop of each row. The last row holds only the boss.
    pub rows: Vec<Vec<Stop>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub kind: StopKind,
    /// An index into [`Rules::twists`].
    pub twist: Option<usize>,
    /// The lanes of the next row that this stop leads to, in rising order. No two paths cross.
    pub next: Vec<usize>,
}

/// Where a stop is on the map. All are counted from 0, and a lane is a position within a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub act: usize,
    pub row: usize,
    pub lane: usize,
}

/// What a place's random numbers are for. Each has a stream of its own, so that what the player
/// does at one stop shifts nothing at another.
#[derive(Clone, Copy)]
pub(super) enum RngUse {
    Map = 0,
    Game = 1,
    Offers = 2,
}

impl Place {
    /// `attempt` counts the fights with a boss, or the stocks of a shop.
    pub(super) fn rng(self, seed: SeedCode, purpose: RngUse, attempt: u8) -> Rng {
        let parts = [self.act as u8, self.row as u8, self.lane as u8, purpose as u8, attempt];
        let stream = parts.into_iter().fold(0, |stream, part| stream << 8 | u64::from(part));
        // Streams of one seed that differ in few bits begin alike, so the seed differs too.
        Rng::new((u64::from(seed.number()) << 32 ^ stream).wrapping_mul(GOLDEN_RATIO), stream)
    }
}

/// 2^64 divided by the golden ratio, which spreads near numbers far apart.
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// Draws every act. `twists_everywhere` gives the ordinary levels a twist too.
pub(super) fn draw_acts(rules: &Rules, seed: SeedCode, twists_everywhere: bool) -> Vec<Act> {
    let mut acts: Vec<Act> = Vec::new();
    for (act, act_rules) in rules.acts.iter().enumerate() {
        let rng = &mut Place { act, ..Place::default() }.rng(seed, RngUse::Map, 0);
        let mut new_worlds = act_rules.worlds.clone();
        new_worlds.retain(|&world| acts.iter().all(|earlier| earlier.world != world));
        let world = rng.pick(&new_worlds).unwrap_or(act_rules.worlds[0]);
        let mut kinds = rules.layouts[rng.below(rules.layouts.len() as u32) as usize].clone();
        kinds.iter_mut().for_each(|row| shuffle(row, rng));
        kinds.push(vec![StopKind::Boss]);
        // Twists are dealt from a deck, so that an act repeats none until it has had them all.
        let mut twists = Vec::from_iter(0..rules.twists.len());
        shuffle(&mut twists, rng);
        let mut twists = twists.into_iter().cycle();

        let mut rows = Vec::new();
        for (index, row) in kinds.iter().enumerate() {
            let paths = draw_paths(row.len(), kinds.get(index + 1).map_or(0, Vec::len), rng);
            let stops = row.iter().zip(paths).map(|(&kind, next)| {
                let is_twisted =
                    kind == StopKind::Hard || (kind == StopKind::Level && twists_everywhere);
                Stop { kind, twist: if is_twisted { twists.next() } else { None }, next }
            });
            rows.push(stops.collect());
        }
        acts.push(Act { world, rows });
    }
    acts
}

/// For each of `from` stops, which of the next row's `to` stops it leads to.
fn draw_paths(from: usize, to: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    let mut paths = vec![Vec::new(); from];
    if to == 0 {
        return paths;
    }
    // Walks along both rows at once, and joins each pair that it passes. So every stop has a way in
    // and a way on, and no paths cross.
    let (mut lane, mut next_lane) = (0, 0);
    loop {
        paths[lane].push(next_lane);
        // Compares how far along its row each of the two stops reaches.
        let lead = ((lane + 1) * to).cmp(&((next_lane + 1) * from));
        match (lane + 1 < from, next_lane + 1 < to) {
            (false, false) => return paths,
            (true, false) => lane += 1,
            (false, true) => next_lane += 1,
            (true, true) if !rng.percent(FORK_PERCENT) => {
                (lane, next_lane) = (lane + 1, next_lane + 1);
            }
            (true, true) if lead.is_lt() || (lead.is_eq() && rng.percent(50)) => lane += 1,
            (true, true) => next_lane += 1,
        }
    }
}

pub(super) fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last as u32 + 1) as usize);
    }
}
