//! Procedural textures: the relief and the tone of stone, sand, plants and wood.
//!
//! Each texture is written like a fragment shader, and gives a [`Texel`] at one point. It works in
//! multiples of its pattern's size, so one texture serves for gravel and for boulders.

mod along_track;
mod natural;
mod stone;

use bevy::prelude::*;

use super::{coarse_grid::CoarseGrid, height_map::GroundPoint, track_index::TrackIndex};
use crate::view::art::{
    math::mix,
    noise::{fractal_noise, value_noise},
    scene_style::{Finish, Material, Texture},
};

/// The size of the broad stains that keep a large area from looking tiled, in field units.
const STAIN_SIZE: f32 = 120.0;
/// Scales a point to specks about two units wide, and rotates it so that their grid does not show.
const TO_SPECK_SPACE: Vec2 = vec2(0.42, 0.27);
/// How bright a joint is, as a share of the material beside it.
const JOINT_BRIGHTNESS: f32 = 0.22;
/// What the darkest and the lightest tone multiply a solid's colour by. The dark one is cooler.
const TONE_TINTS: [Vec3; 2] = [vec3(0.5, 0.54, 0.6), vec3(1.5, 1.44, 1.3)];

/// A texture at one point.
#[derive(Clone, Copy, Default)]
struct Texel {
    /// From 0, the material's first colour, to 1, its second.
    tone: f32,
    /// In multiples of the pattern's size.
    relief: f32,
    /// 1 in a joint or a crack.
    joint: f32,
}

/// The place at which a texture is sampled, in field units.
#[derive(Clone, Copy)]
pub(super) struct TexturePoint {
    pub on_field: Vec2,
    /// In the coordinates of the textured thing, whose grain runs along `x`.
    pub on_object: Vec2,
    /// The distance from the textured thing's outline.
    pub inside: f32,
}

impl TexturePoint {
    pub fn on_ground(point: Vec2) -> Self {
        Self { on_field: point, on_object: point, inside: point.y }
    }
}

/// What the textures of one ground picture share.
pub(super) struct TextureContext<'a> {
    pub track: &'a TrackIndex,
    /// The distance from the track, with its creases rounded off.
    pub distances: &'a CoarseGrid,
    pub seed: u32,
}

impl TextureContext<'_> {
    /// A material of a scene file, at height 0.
    pub fn paint(&self, material: &Material, at: TexturePoint) -> GroundPoint {
        let (texture, size) = material.texture;
        let texel = self.texel(texture, *size, at);
        let colour = material.colours.at(texel.tone);
        let joint = material.joint.map_or(colour * JOINT_BRIGHTNESS, |joint| *joint);
        let mut ground = GroundPoint::new(colour.lerp(joint, texel.joint), material.finish);
        ground.bump = texel.relief * *size * material.depth.map_or(1.0, |depth| *depth);
        ground.glow += *material.glow * texel.joint;
        ground.gloss *= 1.0 - texel.joint;
        ground
    }

    /// A solid's own colour with a texture on it, at height 0.
    pub fn paint_solid(
        &self,
        colour: Vec3,
        finish: Finish,
        (texture, size): (Texture, f32),
        at: TexturePoint,
    ) -> GroundPoint {
        let texel = self.texel(texture, size, at);
        let tint =
            TONE_TINTS[0].lerp(TONE_TINTS[1], texel.tone) * mix(1.0, JOINT_BRIGHTNESS, texel.joint);
        GroundPoint { bump: texel.relief * size, ..GroundPoint::new(colour * tint, finish) }
    }

    fn texel(&self, texture: Texture, size: f32, at: TexturePoint) -> Texel {
        let (point, on_object, seed) = (at.on_field / size, at.on_object / size, self.seed);
        let from_track = || self.distances.at(at.on_field) / size;
        let texel = match texture {
            Texture::Grain => stone::grain(point, seed),
            Texture::Rock => stone::rock(point, seed),
            Texture::Flagstones => stone::flagstones(point, seed),
            Texture::Pebbles => stone::pebbles(point, seed),
            Texture::Columns => stone::columns(point, seed),
            Texture::Cracks => stone::cracks(point, size, seed),
            Texture::Tiles => stone::tiles(on_object, seed),
            Texture::Moss => natural::moss(point, seed),
            Texture::Grass => natural::grass(point, seed),
            Texture::Leaves => natural::leaves(point, seed),
            Texture::Snow => natural::snow(point, seed),
            Texture::Coral => natural::coral(point, seed),
            Texture::Planks => natural::planks(on_object, seed),
            Texture::Bark => natural::bark(on_object, seed),
            Texture::Fur => natural::fur(on_object, seed),
            Texture::Scales => natural::scales(on_object, seed),
            Texture::Rings => natural::rings(point, at.inside / size, seed),
            Texture::Sand => along_track::sand(point, from_track(), seed),
            Texture::Rake => along_track::rake(from_track()),
            Texture::Paving => along_track::paving(self.track, at.on_field, size, seed),
            Texture::Carvings => along_track::carvings(self.track, at.on_field, size, seed),
        };
        let stain = fractal_noise(at.on_field / STAIN_SIZE, seed + 20) - 0.5;
        let speck = value_noise(TO_SPECK_SPACE.rotate(at.on_field), seed + 23) - 0.5;
        Texel { tone: (texel.tone + 0.7 * stain + 0.14 * speck).clamp(0.0, 1.0), ..texel }
    }
}
