//! What wins a level, which the keys `endless`, `quota` and `seconds` and the `[boss]` table decide.

use std::ops::RangeInclusive;

use super::{FlawKind, LevelPart, Located, ParsedBoss, validator::Validator};

/// What wins a level. A ball that reaches a pit, the end of a track, loses any level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Clearing every ball: those on the tracks, and those still to come out.
    Clear,
    /// The level cannot be won: its chain never ends, and speeds up.
    Survive,
    /// Clearing every ball, from a chain that has no end until the score is this high.
    Quota(u32),
    /// Lasting this many seconds.
    Timed(u16),
    /// Taking the last heart of the level's boss.
    Boss,
}

impl Goal {
    pub const QUOTA: RangeInclusive<u32> = 100..=1_000_000;
    pub(crate) const SECONDS: RangeInclusive<u16> = 10..=1800;
}

pub(super) fn validate(
    is_endless: bool,
    quota: &Option<Located<i64>>,
    seconds: &Option<Located<i64>>,
    boss: Option<&Located<ParsedBoss>>,
    validator: &mut Validator,
) -> Goal {
    validator.begin(LevelPart::Goal);
    // `endless`, `quota` and `seconds` exclude each other. The flaw points at the second one given,
    // in that order.
    let second_goal = match (is_endless, quota, seconds) {
        (true, Some(quota), _) => Some(quota),
        (true, None, seconds) | (false, Some(_), seconds) => seconds.as_ref(),
        (false, None, _) => None,
    };
    if let Some(second_goal) = second_goal {
        validator.report(second_goal, None, FlawKind::SeveralGoals);
    }
    let quota_goal = validator.number("quota", quota, Goal::QUOTA).map(Goal::Quota);
    let timed_goal = validator.number("seconds", seconds, Goal::SECONDS).map(Goal::Timed);
    if let Some(boss) = boss {
        let is_only_goal = !is_endless && quota.is_none() && seconds.is_none();
        validator.require(is_only_goal, boss, FlawKind::GoalBesideBoss);
        return Goal::Boss;
    }
    quota_goal.or(timed_goal).unwrap_or(if is_endless { Goal::Survive } else { Goal::Clear })
}
