//! Whole games on the campaign's tracks. [`TestGame::step`] holds every step to the invariants.

use proptest::prelude::*;

use super::test_game::TestGame;
use crate::{
    bot::{Bot, Skill},
    game::{Order, Steps},
    level::{Level, Tuning},
    rng::Rng,
    sim::SimEvent,
    testing::{any_mix, arcade_levels, random_moves},
};

/// Any shipped level or mix of mechanics on any seed, as it is or with many more power-ups.
fn any_game() -> impl Strategy<Value = (String, Level, Tuning)> {
    (prop_oneof![prop::sample::select(arcade_levels()), any_mix()], any::<u32>(), any::<bool>())
        .prop_map(|(level, seed, is_wild)| {
            let usual = Tuning::of(level.version);
            let tuning = if is_wild { Tuning { power_every: 60, ..usual } } else { usual };
            (level.name.clone(), Level { seed, ..level }, tuning)
        })
}

/// The shooter holds no colour that has left the boards, and the score is the sum of what was shown.
fn play(mut test: TestGame, mut orders: impl FnMut(&TestGame) -> Vec<Order>) {
    while test.outcome().is_none() && test.simulation.now() < Steps::seconds(90) {
        test.step(&orders(&test));
        let game = test.game();
        let balls =
            || game.chains.iter().flat_map(|chain| &chain.balls).filter_map(|it| it.live_colour());
        if game.chains.iter().all(|chain| chain.rush == 0) && balls().next().is_some() {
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
        skill in prop::sample::select(&[Skill::Novice, Skill::Average, Skill::Expert][..]),
    ) {
        let mut bot = Bot::new(skill, level.seed);
        play(TestGame::tuned(level, tuning), |test| bot.orders(&test.simulation));
    }

    #[test]
    fn nor_does_wild_clicking((_name, level, tuning) in any_game(), eagerness in 1..15_u32) {
        let mut rng = Rng::new(level.seed.into(), 0);
        play(TestGame::tuned(level, tuning), |_| random_moves(&mut rng, eagerness));
    }
}
