//! Every built-in game loads, opens when it should, and is recorded as it is played.

use std::collections::BTreeSet;

use jiff::{ToSpan, civil::date};
use zuma_core::{
    formats::TomlFormat,
    game::{Best, Header, Progress, Replay, ScoreVersion, SimVersion},
    level::{Goal, Level},
    sim::Simulation,
};

use super::*;

fn arcade_entries() -> impl Iterator<Item = Entry> {
    (0..LEVELS)
        .flat_map(|index| [Entry::Level(index), Entry::Hard(index), Entry::Challenge(index)])
        .chain((0..WORLDS.len()).map(Entry::Endless))
        .chain([Entry::Daily(date(2026, 12, 25)), Entry::Daily(date(1969, 7, 20))])
}

fn level_of(header: &Header) -> &Level {
    header.game.level().unwrap()
}

fn win(progress: &mut Progress, key: &str, stars: u8) {
    progress.on_mut(ScoreVersion::New).add_win(key, Best { stars, score: 1 }, u32::gt);
}

fn open_keys(progress: &Progress) -> Vec<String> {
    let open = arcade_entries().filter(|it| !matches!(it, Entry::Daily(_)) && it.is_open(progress));
    open.map(Entry::key).collect()
}

#[test]
fn every_entry_loads_and_is_found_again_from_its_header() {
    for entry in arcade_entries().chain((0..PUZZLES).map(Entry::Puzzle)) {
        assert_eq!(Entry::of(&entry.header()), Some(entry));
    }
    for key in ["", "7-1", "1-11", "1-0", "hard", "daily-2026-02-30", "endless-7", "puzzle-41"] {
        assert_eq!(Entry::of_key(key), None, "{key}");
    }
}

#[test]
fn each_world_has_its_theme_and_ends_with_its_boss() {
    for index in 0..LEVELS {
        assert_eq!(level(index).theme, WORLDS[index / LEVELS_PER_WORLD]);
        assert_eq!(level(index).boss.is_some(), ends_world(index), "{}", level(index).name);
    }
    for (world, theme) in WORLDS.into_iter().enumerate() {
        assert_eq!(level_of(&Entry::Endless(world).header()).theme, theme);
    }
}

#[test]
fn a_game_of_any_mode_is_stored_whole_and_plays_again() {
    for entry in arcade_entries() {
        let mut replay = Replay::new(entry.header());
        let mut simulation = Simulation::new(&replay.header.game);
        (0..60).for_each(|_| simulation.step_recorded(&[], &mut replay));
        simulation.seal(&mut replay);
        let stored = Replay::parse(replay.to_string().as_bytes()).expect(&replay.header.title);
        assert_eq!(stored.header.game.version(), SimVersion::V2, "{entry:?}");
        assert_eq!(Simulation::default().verify(&stored), Ok(()), "{entry:?}");
        assert!(!entry.is_for_score() || stored.header == replay.header, "{entry:?}");
    }
}

#[test]
fn a_daily_is_named_for_its_date_and_every_track_has_its_day() {
    let christmas = Entry::Daily(date(2026, 12, 25)).header();
    assert_eq!(christmas.title, "Daily 2026-12-25");
    assert_eq!(christmas.campaign.as_deref(), Some("daily-2026-12-25"));
    let daily = level_of(&christmas);
    assert_eq!((daily.seed, daily.goal), (20_812, Goal::Timed(180)));
    assert!(daily.tracks == level(22).tracks, "it is on the track of 3-3");

    let track_of = |day| {
        let header = Entry::Daily(day).header();
        (0..LEVELS).find(|&index| level(index).tracks == level_of(&header).tracks)
    };
    let days = date(2026, 12, 25).series(1.day()).take(LEVELS - WORLDS.len());
    assert_eq!(BTreeSet::from_iter(days.filter_map(track_of)).len(), LEVELS - WORLDS.len());
}

#[test]
fn what_was_open_stays_open_and_a_new_player_skips_nothing() {
    let keys = ["1-1", "1-2", "1-3", "1-4", "1-5", "1-6"];
    let wins = keys.map(|key| format!("[won.{key}]\nstars = 1\nscore = 4000\n")).concat();
    let veteran = Progress::parse(format!("version = 1\n{wins}").as_bytes()).unwrap();
    let mut newcomer = Progress::default();
    keys.into_iter().for_each(|key| win(&mut newcomer, key, 1));
    assert_eq!(open_keys(&veteran)[6..], ["1-7", "2-1", "endless", "endless-2"]);
    assert_eq!(open_keys(&newcomer)[6..], ["1-7", "endless"]);

    let finisher = Progress::parse(b"version = 1\n[won.4-6]\nstars = 1\nscore = 1").unwrap();
    assert_eq!(open_keys(&finisher), ["1-1", "4-6", "4-7", "endless"]);
}

#[test]
fn two_stars_open_a_challenge_and_the_finale_opens_hard() {
    let mut progress = Progress::default();
    win(&mut progress, "1-1", 2);
    assert_eq!(open_keys(&progress), ["1-1", "challenge-1-1", "1-2", "endless"]);
    win(&mut progress, "6-10", 1);
    assert_eq!(Entry::Hard(0).standing(&progress), Some(0), "its stars are its own");
    assert!(!Entry::Hard(1).is_open(&progress));
    win(&mut progress, "hard-1-1", 3);
    assert!(Entry::Hard(1).is_open(&progress));
    assert_eq!(Entry::Level(0).standing(&progress), Some(2));
}

#[test]
fn every_mode_keeps_the_keys_that_progress_and_replays_store() {
    for (entry, key) in [
        (Entry::Level(0), "1-1"),
        (Entry::Level(19), "2-10"),
        (Entry::Level(59), "6-10"),
        (Entry::Hard(0), "hard-1-1"),
        (Entry::Hard(59), "hard-6-10"),
        (Entry::Challenge(1), "challenge-1-2"),
        (Entry::Challenge(59), "challenge-6-10"),
        (Entry::Daily(date(2027, 1, 2)), "daily-2027-01-02"),
        (Entry::Endless(0), "endless"),
        (Entry::Endless(1), "endless-2"),
        (Entry::Endless(5), "endless-6"),
        (Entry::Puzzle(0), "puzzle-1"),
        (Entry::Puzzle(39), "puzzle-40"),
    ] {
        assert_eq!(entry.header().campaign.as_deref(), Some(key));
        assert_eq!(Entry::of_key(key), Some(entry));
    }
}
