//! Paints a bridge: a deck of planks between two gold handrails on stone posts.

use bevy::prelude::*;

use super::{
    track_index::NearTrack,
    track_painter::{TrackPainter, shadow_distance},
};
use crate::view::art::{
    math::{distance_to_multiple, mix, smoothstep},
    noise::{fractal_noise, hash},
    surface::Surface,
};

// In field units.
const HALF_WIDTH: f32 = 34.0;
/// The distance from each end over which the deck climbs, and its shadow lengthens.
const RAMP_LENGTH: f32 = 80.0;
const SHORTEST_SHADOW: f32 = 4.0;
const LONGEST_SHADOW: f32 = 16.0;
const SHADOW_WIDTH: f32 = 22.0;
const DECK_HEIGHT: f32 = 8.0;
const PLANK_WIDTH: f32 = 15.0;
/// The size of the wood's grain, across and along the track.
const GRAIN_SIZE: Vec2 = vec2(26.0, 2.4);
const HANDRAIL_RADIUS: f32 = 4.2;
const HANDRAIL_HEIGHT: f32 = 11.0;
const POST_HALF_WIDTH: f32 = 8.0;
const POST_HEIGHT: f32 = 15.0;
/// The posts are spread evenly, about this far apart.
const POST_SPACING: f32 = 62.0;
/// How far the first and the last post stand from the bridge's ends.
const POST_INSET: f32 = 6.0;

impl TrackPainter<'_> {
    /// Paints the shadow, the deck, the handrails and the posts onto `surface`, at one `point` of
    /// the field. `near` is that point's place relative to the nearest bridge.
    pub fn bridge(&self, surface: &mut Surface, point: Vec2, near: NearTrack) {
        let past_side = near.across.abs() - HALF_WIDTH;
        let from_end = near.from_start.min(near.to_end);
        let rise = smoothstep(0.0, RAMP_LENGTH, from_end);

        let shadow_length = mix(SHORTEST_SHADOW, LONGEST_SHADOW, rise);
        let past_shadow = shadow_distance(near.offset, shadow_length) - HALF_WIDTH;
        let shadow = smoothstep(SHADOW_WIDTH, -2.0, past_shadow) * smoothstep(-8.0, 30.0, from_end);
        surface.cover(0.78 * shadow, || Surface::shadow(1.0));

        surface.cover(self.coverage(past_side.max(-from_end)), || {
            let planks = self.planks(near);
            let clear_of_handrail = smoothstep(-2.0, -16.0, past_side);
            let brightness = mix(0.45, 1.0, rise) * mix(0.4, 1.0, clear_of_handrail);
            Surface { colour: planks.colour * brightness, ..planks }
        });
        if from_end > 0.0 {
            self.gold_bar(surface, past_side.abs(), HANDRAIL_RADIUS, HANDRAIL_HEIGHT);
        }

        let to_post = distance_along_to_post(near).max((past_side - 1.0).abs());
        surface.cover(self.coverage(to_post - POST_HALF_WIDTH), || {
            let to_edge = POST_HALF_WIDTH - to_post + 0.6;
            self.stone(point, IVec2::ONE, to_edge, POST_HEIGHT - to_post * 0.4)
        });
    }

    fn planks(&self, near: NearTrack) -> Surface {
        let plank = (near.along / PLANK_WIDTH).floor();
        let off_seam = smoothstep(0.2, 1.8, distance_to_multiple(near.along, PLANK_WIDTH));
        // Each plank takes its grain from another part of the noise.
        let on_plank = vec2(near.across, near.along) / GRAIN_SIZE + Vec2::X * plank * 7.0;
        let grain = fractal_noise(on_plank, 4);
        let tone = mix(0.55, 0.85, hash(ivec2(plank as i32, 0), 7)) + 0.45 * grain;
        let colour = *self.style.deck * tone * mix(0.25, 1.0, off_seam);
        Surface::matte(colour, DECK_HEIGHT + 1.4 * off_seam + 0.6 * grain)
    }
}

/// The distance along the track to the nearest pair of posts.
fn distance_along_to_post(near: NearTrack) -> f32 {
    let past_end_post = POST_INSET - near.from_start.min(near.to_end);
    if past_end_post >= 0.0 {
        return past_end_post;
    }
    let span = near.from_start + near.to_end - 2.0 * POST_INSET;
    let gaps = (span / POST_SPACING).round().max(1.0);
    distance_to_multiple(near.from_start - POST_INSET, span / gaps)
}
