//! The picture of a gem: an eight-sided cut in a gold setting, seen from above. It is paler than any
//! ball, so that nobody takes it for one. Lengths are in field units.
//!
//! A gem is a bonus target that appears on an arcade level's field. Field units are the level's own
//! coordinates.

use std::f32::consts::{FRAC_PI_4, FRAC_PI_8};

use bevy::prelude::*;

use super::{
    colour::linear_from_hex,
    math::{dome, pixel_coverage, smoothstep},
    picture::Picture,
    surface::Surface,
};

const PICTURE_SIZE: Vec2 = Vec2::splat(76.0);
const RADIUS: f32 = 24.0;
/// The radius and the height of the flat top.
const TOP_RADIUS: f32 = 11.0;
const TOP_HEIGHT: f32 = 10.5;
// The slopes of the ring of facets at the edge, and of the ring around the top.
const OUTER_SLOPE: f32 = 1.1;
const INNER_SLOPE: f32 = 0.45;
const SETTING_WIDTH: f32 = 4.0;
const SHADOW_OFFSET: Vec2 = vec2(2.0, 4.0);
const SHADOW_RADIUS: f32 = 36.0;

const GOLD: Vec3 = linear_from_hex(0xE3A836);
const DARK_FACET: Vec3 = linear_from_hex(0xFF7AC0);
const LIGHT_FACET: Vec3 = linear_from_hex(0xFFF4FC);

/// Renders the gem over its setting and shadow, at `scale` pixels per field unit.
pub(crate) fn picture(scale: f32) -> Picture {
    Picture::from_surface(PICTURE_SIZE, scale, |point| {
        let shadow = smoothstep(SHADOW_RADIUS, RADIUS, point.distance(SHADOW_OFFSET));
        let mut surface = Surface::shadow(0.6 * shadow);
        let past_edge = OctagonPoint::new(point, 0.0).radius - RADIUS;
        surface.cover(pixel_coverage(past_edge - SETTING_WIDTH, scale), || {
            let half_width = SETTING_WIDTH / 2.0;
            Surface::glossy(GOLD, half_width * dome(past_edge / half_width - 1.0), 0.9)
        });
        surface.cover(pixel_coverage(past_edge, scale), || facets(point));
        surface
    })
}

/// The stone is the lower of two eight-sided pyramids, turned half a side from each other. The
/// inner one is cut off to make the flat top.
fn facets(point: Vec2) -> Surface {
    let (outer, inner) = (OctagonPoint::new(point, 0.0), OctagonPoint::new(point, FRAC_PI_8));
    let outer_height = (RADIUS - outer.radius) * OUTER_SLOPE;
    let inner_height = TOP_HEIGHT - (inner.radius - TOP_RADIUS).max(0.0) * INNER_SLOPE;
    // The sines give neighbouring facets unrelated shades.
    let lightness = if outer_height < inner_height {
        0.5 + 0.5 * (outer.side * 2.4).sin()
    } else if inner.radius > TOP_RADIUS {
        0.5 + 0.5 * (inner.side * 4.0 + 1.0).sin()
    } else {
        smoothstep(TOP_RADIUS, -TOP_RADIUS, point.x + point.y)
    };
    let colour = DARK_FACET.lerp(LIGHT_FACET, lightness * lightness);
    let height = outer_height.min(inner_height);
    Surface { emissive: colour * 0.22, ..Surface::glossy(colour * 0.85, height, 1.0) }
}

/// A point's place on the regular octagon around the origin that passes through it.
struct OctagonPoint {
    /// The distance from the origin to the middle of a side.
    radius: f32,
    /// The number of the side that the point lies on.
    side: f32,
}

impl OctagonPoint {
    fn new(point: Vec2, rotation: f32) -> Self {
        let side = ((point.to_angle() - rotation) / FRAC_PI_4).round();
        Self { radius: point.dot(Vec2::from_angle(side * FRAC_PI_4 + rotation)), side }
    }
}
