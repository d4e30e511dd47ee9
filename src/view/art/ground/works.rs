//! What is built on the floor: groove and kerbs, the dais, tunnels, gates and bridges.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::track::{BALL, Path};

use super::{floor::Masonry, hollow_log, ribbon::Beside};
use crate::view::art::{
    noise::{clouds, hash},
    picture::{cover, dome, rgb, smooth, to_nearest},
    relief::Surface,
};

const GOLD: Vec3 = rgb(0xE3A836);
const GROOVE: f32 = 27.0;
pub(super) const DAIS: f32 = 86.0;
/// Shadows fall this way, from the lamp at the top left.
const AWAY: Vec2 = vec2(0.6, 0.8);

/// Builds in one world's materials, for pixels of one size.
pub(super) struct Mason {
    pub masonry: Masonry,
    pub scale: f32,
}

/// The distance from an axis, as a shadow that is thrown `length` far sees it.
fn shadowed(offset: Vec2, length: f32) -> f32 {
    offset.length() - offset.normalize_or_zero().dot(AWAY) * length
}

/// How far a point is outside a rectangle. Negative inside.
pub(super) fn beyond(rect: Rect, point: Vec2) -> f32 {
    ((point - rect.center()).abs() - rect.half_size()).max_element()
}

impl Mason {
    /// One dressed stone. `inset` is the distance to its nearest edge or joint.
    fn block(&self, point: Vec2, id: IVec2, inset: f32, base: f32) -> Surface {
        let rough = clouds(point / 7.0, 5);
        let face = smooth(-0.2, 3.0, inset + (rough - 0.5) * 1.2);
        let colour = self.masonry.stone
            * (0.62 + 0.26 * hash(id, 6) + 0.3 * rough)
            * (0.3 + 0.7 * smooth(-0.2, 1.4, inset));
        Surface::glossy(colour, base + 2.6 * face + 0.8 * rough, 0.06)
    }

    fn gold(&self, surface: &mut Surface, distance: f32, half: f32, base: f32) {
        surface.lay(cover(distance - half, self.scale), || {
            Surface::glossy(GOLD * 0.9, base + half * dome(distance / half), 0.8)
        });
    }

    pub fn track(&self, surface: &mut Surface, point: Vec2, at: Beside) {
        let (outer, cell) = (Path::HALF_WIDTH.as_units(), BALL.as_units());
        surface.darken(0.62 * smooth(outer + 15.0, outer - 3.0, shadowed(at.offset, 5.0)));
        surface.lay(cover(at.distance - outer, self.scale), || {
            let id = ivec2((at.along / cell).floor() as i32, i32::from(at.across > 0.0));
            let inset = (outer - at.distance + 0.8)
                .min(at.distance - GROOVE + 1.2)
                .min(to_nearest(at.along, cell));
            self.block(point, id, inset, 6.0)
        });
        surface.lay(cover(at.distance - GROOVE, self.scale), || {
            let (depth, rough) = (dome(at.distance / (GROOVE + 2.0)), clouds(point / 11.0, 8));
            // Worn chevrons show which way the balls will roll.
            let chevron = smooth(2.4, 1.2, to_nearest(at.along + at.distance * 0.9, 2.0 * cell))
                * smooth(10.0, 8.5, at.distance);
            let lit = smooth(GROOVE + 4.0, GROOVE - 12.0, shadowed(at.offset, 7.0).max(0.0));
            let colour =
                self.masonry.groove * (0.75 + 0.5 * rough + 0.7 * chevron) * (0.3 + 0.7 * lit);
            Surface::glossy(colour, 6.0 - 9.0 * depth + 0.6 * rough - 0.5 * chevron, 0.04)
        });
    }

