//! The balls' colours and symbols, and still pictures for the UI: a ball, a power-up's badge and a
//! weapon's orb. The balls of a game are drawn by `assets/shaders/ball.wgsl`.
//!
//! Each is painted in a space where the ball is one unit wide, and takes its width in `pixels`.

use bevy::prelude::*;
use zuma_core::{
    level::{Power, Weapon},
    rules::Colour,
};

use super::{
    colour::{hex_to_bytes, linear_from_hex},
    icons::Icon,
    math::{dome, mix, pixel_coverage, smoothstep},
    outline_style::OutlineStyle,
    picture::Picture,
};

/// In cells. It is a little under 1, because the chord between two touching balls on a bend is
/// shorter than a cell.
pub(crate) const BALL_WIDTH: f32 = 0.975;

const RADIUS: f32 = 0.5;
// The sizes of what is drawn on a ball, as shares of its width.
const SYMBOL_SIZE: f32 = 0.46;
const LETTER_SIZE: f32 = 0.58;
const BADGE_ICON_SIZE: f32 = 0.56;
const ORB_ICON_SIZE: f32 = 0.5;
/// In percent of the symbol's size.
const SYMBOL_OUTLINE_WIDTH: f32 = 5.0;

/// In percent of a lone symbol's size.
const LONE_SYMBOL_OUTLINE_WIDTH: f32 = 16.0;
const LONE_SYMBOL_OUTLINE: u32 = 0x14101A;

// The lights and the groove of a ball's picture, as the ball shader has them.
const TO_LIGHT: Vec3 = vec3(-0.46, -0.6, 0.654);
const BALL_HIGHLIGHT: Vec3 = vec3(-0.44, -0.57, 0.694);
const BALL_GLOW: Vec3 = vec3(0.46, 0.62, 0.636);
const GROOVE_RADIUS: f32 = 0.69;
const GROOVE_HALF_WIDTH: f32 = 0.065;
/// The normal at which an orb has its highlight.
const ORB_HIGHLIGHT: Vec3 = vec3(-0.5, -0.62, 0.6);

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
    BallLook { body: 0xE8232E, symbol: Icon::Triangle, symbol_colour: 0xFFEDCF },
    BallLook { body: 0x2A8CFF, symbol: Icon::Ring, symbol_colour: 0xEAF6FF },
    BallLook { body: 0xFFD21F, symbol: Icon::Star, symbol_colour: 0x5A3400 },
    BallLook { body: 0x0FA873, symbol: Icon::Square, symbol_colour: 0xE8FFF2 },
    BallLook { body: 0x8A25B8, symbol: Icon::Plus, symbol_colour: 0xFFEDD8 },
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

/// The colour of the symbol that is set into a ball.
pub(crate) fn inlay_tint(colour: Colour) -> Color {
    let [red, green, blue] = hex_to_bytes(LOOKS[colour.index()].symbol_colour);
    Color::srgb_u8(red, green, blue)
}

pub(super) fn colour_icon(colour: Colour) -> Icon {
    LOOKS[colour.index()].symbol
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
        // The main light wraps round the sphere (half-Lambert), and shines out of it again at the
        // lower right. The rim and the groove are darker, and the gloss is added in white.
        let direct = (normal.dot(TO_LIGHT) * 0.5 + 0.5).powi(4);
        let glow = smoothstep(0.7, 1.05, normal.dot(BALL_GLOW));
        let rim_shade = 1.0 - 0.85 * (1.0 - normal.z).powi(2);
        let groove = dome((normal.truncate().length() - GROOVE_RADIUS) / GROOVE_HALF_WIDTH).powi(2);
        let light = (0.12 + 1.15 * direct + 0.9 * glow) * rim_shade * (1.0 - 0.6 * groove);
        let facing = normal.dot(BALL_HIGHLIGHT);
        let gloss = smoothstep(0.962, 0.992, facing) + 0.08 * smoothstep(0.78, 1.0, facing);
        (linear_from_hex(look.body) * light + gloss).extend(1.0)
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

/// A colour's symbol in that colour, with a dark outline.
pub(super) fn colour_symbol(colour: Colour, pixels: f32) -> Picture {
    let look = &LOOKS[colour.index()];
    let style = OutlineStyle {
        outline: LONE_SYMBOL_OUTLINE,
        outline_width: LONE_SYMBOL_OUTLINE_WIDTH,
        top: 0xFFFFFF,
        bottom: look.body,
    };
    look.symbol.render(style, pixels)
}

/// A ball that carries a power-up: dark behind the icon, and bright towards its rim.
pub(crate) fn power_ball(power: Power, colour: Colour, pixels: f32) -> Picture {
    let body = linear_from_hex(LOOKS[colour.index()].body);
    let glass = sphere(pixels, |_, normal| {
        let highlight = smoothstep(0.962, 0.992, normal.dot(BALL_HIGHLIGHT));
        (body * mix(0.14, 1.3, smoothstep(0.92, 0.45, normal.z)) + highlight).extend(1.0)
    });
    glass.with_overlay(&Icon::Power(power).render(OutlineStyle::WHITE, pixels * BADGE_ICON_SIZE))
}

/// A power-up's icon on a disc, for the HUD.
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
