//! The four power-ups, and their marks.

use super::stage::{LOWER, STRAIGHT, Stage, level};
use crate::{
    formats::{
        level::{Level, Power},
        orders::Steps,
    },
    rules::Colour,
    sim::{Cause, Happening, arcade::Powers},
    track::Place,
};

/// Clears the first pair of `F`, one of which has the mark.
fn set_off(stage: &mut Stage, power: Power) {
    let index = stage.chain().beads.iter().position(|bead| bead.colour == Colour::F).unwrap();
    stage.mark(index, power);
    stage.shoot(Colour::F, stage.aim_by(index, 50));
    assert!(!stage.times(|it| matches!(it, Happening::PowerUsed { .. })).is_empty());
}

#[test]
fn a_bomb_takes_the_balls_near_it_on_any_track() {
    let tracks = ["points = [[70, 300], [1530, 300]]", STRAIGHT];
    let mut stage = Stage::on(level(&tracks), &["........ABCDEFFABCD", "..........ABCDEAB"]);
    set_off(&mut stage, Power::Bomb);
    let rows: Vec<_> = stage.simulation.boards().map(|board| board.to_string()).collect();
    assert_eq!(rows, ["........ABC.....BCD.........", "..........AB...AB..........."]);
}

#[test]
fn a_wipe_takes_every_ball_of_its_colour() {
    let mut stage = Stage::on(level(&[STRAIGHT, LOWER]), &["..........ABFFCFD", "AFB"]);
    set_off(&mut stage, Power::Wipe);
    let left: Vec<_> =
        stage.simulation.boards().map(|it| it.to_string().replace('.', "")).collect();
    assert_eq!(left, ["ABCD", "AB"]);
    assert_eq!(stage.game().score.balls, 50);
}

#[test]
fn a_blast_sets_off_the_marks_that_it_takes() {
    let mut stage = Stage::new(".......ABCDEAFFBCDEA");
    stage.mark(5, Power::Wipe);
    set_off(&mut stage, Power::Bomb);
    assert!(!stage.row().contains('A'));
    assert_eq!(stage.bursts().iter().filter(|burst| burst.cause == Cause::Power).count(), 2);
}

#[test]
fn slow_quarters_the_tempo_for_eight_seconds() {
    let mut stage = Stage::on(Level { tempo: 60, ..level(&[STRAIGHT]) }, &["..........ABFF"]);
    stage.wait(30);
    let usual = stage.chain().speed;
    set_off(&mut stage, Power::Slow);
    stage.wait(8 * 60 - 5);
    assert_eq!(stage.chain().speed, usual.percent(25));
    stage.wait(40);
    assert_eq!(stage.chain().speed, usual);
}

#[test]
fn reverse_rolls_every_group_back_for_three_seconds() {
    let mut stage = Stage::new("...........ABFFCD");
    set_off(&mut stage, Power::Reverse);
    let start = stage.chain().beads[0].place;
    assert!(stage.until(|stage| stage.game().powers.reverse == Steps::ZERO) >= Steps(179));
    assert_eq!(stage.row(), "ABCD");
    assert_eq!((start - stage.chain().beads[0].place).0 / Place::CELL.0, 8);
}

#[test]
fn balls_that_reverse_through_the_gate_come_out_again_in_order() {
    let level = Level { tempo: 300, ..level(&[STRAIGHT]) };
    let mut stage = Stage::on(level, &["ABCD"]);
    stage.simulation.world.resource_mut::<Powers>().reverse = Steps::seconds(3);
    stage.until(|stage| stage.row().is_empty());
    assert_eq!((stage.outcome(), stage.game().balls_left()), (None, 4));
    stage.until(|stage| stage.row() == "ABCD");
}

#[test]
fn marks_are_of_the_levels_kinds_and_fade() {
    let level = Level { powers: vec![Power::Slow], ..level(&[STRAIGHT]) };
    let mut stage = Stage::on(level, &["..ABCD"]);
    let marked = |stage: &Stage| stage.chain().beads.iter().position(|bead| bead.mark.is_some());
    stage.until(|stage| marked(stage).is_some());
    let index = marked(&stage).unwrap();
    assert_eq!(stage.chain().beads[index].mark.unwrap().0, Power::Slow);
    assert_eq!(stage.until(|stage| stage.chain().beads[index].mark.is_none()), Steps::seconds(12));
}
