//! How the HUD makes do with less than the whole screen: in a square or upright video, or over a bar.

use bevy::prelude::*;

use crate::{
    app::{
        Active, AppSystems, Viewport,
        canvas::{Canvas, SIZE},
    },
    view::theme,
};

/// A plate's height, with the gap to the next.
const LINE: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    let is_cropped = |canvas: Res<Canvas>| canvas.is_cropped();
    let cropped = (close_ranks, shrink, follow_the_field).run_if(is_cropped);
    app.add_systems(Update, (cropped, lift_the_magazine).in_set(AppSystems::Finish));
}

/// A node that has another place then.
#[derive(Component, PartialEq)]
pub(super) enum Slot {
    All,
    Title,
    Goal,
    Running,
    Score,
    Magazine,
}

/// A node that is smaller in a frame that is narrower than `from`.
#[derive(Component)]
pub(super) struct Shrinks {
    pub from: f32,
}

/// A node that points at things on the field, and so moves with it.
#[derive(Component)]
pub(super) struct OnField;

/// The goal and the score share the top line. The title goes above it, where there is room.
fn close_ranks(
    canvas: Res<Canvas>,
    mut slots: Query<(&Slot, &mut Node, &mut Visibility), Added<Slot>>,
) {
    let (width, headroom) = (canvas.visible_screen().width(), (canvas.span().y - SIZE.y) / 2.0);
    for (slot, mut node, mut visibility) in &mut slots {
        match slot {
            Slot::All => (node.width, node.margin.left) = (px(width), px(-width / 2.0)),
            Slot::Title if headroom < LINE => *visibility = Visibility::Hidden,
            Slot::Title => (node.left, node.top) = (Val::Auto, px(14.0 - LINE)),
            Slot::Goal => {
                (node.justify_content, node.padding.left) = (JustifyContent::Start, px(14))
            }
            Slot::Running => {
                (node.left, node.right, node.top) = (Val::Auto, px(24), px(14.0 + LINE))
            }
            Slot::Score => node.right = px(14),
            Slot::Magazine => {}
        }
    }
}

fn shrink(canvas: Res<Canvas>, mut nodes: Query<(&Shrinks, &mut UiTransform)>) {
    for (Shrinks { from }, mut transform) in &mut nodes {
        transform.scale = Vec2::splat((canvas.visible_screen().width() / from).min(1.0));
    }
}

fn follow_the_field(
    viewport: Active<&Viewport>,
    mut nodes: Query<&mut UiTransform, With<OnField>>,
) {
    nodes.iter_mut().for_each(|mut transform| transform.translation.x = px(-viewport.pan));
}

fn lift_the_magazine(viewport: Active<&Viewport>, mut slots: Query<(&Slot, &mut Node)>) {
    for (_, mut node) in slots.iter_mut().filter(|(slot, _)| **slot == Slot::Magazine) {
        theme::resize(&mut node, |node| &mut node.margin.top, px(-viewport.footer));
    }
}
