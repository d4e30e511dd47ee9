//! Tests of what version 2 adds to a game: its scoring, the multiplier, gems, quotas and time
//! limits.

use super::test_game::{STRAIGHT_TRACK, TestGame, level, level_v2, with_paused_chains};
use crate::{
    game::{SimVersion, Steps},
    level::{Goal, Level},
    rules::{Colour, Outcome},
    sim::{SimEvent, arcade::Gem},
    track::{Angle, Point},
};

const GEM: [f64; 2] = [800.0, 100.0];

fn gem(test: &TestGame) -> Option<&Gem> {
    test.simulation.entities_with().next().map(|(_, gem)| gem)
}

#[test]
fn only_the_chains_own_balls_pay() {
    let mut test = with_paused_chains(level_v2(&[STRAIGHT_TRACK]), &["...........BCAD"]);
    test.shoot_ball(Colour::A, 2);
    test.wait(30);
    test.shoot_ball(Colour::A, 2);
    assert_eq!((test.bursts()[0].balls.len(), test.game().score.total()), (3, 10));
}

#[test]
fn the_multiplier_climbs_with_clears_and_falls_with_a_miss_and_with_waiting() {
    let climbed = || {
        let mut test = with_paused_chains(level_v2(&[STRAIGHT_TRACK]), &["........FAABBCCAABB"]);
        while test.row() != "F" {
            test.shoot(test.front().colour, test.aim_near_ball(test.chain().balls.len() - 1, -50));
        }
        test
    };
    let mut test = climbed();
    assert_eq!(
        Vec::from_iter(test.bursts().iter().map(|burst| burst.points)),
        [20, 20, 20, 40, 40]
    );
    test.shoot(Colour::F, Angle::UP.turned(Angle::TURN / 2));
    assert_eq!(test.game().score.multiplier, 1);

    let waited = climbed().step_until(|test| test.game().score.multiplier == 1);
    assert!((Steps::seconds(1)..Steps::seconds(3)).contains(&waited), "{waited:?}");
}

#[test]
fn waiting_counts_from_the_step_in_which_a_ball_leaves_the_gate_however_soon_after_a_clear() {
    let game = || {
        let mut test = TestGame::with_rows(level_v2(&[STRAIGHT_TRACK]), &["A..........BB"]);
        test.chain_mut(0).pause = Steps(60);
        test
    };
    let mut untouched = game();
    while !untouched.chain().is_exposed(untouched.chain().balls[0].pos) {
        untouched.step(&[]);
    }
    let (leaves_gate_at, mut times_to_the_next_ball) = (untouched.simulation.now().0, Vec::new());
    for delay in leaves_gate_at - 60..leaves_gate_at {
        let mut test = game();
        test.wait(delay);
        test.shoot(Colour::B, test.aim_near_ball(1, 30));
        let (full, cleared_at) = (test.game().multiplier_progress(), test.simulation.now());
        while !test.chain().is_exposed(test.front().pos) {
            test.step(&[]);
        }
        let time_to_the_next_ball = test.simulation.now() - cleared_at;
        if time_to_the_next_ball > Steps::ZERO {
            test.wait(29);
            assert_eq!(test.game().multiplier_progress(), full);
            test.wait(5);
            assert!(test.game().multiplier_progress() < full, "{time_to_the_next_ball:?}");
        }
        times_to_the_next_ball.push(time_to_the_next_ball);
    }
    assert!(times_to_the_next_ball.contains(&Steps(1)));
}

#[test]
fn a_multiplier_that_hovers_is_announced_once() {
    let mut test = with_paused_chains(level_v2(&[STRAIGHT_TRACK]), &["........FAABBCCAABB"]);
    for _ in 0..4 {
        test.step_until(|test| test.game().score.multiplier == 1);
        test.shoot(test.front().colour, test.aim_near_ball(test.chain().balls.len() - 1, -50));
    }
    assert_eq!(test.game().score.multiplier, 2);
    assert_eq!(test.steps_with(|event| *event == SimEvent::MultiplierRose(2)).len(), 1);
}

