//! The HUD's carved pictures: strips that are cut to any length, and portraits.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use zuma_core::{level::Theme, rules::Colour, versus::Side};

use super::{
    art_assets::ArtAssets,
    balls,
    carving::{self, CarvingPlacement, carve_page},
    drawing::Drawing,
    picture::Picture,
    rig::Rig,
};

/// The length of a strip's right end, which is never cut, as a share of the strip's height.
const END_LENGTH: f32 = 0.56;
const PORTRAIT_FRAME: &str = "art/hud/portrait-frame.svg";
/// The radius of the frame's opening, as a share of its page's width.
const OPENING_RADIUS: f32 = 0.4;
/// How many units of a boss's drawing the width of the frame's page shows.
const PORTRAIT_UNITS: f32 = 142.0;
const PORTRAIT_BACKDROP: Vec4 = vec4(0.07, 0.008, 0.012, 1.0);

/// How many units of a scarab's drawing the width of the frame's page shows.
const SCARAB_PORTRAIT_UNITS: f32 = 176.0;
/// The light behind a scarab, at the portrait's middle and at its rim.
const JADE_LIGHT: [Vec4; 2] = [vec4(0.62, 1.0, 0.8, 1.0), vec4(0.01, 0.16, 0.13, 1.0)];
const RUBY_LIGHT: [Vec4; 2] = [vec4(1.0, 0.72, 0.5, 1.0), vec4(0.24, 0.015, 0.02, 1.0)];
/// The balls that a scarab holds: how far ahead of its centre each is, and its width.
const HELD_BALLS: [(f32, f32); 2] = [(44.0, 44.0), (-27.0, 33.0)];

/// The asset path of the drawing of a theme's plate.
pub(crate) fn plate_path(theme: Theme) -> String {
    format!("art/hud/{}.svg", theme.keyword())
}

/// Carves a long drawing, `height` pixels high.
pub(crate) fn strip(drawing: &Drawing, height: u32) -> Picture {
    carve_page(drawing, height as f32 / drawing.size().y)
}

/// Cuts a piece out of a strip, just before its right end, so that `width` pixels are left.
pub(crate) fn shortened(strip: &Picture, width: u32) -> Picture {
    let width = width.min(strip.size.x);
    let end = ((strip.size.y as f32 * END_LENGTH) as u32).min(width / 2) as usize;
    let start = width as usize - end;
    let rows = strip.pixels.chunks(strip.size.x as usize);
    let pixels = rows.flat_map(|row| row[..start].iter().chain(&row[row.len() - end..]));
    Picture { size: uvec2(width, strip.size.y), pixels: pixels.copied().collect() }
}

/// A boss's face in a round frame, `pixels` wide.
pub(crate) fn boss_portrait(art: &ArtAssets, rig: Rig, pixels: f32) -> Picture {
    framed(art, pixels, |size| {
        let scale = pixels / PORTRAIT_UNITS;
        let eye = art.rig_parts(rig).iter().find(|part| part.name == "eye");
        let centre = size / 2.0 - Vec2::Y * eye.map_or(0.0, |eye| eye.joint.y) * scale;
        let mut face = Picture::from_fn(size, 1.0, |_| PORTRAIT_BACKDROP);
        carving::carve(art.rig_drawing(rig), CarvingPlacement { centre, scale, angle: 0.0 })
            .overlay_on(&mut face);
        face
    })
}

/// The scarab of one side of a Versus match, facing up in a round frame `pixels` wide.
pub(crate) fn scarab_portrait(art: &ArtAssets, side: Side, pixels: f32) -> Picture {
    let ([middle, rim], own_colour) = match side {
        Side::Left => (JADE_LIGHT, Colour::D),
        Side::Right => (RUBY_LIGHT, Colour::A),
    };
    framed(art, pixels, |size| {
        let (centre, scale) = (size / 2.0, pixels / SCARAB_PORTRAIT_UNITS);
        let light =
            |point: Vec2| middle.lerp(rim, (point.length() / pixels / OPENING_RADIUS).min(1.0));
        let mut face = Picture::from_fn(size, 1.0, light);
        let placement = CarvingPlacement { centre, scale, angle: -FRAC_PI_2 };
        carving::carve(art.rig_drawing(Rig::scarab_of_side(side)), placement).overlay_on(&mut face);
        for ((ahead, width), colour) in HELD_BALLS.into_iter().zip([Colour::C, own_colour]) {
            let place = (centre - Vec2::Y * ahead * scale).as_ivec2();
            face.overlay(&balls::ball(colour, width * scale, false), place);
        }
        face
    })
}

/// Puts the picture that `face` renders, at the size that it is given, behind the round frame.
fn framed(art: &ArtAssets, pixels: f32, face: impl FnOnce(Vec2) -> Picture) -> Picture {
    let frame = art.drawing(PORTRAIT_FRAME);
    let frame = carve_page(frame, pixels / frame.size().max_element());
    let (middle, mut face) = (frame.size.as_vec2() / 2.0, face(frame.size.as_vec2()));
    // The frame covers the hard edge that this leaves.
    for (index, pixel) in (0..).zip(&mut face.pixels) {
        let position = uvec2(index % frame.size.x, index / frame.size.x).as_vec2() + 0.5;
        if position.distance(middle) > OPENING_RADIUS * pixels {
            *pixel = [0; 4];
        }
    }
    face.with_overlay(&frame)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_strip_keeps_both_ends_and_is_never_lengthened() {
        let row = (0..20).map(|column| [column; 4]);
        let whole = Picture { size: uvec2(20, 4), pixels: row.cycle().take(80).collect() };
        let first_row = |width| {
            let picture = shortened(&whole, width);
            Vec::from_iter(picture.pixels[..picture.size.x as usize].iter().map(|pixel| pixel[0]))
        };
        assert_eq!(first_row(6), [0, 1, 2, 3, 18, 19]);
        assert_eq!(first_row(1), [0]);
        assert_eq!(first_row(99).len(), 20);
    }

    #[test]
    fn every_theme_has_a_plate_that_is_dark_behind_its_text() {
        const MAX_CHANNEL: u8 = 110;
        let art = ArtAssets::for_tests();
        for theme in Theme::ALL {
            let plate = strip(art.drawing(&plate_path(theme)), 72);
            for x in 48..plate.size.x - 48 {
                let [colour @ .., alpha] = plate.pixel(uvec2(x, 36));
                assert!(
                    alpha == 255 && colour.iter().all(|&it| it < MAX_CHANNEL),
                    "{theme} at {x}"
                );
            }
        }
    }
}
