//! Tests that every built-in game loads, is unlocked when it should be, keeps its stored key, and
//! is recorded as it is played.

use jiff::civil::date;
use zuma_core::{
    formats::TomlFormat,
    game::{
        BestWin, Contest, GameHeader, GameMode, LevelId, ModeKey, Progress, Replay, ScoreVersion,
    },
    level::{Goal, Level},
    sim::Simulation,
};

use super::*;

fn arcade_modes() -> impl Iterator<Item = GameMode> {
    level_ids()
        .flat_map(|id| [GameMode::Level(id), GameMode::Hard(id), GameMode::Challenge(id)])
        .chain((0..worlds().len()).map(GameMode::Endless))
        .chain([GameMode::Daily(date(2026, 12, 25)), GameMode::Daily(date(1969, 7, 20))])
}

/// A level by the numbers that the player sees, which count from 1.
fn id(world: usize, place: usize) -> LevelId {
    LevelId { world: world - 1, index: place - 1 }
}

fn win(progress: &mut Progress, key: &str, stars: u8) {
    progress.current_records.won.insert(ModeKey::parse(key), BestWin { stars, score: 1 });
}

fn unlocked_keys(progress: &Progress) -> Vec<String> {
    let unlocked = arcade_modes()
        .filter(|&mode| !matches!(mode, GameMode::Daily(_)) && is_unlocked(mode, progress));
    unlocked.map(GameMode::key).collect()
}

#[test]
fn every_built_in_mode_has_a_header_and_no_other_key_has() {
    for mode in arcade_modes().chain((0..puzzle_count()).map(GameMode::Puzzle)) {
        assert_eq!(header(mode).unwrap().mode(), Some(mode));
    }
    for key in ["", "7-1", "1-11", "1-0", "hard", "daily-2026-02-30", "endless-7", "puzzle-41"] {
        assert_eq!(ModeKey::parse(key).known().and_then(header), None, "{key}");
    }
}

#[test]
fn each_world_has_its_theme_and_ends_with_its_boss() {
    for id in level_ids() {
        assert_eq!(level_at(id).theme, worlds()[id.world].theme);
        assert_eq!(level_at(id).boss.is_some(), is_boss_level(id), "{}", level_at(id).name);
    }
    for (index, world) in worlds().iter().enumerate() {
        assert_eq!(level_of(GameMode::Endless(index)).unwrap().theme, world.theme);
        assert!(world.boss().is_some());
    }
}

