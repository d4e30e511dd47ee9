//! The shooter: a jade and gold scarab that faces `x` and holds the ball in its horns.

use bevy::prelude::*;

use super::{
    picture::{Picture, cover, dome, rgb, smooth, to_nearest, to_segment},
    relief::Surface,
};

const GOLD: Vec3 = rgb(0xEDB440);
const JADE: Vec3 = rgb(0x1FB394);
const DEEP: Vec3 = rgb(0x0B4A55);
const EYE: Vec2 = vec2(12.0, 19.0);
/// Nearly overhead, because the picture turns.
const LAMP: Vec3 = Vec3::new(0.28, -0.12, 0.95);

/// Each leg and horn of one side, as joints with their radii.
const LIMBS: [&[(Vec2, f32)]; 4] = [
    &[(vec2(-38.0, 22.0), 6.0), (vec2(-50.0, 44.0), 5.0), (vec2(-66.0, 42.0), 2.2)],
    &[(vec2(-20.0, 28.0), 6.0), (vec2(-20.0, 53.0), 5.0), (vec2(-35.0, 63.0), 2.2)],
    &[(vec2(-4.0, 24.0), 6.0), (vec2(6.0, 48.0), 5.0), (vec2(23.0, 56.0), 2.2)],
    &[
        (vec2(16.0, 14.0), 8.0),
        (vec2(28.0, 26.0), 7.0),
        (vec2(43.0, 31.5), 6.2),
        (vec2(58.0, 28.5), 5.0),
        (vec2(71.0, 18.0), 2.0),
    ],
];

/// Lays an oval dome, with a contact shadow round it. `paint` gets 0 in its middle and 1 at its rim.
fn lay_oval(
    surface: &mut Surface,
    offset: Vec2,
    radii: Vec2,
    scale: f32,
    paint: impl FnOnce(f32) -> Surface,
) {
    let reach = (offset / radii).length();
    let distance = (reach - 1.0) * radii.min_element();
    shade(surface, distance);
    surface.lay(cover(distance, scale), || paint(reach));
}

fn shade(surface: &mut Surface, distance: f32) {
    let shadow = 0.62 * smooth(6.0, -1.0, distance);
    surface.darken(shadow);
    surface.alpha = surface.alpha.max(shadow);
}

fn scarab(point: Vec2, scale: f32, is_blinking: bool) -> Surface {
    let side = vec2(point.x, point.y.abs());
    let mut surface = Surface::default();
    for limb in LIMBS {
        let nearest = limb.array_windows().map(|&[(from, thick), (to, thin)]| {
            let (distance, along) = to_segment(side, from, to);
            (distance, thick.lerp(thin, along))
        });
        let (distance, radius) =
            nearest.min_by(|a, b| (a.0 - a.1).total_cmp(&(b.0 - b.1))).unwrap_or_default();
        shade(&mut surface, distance - radius);
        surface.lay(cover(distance - radius, scale), || {
            Surface::glossy(GOLD * 0.8, radius * dome(distance / radius), 0.9)
        });
    }
    lay_oval(&mut surface, point - vec2(6.0, 0.0), vec2(19.0, 27.0), scale, |reach| {
        Surface::glossy(JADE.lerp(DEEP, reach * reach), 4.0 + 14.0 * dome(reach), 0.6)
    });
    let back = point - vec2(-27.0, 0.0);
    lay_oval(&mut surface, back, vec2(37.0, 38.0), scale, |reach| {
        let rib = smooth(0.0, 0.07, to_nearest(side.y.atan2(6.0 - point.x), 0.36));
        let height = 6.0 + 22.0 * dome(reach * 0.96);
        let mut shell =
            Surface::glossy(JADE.lerp(DEEP, reach.powi(3)) * (0.5 + 0.5 * rib), height + rib, 0.6);
        let trim = ((1.0 - reach) * 37.0 - 2.4).abs().min(side.y + 0.8);
        shell.lay(cover(trim - 2.6, scale), || {
            Surface::glossy(GOLD * 0.85, height + 2.4 * dome(trim / 2.6), 0.9)
        });
        shell
    });
    // The socket for the next ball.
    lay_oval(&mut surface, back, Vec2::splat(19.5), scale, |reach| match (reach - 0.87) / 0.13 {
        across @ -1.0.. => Surface::glossy(GOLD * 0.9, 28.0 + 2.5 * dome(across), 0.9),
        _ => Surface::matt(DEEP * 0.25, 28.0),
    });
    lay_oval(&mut surface, side - EYE, Vec2::splat(9.5), scale, |reach| {
        let mut eye = Surface::glossy(
            if is_blinking { JADE * 0.8 } else { rgb(0xFFF8E0) },
            eye_height(reach),
            0.5,
        );
        let pupil = side - EYE - vec2(2.8, -0.8);
        let dark = if is_blinking { pupil.x.abs() - 0.8 } else { pupil.length() - 5.0 };
        eye.lay(cover(dark, scale), || Surface::glossy(rgb(0x10141C), eye_height(reach), 0.7));
        eye
    });
    surface
}

fn eye_height(reach: f32) -> f32 {
    16.0 + 5.0 * dome(reach)
}

pub(crate) fn picture(scale: f32, is_blinking: bool) -> Picture {
    Picture::relief(vec2(162.0, 146.0), scale, LAMP, |point| scarab(point, scale, is_blinking))
}