    pub fn dais(&self, surface: &mut Surface, point: Vec2, offset: Vec2) {
        let radius = offset.length();
        if radius > DAIS + 30.0 {
            return;
        }
        surface.darken(0.68 * smooth(DAIS + 18.0, DAIS - 4.0, shadowed(offset, 7.0)));
        let angle = offset.to_angle();
        surface.lay(cover(radius - DAIS, self.scale), || {
            let id = ivec2((angle / (TAU / 20.0)).floor() as i32, 9);
            self.block(
                point,
                id,
                (DAIS - radius + 0.8).min(to_nearest(angle, TAU / 20.0) * radius),
                8.0,
            )
        });
        surface.lay(cover(radius - 70.0, self.scale), || {
            let ray =
                cover(to_nearest(angle, TAU / 16.0) * radius - (64.0 - radius) * 0.4, self.scale);
            let colour = self.masonry.inlay
                * (0.12 + 0.12 * ray)
                * (0.7 + 0.6 * clouds(point / 9.0, 2))
                * smooth(76.0, 54.0, shadowed(offset, 5.0));
            Surface::glossy(colour, 7.0 + ray, 0.2)
        });
        // Not gold, against which the scarab's legs would be lost.
        let across = (radius - 70.0).abs();
        surface.lay(cover(across - 3.6, self.scale), || {
            Surface::glossy(self.masonry.inlay * 0.8, 10.0 + 3.6 * dome(across / 3.6), 0.6)
        });
    }

    /// The hollow that a pit's creature sits in, which sets it off from any floor.
    pub fn den(&self, surface: &mut Surface, offset: Vec2) {
        if offset.length_squared() < 110.0 * 110.0 {
            surface.darken(0.86 * smooth(98.0, 58.0, shadowed(offset, 6.0)));
        }
    }

    /// A low wall round the field, with the ground beyond it in shade.
    pub fn wall(&self, surface: &mut Surface, point: Vec2, field: Rect) {
        const THICK: f32 = 28.0;
        let out = beyond(field, point);
        if out < -30.0 {
            return;
        }
        surface.darken(
            0.72 * smooth(-26.0, 0.0, out) * (0.75 + 0.25 * smooth(THICK + 30.0, THICK, out)),
        );
        surface.lay(cover((out - THICK / 2.0).abs() - THICK / 2.0, self.scale), || {
            let past = (point - field.center()).abs() - field.half_size();
            let along = if past.x > past.y { point.y } else { point.x };
            let inset = (out + 0.8).min(THICK + 0.8 - out).min(to_nearest(along, 64.0));
            let mut stone = self.block(point, ivec2((along / 64.0).floor() as i32, 5), inset, 9.0);
            stone.colour *= 0.6;
            stone
        });
    }

    /// The shooter's rail, at a point that is `along` it and `below` its middle.
    pub fn rail(&self, surface: &mut Surface, point: Vec2, along: f32, below: f32) {
        surface.darken(0.6 * smooth(52.0, 30.0, (below - 5.0).abs()));
        surface.lay(cover(below.abs() - 34.0, self.scale), || {
            let id = ivec2((along / 96.0).floor() as i32, 0);
            self.block(point, id, (34.8 - below.abs()).min(to_nearest(along, 96.0)), 6.0)
        });
        surface.lay(cover(below.abs() - 19.0, self.scale), || {
            let tooth = cover(to_nearest(along + below.abs(), 32.0) - 7.0, self.scale);
            Surface::glossy(self.masonry.inlay * (0.2 + 0.25 * tooth), 6.0 + tooth, 0.2)
        });
        self.gold(surface, (below.abs() - 19.0).abs(), 3.0, 8.0);
    }

