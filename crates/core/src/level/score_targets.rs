//! A level file's `par` and `stars` keys: the time to beat, in seconds, and the scores that earn
//! the second and third star.

use std::ops::RangeInclusive;

use super::{FlawKind, Goal, LevelPart, Located, Numbers, PairForm, validator::Validator};
use crate::sim_version::SimVersion;

pub(crate) const PAR_SECONDS: RangeInclusive<u16> = 0..=3600;

pub(super) fn validate_par(par: &Option<Located<i64>>, validator: &mut Validator) -> Option<u16> {
    validator.begin(LevelPart::General);
    validator.number("par", par, PAR_SECONDS)
}

/// The scores for two and for three stars. `None` if they are not a pair in that order.
pub(super) fn validate_stars(stars: &Numbers<u32>, validator: &mut Validator) -> Option<[u32; 2]> {
    validator.begin(LevelPart::General);
    let [two, three] = validator.pair(stars, PairForm::Stars)?;
    validator.require(two <= three, stars, FlawKind::StarsOutOfOrder)?;
    Some([two, three])
}

/// The par of a level that has no `par` key. `balls` is the sum over its tracks.
pub(super) fn default_par(goal: Goal, balls: u32) -> u16 {
    // A second for each ball, or for every 50 points of a quota, which is the score to reach.
    let seconds = match goal {
        Goal::Clear | Goal::Survive => balls,
        Goal::Quota(quota) => quota / 50,
        Goal::Timed(_) => 0,
        Goal::Boss => 150,
    };
    seconds.min(u32::from(*PAR_SECONDS.end())) as u16
}

/// The star scores of a level that has no `stars` key. `balls` is the sum over its tracks.
pub(super) fn default_stars(version: SimVersion, goal: Goal, balls: u32) -> [u32; 2] {
    // Points for each ball, 1.5 and 1.8 times the quota, or points for each second.
    match goal {
        _ if version == SimVersion::V1 => [40 * balls, 60 * balls],
        Goal::Clear | Goal::Survive => [60 * balls, 90 * balls],
        Goal::Quota(quota) => [quota * 15 / 10, quota * 18 / 10],
        Goal::Timed(seconds) => [150 * u32::from(seconds), 280 * u32::from(seconds)],
        Goal::Boss => [20_000, 32_000],
    }
}
