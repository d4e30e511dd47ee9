//! The names, landscapes and boss portraits by which the menus present the campaign's worlds. Each
//! function takes a world's index in the campaign.

use bevy::prelude::*;
use zuma_core::level::BossKind;

use crate::{
    app::canvas::SCREEN_SIZE,
    campaign,
    locale::Phrase,
    ui::widgets::{async_image, creature},
    view::{
        art::{ArtAssets, drawing::Drawing, rig::Rig},
        ui_style::row,
    },
};

/// A landscape is taller than the 16:9 screen, so that it also fills a 4:3 window.
const LANDSCAPE_HEIGHT: f32 = 1200.0;
/// A boss with two bodies is drawn this much smaller, and its bodies overlap by this many units.
const TWIN_ZOOM: f32 = 0.75;
const TWIN_OVERLAP: f32 = 85.0;

pub(super) fn world_name(world: usize) -> Phrase {
    Phrase::of_keyword("world", campaign::worlds()[world].theme.keyword())
}

/// A line about the mechanic that the world introduces.
pub(super) fn world_motto(world: usize) -> Phrase {
    Phrase::of_keyword("motto", campaign::worlds()[world].theme.keyword())
}

pub(super) fn landscape_drawing(art: &ArtAssets, world: usize) -> &Drawing {
    art.drawing(&art.theme(campaign::worlds()[world].theme).map)
}

/// The node that a landscape fills, centred on the screen.
pub(super) fn landscape_node() -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: px((SCREEN_SIZE.y - LANDSCAPE_HEIGHT) / 2.0),
        width: px(SCREEN_SIZE.x),
        height: px(LANDSCAPE_HEIGHT),
        ..default()
    }
}

pub(super) fn landscape(world: usize) -> impl Bundle {
    (landscape_node(), async_image(move |art, scale| landscape_drawing(art, world).render(scale)))
}

/// Spawns a boss's portrait, which is about 400 units wide at a `zoom` of 1.
pub(super) fn spawn_boss(
    parent: &mut ChildSpawnerCommands,
    boss: BossKind,
    zoom: f32,
    tint: Color,
) {
    let bodies = &Rig::of_boss(boss)[..boss.body_count()];
    let (zoom, overlap) =
        if bodies.len() > 1 { (TWIN_ZOOM * zoom, TWIN_OVERLAP) } else { (zoom, 0.0) };
    let node = Node { margin: UiRect::horizontal(px(-overlap * zoom)), ..default() };
    parent.spawn(row(0.0)).with_children(|group| {
        for &body in bodies {
            group.spawn((
                node.clone(),
                ImageNode::default().with_color(tint),
                creature(body, zoom),
            ));
        }
    });
}
