//! The levels of Hard, Challenge, Daily and Endless, which are derived from the campaign's levels.
//!
//! Hard is a level played faster, Challenge is a level's track against the clock, the Daily is one
//! Challenge for each date, and Endless goes on until it is lost. Par is the time under which a win
//! earns extra points, and tempo is the chain's speed.

use jiff::civil::{Date, date};
use zuma_core::{
    formats::DerivedTitle,
    game::LevelId,
    level::{Goal, Level},
};

use super::{
    level_order::{is_boss_level, level_at, level_ids},
    list::CAMPAIGN,
};

const CHALLENGE_SECONDS: u16 = 180;
/// How many tracks the Daily moves on each day. The stride shares no factor with the number of
/// tracks, so every track has its turn.
const DAILY_STRIDE: i64 = 23;

/// A copy of a level's track and rules with another goal, and without its boss, hints and par.
fn with_goal(level: &Level, name: String, goal: Goal) -> Level {
    Level { name, goal, boss: None, hints: Vec::new(), par_seconds: 0, ..level.clone() }
}

pub(super) fn hard(id: LevelId) -> Level {
    let level = level_at(id);
    Level { name: DerivedTitle::Hard(&level.name).to_string(), hints: Vec::new(), ..level.hard() }
}

pub(super) fn challenge(id: LevelId) -> Level {
    let level = level_at(id);
    with_goal(
        level,
        DerivedTitle::Challenge(&level.name).to_string(),
        Goal::Timed(CHALLENGE_SECONDS),
    )
}

/// The Challenge of a day. Its track and seed follow from the date alone.
pub(super) fn daily(day: Date) -> Level {
    let days = day.duration_since(date(1970, 1, 1)).as_hours() / 24;
    let has_daily = |id: &LevelId| id.world < CAMPAIGN.daily_worlds && !is_boss_level(*id);
    let tracks: Vec<_> = level_ids().filter(has_daily).collect();
    let id = tracks[(days * DAILY_STRIDE).rem_euclid(tracks.len() as i64) as usize];
    Level { name: DerivedTitle::Daily(day).to_string(), seed: days as u32, ..challenge(id) }
}

/// A world's endless level. The first world has a level file for it. Each later world uses the
/// track of its first level, with that file's colours and tempo.
pub(super) fn endless(world: usize) -> Level {
    let first_endless = CAMPAIGN.endless.level();
    if world == 0 {
        return Level::clone(first_endless);
    }
    let level = level_at(LevelId { world, index: 0 });
    Level {
        colours: first_endless.colours,
        tempo: first_endless.tempo,
        ..with_goal(level, DerivedTitle::Endless(&level.name).to_string(), Goal::Survive)
    }
}
