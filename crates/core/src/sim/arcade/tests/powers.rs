//! Tests of Bomb, Wipe, Slow and Reverse, and of how balls are marked with power-ups.

use super::test_game::{LOWER_TRACK, STRAIGHT_TRACK, TestGame, level};
use crate::{
    game::Steps,
    level::{Level, Power},
    rules::Colour,
    sim::{BurstCause, SimEvent, arcade::Powers},
    track::TrackPos,
};

/// Marks the first `F` ball with `power`, and clears its pair.
fn set_off(test: &mut TestGame, power: Power) {
    let index = test.chain().balls.iter().position(|ball| ball.colour == Colour::F).unwrap();
    test.add_power(index, power);
    test.shoot(Colour::F, test.aim_near_ball(index, 50));
    assert!(!test.steps_with(|event| matches!(event, SimEvent::PowerUsed { .. })).is_empty());
}

#[test]
fn a_bomb_takes_the_balls_near_it_on_any_track() {
    let tracks = ["points = [[70, 300], [1530, 300]]", STRAIGHT_TRACK];
    let mut test =
        TestGame::with_rows(level(&tracks), &["........ABCDEFFABCD", "..........ABCDEAB"]);
    set_off(&mut test, Power::Bomb);
    let rows: Vec<_> = test.simulation.boards().map(|board| board.to_string()).collect();
    assert_eq!(rows, ["........ABC.....BCD.........", "..........AB...AB..........."]);
}

#[test]
fn a_wipe_takes_every_ball_of_its_colour() {
    let mut test =
        TestGame::with_rows(level(&[STRAIGHT_TRACK, LOWER_TRACK]), &["..........ABFFCFD", "AFB"]);
    set_off(&mut test, Power::Wipe);
    let left: Vec<_> =
        test.simulation.boards().map(|board| board.to_string().replace('.', "")).collect();
    assert_eq!(left, ["ABCD", "AB"]);
    assert_eq!(test.game().score.balls, 50);
}

#[test]
fn a_blast_sets_off_the_marks_that_it_takes() {
    let mut test = TestGame::new(".......ABCDEAFFBCDEA");
    test.add_power(5, Power::Wipe);
    set_off(&mut test, Power::Bomb);
    assert!(!test.row().contains('A'));
    assert_eq!(test.bursts().iter().filter(|burst| burst.cause == BurstCause::Power).count(), 2);
}

#[test]
fn slow_quarters_the_tempo_for_eight_seconds() {
    let mut test =
        TestGame::with_rows(Level { tempo: 60, ..level(&[STRAIGHT_TRACK]) }, &["..........ABFF"]);
    test.wait(30);
    let usual = test.chain().speed;
    set_off(&mut test, Power::Slow);
    test.wait(8 * 60 - 5);
    assert_eq!(test.chain().speed, usual.percent(25));
    test.wait(40);
    assert_eq!(test.chain().speed, usual);
}

#[test]
fn reverse_rolls_every_group_back_for_three_seconds() {
    let mut test = TestGame::new("...........ABFFCD");
    set_off(&mut test, Power::Reverse);
    let start = test.chain().balls[0].pos;
    let has_ended =
        |test: &TestGame| test.powers().reverse_left(test.simulation.now()) == Steps::ZERO;
    assert!(test.step_until(has_ended) >= Steps(179));
    assert_eq!(test.row(), "ABCD");
    assert_eq!((start - test.chain().balls[0].pos).0 / TrackPos::CELL.0, 8);
}

#[test]
fn balls_that_reverse_through_the_gate_come_out_again_in_order() {
    let level = Level { tempo: 300, ..level(&[STRAIGHT_TRACK]) };
    let mut test = TestGame::with_rows(level, &["ABCD"]);
    test.simulation.world.resource_mut::<Powers>().reverse_until = Steps::seconds(3);
    test.step_until(|test| test.row().is_empty());
    assert_eq!((test.outcome(), test.game().balls_left()), (None, 4));
    test.step_until(|test| test.row() == "ABCD");
}

#[test]
fn marks_are_of_the_levels_kinds_and_fade() {
    let level = Level { powers: vec![Power::Slow], ..level(&[STRAIGHT_TRACK]) };
    let mut test = TestGame::with_rows(level, &["..ABCD"]);
    test.step_until(|test| !test.powers().marks.is_empty());
    let first = test.powers().marks[0];
    assert_eq!(first.power, Power::Slow);
    let has_faded =
        |test: &TestGame| test.powers().marks.iter().all(|mark| mark.ball != first.ball);
    assert_eq!(test.step_until(has_faded), Steps::seconds(12));
}
