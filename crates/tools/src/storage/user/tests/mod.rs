//! Tests that nothing of the player's is lost to another running copy of the game, a newer release
//! or a failing disk.

mod awards;
mod daily_table;

use std::{fs, path::PathBuf, sync::mpsc::channel};

use tempfile::TempDir;
use zuma_core::{
    bot::{Bot, Skill},
    game::{Contest, ContinueSlot, GameHeader, GameMode, ModeKey, Order, Percent, Replay},
    level::Level,
    rules::{Cell, Colour, Readings, Shot},
    sim::Simulation,
};

use super::*;
use crate::storage::{FileFault, read, warnings};

/// A temporary folder for the player's files.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The profile of one more running copy of the game.
    fn open(&self) -> Profile {
        Profile::open(UserFolders { config: self.path("config"), data: self.path("data") })
    }

    fn write(&self, name: &str, text: &str) {
        crate::storage::write::with_folder(&self.path(name), text.as_bytes()).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

fn campaign_file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../levels/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn campaign_level(key: &str) -> GameHeader {
    let level = Level::parse(&campaign_file(&format!("arcade/{key}.toml"))).unwrap();
    GameHeader { mode_key: Some(ModeKey::parse(key)), ..GameHeader::for_level(level.into()) }
}

fn first_level() -> GameHeader {
    campaign_level("1-1")
}

fn endless_run() -> GameHeader {
    campaign_level("endless")
}

fn campaign_puzzle(number: u32) -> GameHeader {
    let contest = Contest::parse(&campaign_file(&format!("puzzles/{number:02}.in"))).unwrap();
    let header = GameHeader::of_contest(contest, "puzzle", Readings::default().into());
    GameHeader { mode_key: Some(ModeKey::parse(&format!("puzzle-{number}"))), ..header }
}

/// The bot's first steps in an arcade game, or one miss in a puzzle.
fn played(header: GameHeader, steps: u32) -> Replay {
    let mut replay = Replay::new(header);
    let (mut simulation, mut bot) =
        (Simulation::new(&replay.header.setup), Bot::new(Skill::Expert, 1));
    simulation.step_recorded(&[Order::SelectCell(Cell(99)), Order::Fire], &mut replay);
    (1..steps).for_each(|_| simulation.step_recorded(&bot.orders(&simulation), &mut replay));
    replay
}

fn record(profile: &Profile, replay: &Replay, continues: Option<PathBuf>) -> Recording {
    let recording = Recording::begin(profile, replay, continues);
    profile.flush();
    recording
}

fn endless_scores(profile: &Profile) -> Vec<u32> {
    profile.progress().current_records.scores(GameMode::Endless(0)).to_vec()
}

fn add_endless_score(profile: &Profile, score: u32) {
    profile.change_progress(move |progress| {
        progress.current_records.add_score(GameMode::Endless(0), score)
    });
    profile.flush();
}

#[test]
fn a_newer_damaged_or_unreadable_file_stays_as_it_is_and_is_reported_once() {
    for (text, cause) in [
        (Some("version = 9\nnew = 1"), "newer zuma"),
        (Some("version = 1\nendless = [1,"), "line 2"),
        (None, "cannot read it"),
    ] {
        let (home, files) = (Home::new(), ["config/settings.toml", "data/progress.toml"]);
        for file in files {
            match text {
                Some(text) => home.write(file, text),
                None => fs::create_dir_all(home.path(file)).unwrap(),
            }
        }
        let profile = home.open();
        profile.change_settings(|settings| settings.music = Percent(5));
        add_endless_score(&profile, 7);
        assert_eq!((profile.settings().music, endless_scores(&profile)), (Percent(5), vec![7]));
        let notices = profile.take_notices();
        let has_cause =
            |it: &Notice| matches!(it, Notice::Unreadable(why) if why.to_string().contains(cause));
        assert!(notices.len() == 2 && notices.iter().all(has_cause), "{notices:?}");
        for file in files {
            assert_eq!(fs::read_to_string(home.path(file)).ok().as_deref(), text);
        }
    }
}

#[test]
fn a_blank_settings_or_progress_file_is_saved_over() {
    for blank in ["", "\u{feff}\r\n", "\0\0\0\0"] {
        let home = Home::new();
        home.write("config/settings.toml", blank);
        home.write("data/progress.toml", blank);
        let profile = home.open();
        profile.change_settings(|settings| settings.music = Percent(5));
        add_endless_score(&profile, 7);
        assert_eq!(profile.take_notices(), []);
        let next = home.open();
        assert_eq!((next.settings().music, endless_scores(&next)), (Percent(5), vec![7]));
    }
}

#[test]
fn progress_in_another_encoding_opens_with_a_warning_and_is_not_damaged() {
    let (home, original) =
        (Home::new(), b"version = 2\nscores = { endless = [3], 'j\xE1t\xE9k' = [1] }");
    let path = home.path("data/progress.toml");
    crate::storage::write::with_folder(&path, original).unwrap();
    let profile = home.open();
    add_endless_score(&profile, 7);
    assert_eq!((endless_scores(&profile), warnings::below(&path).len()), (vec![7, 3], 1));
    let [Notice::NotSaved(refusal)] = &profile.take_notices()[..] else { panic!("no refusal") };
    assert_eq!(refusal.fault, FileFault::WouldDamageText);
    assert_eq!(fs::read(path).unwrap(), original);
}

#[test]
fn a_replay_in_another_encoding_is_kept_byte_for_byte_and_not_renamed() {
    let (home, text) = (Home::new(), played(first_level(), 60).to_string());
    let original = Vec::from_iter(text.replace("First", "F~rst").bytes().map(|byte| match byte {
        b'~' => 0xED,
        other => other,
    }));
    let (library, path) = (home.open().library, home.path("a.replay"));
    fs::write(&path, &original).unwrap();
    let kept = library.keep(&path).unwrap();
    let refusal = library.rename(&kept, "Mine").unwrap_err();
    assert_eq!(refusal.fault, FileFault::WouldDamageText);
    assert_eq!(fs::read(kept).unwrap(), original);
}

#[test]
fn after_a_failed_save_the_next_keeps_both_copies_wins() {
    let home = Home::new();
    let (first, second) = (home.open(), home.open());
    home.write("data", "a file in the folder's place");
    [1, 2].into_iter().for_each(|score| add_endless_score(&first, score));
    assert!(matches!(first.take_notices()[..], [Notice::NotSaved(_)]));
    fs::remove_file(home.path("data")).unwrap();
    add_endless_score(&second, 3);
    add_endless_score(&first, 4);
    assert_eq!(endless_scores(&home.open()), [4, 3, 2, 1]);
}

#[test]
fn a_change_waits_for_no_disk() {
    let (home, (release, stalled)) = (Home::new(), channel::<()>());
    let profile = home.open();
    profile.in_background(move |_| _ = stalled.recv());
    profile.change_settings(|settings| settings.music = Percent(5));
    let _recording = Recording::begin(&profile, &played(first_level(), 60), None);
    assert_eq!(profile.settings().music, Percent(5));
    assert_eq!(home.0.path().read_dir().unwrap().count(), 0);
    drop(release);
    profile.flush();
    assert_eq!((home.open().settings().music, home.open().unfinished().len()), (Percent(5), 1));
}

#[test]
fn a_recording_is_a_whole_replay_after_every_check() {
    let (home, mut replay) = (Home::new(), Replay::new(first_level()));
    let (profile, mut simulation) = (home.open(), Simulation::new(&replay.header.setup));
    let mut recording = record(&profile, &replay, None);
    for _ in 0..100 {
        simulation.step_recorded(&[], &mut replay);
        recording.append_new_lines(&replay);
        profile.flush();
        assert_eq!(profile.unfinished()[0].replay, replay);
    }
}

#[test]
fn deleting_the_data_folder_during_play_loses_nothing() {
    let home = Home::new();
    let profile = home.open();
    add_endless_score(&profile, 7);
    let mut recording = record(&profile, &played(first_level(), 60), None);
    fs::remove_dir_all(home.path("data")).unwrap();
    let longer = played(first_level(), 120);
    recording.append_new_lines(&longer);
    profile.flush();
    assert!(matches!(profile.take_notices()[..], [Notice::Rewritten(_)]));
    let next = home.open();
    assert_eq!((&next.unfinished()[0].replay, endless_scores(&next)), (&longer, vec![7]));
    assert!(next.library.is_being_written(&next.unfinished()[0].path));
}

#[test]
fn continuing_replaces_a_recording_only_if_nobody_is_writing_it() {
    let home = Home::new();
    let (first, replay) = (home.open(), played(endless_run(), 600));
    let recording = record(&first, &replay, None);
    let (second, path) = (home.open(), first.unfinished().remove(0).path);
    drop(record(&second, &replay, Some(path.clone())));
    assert!(path.exists() && endless_scores(&second).is_empty());

    drop(recording);
    let fork = second.unfinished().remove(0).path;
    record(&second, &replay, Some(fork.clone()));
    assert!(!fork.exists() && path.exists());
}

#[test]
fn continuing_spares_a_recording_that_has_grown_since_it_was_read() {
    let (home, [shorter, longer]) =
        (Home::new(), [60, 120].map(|steps| played(first_level(), steps)));
    let profile = home.open();
    drop(record(&profile, &longer, None));
    let path = profile.unfinished().remove(0).path;
    record(&profile, &shorter, Some(path.clone()));
    assert_eq!(read::replay(&path), Ok(longer));
}

#[test]
fn each_mode_keeps_its_game_and_an_endless_run_that_is_given_up_still_counts() {
    let home = Home::new();
    let (profile, run) = (home.open(), played(endless_run(), 900));
    for replay in [&run, &played(first_level(), 60), &played(campaign_puzzle(21), 60)] {
        record(&profile, replay, None);
    }
    let modes = |profile: &Profile| {
        Vec::from_iter(profile.unfinished().iter().map(|game| game.replay.header.continue_slot()))
    };
    assert_eq!(
        modes(&home.open()),
        [ContinueSlot::Puzzles, ContinueSlot::Adventure, ContinueSlot::Endless]
    );
    assert!(endless_scores(&profile).is_empty() && run.score() > 0);

    record(&profile, &played(endless_run(), 60), None);
    assert_eq!(
        modes(&home.open()),
        [ContinueSlot::Endless, ContinueSlot::Puzzles, ContinueSlot::Adventure]
    );
    assert_eq!(endless_scores(&home.open()), [run.score()]);
    assert_eq!(profile.take_notices(), [Notice::EndlessScoreCounted(run.score())]);
    assert_eq!(read::replay(&profile.library.list(ReplayFolder::Best)[0].0), Ok(run));
}

#[test]
fn pruning_spares_kept_and_best_games_and_those_to_continue() {
    let home = Home::new();
    let (profile, puzzle) = (home.open(), played(campaign_puzzle(21), 60));
    record(&profile, &played(endless_run(), 60), None).keep().unwrap();
    profile.add_best("puzzle-21".to_owned(), puzzle.clone());
    for _ in 0..MAX_RECENT_REPLAYS + 5 {
        profile.library.add(ReplayFolder::Recent, "old", &puzzle).unwrap();
    }
    record(&profile, &puzzle, None);
    let count = |shelf| profile.library.list(shelf).len();
    assert_eq!([ReplayFolder::Best, ReplayFolder::Kept].map(count), [1, 1]);
    assert!((MAX_RECENT_REPLAYS..=MAX_RECENT_REPLAYS + 1).contains(&count(ReplayFolder::Recent)));
    let endless = profile.unfinished().remove(1).path;
    profile.library.unkeep(&endless).unwrap();
    assert!(endless.exists() && !profile.library.is_kept(&endless));
}

#[test]
fn record_replaces_only_a_recording_of_the_same_game() {
    let (home, replay) = (Home::new(), played(campaign_puzzle(1), 60));
    let profile = home.open();
    let colour = Simulation::new(&replay.header.setup).turns().unwrap().remaining()[0];
    let record_to = |name: &str, colour: Colour| {
        let shots = vec![Shot { colour, cell: Cell(2) }];
        RecordTarget::new(home.path(name)).update(&profile, replay.clone(), shots, None);
        profile.flush();
        profile.take_notices()
    };
    let other_game = played(campaign_puzzle(2), 60).to_string();
    for (name, kept, old) in
        [("b.in", "b.kept-1.in", "5 1 0\nA\n"), ("b.replay", "b.kept-1.replay", &other_game)]
    {
        home.write(name, old);
        let moved = Notice::MovedAside { from: home.path(name), to: home.path(kept) };
        assert_eq!((record_to(name, colour), home.read(kept).as_str()), (vec![moved], old));
        assert_eq!(record_to(name, colour), []);
    }
    let annotated = home.read("b.in") + "# my notes\n";
    home.write("b.in", &annotated);
    assert_eq!((record_to("b.in", colour).len(), home.read("b.kept-2.in")), (1, annotated));
}

#[test]
fn a_given_up_endless_run_of_version_1_counts_among_the_old_scores() {
    let home = Home::new();
    let run = include_str!(
        "../../../../../../tests/fixtures/version-1/replays/endless.unfinished.replay"
    );
    home.write("data/replays/recent/run.replay", run);
    home.write("data/progress.toml", "version = 1\nunfinished = 'run.replay'\nendless = [1]");
    let profile = home.open();
    let score = profile.unfinished()[0].replay.score();
    record(&profile, &played(endless_run(), 60), None);
    let progress = home.open().progress();
    assert_eq!(progress.v1_records.scores(GameMode::Endless(0)), [score, 1]);
    assert!(progress.current_records.scores.is_empty());
}

#[test]
fn a_renamed_replay_is_the_same_game_in_the_same_place() {
    let (home, replay) = (Home::new(), played(first_level(), 60));
    let library = home.open().library;
    let path = library.add(ReplayFolder::Kept, "first", &replay).unwrap();
    let written = library.list(ReplayFolder::Kept)[0].1;
    library.rename(&path, "../My best").unwrap();
    let [(path, time)] = &library.list(ReplayFolder::Kept)[..] else { panic!("not one file") };
    assert!(path.to_string_lossy().ends_with("_my-best.replay") && *time == written);
    let renamed = read::replay(path).unwrap();
    assert_eq!((renamed.header.title.as_str(), renamed.checks), ("../My best", replay.checks));
}

#[test]
fn a_rival_is_kept_for_as_long_as_its_race_can_be_continued() {
    let (home, kind) = (Home::new(), RivalKind::Bot(Skill::Average));
    let (profile, rival) = (home.open(), played(first_level(), 300));
    record(&profile, &played(first_level(), 60), None).keep_rival(kind, rival.clone().into());
    profile.flush();
    let race = profile.unfinished().remove(0).path;
    let kept = || profile.library.rival_of(&race).map(|(kind, it)| (kind, it.to_string()));

    // A game of another slot leaves the race unfinished, and one of its own slot gives it up.
    for header in [endless_run(), first_level()] {
        record(&profile, &played(header, 60), None);
        assert_eq!(kept(), Some((kind, rival.to_string())));
    }
    record(&profile, &played(endless_run(), 60), None);
    assert_eq!(kept(), None);
}
