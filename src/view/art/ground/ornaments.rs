//! Plants, stones and crystals, scattered wherever the tracks leave room.

use std::f32::consts::TAU;

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    game::Theme,
    view::art::{
        noise::{cell_of, clouds, hash},
        picture::{cover, dome, rgb, smooth, to_nearest},
        relief::Surface,
    },
};

/// Each square of this size holds at most one ornament, with its shadow.
const PLOT: f32 = 176.0;
const SHADOW: Vec2 = vec2(4.0, 6.0);

#[derive(Clone, Copy)]
struct Ornament {
    centre: Vec2,
    radius: f32,
    plot: IVec2,
}

pub(super) struct Ornaments {
    theme: Theme,
    plots: HashMap<IVec2, Ornament>,
}

impl Ornaments {
    /// `room` tells how far a point is from anything that must stay clear.
    pub fn scatter(theme: Theme, view: Rect, salt: u32, room: impl Fn(Vec2) -> f32) -> Self {
        let [low, high] = [view.min, view.max].map(|corner| cell_of(corner / PLOT));
        let plant = |plot: IVec2| {
            let site = |attempt: u32| {
                let within =
                    vec2(hash(plot, salt + 2 * attempt), hash(plot, salt + 2 * attempt + 1)) * 0.6
                        + 0.2;
                let centre = (plot.as_vec2() + within) * PLOT;
                let radius =
                    (within.min(1.0 - within).min_element() * PLOT - 12.0).min(room(centre));
                Ornament { centre, radius: radius.min(30.0 + 60.0 * hash(plot, salt + 40)), plot }
            };
            let best = (0..10).map(site).max_by(|a, b| a.radius.total_cmp(&b.radius))?;
            (best.radius > 20.0 && hash(plot, salt + 41) < 0.6).then_some((plot, best))
        };
        let plots = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)));
        Self { theme, plots: plots.filter_map(plant).collect() }
    }

    pub fn lay(&self, surface: &mut Surface, point: Vec2, scale: f32) {
        let Some(&Ornament { centre, radius, plot }) = self.plots.get(&cell_of(point / PLOT))
        else {
            return;
        };
        if point.distance(centre) > radius + 12.0 {
            return;
        }
        let mut site = Site { surface, offset: point - centre, plot, scale };
        let kind = hash(plot, 50);
        match self.theme {
            Theme::Jungle if kind < 0.78 => {
                site.leaves(radius, 9, 0.2, [0x14481E, 0x3F9636], 0.15);
                site.leaves(radius * 0.68, 7, 0.22, [0x246A26, 0x7CC244], 0.15);
                if kind < 0.36 {
                    site.leaves(radius * 0.34, 5, 0.42, [0xFFD860, 0xE8508A], 0.1);
                }
            }
            Theme::Jungle | Theme::Temple => site.stones(radius, 0x6A7C70),
            Theme::Desert if kind < 0.45 => {
                site.leaves(radius * 0.9, 11, 0.12, [0x3A5A40, 0x8AA468], 0.2);
                site.leaves(radius * 0.58, 7, 0.16, [0x52785A, 0xB4C486], 0.2);
            }
            Theme::Desert => site.stones(radius * 0.85, 0xA87450),
            Theme::Frost if kind < 0.6 => site.crystals(radius * 0.9, [0x3C8CD0, 0xD4F4FF], 0.1),
            Theme::Frost | Theme::Reef => site.stones(radius * 0.8, 0x8294B0),
            Theme::Ember if kind < 0.3 => site.crystals(radius * 0.8, [0x1C1418, 0xA8483A], 0.08),
            Theme::Ember => site.stones(radius * 0.85, 0x4A4048),
        }
    }
}

struct Site<'a> {
    surface: &'a mut Surface,
    offset: Vec2,
    plot: IVec2,
    scale: f32,
}

