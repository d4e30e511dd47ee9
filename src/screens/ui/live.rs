//! Texts and layouts that follow the world, so that a screen need not be built again for each change.

use std::sync::Arc;

use bevy::prelude::*;

use crate::view::{Frame, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Frame::Present));
}

#[derive(Component)]
pub(super) struct LiveText(pub Arc<dyn Fn(&World) -> String + Send + Sync>);

#[derive(Component)]
pub(super) struct LiveNode(pub Arc<dyn Fn(&World, &mut Node) + Send + Sync>);

fn follow(
    world: &mut World,
    texts: &mut QueryState<(Entity, &LiveText)>,
    nodes: &mut QueryState<(Entity, &LiveNode, &Node)>,
) {
    // A screen that is about to go may have lost what it follows.
    if !matches!(world.resource::<NextState<crate::screens::Screen>>(), NextState::Unchanged) {
        return;
    }
    let words: Vec<_> = texts.iter(world).map(|(entity, live)| (entity, live.0(world))).collect();
    let layout = |(entity, live, node): (Entity, &LiveNode, &Node)| {
        let mut node = node.clone();
        live.0(world, &mut node);
        (entity, node)
    };
    let layouts: Vec<_> = nodes.iter(world).map(layout).collect();
    for (entity, words) in words {
        if let Some(mut text) = world.get_mut::<Text>(entity) {
            theme::rewrite(&mut text, &words);
        }
    }
    for (entity, layout) in layouts {
        world.get_mut::<Node>(entity).map(|mut node| node.set_if_neq(layout));
    }
}
