//! Tests of the shooter on a rail and on pads.

use super::test_game::{STRAIGHT_TRACK, TestGame};
use crate::{
    game::{Order, Steps},
    level::{Level, RailSide, RailStop},
    rules::Colour,
    sim::SimEvent,
    track::{Angle, Point, TrackPos},
};

const RAIL: &str = "rail = [[280, 600], [1320, 600]]";
const PADS: &str = "pads = [[400, 600], [1200, 600]]";

fn game_with(mount: &str) -> TestGame {
    let text =
        format!("version = 2\nname = 'Test'\n{mount}\ntempo = 0.2\n[[track]]\n{STRAIGHT_TRACK}");
    TestGame::with_rows(Level::parse(text.as_bytes()).unwrap(), &["...AAB...........CCD"])
}

fn glide(cells: i32, side: RailSide) -> Order {
    Order::Glide(RailStop { pos: TrackPos::cells(cells), side })
}

/// Steps until a shot is fired, and returns the point that it left from.
fn first_shot(test: &mut TestGame) -> [f32; 2] {
    test.step_until(|test| !test.simulation.projectiles().is_empty());
    test.simulation.projectiles()[0].previous_point.as_units().map(f32::round)
}

#[test]
fn on_a_rail_the_shooter_starts_in_the_middle_facing_the_track_and_cannot_be_turned() {
    let mut test = game_with(RAIL);
    test.step(&[Order::Aim(Angle::default()), Order::Fire]);
    assert_eq!(first_shot(&mut test), [800.0, 556.0]);
    test.step(&[glide(10, RailSide::Right)]);
    assert_eq!(test.game().shooter.aim, Angle::from_offset(Point::from_units([0.0, 52.0])));
}

#[test]
fn a_shot_leaves_from_where_it_was_ordered_though_the_pointer_moves_on() {
    let mut test = game_with(RAIL);
    test.load_colour(Colour::A);
    test.step(&[glide(0, RailSide::Left), Order::Fire, glide(99, RailSide::Left)]);
    assert_eq!(first_shot(&mut test), [280.0, 556.0]);
    assert!(test.simulation.now() <= Steps(8));
    test.wait(30);
    assert_eq!(test.game().shooter.point.as_units().map(f32::round), [1320.0, 600.0]);
    assert!(test.row().starts_with('B'));
}

#[test]
fn a_hop_takes_a_fifth_of_a_second_and_a_click_during_it_fires_on_landing() {
    let mut test = game_with(PADS);
    test.step(&[Order::Hop(1), Order::Aim(Angle::UP), Order::Fire]);
    assert_eq!(first_shot(&mut test), [1200.0, 556.0]);
    assert_eq!(
        test.steps_with(|event| matches!(event, SimEvent::HopEnded(_) | SimEvent::Fired)),
        [12, 12]
    );
}

#[test]
fn a_hop_to_its_own_pad_or_to_none_does_nothing() {
    let mut test = game_with(PADS);
    test.step(&[Order::Hop(0), Order::Hop(2), glide(3, RailSide::Left)]);
    assert!(test.log.is_empty() && test.game().shooter.point == Point::from_units([400.0, 600.0]));
}
