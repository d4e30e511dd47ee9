//! Pictures of the balls: a lit sphere with an upright symbol, the bands that show it rolling, the
//! badge of a power-up, and the orb of a weapon.
//!
//! Each is painted in a space where the ball is one unit wide, and takes its width in `pixels`.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::{Power, Weapon},
    rules::Colour,
};

use super::{
    colour::{hex_to_bytes, linear_from_hex},
    icons::Icon,
    math::{distance_to_multiple, dome, mix, pixel_coverage, smoothstep},
    outline_style::OutlineStyle,
    picture::Picture,
    surface::TO_LIGHT,
};

/// The number of pictures in one repeat of the rolling bands.
pub(crate) const PATTERN_FRAMES: u8 = 32;
/// The angle that a ball rolls before its bands repeat, in radians.
pub(crate) const PATTERN_PERIOD: f32 = TAU / 4.0;

const RADIUS: f32 = 0.5;
// The sizes of what is drawn on a ball, as shares of its width.
const SYMBOL_SIZE: f32 = 0.4;
const LETTER_SIZE: f32 = 0.58;
const BADGE_ICON_SIZE: f32 = 0.56;
const ORB_ICON_SIZE: f32 = 0.5;
/// In percent of the symbol's size.
const SYMBOL_OUTLINE_WIDTH: f32 = 5.0;

// The weights of the lights on a ball.
const AMBIENT_LIGHT: f32 = 0.1;
const DIRECT_LIGHT: f32 = 1.08;
const BOUNCE_LIGHT: f32 = 0.38;
/// The direction to the light that the floor reflects.
const TO_BOUNCE_LIGHT: Vec3 = vec3(0.5, 0.8, 0.1);
// The normals at which a ball and an orb have their highlights.
const BALL_HIGHLIGHT: Vec3 = vec3(-0.42, -0.56, 0.714);
const ORB_HIGHLIGHT: Vec3 = vec3(-0.5, -0.62, 0.6);

const BAND_OPACITY: f32 = 0.66;
/// Half of a band's width, in radians.
const BAND_HALF_WIDTH: f32 = 0.2;
/// How far a band trails towards the poles, in radians, which makes it point the way of the roll.
const BAND_SWEEP: f32 = 0.75;
/// The sine of the latitude above which the bands merge into a cap.
const CAP_START: f32 = 0.9;

const BADGE_FACE: Vec3 = linear_from_hex(0x14202A);
const BADGE_RIM: Vec3 = linear_from_hex(0xFFD873);
const BADGE_FACE_RADIUS: f32 = 0.41;
/// How far the wild ball's rainbow twists, in radians per unit of radius.
const RAINBOW_TWIST: f32 = 4.0;

/// Colours are `0xRRGGBB`.
struct BallLook {
    body: u32,
    symbol: Icon,
    symbol_colour: u32,
}

/// By colour index. Neighbouring hues also differ in lightness, for colour-blind players.
const LOOKS: [BallLook; 6] = [
    BallLook { body: 0xE8232E, symbol: Icon::Triangle, symbol_colour: 0xFFEDE6 },
    BallLook { body: 0x2A8CFF, symbol: Icon::Ring, symbol_colour: 0xEAF6FF },
    BallLook { body: 0xFFD21F, symbol: Icon::Star, symbol_colour: 0x5A3400 },
    BallLook { body: 0x0FA873, symbol: Icon::Square, symbol_colour: 0xE8FFF2 },
    BallLook { body: 0x8A25B8, symbol: Icon::Plus, symbol_colour: 0xFBE8FF },
    BallLook { body: 0xF1F1F6, symbol: Icon::Diamond, symbol_colour: 0x30343F },
];

impl BallLook {
    /// A light symbol is outlined in a darker shade of the body, and a dark one in the body's
    /// colour.
    fn symbol_style(&self) -> OutlineStyle {
        let is_light = self.symbol_colour > 0x808080;
        let half_bright_body = (self.body >> 1) & 0x7F7F7F;
        let outline = if is_light { half_bright_body } else { self.body };
        OutlineStyle {
            outline,
            outline_width: SYMBOL_OUTLINE_WIDTH,
            ..OutlineStyle::plain(self.symbol_colour)
        }
    }
}