impl Site<'_> {
    /// A point in the frame of the nearest of `count` uneven spokes, and that spoke's length.
    fn spoke(&self, offset: Vec2, count: u32, length: f32) -> (Vec2, f32) {
        let (step, start) = (TAU / count as f32, hash(self.plot, count) * TAU);
        let index = ((offset.to_angle() - start) / step).round();
        let own = hash(self.plot, 60 + count + (index as i32).rem_euclid(count as i32) as u32);
        (Vec2::from_angle(-start - index * step).rotate(offset), length * (0.72 + 0.28 * own))
    }

    /// Lays a shape, given as its signed distance, with its shadow.
    fn lay(
        &mut self,
        distance: impl Fn(&Self, Vec2) -> f32,
        paint: impl FnOnce(&Self, f32) -> Surface,
    ) {
        let shadow = 0.6 * smooth(5.0, -3.0, distance(self, self.offset - SHADOW * 0.7));
        self.surface.darken(shadow);
        let distance = distance(self, self.offset);
        let coverage = cover(distance, self.scale);
        if coverage > 0.0 {
            let top = paint(self, -distance);
            self.surface.lay(coverage, || top);
        }
    }

    fn leaves(&mut self, length: f32, count: u32, breadth: f32, [root, tip]: [u32; 2], gloss: f32) {
        let outline = |site: &Self, offset: Vec2| {
            let (at, length) = site.spoke(offset, count, length);
            let t = at.x / length;
            (at.y.abs() - breadth * length * 3.2 * t.sqrt() * t * (1.0 - t) * 1.3)
                .max(at.x - length)
                * 0.8
        };
        self.lay(outline, |site, inset| {
            let (at, length) = site.spoke(site.offset, count, length);
            let vein = smooth(0.2, 1.2, at.y.abs())
                * (0.8 + 0.2 * smooth(0.0, 1.2, to_nearest(at.x - at.y.abs(), 7.0)));
            let colour = rgb(root).lerp(rgb(tip), at.x / length) * (0.65 + 0.35 * vein);
            Surface::glossy(
                colour,
                8.0 + inset.min(2.0) * 0.6 + at.y.abs() * 0.45 + 0.6 * vein,
                gloss,
            )
        });
    }

    fn crystals(&mut self, length: f32, [root, tip]: [u32; 2], glow: f32) {
        for (count, length) in [(5, length), (3, length * 0.62)] {
            let outline = |site: &Self, offset: Vec2| {
                let (at, length) = site.spoke(offset, count, length);
                (at.y.abs() - length * 0.1 - at.x * 0.1)
                    .max((at.y.abs() * 0.8 + (at.x - length) * 0.6).max(at.x - length))
            };
            self.lay(outline, |site, inset| {
                let colour = rgb(root).lerp(rgb(tip), site.offset.length() / length);
                Surface {
                    glow: colour * glow,
                    ..Surface::glossy(colour * 0.8, 8.0 + inset * 0.9, 0.7)
                }
            });
        }
    }

    fn stones(&mut self, radius: f32, colour: u32) {
        for (index, size, out) in [(0, 0.52, 0.25), (1, 0.3, 0.62), (2, 0.19, 0.74)] {
            let centre =
                Vec2::from_angle(hash(self.plot, 70) * TAU + index as f32 * 2.5) * radius * out;
            let size = radius * size;
            let outline = |site: &Self, offset: Vec2| {
                // The farthest of a few tilted planes gives a chipped boulder.
                let face = |face: u32| {
                    let angle =
                        (face as f32 + 0.6 * hash(site.plot, 80 + face + 7 * index)) * TAU / 7.0;
                    (offset - centre).dot(Vec2::from_angle(angle))
                        - size * (0.72 + 0.2 * hash(site.plot, 110 + face))
                };
                (0..7).map(face).fold(f32::MIN, f32::max)
            };
            self.lay(outline, |site, inset| {
                let rough = clouds(site.offset / 7.0, index);
                let height = 6.0
                    + inset.min(size * 0.42) * 0.8
                    + 2.0 * dome(1.0 - (inset / 3.0).min(1.0))
                    + 1.5 * rough;
                Surface::glossy(rgb(colour) * (0.75 + 0.5 * rough), height, 0.08)
            });
        }
    }
}
