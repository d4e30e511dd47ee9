//! Draws a frame: every game's sprites, and then the UI, as quads in one render pass.
//!
//! This replaces Bevy's sprite renderer and most of its UI renderer, which a software renderer
//! such as llvmpipe cannot run fast enough. There every pixel of every quad costs processor time,
//! so each quad here gets the cheapest shader that can draw it. `docs/speed.md` has the figures.

mod backdrop;
mod damage;
mod draw_list;
mod pass;
mod pipelines;
mod prepare;
mod quad;
mod target;
mod ui_quads;

use bevy::prelude::*;

pub(crate) use self::{
    damage::Damage,
    quad::{BallPaint, GameQuads, Paint, Quad, SoftShape, SpriteQuads},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteQuads>().add_plugins((
        pipelines::plugin,
        target::plugin,
        prepare::plugin,
        pass::plugin,
    ));
}
