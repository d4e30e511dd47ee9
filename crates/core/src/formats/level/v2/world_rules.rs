//! The keys of the worlds' own rules: stone, frost, fuse, tide and mirrors.

use std::ops::RangeInclusive;

use serde::Deserialize;
use toml::Spanned;

use super::LevelFile;
use crate::{
    formats::level::{
        bake::KeepClear,
        flaw::{Flaws, Pair},
    },
    level::{CoatShares, Pool, Tide},
    track::{Field, Length, Mirror, Point},
};

pub(in crate::formats) const SHARE: RangeInclusive<u8> = 0..=30;
pub(in crate::formats) const TIDE_SECONDS: RangeInclusive<u8> = 3..=30;
pub(in crate::formats) const MOST_POOLS: usize = 8;
pub(in crate::formats) const POOL_RADIUS: RangeInclusive<Length> =
    Length::units(60)..=Length::units(400);
pub(in crate::formats) const MOST_MIRRORS: usize = 8;
pub(in crate::formats) const SHORTEST_MIRROR: Length = Length::units(80);
const ROUND_MIRRORS: Length = Length::units(45);
pub(in crate::formats) const USUAL_TIDE_SECONDS: u8 = 7;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TideFile {
    pools: Spanned<Vec<Spanned<Vec<f64>>>>,
    seconds: Option<Spanned<i64>>,
}

impl TideFile {
    pub fn bake(&self, flaws: &mut Flaws, field: Field) -> Option<Tide> {
        let seconds = flaws.within("seconds", &self.seconds, TIDE_SECONDS);
        let given = flaws.at_most(MOST_POOLS, "pools", self.pools.get_ref());
        flaws.require(!given.is_empty(), &self.pools, "a tide needs a pool")?;
        let pools = given.iter().filter_map(|value| pool(flaws, value, field)).collect();
        Some(Tide { pools, seconds: seconds.unwrap_or(USUAL_TIDE_SECONDS) })
    }
}

fn pool(flaws: &mut Flaws, value: &Spanned<Vec<f64>>, field: Field) -> Option<Pool> {
    let &[x, y, radius] = value.get_ref().as_slice() else {
        flaws.add(value, None, "expected three numbers: [x, y, radius]");
        return None;
    };
    let centre = flaws.point(&Spanned::new(value.span(), vec![x, y]), field, 0);
    let [least, most] = [POOL_RADIUS.start(), POOL_RADIUS.end()].map(|it| f64::from(it.as_units()));
    let cause = format!("a pool's radius must be from {least} to {most}, not {radius}");
    flaws.require_at((least..=most).contains(&radius), value, Point::from_units([x, y]), cause)?;
    Some(Pool { centre: Point::from_units(centre?), radius: Length::units(radius.round() as i32) })
}

impl LevelFile {
    pub(super) fn coats(&self, flaws: &mut Flaws) -> CoatShares {
        let mut share = |key, value| flaws.within(key, value, SHARE).unwrap_or(0);
        CoatShares {
            stone: share("stone", &self.stone),
            frost: share("frost", &self.frost),
            fuse: share("fuse", &self.fuse),
        }
    }

    pub(super) fn mirrors(
        &self,
        flaws: &mut Flaws,
        field: Field,
        clear: &mut Vec<KeepClear>,
    ) -> Vec<Mirror> {
        let given = flaws.at_most(MOST_MIRRORS, "mirrors", &self.mirrors);
        let mirror = |value: &Spanned<Vec<Pair<f64>>>| {
            let [from, to] = value.get_ref().as_slice() else {
                flaws.add(value, None, "expected a mirror's two ends: [[x, y], [x, y]]");
                return None;
            };
            let [from, to] =
                [from, to].map(|end| flaws.point(end, field, 0).map(Point::from_units));
            let mirror = Mirror::new([from?, to?]);
            let (needed, length) = (SHORTEST_MIRROR.as_units(), mirror.length().as_units().floor());
            let cause = format!("a mirror must be at least {needed} long, not {length}");
            flaws.require_at(mirror.length() >= SHORTEST_MIRROR, value, mirror.ends[0], cause)?;
            clear.push(KeepClear::new("a mirror", ROUND_MIRRORS, value, mirror.ends.into()));
            Some(mirror)
        };
        given.iter().filter_map(mirror).collect()
    }
}
