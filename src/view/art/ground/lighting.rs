//! Lights a finished height map: the sun with its cast shadows, the sky with ambient occlusion,
//! lamps, highlights and mist.

use bevy::prelude::*;
use rayon::prelude::*;

use super::{coarse_grid::CoarseGrid, height_map::HeightMap, light_map::LightMap};
use crate::view::art::{
    colour::to_pixel,
    float_grid::FloatGrid,
    math::{floor, mix, smoothstep},
    picture::Picture,
    scene_style::LightStyle,
};

/// Steeper slopes are lit as this one, or the side of every step would be a black line.
const MAX_SLOPE: f32 = 2.2;
/// Slopes are shaded as if the sun stood at least this high, so that a low sun burns none out.
const MIN_SHADING_DEGREES: f32 = 36.0;
/// A point this far under the top of a shadow is fully in it, in field units.
const PENUMBRA_HEIGHT: f32 = 5.0;
/// How far a shadow's edge spreads for each unit of its length, as a variance.
const SHADOW_SPREAD: f32 = 0.3;
/// Ambient occlusion compares a point's height with the mean within these radii.
const CREVICE_RADIUS: f32 = 7.0;
const HOLLOW_RADIUS: f32 = 38.0;
/// The share of the sun that the ground throws back onto slopes that face away from it.
const BOUNCE: f32 = 0.14;
/// Brighter colours are compressed, so that they keep their hue and detail instead of clipping.
const HIGHLIGHT_KNEE: f32 = 0.55;
/// The share of the light of lamps and lava that the air scatters, which gives them a halo.
const HALO: f32 = 0.045;
/// How far what glows resists the darkness outside the lit area.
const GLOW_AT_EDGE: f32 = 0.3;
/// How dark the shadows are that a track casts on a transparent background.
const TRANSPARENT_SHADOW: f32 = 0.6;

impl LightStyle {
    /// How far a shadow falls for each unit of height.
    pub(super) fn shadow_per_height(&self) -> Vec2 {
        Vec2::from_angle(-self.bearing.to_radians()).perp() / self.elevation.to_radians().tan()
    }
}

pub(super) fn light(map: &HeightMap, style: &LightStyle, light_map: &LightMap) -> Picture {
    let (area, size) = (map.area, map.size.as_uvec2());
    let heights = FloatGrid::from_fn(size, |pixel| map.get(pixel).height + map.get(pixel).bump);
    let (shadow_depths, (nearby, around)) = rayon::join(
        || shadow_depths(&heights, style.shadow_per_height(), area.scale),
        || {
            let around = CoarseGrid::new(area, CREVICE_RADIUS, |point| {
                map.at(point).height + map.at(point).bump
            });
            (heights.blurred(CREVICE_RADIUS * area.scale), around.blurred(HOLLOW_RADIUS))
        },
    );
    let elevation = style.elevation.max(MIN_SHADING_DEGREES).to_radians();
    let to_sun = (-style.shadow_per_height().normalize() * elevation.cos()).extend(elevation.sin());
    let halfway = (to_sun + Vec3::Z).normalize();

    let shade_pixel = |pixel: IVec2| {
        let (ground, point, height) = (map.get(pixel), map.point_of(pixel), heights.get(pixel));
        let inner = pixel.min(map.size - 2).max(IVec2::ONE);
        let slope = (heights.slope(inner) * area.scale).clamp_length_max(MAX_SLOPE);
        let normal = (-slope).extend(1.0).normalize();

        let exposure_and_sun = light_map.exposure_and_sun.at(point);
        let unshadowed =
            smoothstep(PENUMBRA_HEIGHT, 0.2, shadow_depths.get(pixel)) * (1.0 - ground.shade);
        let sun = *style.sun * unshadowed * exposure_and_sun.w;
        // Crevices and hollows see less of the sky. Ridges are worn, and so are lighter.
        let (ridge, mound) = (height - nearby.get(pixel), height - around.at(point));
        let openness =
            (1.0 + (0.16 * ridge).clamp(-0.6, 0.22)) * (1.0 + (0.028 * mound).clamp(-0.5, 0.12));

        let facing = normal.dot(to_sun);
        let direct =
            sun * ((facing + 0.12) / (to_sun.z + 0.12)).max(0.0) * mix(openness, 1.0, 0.45);
        // The sky is brighter on the sun's side, so that relief still shows in a shadow.
        let sky = *style.sky * (0.45 + 0.3 * normal.z + 0.4 * facing);
        let bounce = *style.sun * BOUNCE * (-normal.xy().dot(to_sun.xy())).max(0.0);
        let lamps = light_map.lamps.at(point);
        let lamp_light = lamps * openness * (0.55 + 0.7 * facing).max(0.2);
        let diffuse = (direct + (sky + bounce) * openness) * exposure_and_sun.xyz() + lamp_light;

        let glint = normal.dot(halfway).max(0.0).powi(16);
        let highlight =
            (sun + *style.sky * 0.35 + lamps * 0.5) * exposure_and_sun.xyz() * ground.gloss;
        let highlight_colour =
            (ground.colour * 0.5 + 0.4).lerp(ground.colour * 2.6 + 0.25, ground.metal);
        let specular =
            highlight * highlight_colour * (glint.powi(5) + mix(0.05, 0.45, ground.metal) * glint);
        let reflected = ground.colour
            * diffuse
            * mix(1.0, reflection(facing - to_sun.z, normal.z), ground.metal)
            + specular;
        let lit = reflected * (1.0 - ground.glow).max(0.0)
            + ground.colour * ground.glow * exposure_and_sun.xyz().lerp(Vec3::ONE, GLOW_AT_EDGE);

        let mist = light_map.mist.at(point);
        let colour = compress_highlights((lit + lamps * HALO) * (1.0 - mist.w) + mist.xyz());
        let shadow = TRANSPARENT_SHADOW * (1.0 - unshadowed * openness.min(1.0));
        let alpha = mix(shadow, 1.0, ground.alpha);
        to_pixel((colour * (ground.alpha / alpha.max(f32::EPSILON))).extend(alpha))
    };
    let mut picture = Picture::transparent(size);
    picture.pixels.par_chunks_mut(size.x as usize).zip(0..map.size.y).for_each(|(row, y)| {
        (0..).zip(row).for_each(|(x, pixel)| *pixel = shade_pixel(ivec2(x, y)));
    });
    picture
}

