//! Tests of the turn-based game: the simulation's answers against worked examples, and against the
//! independent model in `model.rs`.

use proptest::prelude::*;

use super::model;
use crate::{
    game::{Contest, Order},
    rng::Rng,
    rules::{Cell, Colour, Edge, Ruleset, Shot},
    sim::{Runner, Simulation, turns::TurnPace},
};

fn step_until_still(simulation: &mut Simulation, orders: &[Order]) {
    simulation.step(orders);
    while !simulation.turns().unwrap().is_still(simulation.now()) {
        simulation.step(&[]);
    }
}

/// The answer at the window's pace. All the clicks come in one step, so this also shows that none
/// is lost.
fn animated_answer(simulation: &mut Simulation, contest: &Contest, readings: Ruleset) -> String {
    simulation.load_turns(contest, readings, TurnPace::Animated);
    let clicks: Vec<_> =
        contest.shots.iter().flat_map(|shot| [Order::SelectCell(shot.cell), Order::Fire]).collect();
    step_until_still(simulation, &clicks);
    simulation.take_answer().unwrap().to_string()
}

fn small_contest() -> impl Strategy<Value = Contest> {
    (1..=4_usize, 1..40_u32).prop_flat_map(|(colours, length)| {
        let colour = || prop::sample::select(&Colour::ALL[..colours]);
        let shot =
            (colour(), 1..=length).prop_map(|(colour, cell)| Shot { colour, cell: Cell(cell) });
        (prop::collection::vec(colour(), 0..=length as usize), prop::collection::vec(shot, 0..14))
            .prop_map(move |(balls, shots)| Contest { title: None, length, balls, shots })
    })
}

#[test]
fn the_worked_contest_files_give_their_answers() {
    let mut runner = Runner::default();
    for (file, answer, past_end) in [
        ("12 5 2/ABBAC/B 3/D 12", "1/..A.AC....../", "1/..A.AC....../"),
        ("12 5 1/AABBA/B 4", "0/1/", "0/1/"),
        ("6 3 4/ABC/D 1/D 1/D 6/D 6", "-1/3/", "-1/3/"),
        ("5 3 1/ABC/D 2", "-1/1/", "1/.DABC/"),
        ("4 3 1/AAA/A 3", "-1/1/", "0/1/"),
        ("4 2 1/AB/C 4", "-1/1/", "1/.ABC/"),
        ("6 2 0/AB", "1/AB..../", "1/AB..../"),
        ("3 3 0/ABC", "-1/0/", "1/ABC/"),
        ("5 0 0", "0/0/", "0/0/"),
    ] {
        let contest = Contest::parse(file.replace('/', "\n").as_bytes()).unwrap();
        for (edge, expected) in [(Edge::LastCell, answer), (Edge::PastEnd, past_end)] {
            let readings = Ruleset { edge, ..Ruleset::default() };
            assert_eq!(
                runner.run_with_ruleset(&contest, readings).to_string().replace('\n', "/"),
                expected,
                "{file}"
            );
        }
    }
}

#[test]
fn undo_takes_back_even_the_last_shot_of_a_won_game() {
    let contest = Contest::parse(b"12 5 2\nAABBA\nC 1\nB 1").unwrap();
    let mut simulation = Simulation::default();
    simulation.load_turns(&contest, Ruleset::default(), TurnPace::Animated);
    step_until_still(
        &mut simulation,
        &[Order::SelectCell(Cell(12)), Order::Fire, Order::SelectCell(Cell(5)), Order::Fire],
    );
    assert!(simulation.ending().is_some());
    step_until_still(&mut simulation, &[Order::Undo]);
    assert_eq!(simulation.turns().unwrap().remaining(), [Colour::B]);
    assert_eq!(simulation.take_answer().unwrap().to_string(), "1\n.AABBA......\n");
}

/// A contest with enough balls for a slot tree of three levels. The first shots crowd a few leaves,
/// which split. The later ones clear them, so that pushes from behind empty and merge them.
fn large_contest(seed: u64) -> Contest {
    let mut rng = Rng::new(seed, 0);
    let count = 26_000 + rng.below(9000);
    let mut balls = Vec::new();
    while balls.len() < count as usize {
        let row = if rng.percent(1) { rng.below(1800) } else { 1 + rng.below(2) };
        balls.extend(std::iter::repeat_n(rng.pick(&Colour::ALL[..3]).unwrap(), row as usize));
    }
    let shot = |t: u32| {
        let (colours, reach) = if t < 1500 { (6, 900) } else { (3, count) };
        Shot {
            colour: Colour::ALL[rng.below(colours) as usize],
            cell: Cell(t + 1 + rng.below(reach)),
        }
    };
    let shots = (0..7000).map(shot).collect();
    Contest { title: None, length: 60_000, balls, shots }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(600))]

    #[test]
    fn every_reading_agrees_with_the_model_at_both_paces(contest in small_contest()) {
        let mut runner = Runner::default();
        for readings in Ruleset::all() {
            let expected = model::answer(&contest, readings);
            let instant = runner.run_with_ruleset(&contest, readings).to_string();
            let animated = animated_answer(&mut runner.simulation, &contest, readings);
            prop_assert_eq!(&instant, &expected, "{}", readings);
            prop_assert_eq!(&animated, &expected, "{}", readings);
        }
    }
}

#[test]
fn large_boards_agree_with_the_model_under_every_reading() {
    let mut runner = Runner::default();
    for (seed, readings) in (0..).zip(Ruleset::all()) {
        let contest = large_contest(seed);
        assert!(
            runner.run_with_ruleset(&contest, readings).to_string()
                == model::answer(&contest, readings),
            "seed {seed}"
        );
    }
}
