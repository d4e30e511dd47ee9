//! Property tests that play whole games, with the bot and with random orders. [`TestGame::step`]
//! checks the balls after every step.

use proptest::prelude::*;

use super::test_game::TestGame;
use crate::{
    bot::{Bot, Skill},
    game::{Order, Steps},
    level::{Level, Tuning},
    rng::Rng,
    sim::SimEvent,
    testing::{any_level, arcade_levels, random_orders_v2},
};

/// Any shipped or random level on any seed, with its usual tuning or with many more power-ups. The
/// name makes a failure readable.
fn any_game() -> impl Strategy<Value = (String, Level, Tuning)> {
    (prop_oneof![prop::sample::select(arcade_levels()), any_level()], any::<u32>(), any::<bool>())
        .prop_map(|(level, seed, has_many_powers)| {
            let usual = Tuning::for_version(level.version);
            let tuning =
                if has_many_powers { Tuning { power_interval_steps: 60, ..usual } } else { usual };
            (level.name.clone(), Level { seed, ..level }, tuning)
        })
}

/// Plays for up to 90 s. Asserts that the shooter never holds a colour that has left the tracks,
/// and that the score is the sum of the points in the events.
fn play(mut test: TestGame, mut orders: impl FnMut(&TestGame) -> Vec<Order>) {
    while test.outcome().is_none() && test.simulation.now() < Steps::seconds(90) {
        test.step(&orders(&test));
        let game = test.game();
        let balls = || {
            game.chains
                .iter()
                .flat_map(|chain| &chain.balls)
                .filter_map(|ball| ball.matching_colour())
        };
        if game.chains.iter().all(|chain| chain.rush_cells_left == 0) && balls().next().is_some() {
            for held in [game.shooter.loaded, game.shooter.next] {
                assert!(balls().any(|colour| colour == held), "{held} for {}", test.row());
            }
        }
    }
    let shown = test.log.iter().map(|(_, event)| match event {
        SimEvent::Burst(burst) => burst.points,
        SimEvent::Bonus { points, .. } => *points,
        _ => 0,
    });
    let score = test.game().score;
    assert_eq!(shown.sum::<u32>() + score.spare_track + score.spare_time, score.total());
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::with_cases(80) })]

    #[test]
    fn the_bot_never_makes_a_ball_jump_or_overlap(
        (_name, level, tuning) in any_game(),
        skill in prop::sample::select(&Skill::ALL[..]),
    ) {
        let mut bot = Bot::new(skill, level.seed);
        play(TestGame::with_tuning(level, tuning), |test| bot.orders(&test.simulation));
    }

    #[test]
    fn random_orders_never_make_a_ball_jump_or_overlap(
        (_name, level, tuning) in any_game(),
        order_percent in 1..15_u32,
    ) {
        let mut rng = Rng::new(level.seed.into(), 0);
        play(TestGame::with_tuning(level, tuning), |_| random_orders_v2(&mut rng, order_percent));
    }
}
