//! Draws every [`ShownGame`] into its viewport, with its HUD, and cues its sounds. The view only
//! reads a game, and never changes it.
//!
//! In each frame, the systems of `arcade`, `turns` and `effects` list a game's sprites in its
//! [`Painter`](painter::Painter), and `sprite_pool` turns those lists into entities.

pub(crate) mod animation;
mod arcade;
pub(crate) mod art;
// RENAME artwork -> ui_pictures
pub(crate) mod artwork;
// RENAME creature -> rig_drawing
mod creature;
// RENAME cues -> sound_queue
mod cues;
mod dots;
pub(crate) mod effects;
// RENAME figures -> ball
mod figures;
mod game_ui;
mod hud;
pub(crate) mod painter;
mod pit;
// RENAME room -> text_placement
mod room;
mod scarab;
mod scenery;
mod sprite_pool;
#[cfg(test)]
mod tests;
mod text;
// RENAME theme -> ui_style
pub(crate) mod theme;
mod turns;

use bevy::prelude::*;

pub(crate) use self::{arcade::power_name, cues::Cues, scenery::Scenery};
use crate::app::ShownGame;

pub(crate) fn plugin(app: &mut App) {
    app.register_required_components::<ShownGame, painter::Painter>()
        .register_required_components::<ShownGame, Scenery>();
    app.add_plugins((
        art::plugin,
        text::plugin,
        artwork::plugin,
        game_ui::plugin,
        sprite_pool::plugin,
        scenery::plugin,
        effects::plugin,
        cues::plugin,
        arcade::plugin,
        turns::plugin,
        hud::plugin,
    ));
}
