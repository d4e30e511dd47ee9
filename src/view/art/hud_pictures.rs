//! The HUD's carved pictures: strips that are cut to any length, and portraits.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use zuma_core::level::Theme;

use super::{
    art_assets::ArtAssets,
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

/// Behind the jade scarab, which would be lost on red.
const JADE_BACKDROP: Vec4 = vec4(0.004, 0.035, 0.04, 1.0);
/// How many units of a scarab's drawing the width of the frame's page shows.
const SCARAB_PORTRAIT_UNITS: f32 = 190.0;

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

/// A boss's face, or a scarab that faces up, in a round frame `pixels` wide.
pub(crate) fn portrait(art: &ArtAssets, rig: Rig, pixels: f32) -> Picture {
    let frame = art.drawing(PORTRAIT_FRAME);
    let frame = carve_page(frame, pixels / frame.size().max_element());
    let middle = frame.size.as_vec2() / 2.0;
    // Only a boss has eyes that are parts of their own.
    let placement = match art.rig_parts(rig).iter().find(|part| part.name == "eye") {
        Some(eye) => {
            let scale = pixels / PORTRAIT_UNITS;
            CarvingPlacement { centre: middle - Vec2::Y * eye.joint.y * scale, scale, angle: 0.0 }
        }
        None => CarvingPlacement {
            centre: middle,
            scale: pixels / SCARAB_PORTRAIT_UNITS,
            angle: -FRAC_PI_2,
        },
    };
    let backdrop = if rig == Rig::Scarab { JADE_BACKDROP } else { PORTRAIT_BACKDROP };
    let mut face = Picture::from_fn(frame.size.as_vec2(), 1.0, |_| backdrop);
    carving::carve(art.rig_drawing(rig), placement).overlay_on(&mut face);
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
