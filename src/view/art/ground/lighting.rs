//! Lights a finished height map: the sun with its cast shadows, the sky with ambient occlusion,
//! lamps, highlights and mist.

use bevy::prelude::*;
use rayon::prelude::*;

use super::{
    coarse_grid::CoarseGrid,
    height_map::{GroundPoint, HeightMap},
    light_map::{LightMap, LocalLight},
};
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
/// Colours above this are compressed, so that they keep their hue and detail instead of clipping.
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
    let (relief, shader) = (Relief::new(map, style), Shader::new(style));
    let mut picture = Picture::transparent(map.size.as_uvec2());
    picture.pixels.par_chunks_mut(map.size.x as usize).zip(0..map.size.y).for_each(|(row, y)| {
        for (x, output) in (0..).zip(row) {
            let pixel = ivec2(x, y);
            let light = light_map.at(map.point_of(pixel));
            *output = to_pixel(shader.shade(map.get(pixel), relief.at(pixel), &light));
        }
    });
    picture
}

/// The heights of a map with its textures' bumps, and what follows from them alone.
struct Relief<'a> {
    map: &'a HeightMap,
    heights: FloatGrid,
    shadow_depths: FloatGrid,
    /// The mean height within [`CREVICE_RADIUS`].
    nearby: FloatGrid,
    /// The mean height within [`HOLLOW_RADIUS`].
    around: CoarseGrid,
}

/// How one pixel lies towards the sun and the sky.
#[derive(Clone, Copy)]
struct ReliefPoint {
    normal: Vec3,
    /// From 0 in a cast shadow to 1 in the sun.
    unshadowed: f32,
    /// The ambient occlusion: 1 on level ground, less in a crevice and more on a ridge.
    openness: f32,
}

impl<'a> Relief<'a> {
    fn new(map: &'a HeightMap, style: &LightStyle) -> Self {
        let (area, top) = (map.area, |ground: &GroundPoint| ground.height + ground.bump);
        let heights = FloatGrid::from_fn(map.size.as_uvec2(), |pixel| top(map.get(pixel)));
        let (shadow_depths, (nearby, around)) = rayon::join(
            || shadow_depths(&heights, style.shadow_per_height(), area.scale),
            || {
                let around = CoarseGrid::new(area, CREVICE_RADIUS, |point| top(map.at(point)));
                (heights.blurred(CREVICE_RADIUS * area.scale), around.blurred(HOLLOW_RADIUS))
            },
        );
        Self { map, heights, shadow_depths, nearby, around }
    }

    #[inline]
    fn at(&self, pixel: IVec2) -> ReliefPoint {
        let (map, height) = (self.map, self.heights.get(pixel));
        // A slope needs a neighbour on each side.
        let inner = pixel.min(map.size - 2).max(IVec2::ONE);
        let slope = (self.heights.slope(inner) * map.area.scale).clamp_length_max(MAX_SLOPE);
        let unshadowed = smoothstep(PENUMBRA_HEIGHT, 0.2, self.shadow_depths.get(pixel))
            * (1.0 - map.get(pixel).shade);
        // Crevices and hollows see less of the sky. Ridges are worn, and so are lighter.
        let ridge = height - self.nearby.get(pixel);
        let mound = height - self.around.at(map.point_of(pixel));
        let openness =
            (1.0 + (0.16 * ridge).clamp(-0.6, 0.22)) * (1.0 + (0.028 * mound).clamp(-0.5, 0.12));
        ReliefPoint { normal: (-slope).extend(1.0).normalize(), unshadowed, openness }
    }
}

/// Blinn-Phong shading under a scene's sun and sky.
struct Shader {
    sun: Vec3,
    sky: Vec3,
    to_sun: Vec3,
    /// The direction halfway between the sun and the viewer.
    halfway: Vec3,
}

impl Shader {
    fn new(style: &LightStyle) -> Self {
        let elevation = style.elevation.max(MIN_SHADING_DEGREES).to_radians();
        let to_sun =
            (-style.shadow_per_height().normalize() * elevation.cos()).extend(elevation.sin());
        Self { sun: *style.sun, sky: *style.sky, to_sun, halfway: (to_sun + Vec3::Z).normalize() }
    }

    /// The linear colour that is seen, with straight alpha.
    #[inline]
    fn shade(&self, ground: &GroundPoint, relief: ReliefPoint, light: &LocalLight) -> Vec4 {
        let ReliefPoint { normal, unshadowed, openness } = relief;
        let sun = self.sun * unshadowed * light.sun_share;
        let mirrored = reflection(normal.dot(self.to_sun) - self.to_sun.z, normal.z);
        let reflected =
            ground.colour * self.diffuse(sun, relief, light) * mix(1.0, mirrored, ground.metal)
                + self.specular(sun, ground, normal, light);
        let lit = reflected * (1.0 - ground.glow).max(0.0)
            + ground.colour * ground.glow * light.exposure.lerp(Vec3::ONE, GLOW_AT_EDGE);
        let colour = compress_highlights(
            (lit + light.lamps * HALO) * (1.0 - light.mist_opacity) + light.mist,
        );

        // Where nothing has been painted, a shadow is translucent black.
        let shadow = TRANSPARENT_SHADOW * (1.0 - unshadowed * openness.min(1.0));
        let alpha = mix(shadow, 1.0, ground.alpha);
        (colour * (ground.alpha / alpha.max(f32::EPSILON))).extend(alpha)
    }

    /// All the light that falls on a point. `sun` is what the shadows leave of the sun there.
    #[inline]
    fn diffuse(&self, sun: Vec3, relief: ReliefPoint, light: &LocalLight) -> Vec3 {
        let ReliefPoint { normal, openness, .. } = relief;
        let facing = normal.dot(self.to_sun);
        // The sun wraps a little around a slope, and level ground gets exactly its tint.
        let direct =
            sun * ((facing + 0.12) / (self.to_sun.z + 0.12)).max(0.0) * mix(openness, 1.0, 0.45);
        // The sky is brighter on the sun's side, so that relief still shows in a shadow.
        let sky = self.sky * (0.45 + 0.3 * normal.z + 0.4 * facing);
        let bounce = self.sun * BOUNCE * (-normal.xy().dot(self.to_sun.xy())).max(0.0);
        let lamps = light.lamps * openness * (0.55 + 0.7 * facing).max(0.2);
        (direct + (sky + bounce) * openness) * light.exposure + lamps
    }

    /// A sharp highlight within a broad sheen. On metal both take the metal's colour.
    #[inline]
    fn specular(&self, sun: Vec3, ground: &GroundPoint, normal: Vec3, light: &LocalLight) -> Vec3 {
        let sheen = normal.dot(self.halfway).max(0.0).powi(16);
        let strength = (sun + self.sky * 0.35 + light.lamps * 0.5) * light.exposure * ground.gloss;
        let colour = (ground.colour * 0.5 + 0.4).lerp(ground.colour * 2.6 + 0.25, ground.metal);
        strength * colour * (sheen.powi(5) + mix(0.05, 0.45, ground.metal) * sheen)
    }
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
