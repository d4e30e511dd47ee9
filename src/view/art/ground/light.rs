//! The patterns in which a theme's light falls across the field. Sizes are in field units.

use bevy::prelude::*;

use crate::view::art::{
    math::{distance_to_multiple, mix, smoothstep},
    noise::value_noise,
    theme_style::{LightPattern, LightStyle},
};

/// Rotates a point so that `x` runs along the light's rays, and `y` across them.
const TO_RAY_SPACE: Vec2 = vec2(0.6, -0.8);
/// The size of the broad streaks of light and shade that every pattern is laid over.
const STREAK_SIZE: Vec2 = vec2(760.0, 330.0);
/// Added to the ground's seed, so that the light is unrelated to the floor.
const SEED_OFFSET: u32 = 20;

/// The square root of the light's tint at a point. Multiplying a colour by it applies half of the
/// light, and doing so twice applies all of it.
pub(super) fn half_light_at(style: &LightStyle, point: Vec2, ground_seed: u32) -> Vec3 {
    let (ray, seed) = (TO_RAY_SPACE.rotate(point), ground_seed + SEED_OFFSET);
    let sample = LightSample { point, ray, streak: value_noise(ray / STREAK_SIZE, seed), seed };
    let tint = |lit_share: f32| style.shade.lerp(*style.lit, lit_share);
    let light = match style.pattern {
        LightPattern::Canopy => tint(sample.canopy()),
        LightPattern::Dunes => tint(sample.dunes()),
        LightPattern::Aurora => sample.aurora(style),
        LightPattern::Smoke => tint(sample.smoke()),
        LightPattern::Caustics => {
            let sun = smoothstep(0.25, 0.7, sample.streak);
            tint(sun) * (1.0 + sample.caustic_net() * mix(0.08, 0.38, sun))
        }
        LightPattern::Lattice => tint(sample.lattice(ground_seed as f32)),
    };
    light.map(f32::sqrt)
}

/// One point of the field. Its methods give how much it is lit, from 0 to 1, unless they say otherwise.
struct LightSample {
    point: Vec2,
    /// The same point, along and across the light's rays.
    ray: Vec2,
    /// The broad noise, from 0 in a streak of shade to 1 in a streak of light.
    streak: f32,
    seed: u32,
}

impl LightSample {
    /// Spots of sun through leaves: the streaks, broken up by two finer noises.
    fn canopy(&self) -> f32 {
        const BOUGH_SIZE: Vec2 = vec2(64.0, 40.0);
        const LEAF_SIZE: f32 = 21.0;
        let boughs = value_noise(self.ray / BOUGH_SIZE, self.seed + 1);
        let foliage = mix(boughs, value_noise(self.point / LEAF_SIZE, self.seed + 2), 0.3);
        smoothstep(0.46, 0.6, mix(self.streak, foliage, 0.38))
    }

    /// The streaks with a hard and slightly wobbly edge, like the shadows of dunes.
    fn dunes(&self) -> f32 {
        const CREST_WOBBLE_SIZE: f32 = 90.0;
        let wobble = value_noise(self.point / CREST_WOBBLE_SIZE, self.seed + 1);
        smoothstep(0.34, 0.46, self.streak + 0.06 * wobble)
    }

    /// The light's tint, in wavy bands of two colours.
    fn aurora(&self, style: &LightStyle) -> Vec3 {
        const BAND_WIDTH: f32 = 150.0;
        const FOLD_SIZE: Vec2 = vec2(26.0, 400.0);
        let band = (self.ray.y / BAND_WIDTH + self.streak * 7.0).sin();
        let folds = mix(0.7, 1.0, value_noise(self.ray / FOLD_SIZE, self.seed + 1));
        let lit = if band > 0.0 { style.lit } else { style.alternate.unwrap_or(style.lit) };
        style.shade.lerp(*lit, band * band * folds)
    }

    /// The streaks, blended softly with round puffs.
    fn smoke(&self) -> f32 {
        const PUFF_SIZE: f32 = 130.0;
        let puffs = value_noise(self.point / PUFF_SIZE, self.seed + 1);
        smoothstep(0.35, 0.75, mix(self.streak, puffs, 0.3))
    }

    /// Two nets of bright lines, each from 0 to 1, added together.
    fn caustic_net(&self) -> f32 {
        const FIRST_MESH_SIZE: Vec2 = vec2(58.0, 44.0);
        const SECOND_MESH_SIZE: f32 = 47.0;
        const SECOND_ROTATION: Vec2 = vec2(0.9, 0.4);
        let lines = |point, seed| smoothstep(0.085, 0.0, (value_noise(point, seed) - 0.5).abs());
        lines(self.ray / FIRST_MESH_SIZE, self.seed + 1)
            + lines(SECOND_ROTATION.rotate(self.point) / SECOND_MESH_SIZE, self.seed + 2)
    }

    /// Shafts of light, crossed by the shadows of bars. `phase` shifts the shafts.
    fn lattice(&self, phase: f32) -> f32 {
        const BAR_SPACING: Vec2 = vec2(190.0, 96.0);
        const BAR_SLANT: f32 = 0.35;
        const SHAFT_WIDTH: f32 = 190.0;
        let Vec2 { x, y } = self.ray;
        let to_bar = distance_to_multiple(y, BAR_SPACING.y)
            .min(distance_to_multiple(x + BAR_SLANT * y, BAR_SPACING.x));
        let shaft = (y / SHAFT_WIDTH + 2.5 * self.streak + phase).sin();
        smoothstep(0.25, 0.7, shaft) * mix(0.25, 1.0, smoothstep(3.0, 13.0, to_bar))
    }
}
