//! [`LightMap`] holds the light that changes slowly across a ground picture: the lit area, the
//! shade of things out of view, lamps, the glow of lava, and mist.

use bevy::prelude::*;

use super::{coarse_grid::CoarseGrid, height_map::HeightMap, placed_drawing::PlacedDrawing};
use crate::view::art::{
    colour::linear_from_premultiplied,
    float_grid::FloatGrid,
    math::{mix, smoothstep},
    noise::{fractal_noise, value_noise, voronoi},
    scene_style::{LightPattern, LightStyle},
    solid_style::{LightEffect, SolidForm},
};

// In field units.
const GRID_STEP: f32 = 4.0;
/// The reach and the strength of the two halos, a near and a far one, that glowing ground casts.
const GLOW_REACHES: [(f32, f32); 2] = [(22.0, 1.3), (110.0, 1.7)];
/// Water and ice glow less than this, and light nothing.
const MIN_LIGHTING_GLOW: f32 = 0.2;
/// The brightness of a white lamp.
const LAMP_STRENGTH: f32 = 2.5;
/// The light begins to fade and has faded at these multiples of its reach.
const FADE: [f32; 2] = [0.5, 1.35];

pub(super) struct LightMap {
    /// [`LocalLight::exposure`] and [`LocalLight::sun_share`], which are interpolated as one vector.
    exposure_and_sun: CoarseGrid<Vec4>,
    /// The light of lamps and of glowing ground.
    lamps: CoarseGrid<Vec3>,
    /// The mist's colour, with premultiplied alpha.
    mist: CoarseGrid<Vec4>,
}

/// A [`LightMap`] at one point.
pub(super) struct LocalLight {
    /// Multiplies the light of the sun and the sky.
    pub exposure: Vec3,
    /// The share of the sun that things out of view let through.
    pub sun_share: f32,
    /// The light of lamps and of glowing ground.
    pub lamps: Vec3,
    /// The mist's colour, multiplied by `mist_opacity`.
    pub mist: Vec3,
    pub mist_opacity: f32,
}

impl LightMap {
    #[inline]
    pub fn at(&self, point: Vec2) -> LocalLight {
        let (exposure_and_sun, mist) = (self.exposure_and_sun.at(point), self.mist.at(point));
        LocalLight {
            exposure: exposure_and_sun.xyz(),
            sun_share: exposure_and_sun.w,
            lamps: self.lamps.at(point),
            mist: mist.xyz(),
            mist_opacity: mist.w,
        }
    }

    /// `landscape` is the scene's drawing, whose page the light's focus and reach are measured on.
    pub fn new(map: &HeightMap, style: &LightStyle, landscape: PlacedDrawing, seed: u32) -> Self {
        let area = map.area;
        let focus =
            landscape.position + (style.focus - landscape.drawing.size() / 2.0) * landscape.size;
        let reach = Vec2::from(style.reach.map(|reach| reach.max(1.0))) * landscape.size;
        let to_rays = Vec2::from_angle(style.bearing.to_radians());
        let exposure_and_sun = CoarseGrid::new(area, GRID_STEP, |point| {
            // Between an ellipse and a rectangle, so that the corners of a track are still lit.
            let offset = ((point - focus) / reach).abs();
            let distance = mix(offset.length(), offset.max_element(), 0.35);
            let outside = smoothstep(
                FADE[0],
                FADE[1],
                distance + 0.3 * (value_noise(point / 240.0, seed + 80) - 0.5),
            );
            let sun = style.pattern.map_or(1.0, |(pattern, strength)| {
                mix(1.0, sunlight(pattern, to_rays.rotate(point), outside, seed + 81), *strength)
            });
            Vec3::ONE.lerp(*style.edge, outside).extend(sun)
        });
        let mist = CoarseGrid::new(area, GRID_STEP, |_| Vec4::ZERO);
        let mut light = Self { exposure_and_sun, lamps: glow_of(map), mist };
        light.add_shapes(landscape);
        light
    }

    /// Adds the shadows, lamps and mists of the scene's drawing.
    fn add_shapes(&mut self, landscape: PlacedDrawing) {
        let (step, size) = (self.mist.step, self.mist.values.size());
        let to_pixels = landscape.transform(self.mist.origin - step / 2.0, step.recip());
        let whole = Rect::from_corners(Vec2::ZERO, size.as_vec2());
        for solid in landscape.solids() {
            let SolidForm::Light(effect, blur) = solid.style.form else { continue };
            let blur = blur * landscape.size / step;
            let Some(bounds) = solid.shape_bounds(to_pixels) else { continue };
            let bounds = bounds.inflate(blur + 3.0).intersect(whole);
            let (corner, size) = (bounds.min.as_ivec2(), bounds.size().ceil().as_uvec2());
            let Some(flat) = solid.render(to_pixels, corner, size) else { continue };
            let premultiplied = flat.pixels().iter().map(|pixel| {
                linear_from_premultiplied(pixel).extend(1.0) * f32::from(pixel.alpha()) / 255.0
            });
            let shape = FloatGrid::new(size.x, premultiplied).blurred(blur);
            let at = |pixel: IVec2| shape.get(pixel - corner);
            match effect {
                LightEffect::Shadow => self
                    .exposure_and_sun
                    .values
                    .update(|pixel, light| light.with_w(light.w * (1.0 - at(pixel).w))),
                LightEffect::Lamp => {
                    self.lamps.values.update(|pixel, light| light + at(pixel).xyz() * LAMP_STRENGTH)
                }
                LightEffect::Mist => {
                    self.mist.values.update(|pixel, mist| mist * (1.0 - at(pixel).w) + at(pixel))
                }
            }
        }
    }
}

/// The light that glowing ground casts around it.
fn glow_of(map: &HeightMap) -> CoarseGrid<Vec3> {
    let mut glow = CoarseGrid::new(map.area, GRID_STEP, |point| {
        let ground = map.at(point);
        ground.colour * (ground.glow - MIN_LIGHTING_GLOW).max(0.0)
    });
    let spread =
        GLOW_REACHES.map(|(reach, strength)| (glow.values.blurred(reach / glow.step), strength));
    glow.values.update(|pixel, _| {
        spread.iter().map(|(light, strength)| light.get(pixel) * *strength).sum()
    });
    glow
}

/// The share of the sun that a pattern lets through. The sun's rays run along `point.y`, and
/// `outside` rises from 0 in the lit area to 1 beyond it.
fn sunlight(pattern: LightPattern, point: Vec2, outside: f32, seed: u32) -> f32 {
    let openness = 0.14 - 0.3 * outside;
    match pattern {
        LightPattern::Canopy => {
            let boughs = fractal_noise(point / vec2(210.0, 300.0), seed);
            let leaves = fractal_noise(point / vec2(26.0, 40.0), seed + 3);
            smoothstep(0.47, 0.57, mix(boughs, leaves, 0.42) + 0.6 * openness)
        }
        LightPattern::Clouds => {
            smoothstep(0.38, 0.62, fractal_noise(point / 420.0, seed) + openness)
        }
        LightPattern::Shafts => {
            smoothstep(0.4, 0.62, fractal_noise(point / vec2(130.0, 1800.0), seed) + openness)
        }
        LightPattern::Caustics => {
            let swirl = vec2(value_noise(point / 46.0, seed), value_noise(point / 46.0, seed + 1));
            let to_net = voronoi(point / 78.0 + 0.7 * swirl, 0.9, seed + 2).to_border;
            0.55 + 1.5 * smoothstep(0.2, 0.0, to_net).powi(2) * value_noise(point / 190.0, seed + 4)
        }
    }
}
