//! The Daily: one Challenge for each date, which is the same for everyone.
//!
//! A Daily's replay is *genuine* if its setup is exactly the one that its date gives. That must hold
//! for good, so the Daily comes in editions, and a released edition never changes. An edition takes
//! nothing from the campaign or from today's defaults. To change the Daily, add an edition.

use std::sync::Arc;

use jiff::civil::{Date, date};
use zuma_core::{
    formats::DerivedTitle,
    game::{GameHeader, GameMode, LevelId, Setup, SimVersion},
    level::{Goal, Level, MedalScores, Tuning},
};

use super::{
    frozen_levels::{FROZEN_LEVELS_PER_WORLD, FROZEN_WORLDS, frozen_level},
    mode_tables::SECOND_DAILIES,
};

const SECONDS: u16 = 180;
/// A boss's arena is not used.
const TRACKS_PER_WORLD: usize = FROZEN_LEVELS_PER_WORLD - 1;
const TRACK_COUNT: usize = FROZEN_WORLDS * TRACKS_PER_WORLD;
/// How many tracks the Daily moves on each day. The stride shares no factor with the number of
/// tracks, so every track has its turn.
const STRIDE: i64 = 23;

/// The tuning of both editions. It is spelled out, because the defaults may change.
const TUNING: Tuning = Tuning {
    shot_speed: 24,
    hit_distance_percent: 90,
    reload_steps: 9,
    opening_steps: 70,
    rush_speed: 20,
    catch_up_percent: 240,
    danger_cells: 19,
    danger_tempo_percent: 35,
    link_pause_steps: 9,
    last_chance_steps: 30,
    power_interval_steps: 660,
    power_mark_steps: 720,
    slow_steps: 600,
    reverse_steps: 180,
    reverse_speed: 4,
    bomb_radius: 215,
    ball_points: 10,
    link_points: 100,
    streak_points: 100,
    best_gap_points: 500,
    spare_cell_points: 10,
    spare_second_points: 100,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyEdition {
    /// Simulation 2, at each level's own steady tempo. It has no medals.
    First,
    /// Simulation 3, with the tempos and medal scores of `assets/modes/daily-2.toml`.
    Second,
}

impl DailyEdition {
    /// The edition of every new game.
    pub const NEWEST: Self = Self::Second;
    const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The edition in which `setup` is the Daily of `day`. `None` if it is not genuine.
    pub fn of(day: Date, setup: &Setup) -> Option<Self> {
        Self::ALL.into_iter().find(|edition| edition.setup(day) == *setup)
    }

    pub fn header(self, day: Date) -> GameHeader {
        let title = DerivedTitle::Daily(day).to_string();
        GameHeader { title, mode_key: Some(GameMode::Daily(day).into()), setup: self.setup(day) }
    }

    fn setup(self, day: Date) -> Setup {
        let mut setup = Setup::arcade(Arc::new(self.level(day)));
        if let Setup::Arcade { tuning, .. } = &mut setup {
            *tuning = TUNING;
        }
        setup
    }

    pub(super) fn level(self, day: Date) -> Level {
        let id = track_of(day);
        let frozen = frozen_level(id);
        let (version, tempo) = match self {
            Self::First => (SimVersion::V2, frozen.tempo),
            Self::Second => (SimVersion::V3, SECOND_DAILIES[id].tempo),
        };
        Level {
            version,
            tempo,
            name: DerivedTitle::Daily(day).to_string(),
            seed: days_since_1970(day) as u32,
            goal: Goal::Timed(SECONDS),
            hints: Vec::new(),
            par_seconds: 0,
            ..frozen.clone()
        }
    }
}

/// The medal scores of a date, in the newest edition.
pub(super) fn medal_scores(day: Date) -> MedalScores {
    SECOND_DAILIES[track_of(day)].medals
}

fn days_since_1970(day: Date) -> i64 {
    day.duration_since(date(1970, 1, 1)).as_hours() / 24
}

/// The frozen level whose track a date has.
fn track_of(day: Date) -> LevelId {
    let track = (days_since_1970(day) * STRIDE).rem_euclid(TRACK_COUNT as i64) as usize;
    LevelId { world: track / TRACKS_PER_WORLD, index: track % TRACKS_PER_WORLD }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;
    use zuma_core::{formats::fingerprint, game::Replay, sim::Simulation};

    use super::*;

    fn one_day_for_each_track() -> impl Iterator<Item = Date> {
        date(2026, 12, 25).series(1.day()).take(TRACK_COUNT)
    }

    #[test]
    fn every_track_has_its_day() {
        assert_eq!(track_of(date(2026, 12, 25)), LevelId { world: 2, index: 2 });
        assert_eq!(BTreeSet::from_iter(one_day_for_each_track().map(track_of)).len(), TRACK_COUNT);
    }

    #[test]
    fn a_daily_is_genuine_only_on_its_own_date_and_with_its_own_numbers() {
        let day = date(2027, 2, 28);
        for edition in DailyEdition::ALL {
            assert_eq!(DailyEdition::of(day, &edition.setup(day)), Some(edition));
            assert_eq!(DailyEdition::of(day, &edition.setup(day + 54.days())), None);
            let slower = Level { tempo: 20, ..edition.level(day) };
            assert_eq!(DailyEdition::of(day, &Setup::arcade(slower.into())), None);
        }
    }

    /// Each line of a list is a date, and the hash of the header that its Daily's replays have. The
    /// lists are never written again: if this fails, players' replays now read as forged.
    #[test]
    fn every_track_of_each_edition_keeps_its_released_setup() {
        let lists = [
            include_str!("../../tests/fixtures/dailies/edition-1.txt"),
            include_str!("../../tests/fixtures/dailies/edition-2.txt"),
        ];
        for (edition, released) in DailyEdition::ALL.into_iter().zip(lists) {
            let line = |day| {
                let text = Replay::new(edition.header(day)).to_string();
                format!("{day} {:016x}\n", fingerprint(text.lines().nth(1).unwrap().as_bytes()))
            };
            let today = String::from_iter(one_day_for_each_track().map(line));
            assert!(today == released, "{edition:?} is now:\n{today}");
        }
    }

    /// The fixtures are never recorded again.
    #[test]
    fn a_recorded_daily_of_each_edition_stays_genuine_and_plays_as_it_did() {
        let fixtures: [&[u8]; 2] = [
            include_bytes!("../../tests/fixtures/daily.replay"),
            include_bytes!("../../tests/fixtures/dailies/edition-2.replay"),
        ];
        for (edition, fixture) in DailyEdition::ALL.into_iter().zip(fixtures) {
            let replay = Replay::parse(fixture).unwrap();
            let Some(GameMode::Daily(day)) = replay.header.mode() else { panic!("{edition:?}") };
            assert_eq!(DailyEdition::of(day, &replay.header.setup), Some(edition));
            assert_eq!(Simulation::default().verify(&replay), Ok(()), "{edition:?}");
        }
    }
}
