//! Tests of winning and losing an arcade game, and of the steps after its end.

use super::test_game::{LOWER_TRACK, STRAIGHT_TRACK, TestGame, level};
use crate::{
    game::{Order, Steps},
    level::Power,
    rules::{Colour, Outcome},
    sim::{SimEvent, arcade::Shooter},
    track::{Angle, TrackPos},
};

/// The front ball is one cell from the pit.
const ROW_AT_THE_PIT: &str = "............AABCDBCDBCDBCDB";

/// Moves a chain on, so that its board rolls in the next step.
fn move_to_next_roll(test: &mut TestGame, track: usize) {
    let (mut chain, progress) = (test.chain_mut(track), TrackPos::CELL - TrackPos(1));
    chain.roll_progress = progress;
    let path = chain.path().clone();
    for ball in &mut chain.balls {
        ball.pos += progress;
        ball.point = path.point(ball.pos);
    }
}

#[test]
fn a_level_is_won_only_when_board_and_queue_are_empty() {
    let mut test = TestGame::new("............AA");
    test.chain_mut(0).queue.give_back(Colour::B);
    test.shoot_ball(Colour::A, 1);
    assert_eq!((test.row(), test.outcome()), (String::new(), None));

    let mut test = TestGame::new("............AA");
    test.shoot_ball(Colour::A, 1);
    assert_eq!(test.outcome(), Some(Outcome::Won));
}

#[test]
fn a_roll_or_a_wedge_into_the_pit_loses() {
    let mut test = TestGame::new(ROW_AT_THE_PIT);
    test.step_until(|test| test.outcome().is_some());
    assert_eq!((test.outcome(), test.game().danger()), (Some(Outcome::Lost), 100));

    let mut test = TestGame::new(ROW_AT_THE_PIT);
    test.shoot_ball(Colour::F, 3);
    assert_eq!(test.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_fatal_roll_waits_for_a_shot_in_the_air() {
    let mut test = TestGame::new(ROW_AT_THE_PIT);
    move_to_next_roll(&mut test, 0);
    test.shoot(Colour::A, test.aim_near_ball(0, 50));
    assert_eq!((test.row().as_str(), test.outcome()), ("BCDBCDBCDBCDB", None));
}

#[test]
fn a_fatal_roll_waits_no_longer_than_half_a_second() {
    let mut test = TestGame::new(ROW_AT_THE_PIT);
    move_to_next_roll(&mut test, 0);
    while test.outcome().is_none() {
        test.step(&[Order::Aim(Angle::default()), Order::Fire]);
    }
    assert_eq!(test.simulation.now(), Steps(31));
}

#[test]
fn a_click_after_the_end_does_not_fire() {
    let mut test = TestGame::new(ROW_AT_THE_PIT);
    move_to_next_roll(&mut test, 0);
    test.step(&[]);
    assert_eq!(test.outcome(), Some(Outcome::Lost));
    test.step(&[Order::Fire, Order::Swap]);
    assert!(test.simulation.events().is_empty() && test.simulation.projectiles().is_empty());
}

#[test]
fn a_shot_in_the_air_at_the_end_flies_off_and_changes_nothing() {
    let mut test = TestGame::new("............AA");
    test.fire(Colour::A, test.aim_near_ball(0, 50));
    test.fire(Colour::A, Angle::default());
    test.step_until(|test| test.outcome().is_some());
    let score = test.game().score.clone();
    assert_eq!(test.simulation.projectiles().len(), 1);
    test.wait(60);
    assert!(test.simulation.projectiles().is_empty());
    assert_eq!(*test.game().score, score);
}

#[test]
fn clearing_one_track_on_the_step_that_the_other_is_lost_ends_the_level_once() {
    let begin = || {
        let mut test = TestGame::with_rows(
            level(&[STRAIGHT_TRACK, LOWER_TRACK]),
            &["............AA", ROW_AT_THE_PIT],
        );
        test.fire(Colour::A, test.aim_near_ball(0, 50));
        test
    };
    let flight = begin().step_until(|test| test.row().is_empty());
    let mut test = begin();
    test.wait(flight.0 - 1);
    test.chain_mut(1).roll_progress = TrackPos::CELL;
    test.chain_mut(1).fatal_roll_delay = Steps::seconds(1);
    test.step(&[]);
    assert_eq!((test.row(), test.outcome()), (String::new(), Some(Outcome::Lost)));
    test.wait(10);
    assert_eq!(test.steps_with(|event| matches!(event, SimEvent::Ended(_))).len(), 1);
}

#[test]
fn the_shooter_keeps_the_colours_that_it_had_when_the_last_ball_goes() {
    let mut test = TestGame::new("............AAB");
    test.add_power(0, Power::Bomb);
    test.fire(Colour::A, test.aim_near_ball(0, 50));
    let mut shooter = test.simulation.world.resource_mut::<Shooter>();
    (shooter.loaded, shooter.next) = (Colour::A, Colour::B);
    test.step_until(|test| test.outcome().is_some());
    assert_eq!(test.game().shooter.visible_colours(), [Colour::A, Colour::B]);
}
