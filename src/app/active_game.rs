//! Marks the shown game that the current screen drives, and gives screens short ways to reach it.

use bevy::prelude::*;

use super::{Audience, HudOptions, ShownGame, Viewport};

/// Marks the one game that is being played, watched or edited. The music follows this game.
#[derive(Component)]
pub(crate) struct ActiveGame;

/// Marks a game that is neither drawn nor baked, because a menu's picture covers it. It lasts until
/// [`set_active_game`] replaces the game.
#[derive(Component)]
pub(crate) struct HiddenGame;

/// A system parameter for components of the active game, such as `Active<&mut ShownGame>`.
pub(crate) type Active<'w, 's, D> = Single<'w, 's, D, With<ActiveGame>>;

/// A command that makes `game` the active game, on the whole window and with default HUD options.
/// Components in `overrides` replace those defaults.
///
/// The entity of the previous active game is reused, so that a retry keeps its ground: the
/// background picture, which is slow to render.
pub(crate) fn set_active_game(game: ShownGame, overrides: impl Bundle) -> impl FnOnce(&mut World) {
    move |world| {
        let previous = world.query_filtered::<Entity, With<ActiveGame>>().iter(world).next();
        let entity = previous.unwrap_or_else(|| world.spawn(ActiveGame).id());
        let hud = HudOptions { is_shown: game.audience != Audience::Backdrop, ..default() };
        let mut entity = world.entity_mut(entity);
        entity.remove::<HiddenGame>().insert((game, Viewport::default(), hud)).insert(overrides);
    }
}

/// Marks the other field of a Versus round, beside the active game.
#[derive(Component)]
struct SecondGame;

/// A command that shows `game` beside the active one, in place of the last such game. `components`
/// must say where it is shown, and when it is despawned.
pub(crate) fn set_second_game(game: ShownGame, components: impl Bundle) -> impl FnOnce(&mut World) {
    move |world| {
        let previous = world.query_filtered::<Entity, With<SecondGame>>().iter(world).next();
        let entity = previous.unwrap_or_else(|| world.spawn(SecondGame).id());
        world.entity_mut(entity).insert(game).insert(components);
    }
}