#[test]
fn every_released_level_and_puzzle_keeps_its_place_in_the_list() {
    let read = |name: String| {
        std::fs::read(format!("{}/levels/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for (world, place) in (1..=6).flat_map(|world| (1..=10).map(move |place| (world, place))) {
        let file = read(format!("arcade/{world}-{place}.toml"));
        assert!(**level_at(id(world, place)) == Level::parse(&file).unwrap(), "{world}-{place}");
    }
    for index in 0..40 {
        let file = read(format!("puzzles/{:02}.in", index + 1));
        assert!(*puzzle(index).contest == Contest::parse(&file).unwrap(), "{index}");
        let theme = hall_theme(&header(GameMode::Puzzle(index)).unwrap());
        assert_eq!(theme, worlds()[index * 6 / 40].theme, "{index}");
    }
}

#[test]
fn a_puzzle_loses_a_star_for_each_shot_over_par_and_keeps_the_last() {
    let puzzle = puzzle(0);
    assert_eq!([0, 1, 2, 9].map(|over| puzzle.stars_for(puzzle.par + over)), [3, 2, 1, 1]);
}

#[test]
fn a_game_of_any_mode_is_stored_whole_and_plays_again() {
    for mode in arcade_modes() {
        let mut replay = Replay::new(header(mode).unwrap());
        let mut simulation = Simulation::new(&replay.header.setup);
        (0..60).for_each(|_| simulation.step_recorded(&[], &mut replay));
        simulation.add_final_check(&mut replay);
        let stored = Replay::parse(replay.to_string().as_bytes()).expect(&replay.header.title);
        assert_eq!(stored.header.setup.version(), replay.header.setup.version(), "{mode:?}");
        assert_eq!(Simulation::default().verify(&stored), Ok(()), "{mode:?}");
        assert!(!mode.is_for_score() || stored.header == replay.header, "{mode:?}");
    }
}

#[test]
fn a_daily_is_named_for_its_date() {
    let christmas = header(GameMode::Daily(date(2026, 12, 25))).unwrap();
    assert_eq!(christmas.title, "Daily 2026-12-25");
    assert_eq!(christmas.mode().unwrap().key(), "daily-2026-12-25");
    let daily = christmas.setup.level().unwrap();
    assert_eq!((daily.seed, daily.goal), (20_812, Goal::Timed(180)));
}

#[test]
fn every_challenge_and_daily_has_three_rising_medals_and_no_other_mode_has() {
    let days = (1..=54).map(|day| date(2027, 1, 1).with().day_of_year(day).build().unwrap());
    for mode in arcade_modes().chain(days.map(GameMode::Daily)) {
        let scores = medal_scores_of_game(&header(mode).unwrap());
        let has_medals = matches!(mode, GameMode::Challenge(_) | GameMode::Daily(_));
        assert_eq!(scores.is_some(), has_medals, "{mode:?}");
        assert!(scores.is_none_or(|it| it.0.is_sorted_by(u32::lt)), "{mode:?}");
    }
    assert_eq!(medal_scores(GameMode::Challenge(id(7, 1))), None);
}

#[test]
fn a_new_game_of_any_mode_sets_a_current_record_and_one_on_a_frozen_level_an_earlier_one() {
    for mode in arcade_modes() {
        assert_eq!(header(mode).unwrap().score_version(), ScoreVersion::Current, "{mode:?}");
    }
    let frozen = Level::clone(frozen_levels::frozen_level(LevelId::FIRST));
    let earlier =
        GameHeader::for_level(frozen.into()).with_mode(GameMode::Challenge(LevelId::FIRST));
    assert_eq!((earlier.score_version(), medal_scores_of_game(&earlier)), (ScoreVersion::V2, None));
}

#[test]
fn progress_from_the_first_release_keeps_its_worlds_unlocked() {
    let keys = ["1-1", "1-2", "1-3", "1-4", "1-5", "1-6"];
    let wins = keys.map(|key| format!("[won.{key}]\nstars = 1\nscore = 4000\n")).concat();
    let veteran = Progress::parse(format!("version = 1\n{wins}").as_bytes()).unwrap();
    let mut newcomer = Progress::default();
    keys.into_iter().for_each(|key| win(&mut newcomer, key, 1));
    assert_eq!(unlocked_keys(&veteran)[6..], ["1-7", "2-1", "endless", "endless-2"]);
    assert_eq!(unlocked_keys(&newcomer)[6..], ["1-7", "endless"]);

    let finisher = Progress::parse(b"version = 1\n[won.4-6]\nstars = 1\nscore = 1").unwrap();
    assert_eq!(unlocked_keys(&finisher), ["1-1", "4-6", "4-7", "endless"]);
}

#[test]
fn two_stars_unlock_a_challenge_and_the_finale_unlocks_hard() {
    let mut progress = Progress::default();
    win(&mut progress, "1-1", 2);
    assert_eq!(unlocked_keys(&progress), ["1-1", "challenge-1-1", "1-2", "endless"]);
    win(&mut progress, "6-10", 1);
    assert!(
        is_unlocked_without_stars(GameMode::Hard(LevelId::FIRST), &progress),
        "Hard has its own stars"
    );
    assert!(!is_unlocked(GameMode::Hard(id(1, 2)), &progress));
    win(&mut progress, "hard-1-1", 3);
    assert!(is_unlocked(GameMode::Hard(id(1, 2)), &progress));
    assert_eq!(progress.stars(GameMode::Level(LevelId::FIRST)), 2);
}

#[test]
fn the_finale_of_any_release_unlocks_the_marathons() {
    for (record, is_open) in [("won.6-9", false), ("won.6-10", true), ("old_won.6-10", true)] {
        let text = format!("version = 2\n{record} = {{ stars = 1, score = 1 }}");
        let progress = Progress::parse(text.as_bytes()).unwrap();
        for kind in zuma_core::game::MarathonKind::ALL {
            assert_eq!(is_unlocked(kind.first_stage(), &progress), is_open, "{record}");
        }
    }
}

#[test]
fn every_mode_keeps_the_keys_that_progress_and_replays_store() {
    for (mode, key) in [
        (GameMode::Level(id(1, 1)), "1-1"),
        (GameMode::Level(id(2, 10)), "2-10"),
        (GameMode::Level(id(6, 10)), "6-10"),
        (GameMode::Hard(id(1, 1)), "hard-1-1"),
        (GameMode::Hard(id(6, 10)), "hard-6-10"),
        (GameMode::Challenge(id(1, 2)), "challenge-1-2"),
        (GameMode::Challenge(id(6, 10)), "challenge-6-10"),
        (GameMode::Daily(date(2027, 1, 2)), "daily-2027-01-02"),
        (GameMode::Endless(0), "endless"),
        (GameMode::Endless(1), "endless-2"),
        (GameMode::Endless(5), "endless-6"),
        (GameMode::Puzzle(0), "puzzle-1"),
        (GameMode::Puzzle(39), "puzzle-40"),
    ] {
        assert_eq!(header(mode).unwrap().mode_key.unwrap().to_string(), key);
        assert_eq!(ModeKey::parse(key).known(), Some(mode));
    }
}
