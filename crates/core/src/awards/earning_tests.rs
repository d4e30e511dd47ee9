//! Shows that every achievement can be earned, in real games of the shipped levels and puzzles.

use std::{fs, iter};

use super::{
    achievement::RequiredMode,
    tests::{ADVENTURE, DAY, LONGEST_GAME, header, play},
    *,
};
use crate::{
    bot::{Bot, Skill},
    game::{Contest, GameHeader, GameMode, LevelId, MarathonKind, Order},
    level::Level,
    rules::Readings,
    sim::Simulation,
    testing::arcade_levels,
};

/// A search gives up after this many seeds of each level. It ends as soon as it has succeeded.
const SEEDS: u32 = 15;

fn repository_file(path: &str) -> Vec<u8> {
    fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The achievements that one of the tests here takes on. Each belongs to exactly one.
#[derive(PartialEq)]
enum Method {
    OrdinaryPlay,
    Avoidance,
    Marathon,
    Puzzle,
}

fn achievements_of(method: Method) -> Vec<&'static Achievement> {
    let method_for = |achievement: &Achievement| match achievement.mode {
        Some(RequiredMode::Puzzle) => Method::Puzzle,
        _ if achievement.run.is_some() => Method::Marathon,
        _ if !achievement.without.is_empty() => Method::Avoidance,
        _ => Method::OrdinaryPlay,
    };
    Achievement::all().iter().filter(|achievement| method_for(achievement) == method).collect()
}

