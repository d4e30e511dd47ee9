//! [`FloorSample`], a point of the floor with the three sizes of noise that every pattern uses.

use bevy::prelude::*;

use crate::view::art::noise::{fractal_noise, value_noise};

const BUMP_SIZE: f32 = 17.0;
const PATCH_SIZE: f32 = 230.0;
/// Scales a point to grains about 2.5 units wide, and rotates it so that their grid does not show.
const TO_GRAIN_SPACE: Vec2 = vec2(0.33, 0.21);

/// Each noise runs from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct FloorSample {
    pub point: Vec2,
    /// A pattern may use this seed and the nine after it.
    pub seed: u32,
    /// Fine noise, for a material's texture.
    pub grain: f32,
    /// Medium noise, for uneven surfaces and ragged edges.
    pub bumps: f32,
    /// Broad noise, which decides where moss, sand or snow lies.
    pub patches: f32,
}

impl FloorSample {
    pub fn new(point: Vec2, seed: u32) -> Self {
        Self {
            point,
            seed,
            grain: value_noise(TO_GRAIN_SPACE.rotate(point), seed + 13),
            bumps: fractal_noise(point / BUMP_SIZE, seed + 10),
            patches: fractal_noise(point / PATCH_SIZE, seed + 14),
        }
    }

    /// An offset of up to half of `amount` either way, which makes an edge ragged.
    pub fn ragged(self, amount: f32) -> f32 {
        (self.bumps - 0.5) * amount
    }
}
