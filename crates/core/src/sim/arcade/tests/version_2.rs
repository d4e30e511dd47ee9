//! What version 2 adds to a game: its score, gems and goals.

use super::test_game::{STRAIGHT, TestGame, level, newer, still};
use crate::{
    game::{SimVersion, Steps},
    level::{Goal, Level},
    rules::{Colour, Outcome},
    sim::{SimEvent, arcade::Gem},
    track::{Angle, Point},
};

const GEM: [f64; 2] = [800.0, 100.0];

fn gem(test: &TestGame) -> Option<&Gem> {
    test.simulation.all().next().map(|(_, gem)| gem)
}

#[test]
fn only_the_chains_own_balls_pay() {
    let mut test = still(newer(&[STRAIGHT]), &["...........BCAD"]);
    test.hit(Colour::A, 2);
    test.wait(30);
    test.hit(Colour::A, 2);
    assert_eq!((test.bursts()[0].balls.len(), test.game().score.total()), (3, 10));
}

#[test]
fn the_multiplier_climbs_with_clears_and_falls_with_a_miss_and_with_waiting() {
    let climbed = || {
        let mut test = still(newer(&[STRAIGHT]), &["........FAABBCCAABB"]);
        while test.row() != "F" {
            test.shoot(test.front().colour, test.aim_by(test.chain().balls.len() - 1, -50));
        }
        test
    };
    let mut test = climbed();
    assert_eq!(Vec::from_iter(test.bursts().iter().map(|it| it.points)), [20, 20, 20, 40, 40]);
    test.shoot(Colour::F, Angle::UP.turned(Angle::TURN / 2));
    assert_eq!(test.game().score.multiplier, 1);

    let waited = climbed().until(|test| test.game().score.multiplier == 1);
    assert!((Steps::seconds(1)..Steps::seconds(3)).contains(&waited), "{waited:?}");
}

#[test]
fn a_multiplier_that_hovers_is_announced_once() {
    let mut test = still(newer(&[STRAIGHT]), &["........FAABBCCAABB"]);
    for _ in 0..4 {
        test.until(|test| test.game().score.multiplier == 1);
        test.shoot(test.front().colour, test.aim_by(test.chain().balls.len() - 1, -50));
    }
    assert_eq!(test.game().score.multiplier, 2);
    assert_eq!(test.times(|it| *it == SimEvent::MultiplierRose(2)).len(), 1);
}

#[test]
fn two_gaps_pay_three_times_as_much_as_one_but_not_in_version_1() {
    let through = |version, second: &str| {
        let lanes = [370, 250, 130].map(|y| format!("points = [[70, {y}], [1530, {y}]]"));
        let tracks = lanes.iter().flat_map(|lane| level(&[lane]).tracks);
        let level = Level { version, tracks: tracks.collect(), ..level(&[STRAIGHT]) };
        let mut test = still(level, &["...........C...D", second, "............AAAB"]);
        test.shoot(Colour::A, Angle::UP);
        test.game().score.gaps
    };
    assert_eq!(through(SimVersion::V2, ".........CD"), 450);
    assert_eq!(through(SimVersion::V2, "...........C...D"), 3 * 450);
    assert_eq!(through(SimVersion::V1, "...........C...D"), 450);
}

#[test]
fn the_time_under_par_agrees_with_the_clock() {
    let mut test = still(Level { par: 10, ..newer(&[STRAIGHT]) }, &["............AA"]);
    test.shoot(Colour::A, test.aim_at_cell(14));
    assert_eq!((test.simulation.now().clock(), test.game().score.spare_time), ("0:00".into(), 250));
}

#[test]
fn a_gem_shows_only_behind_the_chain_and_takes_a_shot_through_it() {
    let with_gem = || Level { gems: vec![Point::from_units(GEM)], ..newer(&[STRAIGHT]) };
    let mut open = still(with_gem(), &["..ABAB"]);
    open.wait(1200);
    assert!(open.times(|it| matches!(it, SimEvent::GemAppeared(_))).is_empty());

    let mut test = still(with_gem(), &["...........BAAAC"]);
    test.until(|test| gem(test).is_some());
    test.shoot(Colour::A, Angle::UP);
    assert_eq!((gem(&test).is_some(), test.game().score.gems), (true, 0));
    test.shoot(Colour::B, Angle::UP);
    assert_eq!((gem(&test).is_some(), test.game().score.gems), (false, 200));
    assert_eq!(test.game().score.multiplier, 2);
}

#[test]
fn a_gem_goes_after_ten_seconds() {
    let level = Level { gems: vec![Point::from_units(GEM)], ..newer(&[STRAIGHT]) };
    let mut test = still(level, &["...........BAAAC"]);
    test.until(|test| gem(test).is_some());
    assert_eq!(test.until(|test| gem(test).is_none()), Steps::seconds(10));
}

#[test]
fn a_full_quota_closes_the_gates_and_the_chain_recoils() {
    let track = format!("{STRAIGHT}\nballs = 20\nrush = 14\nopening = 'BBBBBBBBBBBB ACAC'");
    let mut test = TestGame::opening(Level { goal: Goal::Quota(100), ..newer(&[&track]) });
    test.until(|test| test.chain().balls.len() == 16);
    assert!(test.chain().queue.len() > 20, "the chain has no end yet");
    test.hit(Colour::B, 13);
    assert_eq!(test.times(|it| *it == SimEvent::GatesClosed), [test.simulation.now().0]);
    let (left, front) = (test.game().balls_left(), test.front().pos);
    test.wait(15);
    assert!(left == 4 && test.front().pos < front);
    // What rolls back through a closed gate is gone.
    test.wait(600);
    assert!(test.game().balls_left() < left && test.chain().queue.is_empty());
}

#[test]
fn a_timed_level_is_won_by_lasting_and_pays_for_the_track_ahead_of_the_chain() {
    let mut test = TestGame::opening(Level { goal: Goal::Timed(10), ..newer(&[STRAIGHT]) });
    assert_eq!(test.until(|test| test.outcome().is_some()), Steps::seconds(10));
    let spare = 10 * test.game().cells_from_pit();
    assert_eq!((test.outcome(), test.game().score.spare_track), (Some(Outcome::Won), spare));
}

#[test]
fn the_last_balls_after_the_gates_load_the_beam_once() {
    let mut test =
        still(Level { goal: Goal::Quota(20), ..newer(&[STRAIGHT]) }, &["..........BCAADEF"]);
    test.hit(Colour::A, 2);
    assert_eq!(test.game().shooter.armed.map(|it| it.shots), Some(5));
    test.wait(10);
    test.hit(Colour::A, 0);
    assert_eq!(
        (test.row().as_str(), test.times(|it| *it == SimEvent::LastBalls).len()),
        ("C..DEF", 1)
    );
}
