//! What lies on the floor: landmarks, and plants and stones wherever those and the tracks leave room.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rayon::prelude::*;
use zuma_core::level::{Landmark, Theme};

use super::{BakeArea, landmarks};
use crate::{
    app::canvas::field,
    view::art::{
        carving::{Carving, Pose},
        noise::{cell_of, hash},
        picture::Picture,
        relief::{LAMP, Surface},
        svg::Svg,
    },
};

/// Each square of this size holds at most one ornament.
const PLOT: f32 = 168.0;
/// Half the page of an ornament's drawing.
const RADIUS: f32 = 50.0;

pub(super) struct Ornament {
    drawing: Svg,
    at: Vec2,
    size: f32,
    turn: f32,
}

impl From<&Landmark> for Ornament {
    fn from(&Landmark { kind, at, size, turn }: &Landmark) -> Self {
        Self {
            drawing: landmarks::drawing(kind),
            at: field(at),
            size: f32::from(size) / 100.0,
            turn: f32::from(turn).to_radians(),
        }
    }
}

/// `room` tells how far a point is from anything that must stay clear.
pub(super) fn scatter(
    theme: Theme,
    view: Rect,
    salt: u32,
    room: impl Fn(Vec2) -> f32,
) -> Vec<Ornament> {
    let [low, high] = [view.min, view.max].map(|corner| cell_of(corner / PLOT));
    let drawings = landmarks::ornaments(theme);
    let plant = |plot: IVec2| {
        let chance = |what: u32| hash(plot, salt + what);
        let site = |attempt: u32| {
            let within = vec2(chance(2 * attempt), chance(2 * attempt + 1)) * 0.6 + 0.2;
            let at = (plot.as_vec2() + within) * PLOT;
            let to_border = within.min(1.0 - within).min_element() * PLOT;
            (at, to_border.min(room(at) + 6.0).min(36.0 + 30.0 * chance(40)))
        };
        let (at, radius) = (0..10).map(site).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (radius > 27.0 && chance(41) < 0.56).then(|| Ornament {
            // Neighbours mostly differ.
            drawing: drawings
                [(plot.x + 2 * plot.y + i32::from(chance(42) < 0.3)).rem_euclid(4) as usize],
            at,
            size: radius / RADIUS,
            turn: chance(43) * TAU,
        })
    };
    let plots = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)));
    plots.filter_map(plant).collect()
}

/// They are all carved into one picture, which lies pixel on pixel over the ground's.
pub(super) struct Overlay {
    picture: Picture,
    area: BakeArea,
}

impl Overlay {
    pub fn carve(ornaments: &[Ornament], area: BakeArea) -> Self {
        let mut overlay =
            Self { picture: Picture::blank(Picture::pixels_for(area.extent, area.scale)), area };
        // A few at a time, as the solids of one large landmark take many times its own room.
        for few in ornaments.chunks(4) {
            let carve = |&Ornament { drawing, at, size, turn }: &Ornament| {
                let pose = Pose { scale: area.scale * size, turn, lamp: LAMP };
                Carving::of(drawing).pictures(overlay.pixel(at), pose)
            };
            let solids: Vec<_> = few.par_iter().flat_map_iter(carve).collect();
            solids.iter().for_each(|(solid, middle)| overlay.picture.stamp_at(solid, *middle));
        }
        overlay
    }

    fn pixel(&self, point: Vec2) -> Vec2 {
        (point - self.area.view.centre) * self.area.scale + self.picture.size.as_vec2() / 2.0
    }

    /// What `floor` gives, with the ornaments on it.
    pub fn over(&self, point: Vec2, floor: impl FnOnce() -> Surface) -> Surface {
        let at = self.pixel(point).as_uvec2().min(self.picture.size - 1);
        let pixel = self.picture.pixels[(at.y * self.picture.size.x + at.x) as usize];
        if pixel[3] == 0 {
            return floor();
        }
        let top = Vec4::from(pixel.map(f32::from)) / 255.0;
        let under = if pixel[3] == u8::MAX { Surface::matt(Vec3::ZERO, 0.0) } else { floor() };
        // They are lit already, so they lie level, and they blend as stamps do.
        let colour = under.colour.map(f32::sqrt).lerp(top.truncate(), top.w);
        Surface {
            glow: under.glow * (1.0 - top.w).powi(2),
            ..Surface::glossy(
                colour * colour,
                under.height.lerp(4.0, top.w),
                under.gloss * (1.0 - top.w),
            )
        }
    }
}
