//! Tests of what single triggers, effects and modifiers of charms do, on short rows of balls.

use super::test_game::{LOWER_TRACK, STRAIGHT_TRACK, TestGame, level};
use crate::{
    charm::{Charm, CharmCatalogue, Effect},
    game::{Order, SimVersion, Steps},
    level::{Level, Weapon},
    rules::Colour,
    sim::{
        BurstCause, SimEvent,
        arcade::{CharmCounter, Charms, charms::MAX_ACTS_PER_SHOT},
    },
    track::{Angle, Point, TrackPos},
};

/// A track like [`STRAIGHT_TRACK`], but between it and the shooter.
const NEAR_TRACK: &str = "points = [[70, 340], [1530, 340]]";

fn charm(keys: &str) -> Charm {
    let file = format!("version = 1\n[[charm]]\nid = 'test'\nfamily = 'risk'\n{keys}");
    CharmCatalogue::parse(file.as_bytes()).unwrap().entries()[0].charm.clone()
}

fn game_on(tracks: &[&str], rows: &[&str], keys: &str) -> TestGame {
    let level = Level { version: SimVersion::V3, ..level(tracks) };
    let mut test = TestGame::with_charms(level, &[charm(keys)]);
    rows.iter().enumerate().for_each(|(track, row)| test.place_balls(track, row));
    test
}

/// A game of one charm, with `row` above the shooter. Its chain hardly moves.
fn game(row: &str, keys: &str) -> TestGame {
    game_on(&[STRAIGHT_TRACK], &[&format!(".........{row}")], keys)
}

/// The balls that are left a while after a shot of `A` at the ball at `index`.
fn after_shot(row: &str, index: usize, keys: &str) -> String {
    let mut test = game(row, keys);
    test.shoot_ball(Colour::A, index);
    test.wait(90);
    test.row().replace('.', "")
}

fn acts(test: &TestGame) -> usize {
    test.steps_with(|event| matches!(event, SimEvent::CharmActed(act) if act.effect.is_some()))
        .len()
}

#[test]
fn each_effect_takes_the_balls_that_it_names() {
    let after = |row, effect| {
        after_shot(row, 4, &format!("rules = [{{ when = 'clear', effect = {effect} }}]"))
    };
    assert_eq!(after("EDCBAACDEF", "{ burn = 2 }"), "EDEF");
    assert_eq!(after("EDCBAACDEF", "{ darts = 3 }"), "EDCBC");
    assert_eq!(after("ADCBAACDAF", "'wipe'"), "DCBCDF");
    assert_eq!(after("ADCBAACAAF", "{ hunt = 1 }"), "DCBCAAF");
    // The last two start a chain reaction.
    assert_eq!(after("EDCBAACDEF", "{ paint = 2 }"), "EDEF");
    assert_eq!(after("EDCBAACDDEDF", "{ pluck = 1 }"), "EDCBCF");
}

#[test]
fn a_trigger_counts_only_the_shots_that_it_names() {
    let is_triggered = |row, when| {
        let mut test =
            game(row, &format!("rules = [{{ when = {when}, effect = {{ gems = 3 }} }}]"));
        test.shoot_ball(Colour::A, 4);
        test.wait(40);
        test.simulation.gems() == 3
    };
    for (when, counted, not_counted) in [
        ("{ big-clear = 4 }", "EDCAAAB", "EDCBAAC"),
        ("{ head-clear = 3 }", "EDCBAA", "EDCBAACDE"),
        ("'past-gap'", "ED.CBAAC", "EDCBAAC.D"),
        ("{ link = 1 }", "EDBBAABC", "EDCBAABC"),
        ("'wasted-shot'", "EDCBEDC", "EDCBAAC"),
        ("{ colour = 'red' }", "EDCBAAC", "EDCBBBC"),
    ] {
        assert!(is_triggered(counted, when) && !is_triggered(not_counted, when), "{when}");
    }
}

#[test]
fn each_gem_that_a_charm_earns_triggers_the_charms_that_wait_for_one() {
    let keys = "rules = [{ when = 'clear', effect = { gems = 2 } }, \
        { when = 'gem', effect = { darts = 1 } }]";
    assert_eq!(after_shot("EDCBAACDEF", 4, keys), "EDCBCD");
}

#[test]
fn a_wild_burst_counts_as_another_colour_only_with_its_modifier() {
    let rules = "rules = [{ when = 'second', times = 1, effect = { load = 'wild' } }, \
        { when = { colour = 'blue' }, effect = { gems = 1 } }]";
    let gems = |modifiers, wait| {
        let mut test = game("EDCBAACD", &format!("modifiers = [{modifiers}]\n{rules}"));
        test.wait(wait);
        test.shoot_ball(Colour::A, 4);
        test.wait(40);
        assert_eq!(test.bursts().len(), 1);
        test.simulation.gems()
    };
    let modifier = "'wild-is-every-colour'";
    assert_eq!([gems(modifier, 70), gems("", 70), gems(modifier, 0)], [1, 0, 0]);
}

#[test]
fn a_wasted_shot_starts_a_streaks_count_again() {
    let mut test = game("EDCBAACD", "rules = [{ when = 'streak', every = 3, effect = 'wipe' }]");
    let counter = |test: &TestGame| test.simulation.resource::<Charms>().unwrap().counter(0);
    test.shoot_ball(Colour::A, 4);
    assert_eq!(counter(&test), Some(CharmCounter { count: 1, needed: 3 }));
    test.wait(10);
    test.shoot(Colour::B, Angle::default());
    assert_eq!(counter(&test), Some(CharmCounter { count: 0, needed: 3 }));
}

