//! Each world's light, as it falls across the whole field.

use bevy::prelude::*;
use zuma_core::level::Theme;

use crate::view::art::{
    noise::noise,
    picture::{smooth, to_nearest},
};

/// What the colour at a point is multiplied by.
pub(super) fn daylight(theme: Theme, point: Vec2, salt: u32) -> Vec3 {
    // Along the lamp's rays, and across them.
    let ray = vec2(0.6, -0.8).rotate(point);
    let broad = noise(ray / vec2(760.0, 330.0), salt + 20);
    match theme {
        Theme::Jungle => {
            let leaves = noise(ray / vec2(64.0, 40.0), salt + 21) * 0.7
                + noise(point / 21.0, salt + 22) * 0.3;
            let sun = smooth(0.46, 0.6, broad * 0.62 + leaves * 0.38);
            vec3(0.6, 0.74, 0.84).lerp(vec3(2.3, 1.85, 1.05), sun)
        }
        Theme::Desert => {
            let crest = broad + 0.06 * noise(point / 90.0, salt + 21);
            vec3(0.6, 0.56, 0.74).lerp(vec3(1.28, 1.16, 0.98), smooth(0.34, 0.46, crest))
        }
        Theme::Frost => {
            let wave = (ray.y / 150.0 + broad * 7.0).sin();
            let curtain = 0.7 + 0.3 * noise(vec2(ray.x / 26.0, ray.y / 400.0), salt + 21);
            let aurora = if wave > 0.0 { vec3(0.9, 1.6, 1.15) } else { vec3(1.25, 0.85, 1.2) };
            vec3(0.86, 0.9, 0.98).lerp(aurora, wave * wave * curtain)
        }
        Theme::Ember => {
            let smoke = broad * 0.7 + 0.3 * noise(point / 130.0, salt + 21);
            vec3(0.78, 0.8, 1.02).lerp(vec3(1.9, 1.25, 0.85), smooth(0.35, 0.75, smoke))
        }
        Theme::Reef => {
            let ridge = |at: Vec2, salt| smooth(0.085, 0.0, (noise(at, salt) - 0.5).abs());
            let net = ridge(ray / vec2(58.0, 44.0), salt + 21)
                + ridge(vec2(0.9, 0.4).rotate(point) / 47.0, salt + 22);
            let sun = smooth(0.25, 0.7, broad);
            vec3(0.5, 0.76, 0.94).lerp(vec3(1.1, 1.16, 1.06), sun)
                * (1.0 + net * (0.08 + 0.3 * sun))
        }
        Theme::Temple => {
            // The moon comes through a lattice.
            let bar = to_nearest(ray.y, 96.0).min(to_nearest(ray.x + 0.35 * ray.y, 190.0));
            let shaft = (ray.y / 190.0 + 2.5 * broad + salt as f32).sin();
            let moon = smooth(0.25, 0.7, shaft) * (0.25 + 0.75 * smooth(3.0, 13.0, bar));
            vec3(0.74, 0.74, 0.96).lerp(vec3(1.9, 2.15, 2.3), moon)
        }
    }
}
