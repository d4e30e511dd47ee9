//! Tests of runs, whose games' results are made up, and of their files.

use std::{collections::BTreeSet, sync::Arc};

use jiff::civil::date;

use super::*;
use crate::{
    formats::{ProblemCause, TomlFormat, VersionError, error::RunError},
    game::Steps,
    rng::Rng,
    rules::Outcome,
    sim::Simulation,
};

const RULES: &str = include_str!("../../../../assets/expedition.toml");
const CHARMS: &str = include_str!("../../../../assets/charms.toml");

fn fixture(name: &str) -> String {
    let path = format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn built_in() -> Arc<Rulebook> {
    Arc::new(Rulebook::parse(RULES.as_bytes(), CHARMS.as_bytes()).unwrap())
}

/// One act of a level, a shop, a shrine, a puzzle and a harder level, with four lives and two slots.
fn short_run(seed: u64) -> Run {
    let [rules, charms] =
        ["expedition", "charms"].map(|it| fixture(&format!("expedition-1/{it}.toml")));
    let rulebook = Rulebook::parse(rules.as_bytes(), charms.as_bytes()).unwrap();
    new_run(&Arc::new(rulebook), seed, 0, 1)
}

fn new_run(rulebook: &Arc<Rulebook>, seed: u64, scarab: usize, step: u8) -> Run {
    let scarab = rulebook.rules.scarabs[scarab].id.clone();
    Run::new(rulebook.clone(), RunStart { seed: SeedCode::new(seed), scarab, step, week: None })
        .unwrap()
}

fn result(outcome: Outcome, gems: u32) -> Move {
    Move::Game(GameResult { outcome, length: Steps(600), score: 1000, gems })
}

fn take(offer: usize, give_up: Option<usize>) -> Move {
    Move::Choice(Choice::Take { offer, give_up })
}

/// Takes the first way, wins every game and leaves every offer, until `is_there`.
fn advance(run: &mut Run, is_there: impl Fn(&Run) -> bool) {
    while !is_there(run) {
        let next = match run.stage() {
            Stage::Map => Move::Choice(Choice::Go { lane: run.next_places()[0].lane }),
            Stage::Game => result(Outcome::Won, 0),
            _ => Move::Choice(Choice::Leave),
        };
        run.apply(next).unwrap();
    }
}

fn is_playing(kind: StopKind) -> impl Fn(&Run) -> bool {
    move |run| run.stage() == Stage::Game && run.stop(run.place().unwrap()).kind == kind
}

#[test]
fn every_map_has_three_worlds_and_paths_that_reach_every_stop_without_crossing() {
    let rulebook = built_in();
    assert_eq!((rulebook.rules.scarabs.len(), rulebook.rules.ladder_steps()), (4, 8));
    let mut maps = BTreeSet::new();
    for seed in 0..300 {
        let run = new_run(&rulebook, seed, 0, 1);
        assert_eq!(BTreeSet::from_iter(run.acts().iter().map(|act| act.world.keyword())).len(), 3);
        for act in run.acts() {
            assert_eq!((act.rows.len(), act.rows[4][0].kind), (5, StopKind::Boss));
            for rows in act.rows.windows(2) {
                let mut targets = Vec::from_iter(rows[0].iter().flat_map(|stop| stop.next.clone()));
                assert!(targets.is_sorted() && rows[0].iter().all(|stop| !stop.next.is_empty()));
                targets.dedup();
                assert_eq!(targets, Vec::from_iter(0..rows[1].len()));
            }
            let mut stops = act.rows.iter().flatten();
            assert!(stops.all(|stop| stop.twist.is_some() == (stop.kind == StopKind::Hard)));
        }
        maps.insert(format!("{:?}", run.acts()));
    }
    assert_eq!(maps.len(), 300);
}

#[test]
fn wild_moves_keep_a_run_within_its_limits_and_it_follows_from_the_legal_ones() {
    let (rulebook, mut outcomes) = (built_in(), BTreeSet::new());
    for seed in 0..120 {
        let rng = &mut Rng::new(seed, 0);
        let fresh = new_run(&rulebook, seed, rng.below(4) as usize, 1 + rng.below(8) as u8);
        let mut run = fresh.clone();
        while run.outcome().is_none() {
            let next = match rng.below(8) {
                0 => Move::Choice(Choice::Leave),
                1 => Move::Choice(Choice::Go { lane: rng.below(5) as usize }),
                2 if rng.percent(10) => result(Outcome::Lost, rng.below(9)),
                2 => result(Outcome::Won, rng.below(30)),
                _ => take(rng.below(7) as usize, rng.percent(50).then(|| rng.below(9) as usize)),
            };
            let before = run.clone();
            assert_eq!(run.apply(next).is_err(), run == before, "{next:?}");
            assert!(run.charms().len() <= run.slots() && run.slots() <= Rules::MAX_SLOTS.into());
            assert!(run.lives() <= Rules::MAX_LIVES);
            assert_eq!(run.lives() == 0, run.outcome() == Some(Outcome::Lost));
            let unsold = run.offers().iter().filter(|offer| !offer.is_sold);
            let charms = Vec::from_iter(unsold.filter_map(Offer::charm).chain(run.charms()));
            assert_eq!(BTreeSet::from_iter(charms.iter().map(|it| &it.id)).len(), charms.len());
        }
        let mut again = fresh;
        run.moves().iter().for_each(|&next| again.apply(next).unwrap());
        assert_eq!(again, run);
        outcomes.insert(run.outcome() == Some(Outcome::Won));
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn a_lost_level_costs_a_life_and_a_lost_boss_is_fought_again_on_a_new_chain() {
    let mut run = short_run(1);
    advance(&mut run, is_playing(StopKind::Level));
    run.apply(result(Outcome::Lost, 2)).unwrap();
    assert_eq!((run.lives(), run.gems(), run.next_places()[0].row), (3, 6, 1));

    advance(&mut run, is_playing(StopKind::Puzzle));
    run.apply(Move::Choice(Choice::Leave)).unwrap();
    advance(&mut run, is_playing(StopKind::Boss));
    let (boss, first_seed) = (run.place().unwrap(), run.game_plan().unwrap().seed);
    assert_eq!(run.apply(Move::Choice(Choice::Leave)), Err(IllegalMove::WrongStage));
    run.apply(result(Outcome::Lost, 0)).unwrap();
    assert_eq!((run.lives(), run.next_places()), (2, vec![boss]));
    advance(&mut run, is_playing(StopKind::Boss));
    assert_ne!(run.game_plan().unwrap().seed, first_seed);
    run.apply(result(Outcome::Won, 0)).unwrap();
    assert_eq!((run.outcome(), run.path().len()), (Some(Outcome::Won), 6));
}

#[test]
fn a_shop_takes_gems_sells_one_life_and_wants_a_slot_for_a_charm() {
    let mut run = short_run(2);
    advance(&mut run, |run| run.stage() == Stage::Draft);
    assert_eq!(run.apply(take(0, Some(0))), Err(IllegalMove::WrongSlot));
    run.apply(take(0, None)).unwrap();
    advance(&mut run, |run| run.stage() == Stage::Shop);
    let (life, restock) = (2, 3);
    run.apply(take(life, None)).unwrap();
    assert_eq!((run.lives(), run.gems()), (5, 4 + 9 - 4));

    let first_stock = run.offers()[..life].to_vec();
    run.apply(take(restock, None)).unwrap();
    assert!(run.offers().iter().all(|offer| !first_stock.contains(offer)));
    assert_eq!(run.apply(take(life, None)), Err(IllegalMove::NoSuchOffer));

    let (kept, ware) = (run.charms()[1].clone(), run.offers()[0].charm().unwrap().clone());
    assert_eq!(run.apply(take(0, None)), Err(IllegalMove::WrongSlot));
    run.apply(take(0, Some(0))).unwrap();
    assert_eq!(run.charms(), [ware, kept]);
}

#[test]
fn charms_of_one_family_wake_its_totems_for_as_long_as_they_are_held() {
    let rulebook = built_in();
    let mut counts = BTreeSet::new();
    for seed in 0..40 {
        let mut run = new_run(&rulebook, seed, 0, 1);
        let family = run.charms()[0].family;
        loop {
            advance(&mut run, |run| run.stage() == Stage::Draft || run.outcome().is_some());
            let offered = Vec::from_iter(run.offers().iter().filter_map(Offer::charm));
            assert!(rulebook.catalogue.totems().all(|totem| !offered.contains(&&totem.charm)));
            if offered.is_empty() {
                break;
            }
            // Once the slots are full, the first charm goes, which may put a totem back to sleep.
            let offer = offered.iter().position(|charm| charm.family == family).unwrap_or(0);
            run.apply(take(offer, run.needs_slot(&run.offers()[offer]).then_some(0))).unwrap();

            let held = run.charms().iter().filter(|charm| charm.family == family).count();
            let in_game = run.game_plan_at(Place::default()).unwrap().charms;
            let totems = in_game[run.charms().len()..].iter().filter(|it| it.family == family);
            let next = rulebook.catalogue.next_totem(family, run.charms());
            counts.insert((held, totems.count(), next.map(|(_, missing)| missing)));
        }
    }
    let expected =
        [(1, 0, Some(2)), (2, 0, Some(1)), (3, 1, Some(2)), (4, 1, Some(1)), (5, 2, None)];
    counts.retain(|(held, ..)| (1..=5).contains(held));
    assert_eq!(Vec::from_iter(counts), expected);
}

#[test]
fn the_ladder_opens_step_by_step_and_a_week_keeps_its_best_run() {
    let (rulebook, mut records) = (built_in(), ExpeditionRecords::default());
    let week = Week::of(date(2026, 12, 31));
    let weekly = Run::new(rulebook.clone(), RunStart::weekly(week, &rulebook.rules)).unwrap();
    let (mut won, mut abandoned) = (weekly.clone(), weekly);
    advance(&mut won, |run| run.outcome().is_some());
    abandoned.apply(Move::Choice(Choice::Abandon)).unwrap();
    let mut open_steps = Vec::new();
    for (file, run) in
        [("a.run", &abandoned), ("b.run", &won), ("b.run", &won), ("c.run", &abandoned)]
    {
        records.add(PastRun { file: file.to_owned(), summary: RunSummary::of(run).unwrap() });
        open_steps.push(records.open_steps(&rulebook.rules));
    }
    assert_eq!((open_steps, records.runs_played, records.runs_won), (vec![1, 2, 2, 2], 3, 1));
    assert_eq!(records.weeks[&week].outcome, Outcome::Won);
    assert_eq!(ExpeditionRecords::parse(records.to_toml().unwrap().as_bytes()), Ok(records));

    let other_seed = RunStart { seed: SeedCode::new(1), ..won.start().clone() };
    assert_eq!(Run::new(rulebook, other_seed), Err(StartError::NotTheWeeklyRun(week)));
}

#[test]
fn released_records_are_read_and_written_as_they_were() {
    let text = fixture("expeditions-1.toml");
    let records = ExpeditionRecords::parse(text.as_bytes()).unwrap();
    assert_eq!((records.steps_won["jade"], records.past_runs[0].summary.stops), (2, 15));
    assert_eq!(records.to_toml().unwrap().parse::<toml::Table>(), text.parse::<toml::Table>());
    let outside = text.replace("2027-01-01_", "../");
    assert!(ExpeditionRecords::parse(outside.as_bytes()).is_err());
}

#[test]
fn rules_that_cannot_be_played_are_refused() {
    let rules = fixture("expedition-1/expedition.toml");
    for (right, wrong, message) in [
        ("\"tremor\"]", "\"quake\"]", "there is no charm `quake`"),
        ("[\"shrine\"]", "[]", "the number of a row's stops must be from 1 to 4"),
        ("[\"shrine\"]", "[\"boss\"]", "a layout has no boss: one follows its last row"),
        ("jungle = {", "moon = {", "there is no world `moon`"),
        ("puzzle_par = 2", "puzzle_par = 9", "`puzzle_par` must be from 1 to 5"),
    ] {
        let changed = rules.replace(right, wrong);
        let (_, problem) = Rulebook::parse(changed.as_bytes(), CHARMS.as_bytes()).unwrap_err();
        assert_eq!(problem.message(), message);
    }
}

/// The fixture's rules and charms are not the built-in ones, as those of an old run are not. Its
/// choices also pin how maps are drawn and offers are dealt.
#[test]
fn a_released_run_verifies_by_its_own_rules_and_is_written_as_it_was() {
    let text = fixture("expedition-1/won.run");
    let log = RunLog::parse(text.as_bytes()).unwrap();
    assert_eq!(log.verify(&mut Simulation::default()), Ok(()));
    assert_eq!((log.run().outcome(), log.to_string()), (Some(Outcome::Won), text));
}

#[test]
fn a_changed_run_is_refused_at_its_line_or_fails_to_verify() {
    let text = fixture("expedition-1/won.run");
    let (number, won) = (1..).zip(text.lines()).find(|(_, it)| it.starts_with("won ")).unwrap();
    let changed = |from: &str, to: &str| RunLog::parse(text.replacen(from, to, 1).as_bytes());

    let problem = changed(won, "go 1").unwrap_err();
    let wrong_stage = ProblemCause::from(RunError::Move(IllegalMove::WrongStage));
    assert_eq!((problem.line(), problem.cause()), (Some(number), &wrong_stage));
    assert_eq!(changed("lives = 3", "lives = x").unwrap_err().line(), Some(4));
    let newer = ProblemCause::from(VersionError::Newer { found: 2, newest: 1 });
    assert_eq!(changed("zuma run 1", "zuma run 2").unwrap_err().cause(), &newer);

    let mismatch = |from: &str, to: &str| {
        changed(from, to).unwrap().verify(&mut Simulation::default()).unwrap_err()
    };
    let longer = mismatch(won, &won.replace("won ", "won 1"));
    assert_eq!(longer, RunMismatch { game: 1, cause: GameMismatch::OtherResult });
    assert_eq!(mismatch("push-back = 2", "push-back = 3").cause, GameMismatch::OtherCharms);
}
