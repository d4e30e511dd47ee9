//! Tests of the bots' runs, and that a player's run survives a kill at any moment.

use std::{fs, path::Path};

use tempfile::TempDir;
use zuma_core::{
    bot::{Bot, Skill},
    expedition::{Choice, GamePlan, Run, RunLog, RunStart, SeedCode, Stage},
    game::{Replay, Steps},
    level::Theme,
    rules::Outcome,
    sim::Simulation,
};

use super::*;
use crate::storage::user::{Profile, UserFolders};

/// The rules of a run of one short act.
fn short_data() -> ExpeditionData {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/expedition-1");
    ExpeditionData::read(Some(Path::new(folder))).unwrap()
}

fn new_run(data: &ExpeditionData, seed: u64) -> Run {
    let start = RunStart { seed: SeedCode::new(seed), scarab: "jade".into(), step: 1, week: None };
    Run::new(data.rulebook.clone(), start).unwrap()
}

/// The profile of one more running copy of the game.
fn open(home: &TempDir) -> Profile {
    Profile::open(UserFolders { config: home.path().into(), data: home.path().into() })
}

/// A new run that has come to its first level.
fn started(home: &TempDir) -> Profile {
    let profile = open(home);
    profile.expeditions().start(new_run(&short_data(), 1));
    profile.expeditions().choose(Choice::Go { lane: 0 }).unwrap();
    profile
}

/// Continues the current game up to the step `until`, as the window does. Without a bot it is lost.
fn play(profile: &Profile, mut bot: Option<Bot>, until: Steps) -> Replay {
    let (mut replay, mut simulation) = (current_game(profile).unwrap(), Simulation::default());
    simulation.verify(&replay).unwrap();
    while simulation.now() < until && simulation.ending().is_none() {
        let orders = bot.as_mut().map(|bot| bot.orders(&simulation)).unwrap_or_default();
        simulation.step_recorded(&orders, &mut replay);
        profile.expeditions().record_game(&replay, &simulation);
    }
    profile.flush();
    replay
}

fn expert() -> Option<Bot> {
    Some(Bot::new(Skill::Expert, 1))
}

fn run_file(profile: &Profile) -> std::path::PathBuf {
    profile.folders.expeditions().join(profile.expeditions().records().current.as_ref().unwrap())
}

#[test]
fn a_bots_run_is_the_same_twice_and_verifies_from_its_file() {
    let (data, simulation) = (short_data(), &mut Simulation::default());
    for draft in Draft::ALL {
        let mut play = || {
            BotRun::play(new_run(&data, 7), (Skill::Expert, draft), &data.preferences, simulation)
        };
        let (log, text) = (play().log, play().log.to_string());
        assert_eq!((log.run().outcome(), &log.to_string()), (Some(Outcome::Won), &text));
        let takes_charms =
            log.history().iter().flat_map(|it| &it.taken).any(|it| it.offer.charm().is_some());
        assert_eq!(takes_charms, draft != Draft::None);
        let read = RunLog::parse(text.as_bytes()).unwrap();
        assert_eq!((read.run(), read.verify(simulation)), (log.run(), Ok(())));
        assert!(!is_of_this_release(&read));
    }
}

#[test]
fn every_world_has_its_arena_and_the_bot_knows_every_charm() {
    let data = ExpeditionData::read(None).unwrap();
    let run = new_run(&data, 1);
    let boss = zuma_core::expedition::Place { act: 0, row: 4, lane: 0 };
    for world in Theme::ALL {
        let header = game_header(&GamePlan { world, ..run.game_plan_at(boss).unwrap() });
        let level = header.setup.level().unwrap();
        assert_eq!((level.theme, level.boss.is_some()), (world, true));
    }
    let catalogue = &data.rulebook.catalogue;
    let mut ids =
        Vec::from_iter(catalogue.offered().chain(catalogue.totems()).map(|it| &it.charm.id));
    ids.sort();
    assert_eq!(Vec::from_iter(data.preferences.charms.keys()), ids);
}

#[test]
fn a_game_goes_on_from_its_recording_and_then_deals_the_same_offers() {
    let home = TempDir::new().unwrap();
    let so_far = play(&started(&home), expert(), Steps::seconds(10));
    let profile = open(&home);
    assert_eq!(current_game(&profile).unwrap().checks, so_far.checks);
    play(&profile, expert(), Replay::MAX_LENGTH);
    let run = profile.expeditions().run().unwrap();
    assert_eq!(run.stage(), Stage::Draft);
    assert_eq!(open(&home).expeditions().run(), Some(run));
}

#[test]
fn a_file_that_is_cut_anywhere_opens_and_keeps_a_loss_that_it_holds() {
    let home = TempDir::new().unwrap();
    let profile = started(&home);
    play(&profile, None, Replay::MAX_LENGTH);
    let (path, text) = (run_file(&profile), fs::read_to_string(run_file(&profile)).unwrap());
    let (moves_start, result_start) =
        (text.find("\ngo ").unwrap() + 1, text.find("\nlost ").unwrap() + 1);
    let first_lines = (moves_start..).step_by(3).take(12);
    for end in first_lines
        .chain((moves_start..result_start).step_by(997))
        .chain(result_start - 1..result_start + 8)
    {
        fs::write(&path, &text[..end]).unwrap();
        let run = open(&home).expeditions().run().unwrap();
        assert_eq!(
            run.lives(),
            if end < result_start { 4 } else { 3 },
            "{}",
            &text[moves_start..end]
        );
    }
    // The half line is gone once the run goes on.
    let profile = open(&home);
    let lane = profile.expeditions().run().unwrap().next_places()[0].lane;
    let run = profile.expeditions().choose(Choice::Go { lane }).unwrap();
    profile.flush();
    assert_eq!(RunLog::parse(&fs::read(&path).unwrap()).unwrap().run(), &run);
}

#[test]
fn neither_a_restart_nor_a_second_copy_takes_a_game_back() {
    let home = TempDir::new().unwrap();
    let first = started(&home);
    let mut restarted = current_game(&first).unwrap();
    first.flush();
    let second = open(&home);
    assert_eq!(second.expeditions().run().unwrap().stage(), Stage::Game);
    let played = play(&first, expert(), Steps::seconds(8));

    let mut simulation = Simulation::new(&restarted.header.setup);
    for _ in 0..Steps::seconds(12).0 {
        simulation.step_recorded(&[], &mut restarted);
        first.expeditions().record_game(&restarted, &simulation);
        second.expeditions().record_game(&restarted, &simulation);
    }
    for copy in [&first, &second] {
        assert_eq!(current_game(copy).unwrap().checks, played.checks);
    }
}

#[test]
fn a_new_run_counts_the_old_one_as_lost_and_a_newer_file_is_left_alone() {
    let home = TempDir::new().unwrap();
    let profile = started(&home);
    profile.expeditions().start(new_run(&short_data(), 2));
    let records = open(&home).expeditions().records();
    assert_eq!((records.runs_played, records.past_runs[0].summary.outcome), (1, Outcome::Lost));
    assert!(profile.expeditions().path_of(&records.past_runs[0]).is_file());

    let newer = run_file(&profile);
    fs::write(&newer, "zuma run 2\n").unwrap();
    let profile = open(&home);
    assert_eq!((profile.expeditions().run(), profile.take_notices().len()), (None, 1));
    profile.expeditions().start(new_run(&short_data(), 3));
    assert_eq!(fs::read_to_string(newer).unwrap(), "zuma run 2\n");
}
