//! Tests of what simulation 3 changes outside boss fights: how far the catching up
//! reaches, a timed level's rising tempo, the quota's decay after par, the lightning that ends a
//! quota level, and how far a wedging ball moves in a step.

use proptest::prelude::*;

use super::test_game::{STRAIGHT_TRACK, TestGame, level, with_paused_chains};
use crate::{
    bot::{Bot, Skill},
    game::{SimVersion, Steps},
    level::{Goal, Level, ModifierShares, Tuning, Weapon},
    rules::{Colour, Outcome},
    sim::{SimEvent, arcade::Gates},
    testing::arcade_levels,
    track::{Point, TrackPos},
};

fn quota_level(quota: u32, par_seconds: u16, version: SimVersion) -> Level {
    Level { goal: Goal::Quota(quota), par_seconds, version, ..level(&[STRAIGHT_TRACK]) }
}

fn plain_speed(tempo: u16) -> TrackPos {
    TrackPos(TrackPos::CELL.percent(tempo.into()).0 / Steps::PER_SECOND as i32)
}

fn gates(test: &TestGame) -> &Gates {
    test.simulation.resource().unwrap()
}

/// Each step of a [`TestGame`] asserts that no ball jumps.
#[test]
fn a_wedging_ball_that_was_pushed_far_aside_comes_back_without_a_jump() {
    let level = Level { version: SimVersion::V3, ..level(&[STRAIGHT_TRACK]) };
    let mut test = with_paused_chains(level, &[".........ABCDABCD"]);
    test.shoot_ball(Colour::F, 4);
    let index = test.chain().balls.iter().position(|ball| ball.is_wedging()).unwrap();
    // Other wedging balls in a bend can push one this far, and be out of its way a step later.
    let aside = test.chain().balls[index].point + Point::from_units([0.0, 60.0]);
    test.chain_mut(0).balls[index].point = aside;
    test.wait(60);
    let ball = test.chain().balls[index];
    assert_eq!(ball.point, test.chain().path().point(ball.pos));
}

/// A shipped level that is no boss fight, played by simulation 3 on any seed.
fn any_campaign_level(is_wanted: fn(&Level) -> bool) -> impl Strategy<Value = Level> {
    let mut levels = arcade_levels();
    levels.retain(|level| level.boss.is_none() && is_wanted(level));
    (prop::sample::select(levels), any::<u32>()).prop_map(|(level, seed)| Level {
        seed,
        version: SimVersion::V3,
        ..level
    })
}

#[test]
fn a_timed_level_reaches_twice_its_tempo_as_its_time_runs_out_but_not_in_simulation_2() {
    let percents_of_tempo = |version| {
        let level = Level { goal: Goal::Timed(20), tempo: 50, version, ..level(&[STRAIGHT_TRACK]) };
        let tuning =
            Tuning { catch_up_percent: 100, rush_speed: 0, ..Tuning::for_version(version) };
        let mut test = TestGame::with_tuning(level, tuning);
        [600, 595].map(|steps| {
            test.wait(steps);
            // Rounded to tens, because a speed is a small integer.
            (100 * test.chain().speed.0 / plain_speed(50).0 + 5) / 10 * 10
        })
    };
    assert_eq!([SimVersion::V3, SimVersion::V2].map(percents_of_tempo), [[150, 200], [100, 100]]);
}

#[test]
fn a_quota_stays_whole_without_a_par_and_in_simulation_2() {
    for level in [quota_level(500, 0, SimVersion::V3), quota_level(500, 1, SimVersion::V2)] {
        let mut test = with_paused_chains(level, &["..........BCAADEF"]);
        test.wait(Steps::seconds(60).0);
        assert_eq!((gates(&test).quota, gates(&test).closed_at), (500, None));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(16) })]

    #[test]
    fn the_chain_hurries_along_any_long_track_until_it_nears_the_pit(
        level in any_campaign_level(|level| level.paths().all(|path| path.cells() > 70)),
        tempo in 100..300_u16,
    ) {
        let mut test = TestGame::from_start(Level {
            tempo,
            goal: Goal::Quota(1_000_000),
            par_seconds: 0,
            tide: None,
            modifier_shares: ModifierShares::default(),
            ..level
        });
        test.step_until(|test| !test.chain().balls.is_empty() && test.cells_from_pit() <= 30);
        prop_assert!(test.chain().speed > plain_speed(tempo));
        test.step_until(|test| test.cells_from_pit() <= 21);
        prop_assert_eq!(test.chain().speed, plain_speed(tempo));
    }

    #[test]
    fn a_chain_with_no_balls_to_come_rolls_at_the_plain_tempo(tempo in 100..300_u16) {
        let level = Level { tempo, version: SimVersion::V3, ..level(&[STRAIGHT_TRACK]) };
        let mut test = TestGame::with_rows(level, &["AB"]);
        test.wait(60);
        prop_assert_eq!(test.chain().speed, plain_speed(tempo));
    }

    #[test]
    fn a_quota_is_whole_until_par_and_then_falls_until_the_gates_close(
        quota in 100..=1_000_000_u32,
        par_seconds in 1..20_u16,
    ) {
        let level = quota_level(quota, par_seconds, SimVersion::V3);
        let mut test = with_paused_chains(level, &["..........BCAADEF"]);
        test.step_until(|test| test.simulation.now() == Steps::seconds(par_seconds.into()));
        prop_assert_eq!(gates(&test).quota, quota);
        let mut waited = Steps::ZERO;
        while gates(&test).closed_at.is_none() {
            let before = gates(&test).quota;
            test.step(&[]);
            waited += Steps(1);
            prop_assert!(gates(&test).quota <= before && waited <= Steps::seconds(45));
        }
        prop_assert!(waited >= Steps::seconds(44), "no points were scored");
    }

    #[test]
    fn a_bolt_for_each_colour_clears_any_row_after_the_gates(row in "[A-F]{1,8}") {
        let level = quota_level(20, 0, SimVersion::V3);
        let row = format!("........AA..{row}");
        let mut test = with_paused_chains(level, &[&row]);
        test.shoot_ball(Colour::A, 0);
        prop_assert!(gates(&test).closed_at.is_some() && test.game().shooter.weapon().is_none());
        test.step_until(|test| test.game().shooter.weapon() == Some(Weapon::Lightning));
        for _ in Colour::ALL {
            if test.outcome().is_none() {
                test.shoot_ball(Colour::A, 0);
                test.wait(10);
            }
        }
        prop_assert_eq!(test.outcome(), Some(Outcome::Won));
        let announced = test.steps_with(|event| *event == SimEvent::FinishingLightningLoaded);
        prop_assert_eq!(announced.len(), 1);
    }

    #[test]
    fn any_bot_ends_a_quota_level_within_half_a_minute_of_the_gates(
        level in any_campaign_level(|level| matches!(level.goal, Goal::Quota(_))),
        skill in prop::sample::select(&Skill::ALL[..]),
    ) {
        let mut bot = Bot::new(skill, level.seed);
        let mut test = TestGame::from_start(Level { goal: Goal::Quota(1000), ..level });
        while test.outcome().is_none() {
            test.step(&bot.orders(&test.simulation));
            let since_gates = gates(&test).closed_at.map(|at| test.simulation.now() - at);
            prop_assert!(since_gates < Some(Steps::seconds(30)));
        }
    }
}
