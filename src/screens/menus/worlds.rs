//! The names, maps and boss portraits by which the menus present the campaign's worlds. Each
//! function takes a world's index in the campaign.

use bevy::prelude::*;
use zuma_core::level::BossKind;

use crate::{
    campaign,
    locale::Phrase,
    ui::widgets::creature,
    view::{art::rig::Rig, ui_style::row},
};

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

/// The name of the scene that is a world's map.
pub(super) fn map_scene(world: usize) -> String {
    format!("map-{}", campaign::worlds()[world].theme.keyword())
}

/// Spawns a boss's portrait, which is about 400 units wide at a `zoom` of 1.
pub(crate) fn spawn_boss(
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
