//! The `stone`, `frost` and `fuse` keys: how many of a level's balls come with a modifier.

use std::ops::RangeInclusive;

use super::{LevelPart, Located, validator::Validator};

/// The percent of the balls that come through a gate as stones, frozen, or with a fuse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// RENAME CoatShares -> ModifierShares
pub struct CoatShares {
    pub stone: u8,
    pub frost: u8,
    pub fuse: u8,
}

impl CoatShares {
    pub(crate) const PERCENT: RangeInclusive<u8> = 0..=30;
}

pub(super) fn validate(
    stone: &Option<Located<i64>>,
    frost: &Option<Located<i64>>,
    fuse: &Option<Located<i64>>,
    validator: &mut Validator,
) -> CoatShares {
    validator.begin(LevelPart::Modifiers);
    CoatShares {
        stone: validator.number("stone", stone, CoatShares::PERCENT).unwrap_or(0),
        frost: validator.number("frost", frost, CoatShares::PERCENT).unwrap_or(0),
        fuse: validator.number("fuse", fuse, CoatShares::PERCENT).unwrap_or(0),
    }
}