/// How brightly metal mirrors its surroundings: the sky where it is turned to the sun, the dark
/// horizon just past level, and the lit ground on its steep far side.
fn reflection(turned_to_sun: f32, levelness: f32) -> f32 {
    0.22 + 0.95 * smoothstep(-0.16, 0.22, turned_to_sun)
        + 0.9 * smoothstep(0.72, 0.45, levelness) * smoothstep(0.0, -0.3, turned_to_sun)
}

fn compress_highlights(colour: Vec3) -> Vec3 {
    let (excess, room) = ((colour - HIGHLIGHT_KNEE).max(Vec3::ZERO), 1.08 - HIGHLIGHT_KNEE);
    colour.min(Vec3::splat(HIGHLIGHT_KNEE)) + excess * room / (excess + room)
}

/// How far each pixel lies under the top of the shadows, in field units. 0 is in the sun.
///
/// The top of the shadows is carried from row to row, away from the sun, and sinks as it goes. It is
/// also smoothed a little in each row, which softens a shadow the further it falls.
fn shadow_depths(heights: &FloatGrid, shadow_per_height: Vec2, scale: f32) -> FloatGrid {
    let size = heights.size().as_ivec2();
    let (shift, sink) =
        (shadow_per_height.x / shadow_per_height.y, 1.0 / shadow_per_height.y / scale);
    let (whole_shift, spread) = (floor(shift), (SHADOW_SPREAD * scale / 2.0).min(0.3));
    let mut tops = Vec::from_iter((0..size.x).map(|x| heights.get(ivec2(x, 0))));
    let (mut next, mut depths) =
        (tops.clone(), Vec::with_capacity(size.element_product() as usize));
    for y in 0..size.y {
        let top = |x: i32| tops[x.clamp(0, size.x - 1) as usize];
        let smoothed = |x: i32| mix(top(x), (top(x - 1) + top(x + 1)) / 2.0, 2.0 * spread);
        for (x, next) in (0..).zip(&mut next) {
            let from = x - whole_shift;
            let carried =
                mix(smoothed(from), smoothed(from - 1), shift - whole_shift as f32) - sink;
            let height = heights.get(ivec2(x, y));
            depths.push((carried - height).max(0.0));
            *next = carried.max(height);
        }
        std::mem::swap(&mut tops, &mut next);
    }
    FloatGrid::new(size.x as u32, depths.into_iter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_casts_a_shadow_as_long_as_the_sun_says_at_any_resolution() {
        for scale in [0.5, 1.0, 2.0] {
            let pixel = |x: f32, y: f32| (vec2(x, y) * scale).as_ivec2();
            let is_wall = |at: IVec2| (pixel(0.0, 20.0).y..pixel(0.0, 30.0).y).contains(&at.y);
            let heights = FloatGrid::from_fn(pixel(100.0, 100.0).as_uvec2(), |at| {
                20.0 * f32::from(is_wall(at))
            });
            let depths = shadow_depths(&heights, vec2(1.0, 2.0), scale);
            let is_shadowed =
                [10.0, 25.0, 35.0, 66.0, 74.0].map(|y| depths.get(pixel(50.0, y)) > 0.0);
            assert_eq!(is_shadowed, [false, false, true, true, false], "{scale}");
        }
    }
}
