//! Draws the pit at the end of a track or board: a deep hole, whose ring of jaws draws back as the
//! balls come near.
//!
//! A pit's drawing has the parts `hole` and `glare`, and a `jaw` and a `rim` in each sector. Lengths
//! are in the drawing's units.

use bevy::{math::Affine2, prelude::*};

use super::{
    animation::{Pulsing, Ramp, Tween},
    art::{pit_layout::PitPlace, rig::Rig},
    painter::{Layer, Painter},
};

const GLOW_COLOUR: Color = Color::srgb(1.0, 0.2, 0.05);
/// In radii of the rim.
const GLOW_WIDTH: Pulsing = Pulsing { middle: 3.8, amplitude: 0.3 };
const GLOW_ALPHA: Pulsing = Pulsing { middle: 0.75, amplitude: 0.2 };
const GLOW_BY_OPENNESS: Ramp = Ramp::up(0.4, 1.0);
/// The light from the bottom of the hole.
const GLARE_BY_OPENNESS: Ramp = Ramp::up(0.25, 0.9);
const GLARE_SCALE: Pulsing = Pulsing { middle: 0.95, amplitude: 0.05 };

/// Added to the pose's openness, so that the jaws work even at rest.
const CHEWING: Pulsing = Pulsing { middle: 0.0, amplitude: 0.06 };
// These go from shut to wide open. An open jaw tips up, and so looks shorter from above.
const JAW_SCALE: Tween = Tween { from: 1.0, to: 0.8 };
const JAW_RETREAT: Tween = Tween { from: 0.0, to: 7.0 };
const RIM_RETREAT: Tween = Tween { from: 0.0, to: 2.0 };
const SCALE: Tween = Tween { from: 1.0, to: 1.06 };

/// How a pit looks in this frame.
pub(crate) struct PitPose {
    pub place: PitPlace,
    /// From 0, with the jaws shut, to 1, wide open.
    pub openness: f32,
    /// The phase of its breathing, as a wave from -1 to 1.
    pub pulse: f32,
}

impl Painter {
    /// Draws the pit. A red glow around it and a glare within it fade in as it opens.
    pub fn pit(&mut self, PitPose { place, openness, pulse }: PitPose) {
        let glow_width = self.creature_scale() * place.radius() * GLOW_WIDTH.at(pulse);
        self.glow(Layer::GroundObjects, place.centre, glow_width, GLOW_COLOUR)
            .faded(GLOW_BY_OPENNESS.at(openness) * GLOW_ALPHA.at(pulse));

        let scale = Vec2::splat(self.creature_scale() * place.scale * SCALE.at(openness));
        let body = Affine2::from_scale_angle_translation(scale, place.angle(), place.centre);
        let gape = openness + CHEWING.at(pulse);
        self.creature(Layer::GroundObjects, Rig::Pit(self.theme()), body, |part| {
            let (scale, retreat, alpha) = match part.name.as_str() {
                "jaw" => (JAW_SCALE.at(gape), JAW_RETREAT.at(gape), 1.0),
                "rim" => (1.0, RIM_RETREAT.at(gape), 1.0),
                "glare" => (GLARE_SCALE.at(pulse), 0.0, GLARE_BY_OPENNESS.at(openness)),
                _ => (1.0, 0.0, 1.0),
            };
            let shift = part.joint.normalize_or_zero() * retreat;
            let about_joint = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, shift);
            (about_joint, if place.shows(part) { alpha } else { 0.0 })
        });
    }
}
