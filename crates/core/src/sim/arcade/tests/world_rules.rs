//! Stone, frost, fuses, the tide and mirrors, played.

use super::test_game::{STRAIGHT, TestGame, newer, still};
use crate::{
    game::Steps,
    level::{CoatShares, Level, Pool, Tide},
    rules::{Colour, Outcome},
    sim::{
        Cause, SimEvent,
        arcade::{Coat, Drag},
    },
    track::{Angle, Length, Mirror, Point},
};

fn coated() -> Level {
    Level { coats: CoatShares { fuse: 1, ..CoatShares::default() }, ..newer(&[STRAIGHT]) }
}

fn point(x: f64, y: f64) -> Point {
    Point::from_units([x, y])
}

#[test]
fn balls_come_coated_in_the_levels_shares() {
    let track = "rush = 100\nballs = 100\ncorners = 70\npoints = [[70, 130], [1530, 130], [1530, 290], [70, 290], [70, 680], [1530, 680], [1530, 840], [70, 840]]";
    let level = Level { coats: CoatShares { stone: 10, frost: 30, fuse: 30 }, ..newer(&[track]) };
    let mut test = TestGame::opening(level);
    test.until(|test| test.chain().balls.len() == 100);
    let count = |is: fn(Coat) -> bool| {
        test.chain().balls.iter().filter(|it| it.coat.is_some_and(is)).count()
    };
    assert!((4..18).contains(&count(|it| it == Coat::Stone)));
    assert!((20..40).contains(&count(|it| it == Coat::Ice)));
    assert_eq!(count(|it| matches!(it, Coat::Fuse(_))), 2);
}

#[test]
fn a_stone_takes_no_match_and_crumbles_beside_a_burst() {
    let mut test = still(coated(), &["..........BAACCD"]);
    test.coat(2, Coat::Stone);
    test.shoot(Colour::C, test.aim_by(4, -30));
    assert_eq!(test.row(), "BA...D");
    let bursts =
        Vec::from_iter(test.bursts().iter().map(|it| (it.cause == Cause::Crumble, it.link)));
    assert_eq!(bursts, [(false, 0), (true, 0)]);
}

#[test]
fn stones_are_never_all_that_is_left() {
    let mut test = still(coated(), &["...AB.......CC"]);
    (0..2).for_each(|index| test.coat(index, Coat::Stone));
    test.shoot(Colour::C, test.aim_at_cell(14));
    assert_eq!(test.outcome(), Some(Outcome::Won));
}

#[test]
fn a_frozen_row_cracks_at_the_first_match_at_no_cost_and_bursts_at_the_second() {
    let mut test = still(coated(), &["...........BAAC"]);
    test.coat(1, Coat::Ice);
    test.hit(Colour::A, 2);
    assert_eq!((test.row().as_str(), test.chain().balls[1].coat), ("BAAC", Some(Coat::Cracked)));
    assert_eq!(test.times(|it| matches!(it, SimEvent::Cracked(_) | SimEvent::Wedged(_))).len(), 1);
    test.hit(Colour::A, 2);
    assert_eq!(test.row(), "B..C");
}

#[test]
fn a_fuse_pays_if_it_bursts_and_otherwise_surges_short_of_the_danger_zone() {
    let lit = |row| {
        let mut test = TestGame::on(coated(), &[row]);
        test.coat(1, Coat::Fuse(Steps(60)));
        test
    };
    let mut burst = lit("...........BAAC");
    burst.hit(Colour::A, 2);
    assert_eq!(burst.game().score.fuses, 100);

    let moved = |row| {
        let mut test = lit(row);
        test.until(|test| test.chain().balls[1].coat.is_none());
        let before = test.front().cell.0;
        test.until(|test| test.chain().surge.is_none());
        (test.front().cell.0 - before, test.game().danger() < 10)
    };
    assert_eq!([moved("...ABC"), moved("...............ABC")], [(7, true), (2, true)]);
}

#[test]
fn the_tide_hides_balls_by_turns_and_drags_them_on_and_back() {
    let pools =
        [800.0, 1400.0].map(|x| Pool { centre: point(x, 200.0), radius: Length::units(250) });
    let level =
        Level { tide: Some(Tide { pools: pools.into(), seconds: 4 }), ..newer(&[STRAIGHT]) };
    let mut test = TestGame::on(level, &["...........ABABA"]);
    let mut seen = Vec::new();
    for second in [3, 5, 7, 9, 13] {
        test.until(|test| test.simulation.now() == Steps::seconds(second));
        seen.push((
            test.game().sight(test.aim_by(2, 0)).is_some(),
            test.chain().drag,
            test.chain().speed.0 > 0,
        ));
    }
    let [dry, flood] = [(true, None, true), (false, Some(Drag::Flood), true)];
    assert_eq!(seen, [dry, flood, (false, Some(Drag::Ebb), false), dry, flood]);
}

#[test]
fn a_shot_banks_to_where_the_guide_shows_and_pays_for_it() {
    let mirror = Mirror::new([point(500.0, 800.0), point(1500.0, 800.0)]);
    let mut test =
        still(Level { mirrors: vec![mirror], ..newer(&[STRAIGHT]) }, &["..................BAAC"]);
    let aim = test.aim_at(mirror.image(test.chain().balls[2].point));
    let legs = Vec::from_iter(test.game().flight_from(test.game().shooter.point, aim));
    let [Some(bank), Some(end)] = [legs[0].contact, legs[1].contact] else { panic!() };
    assert!(legs.len() == 2 && end.is_banked && end.seam().is_some());
    test.shoot(Colour::A, aim);
    let is_there = |it: &SimEvent| matches!(it, SimEvent::Banked(at) if at.is_within(Length::units(2), bank.point));
    assert_eq!(
        (test.row().as_str(), test.game().score.banks, test.times(is_there).len()),
        ("B..C", 100, 1)
    );
}

#[test]
fn no_shot_is_caught_between_two_mirrors() {
    let mirrors = [600.0, 1000.0].map(|x| Mirror::new([point(x, 400.0), point(x, 600.0)]));
    let mut test = still(Level { mirrors: mirrors.into(), ..newer(&[STRAIGHT]) }, &["..A"]);
    test.shoot(Colour::A, Angle::default());
    assert_eq!(test.times(|it| matches!(it, SimEvent::Banked(_))).len(), 3);
}