fn ids(achievements: &[&'static Achievement]) -> Vec<&'static str> {
    achievements.iter().map(|achievement| achievement.id.as_str()).collect()
}

#[test]
fn the_bots_earn_most_achievements_in_ordinary_play() {
    let (mut unearned, levels) = (achievements_of(Method::OrdinaryPlay), arcade_levels());
    // The endless level and the later worlds come first, because they have the rarer mechanics.
    for (seed, level) in (0..SEEDS).flat_map(|seed| iter::repeat(seed).zip(levels.iter().rev())) {
        let mode = if level.is_endless() { GameMode::Endless(0) } else { ADVENTURE };
        let header = header(level, mode, seed);
        let (.., tally) = play(&header, [Skill::Expert, Skill::Average][seed as usize % 2], seed);
        let game = GameFacts { header: &header, figures: &tally.figures, run: None };
        unearned.retain(|achievement| !achievement.is_earned_by(game));
        if unearned.is_empty() {
            return;
        }
    }
    panic!("not earned: {:?}", ids(&unearned));
}

/// Plays as somebody would who minds the `forbidden` measures: whenever the bot has raised one, its
/// last seconds are taken back and played otherwise. What is left is one unbroken game.
fn play_avoiding(forbidden: &[Measure], header: &GameHeader, skill: Skill) -> Tally {
    const ATTEMPTS: u32 = 40;
    const STEPS_BETWEEN_SNAPSHOTS: u32 = 150;
    let (mut simulation, mut tally) = (Simulation::new(&header.setup), Tally::default());
    let mut snapshots = vec![(simulation.snapshot(), tally.clone())];
    for attempt in 0..ATTEMPTS {
        let mut bot = Bot::new(skill, attempt);
        while forbidden.iter().all(|&measure| tally.figures[measure] == 0) {
            if simulation.ending().is_some() || simulation.now() >= LONGEST_GAME {
                return tally;
            }
            if simulation.now().0.is_multiple_of(STEPS_BETWEEN_SNAPSHOTS) {
                snapshots.push((simulation.snapshot(), tally.clone()));
            }
            simulation.step(&bot.orders(&simulation));
            tally.observe(&simulation);
        }
        snapshots.truncate(snapshots.len().saturating_sub(2).max(1));
        let (snapshot, earlier) = snapshots.last().unwrap();
        simulation.restore(snapshot);
        tally = earlier.clone();
    }
    tally
}

#[test]
fn a_bot_that_minds_what_is_forbidden_earns_the_achievements_that_forbid_something() {
    let levels = arcade_levels();
    for achievement in achievements_of(Method::Avoidance) {
        let needs_boss = achievement.at_least.contains_key(&Measure::BossesBeaten);
        let skill = match needs_boss {
            // Only the novice never swaps.
            _ if achievement.without.contains(&Measure::Swaps) => Skill::Novice,
            true => Skill::Expert,
            // The expert often wins before five power-ups have appeared.
            false => Skill::Average,
        };
        let is_suitable =
            |level: &&Level| level.boss.is_some() == needs_boss && !level.powers.is_empty();
        let suitable = || levels.iter().filter(is_suitable).take(if needs_boss { 2 } else { 10 });
        let mut games = (0..3 * SEEDS).flat_map(|seed| iter::repeat(seed).zip(suitable()));
        let is_earned = games.any(|(seed, level)| {
            let header = match achievement.mode {
                Some(RequiredMode::Hard) => {
                    header(&level.hard(), GameMode::Hard(LevelId::FIRST), seed)
                }
                _ => header(level, ADVENTURE, seed),
            };
            let figures = &play_avoiding(&achievement.without, &header, skill).figures;
            achievement.is_earned_by(GameFacts { header: &header, figures, run: None })
        });
        assert!(is_earned, "{}", achievement.id);
    }
}

#[test]
fn the_expert_completes_both_marathons() {
    let campaign: toml::Table = toml::from_slice(&repository_file("assets/campaign.toml")).unwrap();
    let gauntlet = campaign["gauntlet"].as_array().unwrap().iter().map(|number| {
        let path = format!("levels/arcade/{}.toml", number.as_str().unwrap());
        Level::parse(&repository_file(&path)).unwrap()
    });
    let bosses = arcade_levels().into_iter().filter(|level| level.boss.is_some());
    let stages = [Vec::from_iter(bosses), Vec::from_iter(gauntlet)];
    let mut unearned = achievements_of(Method::Marathon);
    for (kind, levels) in MarathonKind::ALL.into_iter().zip(stages) {
        let mut records = MarathonRecords::default();
        for first_seed in (0..SEEDS).map(|run| 100 * run) {
            records.start(MarathonRun::new(kind, first_seed, DAY));
            while let Some(run) = records.under_way().filter(|run| run.losses == 0) {
                let (mode, seed) = run.next_game().unwrap();
                let header = header(&levels[run.splits.len()], mode, seed);
                let (_, replay, tally) = play(&header, Skill::Expert, seed);
                let result = RunTotal { time: replay.length(), score: replay.score() };
                records.record_game(&header, result, Some(replay.outcome().unwrap()));
                let (figures, run) = (&tally.figures, records.latest.as_ref());
                unearned.retain(|it| !it.is_earned_by(GameFacts { header: &header, figures, run }));
            }
            if records.latest.as_ref().unwrap().is_complete() {
                break;
            }
        }
    }
    assert_eq!(ids(&unearned), [""; 0]);
}

#[test]
fn the_last_puzzles_own_solution_earns_its_achievement_unless_a_shot_is_undone() {
    let contest = Contest::parse(&repository_file("levels/puzzles/40.in")).unwrap();
    let solution =
        contest.shots().iter().map(|shot| vec![Order::SelectCell(shot.cell), Order::Fire]);
    let solution = Vec::from_iter(solution);
    let with_undo = [vec![solution[0].clone(), vec![Order::Undo]], solution.clone()].concat();
    let header = GameHeader::of_contest(contest, "40", Readings::default().into())
        .with_mode(GameMode::Puzzle(39));
    for (turns, is_earned) in [(solution, true), (with_undo, false)] {
        let (mut simulation, mut tally) = (Simulation::new(&header.setup), Tally::default());
        for orders in &turns {
            for orders in iter::once(&orders[..]).chain(iter::repeat_n(&[][..], 600)) {
                simulation.step(orders);
                tally.observe(&simulation);
            }
        }
        assert!(simulation.ending().is_some());
        // The window adds the stars, because they depend on the par and on hints.
        tally.figures.record(Measure::Stars, 3);
        let game = GameFacts { header: &header, figures: &tally.figures, run: None };
        for achievement in achievements_of(Method::Puzzle) {
            assert_eq!(achievement.is_earned_by(game), is_earned, "{}", achievement.id);
        }
    }
}
