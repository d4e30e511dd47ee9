//! Tests that a tally agrees with the game that it follows, and the rules of the marathons.

use std::sync::Arc;

use jiff::civil::{Date, date};

use super::*;
use crate::{
    bot::{Bot, Skill},
    game::{ContentHash, GameHeader, GameMode, LevelId, MarathonKind, Replay, Setup, Steps},
    level::Level,
    rules::{Colour, Outcome},
    sim::Simulation,
    testing::arcade_levels,
};

pub(super) const DAY: Date = date(2026, 12, 25);
pub(super) const ADVENTURE: GameMode = GameMode::Level(LevelId::FIRST);
pub(super) const LONGEST_GAME: Steps = Steps::seconds(420);

pub(super) fn header(level: &Level, mode: GameMode, seed: u32) -> GameHeader {
    let level = Arc::new(level.clone());
    let setup = Setup::arcade_with_seed(seed, level.clone());
    GameHeader { setup, ..GameHeader::for_level(level).with_mode(mode) }
}

pub(super) fn play(header: &GameHeader, skill: Skill, seed: u32) -> (Simulation, Replay, Tally) {
    let (mut replay, mut tally) = (Replay::new(header.clone()), Tally::default());
    let (mut simulation, mut bot) = (Simulation::new(&header.setup), Bot::new(skill, seed));
    while simulation.ending().is_none() && simulation.now() < LONGEST_GAME {
        simulation.step_recorded(&bot.orders(&simulation), &mut replay);
        tally.observe(&simulation);
    }
    (simulation, replay, tally)
}

fn total(seconds: u32, score: u32) -> RunTotal {
    RunTotal { time: Steps::seconds(seconds), score }
}

/// Starts a run, and ends its games with these outcomes, each after `seconds` with 100 points.
fn run(records: &mut MarathonRecords, kind: MarathonKind, outcomes: &[Outcome], seconds: u32) {
    records.start(MarathonRun::new(kind, seconds, DAY));
    for &outcome in outcomes {
        let game = records.under_way().unwrap().next_game().unwrap();
        records.end_game(game, outcome, total(seconds, 100));
    }
}

#[test]
fn a_tally_agrees_with_its_game_and_with_its_replay() {
    let (mut simulation, replay, mut tally) =
        play(&header(&arcade_levels()[3], ADVENTURE, 1), Skill::Expert, 1);
    simulation.step(&[]);
    tally.observe(&simulation);
    let (game, figures) = (simulation.arcade().unwrap(), &tally.figures);
    assert_eq!(
        [Measure::Wins, Measure::Steps, Measure::Score, Measure::Shots, Measure::ClearingShots]
            .map(|measure| figures[measure]),
        [1, replay.length().0, replay.score(), game.shooter.shots, game.score.clearing_shots]
    );
    let by_colour = Colour::ALL.map(|colour| figures[Measure::of_colour(colour).unwrap()]);
    assert_eq!(by_colour.iter().sum::<u32>() + figures[Measure::Stones], figures[Measure::Balls]);

    let mut replayed = Tally::default();
    Simulation::default().verify_with(&replay, |step| replayed.observe(step)).unwrap();
    assert_eq!(replayed, tally);
}

#[test]
fn a_game_counts_the_same_in_parts_as_whole() {
    let (_, replay, tally) = play(&header(&arcade_levels()[54], ADVENTURE, 1), Skill::Novice, 1);
    let [mut whole, mut in_parts] = [Statistics::default(), Statistics::default()];
    whole.add(ADVENTURE, &Figures::default(), &tally.figures, DAY);
    let (mut counted, mut replayed) = (Figures::default(), Tally::default());
    let count_now_and_then = |step: &Simulation| {
        replayed.observe(step);
        if step.now().0.is_multiple_of(777) || step.now() == replay.length() {
            in_parts.add(ADVENTURE, &counted, &replayed.figures, DAY);
            counted = replayed.figures.clone();
        }
    };
    Simulation::default().verify_with(&replay, count_now_and_then).unwrap();
    assert!(whole.get(Measure::Shots) > 0);
    assert_eq!(in_parts, whole);
}

#[test]
fn a_game_without_a_mode_or_of_the_players_own_level_earns_nothing() {
    let built_in = header(&arcade_levels()[0], ADVENTURE, 1);
    let mut figures = Figures::default();
    Measure::ALL.into_iter().for_each(|measure| figures.record(measure, 1000));
    let earned = |header: GameHeader| {
        Awards::default().newly_earned(GameFacts { header: &header, figures: &figures, run: None })
    };
    assert!(earned(GameHeader { mode_key: None, ..built_in.clone() }).is_empty());
    assert!(earned(built_in.clone().with_mode(GameMode::Custom(ContentHash(1)))).is_empty());
    assert!(!earned(built_in).is_empty());
}

#[test]
fn a_lost_boss_is_fought_again_on_a_new_seed_and_its_time_counts() {
    let mut records = MarathonRecords::default();
    run(&mut records, MarathonKind::BossRush, &[Outcome::Won], 60);
    let lost = records.under_way().unwrap().next_game().unwrap();
    // The second and the third call stand for another copy of the program, with the same game.
    for outcome in [Outcome::Lost, Outcome::Lost, Outcome::Won] {
        records.end_game(lost, outcome, total(30, 5));
    }
    let latest = records.under_way().unwrap();
    let (mode, seed) = latest.next_game().unwrap();
    assert!(mode == lost.0 && seed != lost.1);
    assert_eq!((latest.losses, latest.total), (1, total(90, 105)));
    assert_eq!(latest.splits, [total(60, 100)]);
}

#[test]
fn only_the_fastest_complete_boss_rushes_are_kept() {
    let mut records = MarathonRecords::default();
    for (wins, seconds) in [(6, 50), (5, 10), (6, 70), (6, 40), (6, 60)] {
        run(&mut records, MarathonKind::BossRush, &vec![Outcome::Won; wins], seconds);
    }
    let times = Vec::from_iter(records.best.iter().map(|run| run.total.time));
    assert_eq!(times, [240, 300, 360].map(Steps::seconds));
    assert_eq!(records.under_way(), None);
}

#[test]
fn a_gauntlet_ends_with_its_first_loss_and_counts_also_when_given_up() {
    let mut records = MarathonRecords::default();
    run(&mut records, MarathonKind::Gauntlet, &[Outcome::Won, Outcome::Lost], 10);
    assert_eq!((records.under_way(), records.rival()), (None, None));
    run(&mut records, MarathonKind::Gauntlet, &[Outcome::Won; 2], 20);
    run(&mut records, MarathonKind::Gauntlet, &[], 30);
    let results = records.best.iter().map(|run| (run.splits.len(), run.total.score));
    assert_eq!(Vec::from_iter(results), [(2, 200), (1, 200)]);
}