/// The colour of a ball's body, for its shards and its aim guide.
pub(crate) fn ball_tint(colour: Colour) -> Color {
    let [red, green, blue] = hex_to_bytes(LOOKS[colour.index()].body);
    Color::srgb_u8(red, green, blue)
}

/// The colour in which a weapon glows.
pub(crate) fn weapon_tint(weapon: Weapon) -> Color {
    match weapon {
        Weapon::Cannon => Color::srgb(1.0, 0.5, 0.12),
        Weapon::Beam => Color::srgb(0.3, 0.95, 1.0),
        Weapon::Wild => Color::WHITE,
        Weapon::Lightning => Color::srgb(0.72, 0.6, 1.0),
    }
}

/// Paints a sphere. `colour_at` is given a point and the sphere's normal there.
fn sphere(pixels: f32, colour_at: impl Fn(Vec2, Vec3) -> Vec4) -> Picture {
    // An even number of pixels, like a symbol's, keeps the two concentric.
    let side = ((pixels / 2.0).ceil() + 1.0) * 2.0;
    Picture::from_fn(Vec2::splat(side / pixels), pixels, |point| {
        let across = (point / RADIUS).clamp_length_max(1.0);
        let colour = colour_at(point, across.extend(dome(across.length())));
        colour.with_w(colour.w * pixel_coverage(point.length() - RADIUS, pixels))
    })
}

/// A ball with its symbol, or with its letter if `is_lettered`.
pub(crate) fn ball(colour: Colour, pixels: f32, is_lettered: bool) -> Picture {
    let look = &LOOKS[colour.index()];
    let ball = sphere(pixels, |_, normal| {
        // The main light wraps round the sphere (half-Lambert), the floor lights it from below, and
        // the rim darkens. Then a sharp highlight and a broad sheen are added in white.
        let direct = (normal.dot(TO_LIGHT) * 0.5 + 0.5).powi(3);
        let bounce =
            smoothstep(0.35, 0.95, normal.dot(TO_BOUNCE_LIGHT)) * smoothstep(0.05, 0.4, normal.z);
        let light = AMBIENT_LIGHT + DIRECT_LIGHT * direct + BOUNCE_LIGHT * bounce;
        let rim_shade = mix(0.45, 1.0, smoothstep(0.0, 0.45, normal.z));
        let facing = normal.dot(BALL_HIGHLIGHT);
        let highlight = 0.85 * smoothstep(0.972, 0.992, facing);
        let sheen = 0.14 * smoothstep(0.78, 1.0, facing);
        (linear_from_hex(look.body) * light * rim_shade + highlight + sheen).extend(1.0)
    });
    let symbol = if is_lettered {
        look.symbol_style().render_text(&colour.to_string(), pixels * LETTER_SIZE)
    } else {
        look.symbol.render(look.symbol_style(), pixels * SYMBOL_SIZE)
    };
    ball.with_overlay(&symbol)
}

/// As many of `colours` as fit into `area`, as balls in centred rows. `area` is in pixels.
pub(crate) fn ball_rows(colours: &[Colour], pixels: f32, area: Vec2) -> Picture {
    let capacity = (area / pixels).as_uvec2().max(UVec2::ONE);
    let rows = colours.chunks(capacity.x as usize).take(capacity.y as usize);
    let mut picture = Picture::transparent(area.ceil().as_uvec2() + 2);
    let (centre, row_count) = (picture.size.as_vec2() / 2.0, rows.len());
    let mut balls = [const { None }; LOOKS.len()];
    for (y, row) in rows.enumerate() {
        for (x, &colour) in row.iter().enumerate() {
            let block_size = vec2(row.len() as f32, row_count as f32);
            let offset = vec2(x as f32, y as f32) + 0.5 - block_size / 2.0;
            let ball = balls[colour.index()].get_or_insert_with(|| ball(colour, pixels, false));
            picture.overlay(ball, (centre + offset * pixels).round().as_ivec2());
        }
    }
    picture
}

