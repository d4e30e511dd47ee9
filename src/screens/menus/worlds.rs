//! The names, landscapes and boss portraits by which the menus present the campaign's worlds.

use bevy::prelude::*;
use zuma_core::level::{BossKind, Theme};

use crate::{
    app::canvas::SIZE,
    campaign::WORLDS,
    locale::{Phrase, phrase},
    ui::widgets::{async_image, svg_image},
    view::{
        art::svg::{Svg, svg},
        theme::row,
    },
};

/// A landscape is taller than the 16:9 screen, so that it also fills a 4:3 window.
const LANDSCAPE_HEIGHT: f32 = 1200.0;

pub(super) struct WorldInfo {
    pub name: Phrase,
    /// A line about the mechanic that the world introduces.
    pub motto: Phrase,
    pub landscape: Svg,
    pub boss: BossKind,
}

pub(super) fn world(index: usize) -> WorldInfo {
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
    WorldInfo { name, motto, landscape, boss }
}

/// The node that a landscape fills, centred on the screen.
pub(super) fn landscape_node() -> Node {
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
    (landscape_node(), async_image(move |scale| svg.draw(scale)))
}

/// Spawns a boss's portrait, which is about 400 units wide at a `zoom` of 1.
pub(super) fn spawn_boss(
    parent: &mut ChildSpawnerCommands,
    boss: BossKind,
    zoom: f32,
    tint: Color,
) {
    let bodies = portraits(boss);
    // A boss with two bodies is drawn smaller, and the bodies overlap.
    let (zoom, overlap) = if bodies.len() > 1 { (0.75 * zoom, 85.0) } else { (zoom, 0.0) };
    let place = Node { margin: UiRect::horizontal(px(-overlap * zoom)), ..default() };
    parent.spawn(row(0.0)).with_children(|group| {
        for body in bodies {
            group.spawn((
                place.clone(),
                ImageNode::default().with_color(tint),
                svg_image(body, zoom),
            ));
        }
    });
}

fn portraits(boss: BossKind) -> Vec<Svg> {
    match boss {
        BossKind::Spider => vec![svg!("bosses/spider")],
        BossKind::Scorpion => vec![svg!("bosses/scorpion")],
        BossKind::Owl => vec![svg!("bosses/owl")],
        BossKind::Dragons => vec![svg!("bosses/dragon-red"), svg!("bosses/dragon-blue")],
        BossKind::Octopus => vec![svg!("bosses/octopus")],
        BossKind::Moth => vec![svg!("bosses/moth")],
    }
}
