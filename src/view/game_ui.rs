//! Ties UI nodes, such as a HUD, to one shown game.
//!
//! The nodes are laid out as if their game filled the window. This module then moves, scales and
//! clips them to the game's viewport, and despawns them with the game.
//!
//! A game's viewport is its part of the canvas, which is the whole window or video frame. A
//! close-up is a viewport that cuts off the sides of the 1600 by 900 screen. A game's scenery bakes
//! while its background and sprites are being rendered.

use bevy::prelude::*;

use super::{scenery::Scenery, ui_style};
use crate::app::{AppSystems, Games, Viewport, canvas::Canvas};

/// Behind every menu and toast.
const GLOBAL_Z_INDEX: GlobalZIndex = GlobalZIndex(-1);

pub(super) fn plugin(app: &mut App) {
    let fit = (cover_viewports, scale_to_viewports, shrink_to_fit).run_if(needs_placing);
    app.add_systems(Update, (fit, hide_while_baking).in_set(AppSystems::Finish));
}

/// A run condition: the canvas or a viewport has changed, or a new tree has been spawned.
fn needs_placing(
    window: Res<Canvas>,
    changed_viewports: Query<(), Changed<Viewport>>,
    new_roots: Query<(), Added<ViewportRoot>>,
) -> bool {
    window.is_changed() || !changed_viewports.is_empty() || !new_roots.is_empty()
}

/// The shown game that a UI node belongs to. Every node of a tree from [`spawn`] has it.
#[derive(Component, Clone)]
#[relationship(relationship_target = GameUiNodes)]
pub(super) struct UiOf(pub Entity);

/// All UI nodes of a shown game.
#[derive(Component)]
#[relationship_target(relationship = UiOf, linked_spawn)]
pub(super) struct GameUiNodes(Vec<Entity>);

/// The stacking order of a game's UI, from the back to the front.
#[derive(Clone, Copy)]
pub(super) enum UiLayer {
    TitleCard,
    Panels,
}

/// Scales a node down when a close-up shows fewer than `width` units of the screen.
#[derive(Component)]
pub(super) struct ShrinkToFit {
    pub width: f32,
}

/// The root of a tree, which covers the game's viewport.
#[derive(Component)]
pub(super) struct ViewportRoot;

/// The root's only child, which scales the content about the viewport's centre.
#[derive(Component)]
struct ViewportScale;

/// Spawns a tree of UI nodes for `game`, and returns its root. `content` is the top node of the
/// tree, usually `theme::on_screen()` with children. It is hidden while the game's scenery bakes.
pub(super) fn spawn(
    commands: &mut Commands,
    game: Entity,
    layer: UiLayer,
    content: impl Bundle,
) -> Entity {
    let filling = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let scaled = (ViewportScale, filling.clone(), children![content]);
    commands
        .spawn((ViewportRoot, filling, GLOBAL_Z_INDEX, ZIndex(layer as i32), children![scaled]))
        .insert_recursive::<Children>(UiOf(game))
        .id()
}

/// Lays each root over its game's viewport, in percent of the window.
fn cover_viewports(
    games: Query<&Viewport>,
    window: Res<Canvas>,
    mut roots: Query<(&UiOf, &mut Node), With<ViewportRoot>>,
) {
    let to_percent = |pixels: UVec2| 100.0 * pixels.as_vec2() / window.pixels.as_vec2();
    for (&UiOf(game), mut node) in &mut roots {
        let Ok(viewport) = games.get(game) else { continue };
        let pixels = viewport.pixels(*window);
        let (corner, size) = (to_percent(pixels.min), to_percent(pixels.size()));
        let covering = Node {
            left: percent(corner.x),
            top: percent(corner.y),
            width: percent(size.x),
            height: percent(size.y),
            // The window's edges clip already, and Bevy distorts a scaled image where it clips one.
            overflow: if viewport.is_whole() { Overflow::visible() } else { Overflow::clip() },
            ..node.clone()
        };
        node.set_if_neq(covering);
    }
}

fn hide_while_baking(
    games: Query<&Scenery>,
    mut roots: Query<(&UiOf, &mut Node), With<ViewportRoot>>,
) {
    for (&UiOf(game), mut node) in &mut roots {
        ui_style::set_shown(&mut node, games.get(game).is_ok_and(Scenery::is_ready));
    }
}

/// Scales each tree from the window's pixels per unit to its viewport's.
fn scale_to_viewports(
    games: Query<&Viewport>,
    window: Res<Canvas>,
    mut nodes: Query<(&UiOf, &mut UiTransform), With<ViewportScale>>,
) {
    for (&UiOf(game), mut transform) in &mut nodes {
        let Ok(viewport) = games.get(game) else { continue };
        let scale = viewport.canvas(*window).scale() / window.scale();
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}

fn shrink_to_fit(games: Games<()>, mut nodes: Query<(&UiOf, &ShrinkToFit, &mut UiTransform)>) {
    for (&UiOf(game), fit, mut transform) in &mut nodes {
        let Some(frame) = games.frame(game) else { continue };
        let scale = (frame.canvas.visible_screen().width() / fit.width).min(1.0);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}
