//! Draws the pit at the end of a track or board: a creature whose jaws open as the balls come near.
//!
//! Its drawing has the parts `body`, `jaw`, `face` and `glare`. Lengths are in the drawing's units.

use bevy::{math::Affine2, prelude::*};

use super::{
    animation::{Pulsing, Ramp},
    art::rig::{Rig, pit_angle},
    painter::{Layer, Painter},
};

const GLOW_COLOUR: Color = Color::srgb(1.0, 0.2, 0.05);
const GLOW_WIDTH: Pulsing = Pulsing { middle: 250.0, amplitude: 24.0 };
const GLOW_ALPHA: Pulsing = Pulsing { middle: 0.75, amplitude: 0.2 };
const GLOW_BY_OPENNESS: Ramp = Ramp::up(0.4, 1.0);
const GLARE_BY_OPENNESS: Ramp = Ramp::up(0.5, 0.9);

const BODY_SCALE: Pulsing = Pulsing { middle: 1.0, amplitude: 0.012 };
/// Added to the body's scale when the jaws are wide open.
const OPEN_GROWTH: f32 = 0.1;
/// The share of the pose's openness that the jaws show.
const JAW_OPENNESS: Pulsing = Pulsing { middle: 0.93, amplitude: 0.07 };
/// How far the jaw moves down when it is wide open.
const JAW_DROP: f32 = 19.0;
/// How far the face moves up when the jaws are wide open.
const FACE_LIFT: f32 = 29.0;
/// How far the face moves with the pulse.
const FACE_BOB: f32 = 0.8;
/// An open jaw tips back, and so looks shorter from above by this share.
const FORESHORTENING: f32 = 0.2;

/// How a pit looks in this frame.
pub(crate) struct PitPose {
    pub position: Vec2,
    /// The direction in which balls roll into the pit, in radians.
    pub heading: f32,
    /// From 0, with the jaws shut, to 1, wide open.
    pub openness: f32,
    /// The phase of its breathing, as a wave from -1 to 1.
    pub pulse: f32,
    /// 1 is the size of an arcade level's pit.
    pub scale: f32,
}

impl Painter {
    /// Draws a red glow and the creature. Its jaw moves down and its face up as it opens, and the
    /// glow and the glare fade in.
    pub fn pit(&mut self, pose: PitPose) {
        let (pulse, scale) = (pose.pulse, pose.scale * self.creature_scale());
        self.glow(Layer::GroundObjects, pose.position, scale * GLOW_WIDTH.at(pulse), GLOW_COLOUR)
            .faded(GLOW_BY_OPENNESS.at(pose.openness) * GLOW_ALPHA.at(pulse));

        let body_scale = Vec2::splat(scale * (BODY_SCALE.at(pulse) + OPEN_GROWTH * pose.openness));
        let body = Affine2::from_scale_angle_translation(
            body_scale,
            pit_angle(pose.heading),
            pose.position,
        );
        let openness = pose.openness * JAW_OPENNESS.at(pulse);
        let foreshortened = Affine2::from_scale(vec2(1.0, 1.0 - FORESHORTENING * openness));
        let moved_down = |distance: f32| Affine2::from_translation(Vec2::Y * distance);
        let jaw = moved_down(JAW_DROP * openness) * foreshortened;
        let face = moved_down(-FACE_LIFT * openness - FACE_BOB * pulse) * foreshortened;
        self.creature(Layer::GroundObjects, Rig::Pit(self.theme()), body, |part| {
            match part.name.as_str() {
                "jaw" => (jaw, 1.0),
                "face" => (face, 1.0),
                "glare" => (face, GLARE_BY_OPENNESS.at(pose.openness)),
                _ => (Affine2::IDENTITY, 1.0),
            }
        });
    }
}