#[test]
fn two_gaps_pay_three_times_as_much_as_one_but_not_in_version_1() {
    let gap_points = |version, second: &str| {
        let track_keys = [370, 250, 130].map(|y| format!("points = [[70, {y}], [1530, {y}]]"));
        let tracks = track_keys.iter().flat_map(|keys| level(&[keys]).tracks);
        let level = Level { version, tracks: tracks.collect(), ..level(&[STRAIGHT_TRACK]) };
        let mut test = with_paused_chains(level, &["...........C...D", second, "............AAAB"]);
        test.shoot(Colour::A, Angle::UP);
        test.game().score.gaps
    };
    assert_eq!(gap_points(SimVersion::V2, ".........CD"), 450);
    assert_eq!(gap_points(SimVersion::V2, "...........C...D"), 3 * 450);
    assert_eq!(gap_points(SimVersion::V1, "...........C...D"), 450);
}

#[test]
fn the_time_under_par_agrees_with_the_clock() {
    let mut test = with_paused_chains(
        Level { par_seconds: 10, ..level_v2(&[STRAIGHT_TRACK]) },
        &["............AA"],
    );
    test.shoot(Colour::A, test.aim_at_cell(14));
    assert_eq!(
        (test.simulation.now().format_clock(), test.game().score.spare_time),
        ("0:00".into(), 250)
    );
}

#[test]
fn a_gem_shows_only_behind_the_chain_and_takes_a_shot_through_it() {
    let with_gem = || Level { gems: vec![Point::from_units(GEM)], ..level_v2(&[STRAIGHT_TRACK]) };
    let mut open = with_paused_chains(with_gem(), &["..ABAB"]);
    open.wait(1200);
    assert!(open.steps_with(|event| matches!(event, SimEvent::GemAppeared(_))).is_empty());

    let mut test = with_paused_chains(with_gem(), &["...........BAAAC"]);
    test.step_until(|test| gem(test).is_some());
    test.shoot(Colour::A, Angle::UP);
    assert_eq!((gem(&test).is_some(), test.game().score.gems), (true, 0));
    test.shoot(Colour::B, Angle::UP);
    assert_eq!((gem(&test).is_some(), test.game().score.gems), (false, 200));
    assert_eq!(test.game().score.multiplier, 2);
}

#[test]
fn a_gem_goes_after_ten_seconds() {
    let level = Level { gems: vec![Point::from_units(GEM)], ..level_v2(&[STRAIGHT_TRACK]) };
    let mut test = with_paused_chains(level, &["...........BAAAC"]);
    test.step_until(|test| gem(test).is_some());
    assert_eq!(test.step_until(|test| gem(test).is_none()), Steps::seconds(10));
}

#[test]
fn a_full_quota_closes_the_gates_and_the_chain_recoils() {
    let track = format!("{STRAIGHT_TRACK}\nballs = 20\nrush = 14\nopening = 'BBBBBBBBBBBB ACAC'");
    let mut test = TestGame::from_start(Level { goal: Goal::Quota(100), ..level_v2(&[&track]) });
    test.step_until(|test| test.chain().balls.len() == 16);
    assert!(test.chain().queue.len() > 20, "the chain has no end yet");
    test.shoot_ball(Colour::B, 13);
    assert_eq!(test.steps_with(|event| *event == SimEvent::GatesClosed), [test.simulation.now().0]);
    let (left, front) = (test.game().balls_left(), test.front().pos);
    test.wait(15);
    assert!(left == 4 && test.front().pos < front);
    // What rolls back through a closed gate is gone.
    test.wait(600);
    assert!(test.game().balls_left() < left && test.chain().queue.is_empty());
}

#[test]
fn a_timed_level_is_won_by_lasting_and_pays_for_the_track_ahead_of_the_chain() {
    let mut test =
        TestGame::from_start(Level { goal: Goal::Timed(10), ..level_v2(&[STRAIGHT_TRACK]) });
    assert_eq!(test.step_until(|test| test.outcome().is_some()), Steps::seconds(10));
    let spare = 10 * test.cells_from_pit();
    assert_eq!((test.outcome(), test.game().score.spare_track), (Some(Outcome::Won), spare));
}

#[test]
fn the_last_balls_after_the_gates_load_the_beam_once() {
    let mut test = with_paused_chains(
        Level { goal: Goal::Quota(20), ..level_v2(&[STRAIGHT_TRACK]) },
        &["..........BCAADEF"],
    );
    test.shoot_ball(Colour::A, 2);
    assert_eq!(test.game().shooter.loaded_weapon.map(|weapon| weapon.shots), Some(5));
    test.wait(10);
    test.shoot_ball(Colour::A, 0);
    assert_eq!(
        (
            test.row().as_str(),
            test.steps_with(|event| *event == SimEvent::FinishingBeamLoaded).len()
        ),
        ("C..DEF", 1)
    );
}
