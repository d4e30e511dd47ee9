//! The drawings that lie on the floor: small ornaments, scattered wherever there is free space, and
//! the level's landmarks. All of them are carved into one [`OrnamentLayer`].
//!
//! Landmarks are the few large drawings. To carve is to turn the flat shapes of an SVG drawing into
//! lit solids with shadows. The ground is the background picture that the layer becomes part of.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rayon::prelude::*;
use zuma_core::level::Landmark;

use super::bake_area::BakeArea;
use crate::{
    app::canvas::to_vec2,
    view::art::{
        art_assets::ArtAssets,
        carving::{self, CarvingPlacement},
        drawing::Drawing,
        math::{cells_between, grid_cell, mix},
        noise::hash,
        picture::Picture,
        surface::Surface,
        theme_style::landmark_path,
    },
};

/// The field is divided into square plots of this size, each of which holds at most one ornament.
const PLOT_SIZE: f32 = 168.0;
/// In smaller plots no ornament could be seen. A window of a few pixels can show millions of them.
const MIN_PLOT_PIXELS: f32 = 4.0;
/// The share of the plots with enough space that get an ornament.
const DENSITY: f32 = 0.56;
/// The number of random positions that are tried in a plot.
const ATTEMPTS: u32 = 10;
/// Positions are tried within this share of a plot's width, around its centre.
const SPREAD: f32 = 0.6;
/// The radius of an ornament's drawing, which is half its page.
const DRAWN_RADIUS: f32 = 50.0;
/// An ornament picks a radius from this range, and shrinks to fit. Below `MIN_RADIUS` it is dropped.
const WANTED_RADIUS: [f32; 2] = [36.0, 66.0];
const MIN_RADIUS: f32 = 27.0;
/// How far an ornament may reach into space that is taken.
const OVERLAP: f32 = 6.0;
/// The chance that a plot breaks the regular order of the drawings.
const SHUFFLE_CHANCE: f32 = 0.3;

// Offsets to the ground's seed. The lower ones give the positions that are tried.
const RADIUS_SEED: u32 = 40;
const DENSITY_SEED: u32 = 41;
const SHUFFLE_SEED: u32 = 42;
const ANGLE_SEED: u32 = 43;

/// A large landmark's solids take many times the memory of the finished layer, so only this many
/// drawings are carved at once.
const CARVED_AT_ONCE: usize = 4;
/// The height of the layer above the floor, in field units.
const LAYER_HEIGHT: f32 = 4.0;

/// A drawing at its place on the field.
pub(super) struct Ornament<'a> {
    drawing: &'a Drawing,
    position: Vec2,
    /// Multiplies the drawing's size.
    size: f32,
    /// In radians, clockwise.
    angle: f32,
}

impl<'a> Ornament<'a> {
    pub fn landmark(art: &'a ArtAssets, landmark: &Landmark) -> Self {
        Self {
            drawing: art.drawing(&landmark_path(landmark.kind)),
            position: to_vec2(landmark.position),
            size: f32::from(landmark.size_percent) / 100.0,
            angle: f32::from(landmark.rotation_degrees).to_radians(),
        }
    }
}

/// Scatters `drawings`, which must not be empty, over `area`. `clearance` gives a point's distance
/// from whatever must stay uncovered. An ornament depends only on its plot, not on the area.
pub(super) fn scatter<'a>(
    drawings: &[&'a Drawing],
    area: BakeArea,
    seed: u32,
    clearance: impl Fn(Vec2) -> f32,
) -> Vec<Ornament<'a>> {
    if PLOT_SIZE * area.scale < MIN_PLOT_PIXELS {
        return Vec::new();
    }
    let ornament_in = |plot: IVec2| {
        let random = |offset: u32| hash(plot, seed + offset);
        if random(DENSITY_SEED) >= DENSITY {
            return None;
        }
        let wanted_radius = mix(WANTED_RADIUS[0], WANTED_RADIUS[1], random(RADIUS_SEED));
        let attempt = |index: u32| {
            let in_plot =
                vec2(random(2 * index), random(2 * index + 1)) * SPREAD + (1.0 - SPREAD) / 2.0;
            let position = (plot.as_vec2() + in_plot) * PLOT_SIZE;
            let to_border = in_plot.min(1.0 - in_plot).min_element() * PLOT_SIZE;
            (position, wanted_radius.min(to_border).min(clearance(position) + OVERLAP))
        };
        let (position, radius) =
            (0..ATTEMPTS).map(attempt).max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        // This order gives neighbouring plots different drawings.
        let order = plot.x + 2 * plot.y + i32::from(random(SHUFFLE_SEED) < SHUFFLE_CHANCE);
        (radius > MIN_RADIUS).then(|| Ornament {
            drawing: drawings[order.rem_euclid(drawings.len() as i32) as usize],
            position,
            size: radius / DRAWN_RADIUS,
            angle: random(ANGLE_SEED) * TAU,
        })
    };
    let Rect { min, max } = area.rect();
    cells_between(grid_cell(min / PLOT_SIZE), grid_cell(max / PLOT_SIZE))
        .filter_map(ornament_in)
        .collect()
}

/// A transparent picture of ornaments, with the same pixels as the ground's picture.
pub(super) struct OrnamentLayer {
    picture: Picture,
    area: BakeArea,
}

impl OrnamentLayer {
    pub fn carve(ornaments: &[Ornament], area: BakeArea) -> Self {
        let picture = Picture::transparent(Picture::size_for(area.size, area.scale));
        let mut layer = Self { picture, area };
        for batch in ornaments.chunks(CARVED_AT_ONCE) {
            let carve = |&Ornament { drawing, position, size, angle }: &Ornament| {
                let centre = layer.to_pixels(position);
                carving::carve(
                    drawing,
                    CarvingPlacement { centre, scale: area.scale * size, angle },
                )
            };
            for solids in batch.par_iter().map(carve).collect::<Vec<_>>() {
                solids.overlay_on(&mut layer.picture);
            }
        }
        layer
    }

    fn to_pixels(&self, point: Vec2) -> Vec2 {
        (point - self.area.view.centre) * self.area.scale + self.picture.size.as_vec2() / 2.0
    }

    /// This layer over `floor`, at one point. `floor` is not called where it is hidden.
    pub fn over(&self, point: Vec2, floor: impl FnOnce() -> Surface) -> Surface {
        let pixel = self.picture.pixel(self.to_pixels(point).as_uvec2().min(self.picture.size - 1));
        let under = match pixel[3] {
            0 => return floor(),
            u8::MAX => Surface::matte(Vec3::ZERO, 0.0),
            _ => floor(),
        };
        // The ornaments are lit already, so they lie level. They are blended in sRGB, like their solids.
        let top = Vec4::from(pixel.map(f32::from)) / 255.0;
        let srgb = under.colour.map(f32::sqrt).lerp(top.xyz(), top.w);
        let uncovered = 1.0 - top.w;
        let height = mix(under.height, LAYER_HEIGHT, top.w);
        Surface {
            emissive: under.emissive * uncovered.powi(2),
            ..Surface::glossy(srgb * srgb, height, under.gloss * uncovered)
        }
    }
}
