//! Winning, losing, and what follows.

use super::stage::{LOWER, STRAIGHT, Stage, level};
use crate::{
    formats::orders::{Order, Steps},
    rules::{Colour, Outcome},
    sim::Happening,
    track::{Angle, Place},
};

/// The front ball is one cell from the pit.
const BRINK: &str = "............AABCDBCDBCDBCDB";

/// Moves the roll on to the verge of its next tick.
fn hurry(stage: &mut Stage, track: usize) {
    let (mut chain, phase) = (stage.chain_mut(track), Place::CELL - Place(1));
    chain.phase = phase;
    let path = chain.path().clone();
    for bead in &mut chain.beads {
        bead.place += phase;
        bead.point = path.point(bead.place);
    }
}

#[test]
fn a_level_is_won_only_when_board_and_queue_are_empty() {
    let mut stage = Stage::new("............AA");
    stage.chain_mut(0).queue.give_back(Colour::B);
    stage.hit(Colour::A, 1);
    assert_eq!((stage.row(), stage.outcome()), (String::new(), None));

    let mut stage = Stage::new("............AA");
    stage.hit(Colour::A, 1);
    assert_eq!(stage.outcome(), Some(Outcome::Won));
}

#[test]
fn a_roll_or_a_wedge_into_the_pit_loses() {
    let mut stage = Stage::new(BRINK);
    stage.until(|stage| stage.outcome().is_some());
    assert_eq!((stage.outcome(), stage.game().danger()), (Some(Outcome::Lost), 100));

    let mut stage = Stage::new(BRINK);
    stage.hit(Colour::F, 3);
    assert_eq!(stage.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_fatal_roll_waits_for_a_shot_in_the_air() {
    let mut stage = Stage::new(BRINK);
    hurry(&mut stage, 0);
    stage.shoot(Colour::A, stage.aim_by(0, 50));
    assert_eq!((stage.row().as_str(), stage.outcome()), ("BCDBCDBCDBCDB", None));
}

#[test]
fn but_no_longer_than_half_a_second() {
    let mut stage = Stage::new(BRINK);
    hurry(&mut stage, 0);
    while stage.outcome().is_none() {
        stage.step(&[Order::Aim(Angle::default()), Order::Fire]);
    }
    assert_eq!(stage.simulation.now(), Steps(31));
}

#[test]
fn a_click_after_the_end_does_not_fire() {
    let mut stage = Stage::new(BRINK);
    hurry(&mut stage, 0);
    stage.step(&[]);
    assert_eq!(stage.outcome(), Some(Outcome::Lost));
    stage.step(&[Order::Fire, Order::Swap]);
    assert!(stage.simulation.happenings().is_empty() && stage.simulation.projectiles().is_empty());
}

#[test]
fn a_shot_in_the_air_at_the_end_flies_off_and_changes_nothing() {
    let mut stage = Stage::new("............AA");
    stage.fire(Colour::A, stage.aim_by(0, 50));
    stage.fire(Colour::A, Angle::default());
    stage.until(|stage| stage.outcome().is_some());
    let score = stage.game().score.clone();
    assert_eq!(stage.simulation.projectiles().len(), 1);
    stage.wait(60);
    assert!(stage.simulation.projectiles().is_empty());
    assert_eq!(*stage.game().score, score);
}

#[test]
fn clearing_one_track_on_the_step_that_the_other_is_lost_ends_the_level_once() {
    let begin = || {
        let mut stage = Stage::on(level(&[STRAIGHT, LOWER]), &["............AA", BRINK]);
        stage.fire(Colour::A, stage.aim_by(0, 50));
        stage
    };
    let flight = begin().until(|stage| stage.row().is_empty());
    let mut stage = begin();
    stage.wait(flight.0 - 1);
    stage.chain_mut(1).phase = Place::CELL;
    stage.chain_mut(1).reprieve = Steps::seconds(1);
    stage.step(&[]);
    assert_eq!((stage.row(), stage.outcome()), (String::new(), Some(Outcome::Lost)));
    stage.wait(10);
    assert_eq!(stage.times(|it| matches!(it, Happening::Ended(_))).len(), 1);
}