/// One frame of the dark bands on a ball that rolls to the right. They run from pole to pole.
pub(super) fn roll_pattern(frame: u8, pixels: f32) -> Picture {
    let rolled = PATTERN_PERIOD * f32::from(frame) / f32::from(PATTERN_FRAMES);
    sphere(pixels, |point, normal| {
        // The poles are the ball's top and bottom. A band lies at each multiple of the period in
        // longitude, and `dome` turns that angle into a distance, which shrinks towards the poles.
        let towards_pole = normal.y.abs();
        let longitude = normal.x.atan2(normal.z) - rolled + BAND_SWEEP * towards_pole;
        let to_band = distance_to_multiple(longitude, PATTERN_PERIOD) * dome(towards_pole);
        let band = pixel_coverage((to_band - BAND_HALF_WIDTH) * RADIUS, pixels);
        let cap = pixel_coverage((CAP_START - towards_pole) * RADIUS, pixels);
        // The bands fade at the rim, where they would shimmer, and behind the symbol.
        let inside_rim = smoothstep(0.0, 0.3, normal.z);
        let outside_symbol = smoothstep(0.2, 0.27, point.length());
        Vec3::ZERO.extend(BAND_OPACITY * inside_rim * outside_symbol * band.max(cap))
    })
}

/// The badge on a ball that carries a power-up.
pub(crate) fn power_badge(power: Power, pixels: f32) -> Picture {
    let disc = sphere(pixels, |point, _| {
        let rim = BADGE_RIM * mix(1.15, 0.55, point.y + RADIUS);
        BADGE_FACE.lerp(rim, pixel_coverage(BADGE_FACE_RADIUS - point.length(), pixels)).extend(1.0)
    });
    disc.with_overlay(&Icon::Power(power).render(OutlineStyle::WHITE, pixels * BADGE_ICON_SIZE))
}

/// A weapon in the shooter or in the air: dark glass with a glowing rim, unlike any ball.
pub(super) fn weapon_orb(weapon: Weapon, pixels: f32) -> Picture {
    let glass = sphere(pixels, |point, normal| {
        let glow = if weapon == Weapon::Wild {
            let hue = (point.to_angle() + point.length() * RAINBOW_TWIST).to_degrees();
            Color::hsl(hue.rem_euclid(360.0), 1.0, 0.6)
        } else {
            weapon_tint(weapon)
        };
        let brightness = mix(0.04, 1.14, smoothstep(0.92, 0.35, normal.z));
        let highlight = 0.8 * smoothstep(0.96, 0.99, normal.dot(ORB_HIGHLIGHT));
        (glow.to_linear().to_vec3() * brightness + highlight).extend(1.0)
    });
    glass.with_overlay(
        &Icon::Power(weapon.power()).render(OutlineStyle::WHITE, pixels * ORB_ICON_SIZE),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A colour in normal vision, and in Viénot's projections for protanopia and deuteranopia.
    fn as_seen(hex: u32) -> [Vec3; 3] {
        let colour = linear_from_hex(hex);
        let projected = |red_share: f32| {
            Vec2::splat(colour.x * red_share + colour.y * (1.0 - red_share)).extend(colour.z)
        };
        [colour, projected(0.1124), projected(0.2928)].map(|seen| seen.map(f32::sqrt))
    }

    #[test]
    fn any_two_balls_differ_in_symbol_and_in_colour_even_to_the_colour_blind() {
        for (index, one) in LOOKS.iter().enumerate() {
            for other in &LOOKS[..index] {
                assert_ne!(one.symbol, other.symbol);
                for (seen, other_seen) in as_seen(one.body).into_iter().zip(as_seen(other.body)) {
                    let distance = seen.distance(other_seen);
                    assert!(distance > 0.25, "{:06x} and {:06x}", one.body, other.body);
                }
            }
        }
    }
}