#[test]
fn pairs_burst_only_with_their_modifier() {
    assert_eq!(after_shot("EDCBACD", 4, "modifiers = ['pairs-burst']"), "EDCBCD");
    assert_eq!(after_shot("EDCBACD", 4, "modifiers = ['pairs-link']"), "EDCBAACD");
    assert_eq!(after_shot("EDCBAABD", 4, "modifiers = ['pairs-link']"), "EDCD");
    assert_eq!(after_shot("EDCBAABD", 4, "modifiers = ['pairs-burst']"), "EDCBBD");
}

#[test]
fn a_push_covers_its_cells_and_a_rule_stops_after_its_times() {
    let mut test =
        game("ABC", "rules = [{ when = 'second', times = 1, effect = { push-back = 5 } }]");
    test.wait(59);
    let before = test.front().pos;
    test.wait(2);
    test.step_until(|test| test.chain().push_left == TrackPos::ZERO);
    assert!((before - test.front().pos - TrackPos::cells(5)).0.abs() < TrackPos::CELL.0 / 10);
    test.wait(200);
    assert_eq!(acts(&test), 1);
}

#[test]
fn a_charms_weapon_waits_for_the_one_before_it() {
    let rule =
        |weapon| format!("{{ when = 'second', times = 1, effect = {{ load = '{weapon}' }} }}");
    let mut test = game("ABC", &format!("rules = [{}, {}]", rule("wild"), rule("lightning")));
    test.wait(90);
    assert_eq!(test.game().shooter.weapon(), Some(Weapon::Wild));
    test.shoot(Colour::A, Angle::default());
    assert_eq!(test.game().shooter.weapon(), Some(Weapon::Lightning));
}

#[test]
fn three_swaps_bring_three_balls_round_and_a_burden_forbids_them() {
    let hand = |test: &TestGame| {
        let shooter = test.game().shooter;
        Vec::from_iter([shooter.loaded, shooter.next].into_iter().chain(shooter.third))
    };
    for (modifier, turns) in [("third-ball", 1), ("no-swap", 0)] {
        let mut test = game("ABCDEF", &format!("modifiers = ['{modifier}']"));
        test.load_colour(Colour::F);
        let mut expected = hand(&test);
        assert_eq!(expected.len(), 2 + turns);
        for _ in 0..3 {
            test.step(&[Order::Swap]);
            expected.rotate_left(turns);
            assert_eq!(hand(&test), expected);
        }
    }
}

#[test]
fn a_ball_turns_wild_where_the_aim_guide_says() {
    let is_wild_and_clears = |test: &mut TestGame, aim| {
        let game = test.game();
        let flight = Vec::from_iter(game.predict_flight(game.shooter.point, aim));
        let is_wild =
            game.config.rules.turns_wild(game.flies_through_gap(&flight), flight.len() > 1);
        test.shoot(Colour::F, aim);
        [is_wild, !test.bursts().is_empty()]
    };
    let through = |near_row| {
        let rows = [near_row, "............BBBB"];
        let mut test =
            game_on(&[NEAR_TRACK, STRAIGHT_TRACK], &rows, "modifiers = ['wild-through-gap']");
        is_wild_and_clears(&mut test, Angle::UP)
    };
    assert_eq!([through("..........AC...DE"), through("..........AC")], [[true; 2], [false; 2]]);

    // The shot bounces off the field's top edge, and lands on the track below the shooter.
    let keys = "modifiers = ['edges-bank', 'wild-off-mirror']";
    let mut test = game_on(&[LOWER_TRACK], &["............BBBBBBBB"], keys);
    let aim = test.aim_at(Point::from_units([860.0, 0.0]));
    assert_eq!(is_wild_and_clears(&mut test, aim), [true; 2]);
}

#[test]
fn a_charm_that_triggers_itself_comes_to_rest_until_the_next_shot() {
    let keys = "rules = [{ when = 'blasted-ball', effect = { darts = 1 } }, \
        { when = 'clear', effect = { darts = 1 } }]";
    let mut test = game("EDCBAACDEFBCDEFB", keys);
    test.shoot_ball(Colour::A, 4);
    test.wait(Steps::seconds(10).0);
    let by_charm = test.bursts().iter().filter(|burst| burst.cause == BurstCause::Charm).count();
    assert_eq!([acts(&test), by_charm], [1 + MAX_ACTS_PER_SHOT as usize; 2]);
}

#[test]
fn a_charm_at_the_brink_saves_the_game_once() {
    let keys = "rules = [{ when = { danger = 85 }, times = 1, effect = { push-back = 9 } }]";
    let mut test = game("ABCDEFABCDEFA", keys);
    test.step_until(|test| test.outcome().is_some());
    let is_push = |event: &SimEvent| matches!(event, SimEvent::CharmActed(act) if act.effect == Some(Effect::PushBack(9)));
    let pushed_at = test.steps_with(is_push);
    assert_eq!(pushed_at.len(), 1);
    assert!(test.simulation.now() - Steps(pushed_at[0]) > Steps::seconds(40));
}