    /// A stone vault over the track, with an arch at each mouth. A gate's is closed at the back.
    pub fn vault(&self, surface: &mut Surface, point: Vec2, at: Beside, is_gate: bool) {
        const HALF: f32 = 43.0;
        const ARCH: f32 = 17.0;
        let across = if is_gate && at.inset.0 < 0.0 { at.distance } else { at.across.abs() };
        // A mouth bows inward, as an arch does when it is seen from above.
        let mouth = if is_gate { at.inset.1 } else { at.inset.0.min(at.inset.1) } + 9.0
            - 9.0 * dome(across / HALF);
        let side = shadowed(at.offset, 7.0).min(across + 7.0);
        surface
            .lay(0.8 * smooth(HALF + 16.0, HALF - 6.0, side) * smooth(-24.0, 4.0, mouth), || {
                Surface::shadow(1.0)
            });
        if self.masonry.has_logs && !is_gate {
            return hollow_log::lay(surface, point, at, mouth, self.scale);
        }
        let half = if mouth < ARCH { HALF + 3.0 } else { HALF };
        surface.lay(cover((across - half).max(-mouth), self.scale), || {
            let (base, round) =
                (26.0 * dome(across / (half + 5.0)), (across / (half + 5.0)).asin() * half);
            let course = ((round + 10.0) / 20.0).floor();
            if mouth < ARCH {
                let inset = mouth
                    .min(ARCH - mouth)
                    .min(to_nearest(round + 10.0, 20.0))
                    .min(half - across + 0.8);
                let mut stone = self.block(point, ivec2(course as i32, 3), inset + 0.4, base + 4.0);
                stone.colour = if course == 0.0 { GOLD } else { stone.colour * 1.15 };
                return stone;
            }
            let along = at.along + course * 15.0;
            let id = ivec2(
                (along / 30.0).floor() as i32,
                course as i32 * if at.across > 0.0 { 1 } else { -1 },
            );
            let joint = if is_gate && at.inset.0 < 0.0 {
                to_nearest(at.offset.to_angle(), TAU / 10.0) * across
            } else {
                to_nearest(along, 30.0)
            };
            let mut stone = self.block(point, id, to_nearest(round + 10.0, 20.0).min(joint), base);
            let glaze = if course == 0.0 {
                self.masonry.inlay / self.masonry.stone
            } else {
                Vec3::splat(0.72)
            };
            stone.colour *= glaze * (0.5 + 0.5 * smooth(ARCH, ARCH + 7.0, mouth));
            stone
        });
    }

    /// A planked deck between two rails, which throws a long shadow at its middle.
    pub fn bridge(&self, surface: &mut Surface, point: Vec2, at: Beside) {
        const RAIL: f32 = 34.0;
        let (across, inset) = (at.across.abs(), at.inset.0.min(at.inset.1));
        let rise = smooth(0.0, 80.0, inset);
        let shade = smooth(RAIL + 22.0, RAIL - 2.0, shadowed(at.offset, 4.0 + 12.0 * rise));
        surface.lay(0.78 * shade * smooth(-8.0, 30.0, inset), || Surface::shadow(1.0));
        surface.lay(cover((across - RAIL).max(-inset), self.scale), || {
            let (plank, seam) =
                ((at.along / 15.0).floor(), smooth(0.2, 1.8, to_nearest(at.along, 15.0)));
            let grain = clouds(vec2(at.across / 26.0 + plank * 7.0, at.along / 2.4), 4);
            let tone = (0.55 + 0.3 * hash(ivec2(plank as i32, 0), 7) + 0.45 * grain)
                * (0.25 + 0.75 * seam);
            let colour = self.masonry.deck
                * tone
                * (0.45 + 0.55 * rise)
                * (0.4 + 0.6 * smooth(RAIL - 2.0, RAIL - 16.0, across));
            Surface::matt(colour, 8.0 + 1.4 * seam + 0.6 * grain)
        });
        if inset > 0.0 {
            self.gold(surface, (across - RAIL).abs(), 4.2, 11.0);
        }
        let span = at.inset.0 + at.inset.1 - 12.0;
        let nearest_post = if inset > 6.0 {
            to_nearest(at.inset.0 - 6.0, span / (span / 62.0).round().max(1.0))
        } else {
            6.0 - inset
        };
        let post = nearest_post.max((across - RAIL - 1.0).abs());
        surface.lay(cover(post - 8.0, self.scale), || {
            self.block(point, IVec2::ONE, 8.6 - post, 15.0 - post * 0.4)
        });
    }
}
