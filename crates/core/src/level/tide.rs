//! A level file's `[tide]` table: round pools that flood by turns. The water hides the balls in it
//! from shots, and drags their chain. A *turn* is the time between two changes of the tide.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{Figure, FlawKind, LevelPart, LimitedList, Located, Numbers, validator::Validator};
use crate::{
    steps::Steps,
    track::{Length, Point},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tide {
    /// The first, the third and so on flood together, and then the others.
    pub pools: Vec<Pool>,
    /// How long each group of pools stays flooded.
    pub seconds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pool {
    pub centre: Point,
    pub radius: Length,
}

/// One pool's water at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaterLevel {
    pub is_high: bool,
    /// The time since the tide last turned.
    pub since: Steps,
    /// The time until this pool's water next rises or falls.
    pub until: Steps,
}

impl Tide {
    pub const MAX_POOLS: usize = 8;
    pub(crate) const SECONDS: RangeInclusive<u8> = 3..=30;
    pub(crate) const DEFAULT_SECONDS: u8 = 7;
    /// In field units, those of the level file's coordinates.
    pub(crate) const POOL_RADIUS: RangeInclusive<f64> = 60.0..=400.0;

    /// The water of the pool with the index `pool`. Every pool is dry in a game's first turn.
    pub fn water_level(&self, pool: usize, now: Steps) -> WaterLevel {
        let turn_length = Steps::seconds(self.seconds.into());
        let (turn, since) = (now.0 / turn_length.0, Steps(now.0 % turn_length.0));
        let is_high = turn > 0 && turn as usize % 2 != pool % 2;
        // The second group of pools is dry in the second turn too.
        let waits_two_turns = turn == 0 && pool % 2 == 1;
        let wait = if waits_two_turns { turn_length + turn_length } else { turn_length };
        WaterLevel { is_high, since, until: wait - since }
    }
}

/// The `[tide]` table, unchecked.
#[derive(Deserialize)]
pub(crate) struct ParsedTide {
    /// Each pool is `[x, y, radius]`.
    pub pools: Located<Vec<Numbers>>,
    pub seconds: Option<Located<i64>>,
}

/// Checks the table, and leaves out any flawed pool. `None` if it lists no pool at all.
pub(super) fn validate(parsed: &ParsedTide, validator: &mut Validator) -> Option<Tide> {
    validator.begin(LevelPart::Tide);
    let seconds = validator.number("seconds", &parsed.seconds, Tide::SECONDS);
    let pools = validator.at_most(Tide::MAX_POOLS, LimitedList::Pools, &parsed.pools.value);
    validator.require(!pools.is_empty(), &parsed.pools, FlawKind::TideWithoutPool)?;
    Some(Tide {
        pools: pools.iter().filter_map(|pool| validate_pool(pool, validator)).collect(),
        seconds: seconds.unwrap_or(Tide::DEFAULT_SECONDS),
    })
}

fn validate_pool(numbers: &Numbers, validator: &mut Validator) -> Option<Pool> {
    let &[x, y, radius] = numbers.value.as_slice() else {
        validator.report(numbers, None, FlawKind::NotAPool);
        return None;
    };
    let centre = validator.point(&Located { value: vec![x, y], span: numbers.span.clone() });
    let (min, max) = Tide::POOL_RADIUS.into_inner();
    let kind = FlawKind::PoolRadius { min: Figure(min), max: Figure(max), radius: Figure(radius) };
    let fits = Tide::POOL_RADIUS.contains(&radius);
    validator.require_at(fits, numbers, Point::from_units([x, y]), kind)?;
    Some(Pool { centre: centre?, radius: Length::units(radius.round() as i32) })
}
