//! Whole games on the campaign's tracks. [`Stage::step`] holds every step to the invariants.

use proptest::prelude::*;

use super::stage::Stage;
use crate::{
    bot::{Bot, Skill},
    chance::Chance,
    formats::{
        level::Level,
        orders::{Order, Steps},
        tuning::Tuning,
    },
    sim::Happening,
    testing::{arcade_levels, random_orders, seeded},
};

/// Any shipped level on any seed, as it is or with many more power-ups.
fn any_game() -> impl Strategy<Value = (String, Level, Tuning)> {
    (prop::sample::select(arcade_levels()), any::<u32>(), any::<bool>()).prop_map(
        |(level, seed, is_wild)| {
            let usual = Tuning::default();
            let tuning = if is_wild { Tuning { power_every: 60, ..usual } } else { usual };
            (level.name.clone(), Level { seed, ..level }, tuning)
        },
    )
}

/// The shooter holds no colour that has left the boards, and the score is the sum of what was shown.
fn play(mut stage: Stage, mut orders: impl FnMut(&Stage) -> Vec<Order>) {
    while stage.outcome().is_none() && stage.simulation.now() < Steps::seconds(90) {
        stage.step(&orders(&stage));
        let game = stage.game();
        let beads = || game.chains.iter().flat_map(|chain| &chain.beads);
        if game.chains.iter().all(|chain| chain.rush == 0) && beads().next().is_some() {
            for held in [game.shooter.loaded, game.shooter.next] {
                assert!(beads().any(|bead| bead.colour == held), "{held} for {}", stage.row());
            }
        }
    }
    let shown = stage.log.iter().map(|(_, happening)| match happening {
        Happening::Burst(burst) => burst.points,
        Happening::Bonus { points, .. } => *points,
        _ => 0,
    });
    let score = stage.game().score;
    assert_eq!(shown.sum::<u32>() + score.spare_track + score.spare_time, score.total());
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(40) })]

    #[test]
    fn the_bot_never_makes_a_ball_jump_or_overlap(
        (_name, level, tuning) in any_game(),
        skill in prop::sample::select(&[Skill::Novice, Skill::Average, Skill::Expert][..]),
    ) {
        let mut bot = Bot::new(skill, level.seed);
        play(Stage::tuned(level, tuning), |stage| bot.orders(&stage.simulation));
    }

    #[test]
    fn nor_does_wild_clicking((_name, level, tuning) in any_game(), eagerness in 1..15_u32) {
        let mut chance = Chance::new(level.seed.into(), 0);
        play(Stage::tuned(level, tuning), |_| random_orders(&mut chance, eagerness));
    }
}
