use std::collections::BTreeSet;

use super::{Family, GoalKind, LevelRecipe, Scene, layout::Layout};
use crate::{
    level::{Goal, Level, Theme},
    rng::Rng,
    sim_version::SimVersion,
};

#[test]
fn every_family_gives_a_valid_level_with_the_mechanics_of_every_world() {
    let pairs = Family::ALL.into_iter().flat_map(|family| Theme::ALL.map(|theme| (family, theme)));
    for (seed, (family, theme)) in (0..).zip(pairs) {
        let recipe =
            LevelRecipe { theme: Some(theme), family: Some(family), ..LevelRecipe::varied(seed) };
        let generated = recipe.generate();
        let level = Level::parse(generated.document.to_bytes()).unwrap();
        assert_eq!(level, generated.level);
        assert_eq!(level.version, SimVersion::V3);
        let goal = match level.goal {
            Goal::Clear => Some(GoalKind::Chain),
            Goal::Quota(_) => Some(GoalKind::Quota),
            Goal::Timed(_) => Some(GoalKind::Time),
            Goal::Survive | Goal::Boss => None,
        };
        assert_eq!(goal, Some(recipe.goal));
        assert_eq!((level.theme, generated.family), (theme, family));
        assert!(level.gems.len() >= 3 && level.look.scene.is_some(), "{recipe:?}");
        assert_eq!(level.tracks.len() > 1, matches!(family, Family::Twins | Family::Mirrored));

        let shares = level.modifier_shares;
        let has_mechanic = match theme {
            Theme::Jungle => shares.stone + shares.frost + shares.fuse == 0,
            Theme::Desert => shares.stone > 0,
            Theme::Frost => shares.frost > 0,
            Theme::Ember => shares.fuse > 0,
            Theme::Reef => level.tide.is_some(),
            Theme::Temple => !level.mirrors.is_empty(),
        };
        assert!(has_mechanic, "{recipe:?}");
    }
}

#[test]
fn every_shape_draws_several_different_good_layouts() {
    for shape in Family::ALL.into_iter().flat_map(Family::shapes) {
        let rng = &mut Rng::new(1, 0);
        let layouts = (0..400).filter_map(|_| Layout::new((shape.draw)(rng)));
        let good = layouts.filter(|it| shape.crossings.contains(&it.crossings.len())).take(10);
        let distinct = BTreeSet::from_iter(good.map(|it| format!("{:?}", it.sketch.tracks)));
        assert!(distinct.len() >= 5, "{:?}: {}", shape.words, distinct.len());
    }
}

#[test]
fn difficulty_and_length_change_the_chain_and_leave_the_track() {
    for seed in 0..4 {
        let level = |difficulty, seconds| {
            LevelRecipe { difficulty, seconds, ..LevelRecipe::new(seed) }.generate().level
        };
        let (easy, hard, long) = (level(40, 90), level(55, 90), level(40, 180));
        assert!(easy.paths().eq(hard.paths()) && easy.paths().eq(long.paths()));
        assert!(
            hard.tempo > easy.tempo
                || hard.colours > easy.colours
                || hard.modifier_shares != easy.modifier_shares
        );
        assert!(long.tracks[0].balls > easy.tracks[0].balls * 3 / 2);
    }
}

#[test]
fn a_recipe_that_is_out_of_range_gives_the_nearest_level() {
    let recipe =
        |difficulty, seconds| LevelRecipe { difficulty, seconds, ..LevelRecipe::new(u64::MAX) };
    assert_eq!(recipe(u8::MAX, 0).generate().level, recipe(100, 45).generate().level);
    assert_eq!(recipe(0, u16::MAX).generate().level, recipe(0, 240).generate().level);
    assert_eq!(
        [0, 50, 55, 100, u8::MAX].map(|it| recipe(it, 90).win_percent()),
        [98, 85, 82, 40, 40]
    );
}

#[test]
fn a_recipe_gets_the_scene_that_it_asks_for() {
    for theme in Theme::ALL {
        for (index, scene) in Scene::all_of(theme).iter().enumerate() {
            let recipe = LevelRecipe {
                theme: Some(theme),
                scene: Some(index),
                ..LevelRecipe::new(index as u64)
            };
            let data = recipe.generate().document.level_data().unwrap();
            assert_eq!(data.scene.as_deref(), Some(scene.keyword));
        }
    }
}
