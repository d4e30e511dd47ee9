//! The balls: a lit body with an upright symbol, and a pattern that rolls.

use std::f32::consts::TAU;

use bevy::prelude::*;
use zuma_core::{
    level::{Power, Weapon},
    rules::Colour,
};

use super::{
    icons::Icon,
    ink::Ink,
    picture::{Picture, cover, dome, rgb, smooth, to_nearest},
    relief::LAMP,
};

/// Pictures of the pattern in one of its repeats.
pub(crate) const PATTERN_FRAMES: u8 = 32;
/// The angle after which the pattern repeats.
pub(crate) const PATTERN_PERIOD: f32 = TAU / 4.0;

/// Each colour's paint, the colour of its symbol, and the symbol. Neighbouring hues differ in
/// lightness too, for players who cannot tell the hues apart.
const LOOKS: [(u32, u32, Icon); 6] = [
    (0xE8232E, 0xFFEDE6, Icon::Triangle),
    (0x2A8CFF, 0xEAF6FF, Icon::Ring),
    (0xFFD21F, 0x5A3400, Icon::Star),
    (0x0FA873, 0xE8FFF2, Icon::Square),
    (0x8A25B8, 0xFBE8FF, Icon::Plus),
    (0xF1F1F6, 0x30343F, Icon::Diamond),
];

/// A colour's paint, for its shards and its aim guide.
pub(crate) fn tint(colour: Colour) -> Color {
    let [_, r, g, b] = LOOKS[colour.index()].0.to_be_bytes();
    Color::srgb_u8(r, g, b)
}

/// The sphere's normal and the picture's coverage at a point of a ball one unit wide.
fn sphere(point: Vec2, pixels: f32) -> (Vec3, f32) {
    let across = (point * 2.0).clamp_length_max(1.0);
    (across.extend(dome(across.length())), cover(point.length() - 0.5, pixels))
}

fn extent(pixels: f32) -> Vec2 {
    // An even number of pixels, like a symbol's, keeps the two concentric.
    Vec2::splat(((pixels / 2.0).ceil() + 1.0) * 2.0 / pixels)
}

/// A ball `pixels` wide. On a contest file's board its symbol is its letter.
pub(crate) fn body(colour: Colour, pixels: f32, is_lettered: bool) -> Picture {
    let (paint, mark, icon) = LOOKS[colour.index()];
    let ball = Picture::paint(extent(pixels), pixels, |point| {
        let (normal, alpha) = sphere(point, pixels);
        let lit = (normal.dot(LAMP) * 0.5 + 0.5).powi(3);
        let bounce =
            smooth(0.35, 0.95, normal.dot(vec3(0.5, 0.8, 0.1))) * smooth(0.05, 0.4, normal.z);
        let rim = 0.45 + 0.55 * smooth(0.0, 0.45, normal.z);
        let facing = normal.dot(vec3(-0.42, -0.56, 0.714));
        let glint = 0.85 * smooth(0.972, 0.992, facing) + 0.14 * smooth(0.78, 1.0, facing);
        (rgb(paint) * (0.10 + 1.08 * lit + 0.38 * bounce) * rim + glint).extend(alpha)
    });
    let shade = |hex: u32| (hex >> 1) & 0x7F7F7F;
    let ink = Ink {
        top: mark,
        bottom: mark,
        outline: if mark > 0x808080 { shade(paint) } else { paint },
        outline_width: 5.0,
    };
    ball.stamp(&if is_lettered {
        ink.letter(&colour.to_string(), pixels * 0.58)
    } else {
        icon.draw(ink, pixels * 0.4)
    })
}

/// As many of a board's first balls as fit into `room`, in centred lines. Both sizes are in pixels.
pub(crate) fn lines(colours: &[Colour], pixels: f32, room: Vec2) -> Picture {
    let fitting = (room / pixels).as_uvec2().max(UVec2::ONE);
    let lines = colours.chunks(fitting.x as usize).take(fitting.y as usize);
    let (mut picture, count) = (Picture::blank(room.ceil().as_uvec2() + 2), lines.len());
    let (middle, mut bodies) = (picture.size.as_vec2() / 2.0, [const { None }; LOOKS.len()]);
    for (down, line) in lines.enumerate() {
        for (across, &colour) in line.iter().enumerate() {
            let place = vec2(across as f32, down as f32) + 0.5
                - vec2(line.len() as f32, count as f32) / 2.0;
            let ball = bodies[colour.index()].get_or_insert_with(|| body(colour, pixels, false));
            picture.stamp_at(ball, (middle + place * pixels).round().as_ivec2());
        }
    }
    picture
}

