//! Paints a tunnel as a hollow log, with furrowed bark, moss, and sawn ends.

use bevy::prelude::*;

use super::{track_index::NearTrack, track_painter::TrackPainter};
use crate::view::art::{
    math::{distance_to_multiple, dome, mix, smoothstep},
    noise::{fractal_noise, value_noise},
    surface::Surface,
    theme_style::HollowLogStyle,
};

// In field units.
const MIN_HALF_WIDTH: f32 = 42.0;
const MAX_HALF_WIDTH: f32 = 49.0;
/// The length of the bulges in the log's outline.
const BULGE_LENGTH: f32 = 46.0;
const HEIGHT: f32 = 36.0;
const BARK_PLATE_LENGTH: f32 = 52.0;
const BARK_PLATES_PER_RADIAN: f32 = 7.0;
const BARK_THICKNESS: f32 = 2.4;
const MOSS_PATCH_SIZE: f32 = 58.0;
const MOSS_TUFT_SIZE: f32 = 5.0;
/// How much bare wood shows at each end.
const SAWN_LENGTH: f32 = 10.0;
const GROWTH_RING_WIDTH: f32 = 3.4;

impl TrackPainter<'_> {
    /// `from_opening` is the point's distance from the nearer end, and is negative outside the log.
    pub fn hollow_log(
        &self,
        surface: &mut Surface,
        style: &HollowLogStyle,
        point: Vec2,
        near: NearTrack,
        from_opening: f32,
    ) {
        let bulge = value_noise(vec2(near.along / BULGE_LENGTH, near.across.signum()), 3);
        let half_width = mix(MIN_HALF_WIDTH, MAX_HALF_WIDTH, bulge);
        surface.cover(self.coverage((near.across.abs() - half_width).max(-from_opening)), || {
            // From about -1 at one side to about 1 at the other.
            let across = near.across / (half_width + 2.0);
            let (height, angle) = (HEIGHT * dome(across), across.clamp(-1.0, 1.0).asin());

            let on_bark = vec2(near.along / BARK_PLATE_LENGTH, angle * BARK_PLATES_PER_RADIAN);
            let plates = fractal_noise(on_bark, 6);
            let off_furrow = smoothstep(0.0, 0.11, (plates - 0.5).abs());
            let bark = style.bark.at(off_furrow) * mix(0.75, 1.25, plates);
            let mut log = Surface::matte(bark, height + BARK_THICKNESS * off_furrow);

            let tufts = fractal_noise(point / MOSS_TUFT_SIZE, 9);
            let growth =
                fractal_noise(point / MOSS_PATCH_SIZE, 4) + 0.2 * tufts - 0.1 * across.abs();
            log.cover(smoothstep(0.66, 0.72, growth), || {
                Surface::matte(style.moss.at(tufts), height + mix(3.0, 5.0, tufts))
            });

            let past_cut = from_opening - SAWN_LENGTH;
            log.cover(self.coverage(past_cut - mix(-2.0, 2.0, plates)), || {
                let to_ring = distance_to_multiple(from_opening, GROWTH_RING_WIDTH);
                let brightness = mix(0.6, 1.0, smoothstep(0.2, 1.0, to_ring));
                Surface::matte(*style.wood * brightness, height + 0.3 * past_cut)
            });
            log
        });
    }
}
