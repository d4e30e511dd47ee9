//! Tests of stones, ice, fuses, the tide and mirrors.

use super::test_game::{STRAIGHT_TRACK, TestGame, level_v2, with_paused_chains};
use crate::{
    game::Steps,
    level::{Level, ModifierShares, Pool, Tide},
    rules::{Colour, Outcome},
    sim::{
        BurstCause, SimEvent,
        arcade::{BallModifier, TideDrag},
    },
    track::{Angle, Length, Mirror, Point},
};

/// Any share above 0 enables the mechanics, so that a test can set modifiers itself.
fn level_with_modifiers() -> Level {
    Level {
        modifier_shares: ModifierShares { fuse: 1, ..ModifierShares::default() },
        ..level_v2(&[STRAIGHT_TRACK])
    }
}

fn point(x: f64, y: f64) -> Point {
    Point::from_units([x, y])
}

#[test]
fn balls_get_modifiers_in_the_levels_shares() {
    let track = "rush = 100\nballs = 100\ncorners = 70\n\
                 points = [[70, 130], [1530, 130], [1530, 290], [70, 290], \
                 [70, 680], [1530, 680], [1530, 840], [70, 840]]";
    let level = Level {
        modifier_shares: ModifierShares { stone: 10, frost: 30, fuse: 30 },
        ..level_v2(&[track])
    };
    let mut test = TestGame::from_start(level);
    test.step_until(|test| test.chain().balls.len() == 100);
    let count = |is_wanted: fn(BallModifier) -> bool| {
        test.chain().balls.iter().filter(|ball| ball.modifier.is_some_and(is_wanted)).count()
    };
    assert!((4..18).contains(&count(|modifier| modifier == BallModifier::Stone)));
    assert!((20..40).contains(&count(|modifier| modifier == BallModifier::Ice)));
    assert_eq!(count(|modifier| matches!(modifier, BallModifier::Fuse(_))), 2);
}

#[test]
fn a_stone_takes_no_match_and_crumbles_beside_a_burst() {
    let mut test = with_paused_chains(level_with_modifiers(), &["..........BAACCD"]);
    test.set_modifier(2, BallModifier::Stone);
    test.shoot(Colour::C, test.aim_near_ball(4, -30));
    assert_eq!(test.row(), "BA...D");
    let bursts = Vec::from_iter(
        test.bursts().iter().map(|burst| (burst.cause == BurstCause::Crumble, burst.link)),
    );
    assert_eq!(bursts, [(false, 0), (true, 0)]);
}

#[test]
fn stones_are_never_all_that_is_left() {
    let mut test = with_paused_chains(level_with_modifiers(), &["...AB.......CC"]);
    (0..2).for_each(|index| test.set_modifier(index, BallModifier::Stone));
    test.shoot(Colour::C, test.aim_at_cell(14));
    assert_eq!(test.outcome(), Some(Outcome::Won));
}

#[test]
fn a_frozen_row_cracks_at_the_first_match_at_no_cost_and_bursts_at_the_second() {
    let mut test = with_paused_chains(level_with_modifiers(), &["...........BAAC"]);
    test.set_modifier(1, BallModifier::Ice);
    test.shoot_ball(Colour::A, 2);
    assert_eq!(
        (test.row().as_str(), test.chain().balls[1].modifier),
        ("BAAC", Some(BallModifier::Cracked))
    );
    assert_eq!(
        test.steps_with(|event| matches!(event, SimEvent::IceCracked(_) | SimEvent::Wedged(_)))
            .len(),
        1
    );
    test.shoot_ball(Colour::A, 2);
    assert_eq!(test.row(), "B..C");
}

#[test]
fn a_fuse_pays_if_it_bursts_and_otherwise_surges_short_of_the_danger_zone() {
    let lit = |row| {
        let mut test = TestGame::with_rows(level_with_modifiers(), &[row]);
        test.set_modifier(1, BallModifier::Fuse(Steps(60)));
        test
    };
    let mut burst = lit("...........BAAC");
    burst.shoot_ball(Colour::A, 2);
    assert_eq!(burst.game().score.fuses, 100);

    let moved = |row| {
        let mut test = lit(row);
        test.step_until(|test| test.chain().balls[1].modifier.is_none());
        let before = test.front().cell.0;
        test.step_until(|test| test.chain().surge.is_none());
        (test.front().cell.0 - before, test.game().danger() < 10)
    };
    assert_eq!([moved("...ABC"), moved("...............ABC")], [(7, true), (2, true)]);
}

#[test]
fn the_tide_hides_balls_by_turns_and_drags_them_on_and_back() {
    let pools =
        [800.0, 1400.0].map(|x| Pool { centre: point(x, 200.0), radius: Length::units(250) });
    let level = Level {
        tide: Some(Tide { pools: pools.into(), seconds: 4 }),
        ..level_v2(&[STRAIGHT_TRACK])
    };
    let mut test = TestGame::with_rows(level, &["...........ABABA"]);
    // For each moment: whether a ball can be hit, the drag, and whether the chain rolls forward.
    let mut seen = Vec::new();
    for second in [3, 5, 7, 9, 13] {
        test.step_until(|test| test.simulation.now() == Steps::seconds(second));
        seen.push((
            test.predict_hit(test.aim_near_ball(2, 0)).is_some(),
            test.chain().tide_drag,
            test.chain().speed.0 > 0,
        ));
    }
    let [dry, flood] = [(true, None, true), (false, Some(TideDrag::Flood), true)];
    assert_eq!(seen, [dry, flood, (false, Some(TideDrag::Ebb), false), dry, flood]);
}

#[test]
fn a_shot_banks_to_where_the_guide_shows_and_pays_for_it() {
    let mirror = Mirror::new([point(500.0, 800.0), point(1500.0, 800.0)]);
    let mut test = with_paused_chains(
        Level { mirrors: vec![mirror], ..level_v2(&[STRAIGHT_TRACK]) },
        &["..................BAAC"],
    );
    let aim = test.aim_at(mirror.reflection_of(test.chain().balls[2].point));
    let segments = Vec::from_iter(test.game().predict_flight(test.game().shooter.point, aim));
    let [Some(bank), Some(end)] = [segments[0].contact, segments[1].contact] else {
        panic!("both segments end at something")
    };
    assert!(segments.len() == 2 && end.is_banked && end.insertion_point().is_some());
    test.shoot(Colour::A, aim);
    let is_there = |event: &SimEvent| match event {
        SimEvent::Bounced(at) => at.is_within(Length::units(2), bank.point),
        _ => false,
    };
    assert_eq!(
        (test.row().as_str(), test.game().score.banks, test.steps_with(is_there).len()),
        ("B..C", 100, 1)
    );
}

#[test]
fn no_shot_is_caught_between_two_mirrors() {
    let mirrors = [600.0, 1000.0].map(|x| Mirror::new([point(x, 400.0), point(x, 600.0)]));
    let mut test = with_paused_chains(
        Level { mirrors: mirrors.into(), ..level_v2(&[STRAIGHT_TRACK]) },
        &["..A"],
    );
    test.shoot(Colour::A, Angle::default());
    assert_eq!(test.steps_with(|event| matches!(event, SimEvent::Bounced(_))).len(), 3);
}
