//! How the menus name and picture the worlds and their bosses.

use bevy::prelude::*;

use crate::{
    app::canvas::SIZE,
    campaign::WORLDS,
    game::{BossKind, Theme},
    locale::{Phrase, phrase},
    screens::widgets::painting,
    view::art::svg::{Svg, svg},
};

/// A landscape is taller than the screen, for windows that are.
const LANDSCAPE_HEIGHT: f32 = 1200.0;

pub(super) struct World {
    pub name: Phrase,
    /// What is new in it.
    pub motto: Phrase,
    pub landscape: Svg,
    pub boss: BossKind,
}

pub(super) fn world(index: usize) -> World {
    let (name, motto, landscape, boss) = match WORLDS[index] {
        Theme::Jungle => (
            phrase!("world-jungle"),
            phrase!("world-jungle-motto"),
            svg!("map/jungle"),
            BossKind::Spider,
        ),
        Theme::Desert => (
            phrase!("world-desert"),
            phrase!("world-desert-motto"),
            svg!("map/desert"),
            BossKind::Scorpion,
        ),
        Theme::Frost => {
            (phrase!("world-frost"), phrase!("world-frost-motto"), svg!("map/frost"), BossKind::Owl)
        }
        Theme::Ember => (
            phrase!("world-ember"),
            phrase!("world-ember-motto"),
            svg!("map/ember"),
            BossKind::Dragons,
        ),
        Theme::Reef => (
            phrase!("world-reef"),
            phrase!("world-reef-motto"),
            svg!("map/reef"),
            BossKind::Octopus,
        ),
        Theme::Temple => (
            phrase!("world-temple"),
            phrase!("world-temple-motto"),
            svg!("map/temple"),
            BossKind::Moth,
        ),
    };
    World { name, motto, landscape, boss }
}

/// Where a landscape lies on the screen.
pub(super) fn vista() -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px((SIZE.y - LANDSCAPE_HEIGHT) / 2.0),
        width: px(SIZE.x),
        height: px(LANDSCAPE_HEIGHT),
        ..default()
    }
}

pub(super) fn landscape(index: usize) -> impl Bundle {
    let svg = world(index).landscape;
    (vista(), painting(move |scale| svg.draw(scale)))
}

/// It is about 400 wide.
pub(super) fn portrait(boss: BossKind) -> Svg {
    match boss {
        BossKind::Spider => svg!("bosses/spider"),
        BossKind::Scorpion => svg!("bosses/scorpion"),
        BossKind::Owl => svg!("bosses/owl"),
        BossKind::Dragons => svg!("bosses/dragon-red"),
        BossKind::Octopus => svg!("bosses/octopus"),
        BossKind::Moth => svg!("bosses/moth"),
    }
}
