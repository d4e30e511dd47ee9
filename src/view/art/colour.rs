//! Converts between sRGB bytes and the linear colours in which lighting is computed.
//!
//! Squaring stands in for sRGB's curve. It is close enough, and a square root undoes it quickly.

use bevy::prelude::*;
use tiny_skia::PremultipliedColorU8;

/// The linear colour for `0xRRGGBB`.
pub(super) const fn linear_from_hex(hex: u32) -> Vec3 {
    linear_from_bytes(hex_to_bytes(hex))
}

pub(super) const fn hex_to_bytes(hex: u32) -> [u8; 3] {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

pub(super) const fn linear_from_bytes([red, green, blue]: [u8; 3]) -> Vec3 {
    let (red, green, blue) = (red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0);
    Vec3::new(red * red, green * green, blue * blue)
}

/// The linear colour of a pixel that an SVG shape was rendered to.
pub(super) fn linear_from_premultiplied(pixel: &PremultipliedColorU8) -> Vec3 {
    let bytes = Vec3::from([pixel.red(), pixel.green(), pixel.blue()].map(f32::from));
    let srgb = bytes / f32::from(pixel.alpha().max(1));
    srgb * srgb
}

/// The sRGB pixel for a linear colour with straight alpha.
pub(super) fn to_pixel(linear: Vec4) -> [u8; 4] {
    let [red, green, blue, alpha] = linear.clamp(Vec4::ZERO, Vec4::ONE).to_array();
    [red.sqrt(), green.sqrt(), blue.sqrt(), alpha].map(|channel| (channel * 255.0 + 0.5) as u8)
}
