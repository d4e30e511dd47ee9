//! The levels of the other modes, which are made from the campaign's.

use jiff::civil::{Date, date};
use zuma_core::level::{Goal, Level};

use super::{LEVELS, WORLDS, ends_world, files::long_coil, level};

const CHALLENGE_SECONDS: u16 = 180;
/// From one day's track to the next. It shares no factor with their number, so each has its turn.
const DAILY_STRIDE: i64 = 23;
/// The level that lends its track to each world after the first.
const ENDLESS_TRACKS: [usize; WORLDS.len() - 1] = [10, 20, 30, 40, 50];

/// A level's track and rules, under another goal.
fn for_score(level: &Level, name: String, goal: Goal) -> Level {
    Level { name, goal, boss: None, hints: Vec::new(), par: 0, ..level.clone() }
}

pub(super) fn hard(index: usize) -> Level {
    let level = level(index);
    Level { name: format!("Hard: {}", level.name), hints: Vec::new(), ..level.hard() }
}

pub(super) fn challenge(index: usize) -> Level {
    let level = level(index);
    for_score(level, format!("Challenge: {}", level.name), Goal::Timed(CHALLENGE_SECONDS))
}

/// The track and the seed follow from the date alone.
pub(super) fn daily(day: Date) -> Level {
    let days = day.duration_since(date(1970, 1, 1)).as_hours() / 24;
    let tracks: Vec<_> = (0..LEVELS).filter(|&index| !ends_world(index)).collect();
    let index = tracks[(days * DAILY_STRIDE).rem_euclid(tracks.len() as i64) as usize];
    Level { name: format!("Daily {day}"), seed: days as u32, ..challenge(index) }
}

/// Every track starts with the long coil's colours and tempo.
pub(super) fn endless(world: usize) -> Level {
    let coil = long_coil();
    match world.checked_sub(1).map(|later| level(ENDLESS_TRACKS[later])) {
        None => coil.clone(),
        Some(level) => Level {
            colours: coil.colours,
            tempo: coil.tempo,
            ..for_score(level, format!("Endless: {}", level.name), Goal::Survive)
        },
    }
}
