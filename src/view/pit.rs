//! The pit, as both games show it.

use bevy::prelude::*;

use super::{
    art::atlas::{Piece, SHUTTER_FRAMES},
    painter::{Layer, Painter},
};

impl Painter {
    /// `danger` goes from 0, shut, to 1, wide open.
    pub fn pit(&mut self, at: Vec2, danger: f32, pulse: f32, size: f32) {
        let frame = (danger * f32::from(SHUTTER_FRAMES - 1)).round() as u8;
        self.piece(Layer::Fittings, Piece::Pit(frame), at).scaled(size);
        let width = self.pitch() * size * (2.6 + danger * (1.2 + 0.5 * pulse));
        self.piece(Layer::Shadows, Piece::Glow, at)
            .wide(width)
            .tinted(Color::srgb(1.0, 0.25, 0.05))
            .faded(danger * (0.45 + 0.2 * pulse));
    }
}
