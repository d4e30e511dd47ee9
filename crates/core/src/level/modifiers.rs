//! The `stone`, `frost` and `fuse` keys: how many of a level's balls come with a modifier.
//!
//! A stone matches nothing. A frozen ball takes one match to crack and another to burst. A fuse
//! pushes the chain forward if it burns down before its ball is burst.

use std::ops::RangeInclusive;

use super::{LevelPart, Located, validator::Validator};

/// The percent of the balls that come through a gate as stones, frozen, or with a fuse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ModifierShares {
    pub stone: u8,
    pub frost: u8,
    pub fuse: u8,
}

impl ModifierShares {
    pub(crate) const PERCENT: RangeInclusive<u8> = 0..=30;
}

pub(super) fn validate(
    stone: &Option<Located<i64>>,
    frost: &Option<Located<i64>>,
    fuse: &Option<Located<i64>>,
    validator: &mut Validator,
) -> ModifierShares {
    validator.begin(LevelPart::Modifiers);
    ModifierShares {
        stone: validator.number("stone", stone, ModifierShares::PERCENT).unwrap_or(0),
        frost: validator.number("frost", frost, ModifierShares::PERCENT).unwrap_or(0),
        fuse: validator.number("fuse", fuse, ModifierShares::PERCENT).unwrap_or(0),
    }
}
