//! The picture behind the title screen, and behind those of its menus that do not fill the window.
//!
//! Screens rely on there being an active game. Behind the title it is hidden and stands still.

use bevy::prelude::*;
use zuma_core::game::{GameHeader, LevelId};

use crate::{
    app::{Active, AppSystems, Audience, HiddenGame, ShownGame, canvas::Canvas, set_active_game},
    campaign,
    ui::{
        navigation::Activity,
        widgets::{EarlyBackdrop, OpaqueScreen, backdrop},
    },
};

const SCENE: &str = "title";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Activity::Title), hide_active_game)
        .add_systems(Update, show_backdrop.in_set(AppSystems::Present));
}

/// Gives the picture a head start, for a window of `size` logical pixels that opens on the title.
pub(super) fn start_rendering(size: Vec2) -> Option<EarlyBackdrop> {
    EarlyBackdrop::start(SCENE, Canvas::whole(size.as_uvec2(), 1.0))
}

#[derive(Component)]
struct TitleBackdrop;

/// Hides the game that the player has just left. At the start, the first level stands in for it.
fn hide_active_game(mut commands: Commands, left: Option<Active<(Entity, &mut ShownGame)>>) {
    match left.map(Single::into_inner) {
        Some((entity, mut game)) => {
            game.audience = Audience::Backdrop;
            commands.entity(entity).insert(HiddenGame);
        }
        None => {
            let header = GameHeader::for_level(campaign::level_at(LevelId::FIRST).clone());
            commands.queue(set_active_game(ShownGame::new(header, Audience::Backdrop), HiddenGame));
        }
    }
}

/// Keeps the picture only while it can be seen, so that no other screen waits for it or draws it.
fn show_backdrop(
    mut commands: Commands,
    activity: Res<State<Activity>>,
    opaque_screens: Query<(), With<OpaqueScreen>>,
    shown: Query<Entity, With<TitleBackdrop>>,
) {
    match (*activity == Activity::Title && opaque_screens.is_empty(), shown.single()) {
        (true, Err(_)) => _ = commands.spawn((TitleBackdrop, backdrop(SCENE))),
        (false, Ok(entity)) => commands.entity(entity).despawn(),
        _ => {}
    }
}
