//! Draws every [`ShownGame`] into its viewport, with its HUD, and queues its sounds. The view only
//! reads a game, and never changes it.
//!
//! In each frame, the systems of `arcade` (real-time games), `turns` (turn-based games) and
//! `effects` list a game's sprites in its [`Painter`](painter::Painter), and `sprite_quads` hands
//! those lists to the renderer.

pub(crate) mod animation;
mod arcade;
pub(crate) mod art;
mod async_picture;
mod ball;
mod dots;
pub(crate) mod effects;
mod game_ui;
mod hud;
pub(crate) mod painter;
mod pit;
mod rig_drawing;
mod scarab;
mod scenery;
mod sound_queue;
mod sprite_quads;
#[cfg(test)]
mod tests;
mod text;
mod text_placement;
mod turns;
pub(crate) mod ui_pictures;
pub(crate) mod ui_style;
mod versus;

use bevy::prelude::*;

pub(crate) use self::{
    arcade::power_name,
    async_picture::AsyncPicture,
    hud::{
        AtTopEdge, CHARM_ROW_HEIGHT, RACE_COLOURS, ShownScore, carved_plate,
        hud_height_under_camera, hud_zoom, lead_bar,
    },
    scenery::Scenery,
    sound_queue::SoundQueue,
    versus::{contestant_name, side_colour},
};
use crate::app::ShownGame;

pub(crate) fn plugin(app: &mut App) {
    app.register_required_components::<ShownGame, painter::Painter>()
        .register_required_components::<ShownGame, Scenery>();
    app.add_plugins((
        art::plugin,
        ball::plugin,
        text::plugin,
        ui_pictures::plugin,
        game_ui::plugin,
        sprite_quads::plugin,
        scenery::plugin,
        effects::plugin,
        sound_queue::plugin,
        arcade::plugin,
        turns::plugin,
        hud::plugin,
    ));
}
