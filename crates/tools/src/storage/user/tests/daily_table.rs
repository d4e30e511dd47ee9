//! A day's table of friends' Dailies.

use std::{fs, path::Path};

use jiff::civil::{Date, date};
use zuma_core::{
    bot::{Bot, Skill},
    game::{GameHeader, GameMode, PlayerName, Replay, Setup, Steps},
    level::{Goal, Level},
};

use crate::storage::{
    read,
    user::{DailyTable, Profile, TableRefusal, UserFolders},
};

const DAY: Date = date(2026, 12, 25);

/// Stands in for the Daily of [`DAY`], and lasts ten seconds.
fn daily() -> GameHeader {
    let level = Level::parse(include_bytes!("../../../../../../levels/frozen/1-1.toml")).unwrap();
    GameHeader::for_level(Level { goal: Goal::Timed(10), ..level }.into())
        .with_mode(GameMode::Daily(DAY))
}

/// Three whole games with different scores, the worst first.
fn three_games() -> [Replay; 3] {
    let played = |seed| Bot::new(Skill::Expert, seed).record(daily(), Steps::seconds(20));
    let mut games: Vec<Replay> = Vec::new();
    for game in (0..30).map(played) {
        if games.iter().all(|other| other.score() != game.score()) {
            games.push(game);
        }
        if games.len() == 3 {
            break;
        }
    }
    games.sort_by_key(Replay::score);
    games.try_into().unwrap()
}

fn by(name: &str, game: &Replay) -> Replay {
    let mut signed = game.clone();
    signed.player = PlayerName::new(name);
    signed
}

fn profile_in(folder: &Path) -> Profile {
    Profile::open(UserFolders { config: folder.to_owned(), data: folder.to_owned() })
}

/// Each row's name and score. The player's own row is called "own".
fn rows(table: &DailyTable) -> Vec<(&str, u32)> {
    Vec::from_iter(table.rows.iter().map(|row| {
        let name = row.replay.player.as_ref().map_or("", PlayerName::as_str);
        (if row.file.is_some() { name } else { "own" }, row.replay.score())
    }))
}

#[test]
fn a_table_keeps_each_friends_best_game_between_starts() {
    let (home, [worst, middling, best]) = (tempfile::tempdir().unwrap(), three_games());
    let profile = profile_in(home.path());
    profile.add_best(GameMode::Daily(DAY).key(), middling.clone());
    let mut table = DailyTable::open(&profile, DAY, daily());
    let name = "../Zsófi";
    assert_eq!(table.add(by(name, &worst)), Ok(()));
    assert_eq!(rows(&table), [("own", middling.score()), (name, worst.score())]);
    assert_eq!(table.add(by(name, &best)), Ok(()));
    let not_the_best = TableRefusal::NotTheBest(PlayerName::new(name).unwrap());
    assert_eq!(table.add(by(name, &worst)), Err(not_the_best));
    for copy in [by("Thief", &best), by("Thief", &middling), worst.clone(), worst.clone()] {
        assert_eq!(table.add(copy), Ok(()));
    }
    let expected = [(name, best.score()), ("own", middling.score()), ("", worst.score())];
    assert_eq!(rows(&table), expected);
    assert_eq!(profile.folders.daily_tables().read_dir().unwrap().count(), 2);

    let mut reopened = DailyTable::open(&profile_in(home.path()), DAY, daily());
    assert_eq!((rows(&reopened), reopened.refused.len()), (expected.to_vec(), 0));
    assert_eq!(DailyTable::days(&profile.folders), [DAY].into());
    for row in [2, 1, 0] {
        assert_eq!(reopened.remove(row), Ok(()));
    }
    assert_eq!(rows(&DailyTable::open(&profile, DAY, daily())), [("own", middling.score())]);
}

#[test]
fn only_a_genuine_whole_and_verified_game_is_ranked_however_it_arrives() {
    let home = tempfile::tempdir().unwrap();
    let profile = profile_in(home.path());
    let record =
        |header, seconds| Bot::new(Skill::Expert, 0).record(header, Steps::seconds(seconds));
    let setup = Setup::arcade_with_seed(77, daily().setup.level().unwrap().clone());
    let (other_seed, unfinished) =
        (record(GameHeader { setup, ..daily() }, 20), record(daily(), 2));
    let mut inflated = record(daily(), 20);
    inflated.checks.last_mut().unwrap().score += 1000;

    let mut table = DailyTable::open(&profile, DAY, daily());
    assert_eq!(table.add(other_seed), Err(TableRefusal::NotGenuine));
    assert_eq!(table.add(unfinished), Err(TableRefusal::Unfinished));
    assert!(matches!(table.add(inflated.clone()), Err(TableRefusal::OutOfStep(_))));
    assert!(!profile.folders.daily_tables().exists());

    fs::create_dir(profile.folders.daily_tables()).unwrap();
    let copy_in = |index, text: &str| {
        let name = format!("daily-{DAY}-{index:02}.replay");
        fs::write(profile.folders.daily_tables().join(name), text).unwrap();
    };
    copy_in(0, &inflated.to_string());
    (1..DailyTable::MAX_FRIENDS + 5).for_each(|index| copy_in(index, "no replay"));
    let mut table = DailyTable::open(&profile, DAY, daily());
    assert_eq!((table.rows.len(), table.refused.len()), (0, DailyTable::MAX_FRIENDS));
    assert!(matches!(table.refused[0].1, TableRefusal::OutOfStep(_)));
    assert_eq!(table.add(record(daily(), 20)), Err(TableRefusal::Full));
}

#[test]
fn a_daily_saved_to_send_has_the_players_name_in_its_file_and_in_its_file_name() {
    let home = tempfile::tempdir().unwrap();
    let (profile, game) = (profile_in(home.path()), Bot::new(Skill::Novice, 0));
    let game = game.record(daily(), Steps::seconds(1));
    profile.change_settings(|settings| settings.player_name = PlayerName::new("../Zsófi B."));
    let path = profile.save_daily_to_send(&game, home.path()).unwrap();
    assert_eq!(path, home.path().join("daily-2026-12-25-zsófi-b-0.replay"));
    assert_eq!(read::replay(&path), Ok(by("../Zsófi B.", &game)));
}