/// The carved bands of a ball that rolls along `x`, turned by one frame's angle. They run from
/// pole to pole, and pass behind the symbol.
pub(super) fn pattern(frame: u8, pixels: f32) -> Picture {
    let turned = PATTERN_PERIOD * f32::from(frame) / f32::from(PATTERN_FRAMES);
    Picture::paint(extent(pixels), pixels, |point| {
        let (normal, alpha) = sphere(point, pixels);
        let latitude = normal.y.abs();
        // Each band is an arrowhead that points the way of the roll.
        let longitude = normal.x.atan2(normal.z) - turned + 0.75 * latitude;
        let aside = to_nearest(longitude, PATTERN_PERIOD) * dome(latitude);
        let band = cover((aside - 0.2) * 0.5, pixels).max(cover((0.9 - latitude) * 0.5, pixels));
        // The pattern thins out towards the rim, where it would shimmer.
        let shown = alpha * smooth(0.0, 0.3, normal.z) * smooth(0.2, 0.27, point.length());
        Vec3::ZERO.extend(0.66 * shown * band)
    })
}

/// The badge on a ball that carries a power-up.
pub(crate) fn badge(power: Power, pixels: f32) -> Picture {
    let disc = Picture::paint(extent(pixels), pixels, |point| {
        let rim = cover(0.41 - point.length(), pixels);
        rgb(0x14202A)
            .lerp(rgb(0xFFD873) * (0.85 - point.y * 0.6), rim)
            .extend(cover(point.length() - 0.5, pixels))
    });
    disc.stamp(&Icon::Power(power).draw(Ink::plain(0xFFFFFF), pixels * 0.56))
}

/// The glow of a weapon.
pub(crate) fn weapon_tint(weapon: Weapon) -> Color {
    match weapon {
        Weapon::Cannon => Color::srgb(1.0, 0.5, 0.12),
        Weapon::Beam => Color::srgb(0.3, 0.95, 1.0),
        Weapon::Wild => Color::WHITE,
        Weapon::Lightning => Color::srgb(0.72, 0.6, 1.0),
    }
}

/// A weapon in the shooter or in the air: dark glass that glows at its rim, unlike any ball.
pub(super) fn orb(weapon: Weapon, pixels: f32) -> Picture {
    let glass = Picture::paint(extent(pixels), pixels, |point| {
        let (normal, alpha) = sphere(point, pixels);
        let glow = match weapon {
            Weapon::Wild => Color::hsl(
                (point.to_angle() + point.length() * 4.0).to_degrees().rem_euclid(360.0),
                1.0,
                0.6,
            ),
            _ => weapon_tint(weapon),
        };
        let glint = 0.8 * smooth(0.96, 0.99, normal.dot(vec3(-0.5, -0.62, 0.6)));
        (glow.to_linear().to_vec3() * (0.04 + 1.1 * smooth(0.92, 0.35, normal.z)) + glint)
            .extend(alpha)
    });
    glass.stamp(&Icon::Power(weapon.power()).draw(Ink::plain(0xFFFFFF), pixels * 0.5))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Viénot's projections for the two common kinds of colour blindness.
    fn as_seen(paint: u32) -> [Vec3; 3] {
        let light = rgb(paint);
        let without = |red: f32| Vec2::splat(light.x * red + light.y * (1.0 - red)).extend(light.z);
        [light, without(0.1124), without(0.2928)].map(|seen| seen.map(f32::sqrt))
    }

    #[test]
    fn any_two_balls_differ_in_symbol_and_in_colour_even_to_the_colour_blind() {
        for (index, a) in LOOKS.iter().enumerate() {
            for b in &LOOKS[..index] {
                assert_ne!(a.2, b.2);
                for (seen_a, seen_b) in as_seen(a.0).into_iter().zip(as_seen(b.0)) {
                    assert!(seen_a.distance(seen_b) > 0.25, "{:06x} and {:06x}", a.0, b.0);
                }
            }
        }
    }
}
