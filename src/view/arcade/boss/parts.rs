//! Draws a boss's body in a pose, part by part.
//!
//! A part moves according to its name in the drawing, such as `leg` or `eye`, so all bosses share
//! this one set of motions. Angles are in radians, for a part on the right side. Shifts are in the
//! drawing's units, in which the boss is seen from above with its head towards `+y`.
//!
//! A [`Rig`] is a drawing that is split into such parts, each with a joint to turn about. The
//! pose's effort, rage and pain, each from 0 to 1, say how hard the boss moves, rears up and
//! flinches.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{math::Affine2, prelude::*};

use super::pose::BossPose;
use crate::view::{
    animation::{Oscillation, Pulsing, Tween},
    art::rig::{Rig, RigPart},
    painter::{Layer, Painter},
};

/// In radians a second.
const BREATH_RATE: f32 = 2.2;
pub(super) const SHADOW_ALPHA: f32 = 0.82;

pub(super) fn draw(rig: Rig, pose: &BossPose, painter: &mut Painter) {
    const MIN_VISIBLE_SCALE: f32 = 0.01;
    if pose.scale.min_element() < MIN_VISIBLE_SCALE {
        return;
    }
    let body = Affine2::from_scale_angle_translation(pose.scale, pose.angle, pose.position);
    let parts = painter.rig_parts(rig);
    let has_wings = parts.iter().any(|part| part.name == "wing");
    for (index, part) in parts.iter().enumerate() {
        if part.name == RigPart::SHADOW {
            let on_ground = Affine2::from_translation(shadow_offset(pose.height)) * body;
            let spread = Affine2::from_scale(vec2(shadow_width(pose, has_wings), 1.0));
            painter.rig_part(Layer::Shadows, rig, index, on_ground, spread).faded(SHADOW_ALPHA);
            continue;
        }
        let PartMotion { angle, scale, shift } = part_motion(pose, part);
        let angle = if part.side < 0.0 { -angle } else { angle };
        let about_joint = Affine2::from_scale_angle_translation(scale, angle, shift);
        // Limbs lie under the balls, so that they hide none.
        let is_limb = matches!(part.name.as_str(), "leg" | "wing" | "claw" | "tail" | "feeler");
        let layer = if is_limb { Layer::Limbs } else { Layer::Markers };
        painter.rig_part(layer, rig, index, body, about_joint).tinted(pose.tint);
    }
}

/// From a body to its shadow, which falls away from the ground's light at the top left.
pub(super) fn shadow_offset(height: f32) -> Vec2 {
    const OFFSET_PER_HEIGHT: Vec2 = vec2(0.62, 0.8);
    /// A body that stands on the ground is this thick.
    const THICKNESS: f32 = 16.0;
    OFFSET_PER_HEIGHT * (THICKNESS + height)
}

/// The shadow is one picture, which narrows with the wings.
fn shadow_width(pose: &BossPose, has_wings: bool) -> f32 {
    if has_wings { wing(pose, 0).scale.x } else { 1.0 }
}

/// How one part is moved about its joint.
struct PartMotion {
    angle: f32,
    scale: Vec2,
    shift: Vec2,
}

const AT_REST: PartMotion = PartMotion { angle: 0.0, scale: Vec2::ONE, shift: Vec2::ZERO };

/// How far a part is turned or moved at full rage, and at full pain.
struct PartResponse {
    rage: f32,
    pain: f32,
}

impl PartResponse {
    fn to(&self, pose: &BossPose) -> f32 {
        self.rage * pose.rage + self.pain * pose.pain
    }
}

fn part_motion(pose: &BossPose, part: &RigPart) -> PartMotion {
    match part.name.as_str() {
        "leg" => leg(pose, part),
        "wing" => wing(pose, part.number),
        "claw" => claw(pose, part),
        "tail" => tail(pose),
        "belly" => belly(pose),
        "feeler" => feeler(pose, part),
        "hat" => hat(pose),
        "jaw" => jaw(pose),
        "mouth" => mouth(pose),
        "eye" => eye(pose),
        "pupil" => pupil(pose),
        "brow" => brow(pose),
        "snout" | "beak" => PartMotion { shift: face_shift(pose), ..AT_REST },
        _ => PartMotion { shift: head_shift(pose), ..AT_REST },
    }
}

/// The head nods as the boss breathes, leans towards what it looks at, and lunges in rage.
fn head_shift(pose: &BossPose) -> Vec2 {
    const LEAN: f32 = 2.0;
    const NOD: Oscillation = Oscillation { amplitude: 1.5, rate: BREATH_RATE };
    const NOD_LAG: f32 = 0.6;
    const LUNGE_IN_RAGE: f32 = 5.0;
    vec2(pose.gaze.x * LEAN, NOD.shifted(pose.seconds, -NOD_LAG) + LUNGE_IN_RAGE * pose.rage)
}

/// The face moves with the head, and slides a little further towards what the boss looks at.
fn face_shift(pose: &BossPose) -> Vec2 {
    const SLIDE: f32 = 2.5;
    head_shift(pose) + pose.gaze * SLIDE
}

/// Neighbouring legs step by turns, and so do the two sides.
fn leg(pose: &BossPose, part: &RigPart) -> PartMotion {
    const STEP: Oscillation = Oscillation { amplitude: 0.15, rate: 9.0 };
    const IDLE: Oscillation = Oscillation { amplitude: 0.06, rate: BREATH_RATE };
    const TURN: PartResponse = PartResponse { rage: -0.3, pain: 0.35 };
    let pair = f32::from(part.number);
    let step = pose.effort * STEP.shifted(pose.seconds, -(pair * PI + part.side * FRAC_PI_2));
    PartMotion { angle: step + IDLE.shifted(pose.seconds, -pair) + TURN.to(pose), ..AT_REST }
}

/// Wings beat with the effort, and are folded while the boss neither flies nor rages.
fn wing(pose: &BossPose, pair: u8) -> PartMotion {
    const BEAT: Oscillation = Oscillation { amplitude: 1.0, rate: BossPose::WING_BEAT_RATE };
    const LAG_PER_PAIR: f32 = 0.5;
    const BEAT_BY_EFFORT: Tween = Tween { from: 0.12, to: 1.0 };
    const BEAT_ANGLE: f32 = 0.13;
    const FOLDED_ANGLE: f32 = -0.3;
    const TURN: PartResponse = PartResponse { rage: 0.25, pain: -0.35 };
    /// A wing looks shorter from above as it rises, and when it is folded.
    const LENGTH: Pulsing = Pulsing { middle: 0.9, amplitude: 0.1 };
    const FOLDED_SHORTENING: f32 = 0.06;
    let lag = f32::from(pair) * LAG_PER_PAIR;
    let beat = BEAT.shifted(pose.seconds, -lag) * BEAT_BY_EFFORT.at(pose.effort);
    let folded = (1.0 - pose.effort) * (1.0 - pose.rage);
    PartMotion {
        angle: BEAT_ANGLE * beat + FOLDED_ANGLE * folded + TURN.to(pose),
        scale: vec2(LENGTH.at(beat) - FOLDED_SHORTENING * folded, 1.0),
        ..AT_REST
    }
}

fn claw(pose: &BossPose, part: &RigPart) -> PartMotion {
    const SWAY: Oscillation = Oscillation { amplitude: 0.1, rate: 2.6 };
    const TURN: PartResponse = PartResponse { rage: -0.7, pain: 0.3 };
    PartMotion { angle: SWAY.shifted(pose.seconds, -part.side) + TURN.to(pose), ..AT_REST }
}

fn tail(pose: &BossPose) -> PartMotion {
    const SWAY: Oscillation = Oscillation { amplitude: 0.13, rate: 2.0 };
    const RATTLE_IN_RAGE: Oscillation = Oscillation { amplitude: 0.1, rate: 16.0 };
    const SCALE_BY_RAGE: Tween = Tween { from: 1.0, to: 1.15 };
    PartMotion {
        angle: SWAY.at(pose.seconds) + pose.rage * RATTLE_IN_RAGE.at(pose.seconds),
        scale: Vec2::splat(SCALE_BY_RAGE.at(pose.rage)),
        ..AT_REST
    }
}

fn belly(pose: &BossPose) -> PartMotion {
    const SWELL: Oscillation = Oscillation { amplitude: 0.025, rate: BREATH_RATE };
    PartMotion { scale: Vec2::splat(1.0 + SWELL.at(pose.seconds)), ..AT_REST }
}

fn feeler(pose: &BossPose, part: &RigPart) -> PartMotion {
    const SWAY: Oscillation = Oscillation { amplitude: 0.1, rate: 3.0 };
    const DROOP_IN_PAIN: f32 = 0.7;
    let angle = SWAY.shifted(pose.seconds, -part.side) + DROOP_IN_PAIN * pose.pain;
    PartMotion { angle, shift: head_shift(pose), ..AT_REST }
}

/// A hit knocks the hat back.
fn hat(pose: &BossPose) -> PartMotion {
    const ROCK: Oscillation = Oscillation { amplitude: 0.03, rate: BREATH_RATE };
    const ROCK_LAG: f32 = 1.2;
    const TILT_IN_PAIN: f32 = 0.3;
    const JUMP_IN_PAIN: f32 = 30.0;
    PartMotion {
        angle: ROCK.shifted(pose.seconds, -ROCK_LAG) + TILT_IN_PAIN * pose.pain,
        shift: head_shift(pose) - Vec2::Y * JUMP_IN_PAIN * pose.pain,
        ..AT_REST
    }
}

/// From 0 to 1. The mouth opens both in rage and in pain.
fn mouth_openness(pose: &BossPose) -> f32 {
    pose.rage.max(pose.pain)
}

fn jaw(pose: &BossPose) -> PartMotion {
    const CHEW: Oscillation = Oscillation { amplitude: 0.08, rate: 5.0 };
    const OPEN_ANGLE: f32 = -0.45;
    let angle = CHEW.at(pose.seconds) + OPEN_ANGLE * mouth_openness(pose);
    PartMotion { angle, shift: face_shift(pose), ..AT_REST }
}

fn mouth(pose: &BossPose) -> PartMotion {
    const HEIGHT: Tween = Tween { from: 0.85, to: 1.7 };
    let scale = vec2(1.0, HEIGHT.at(mouth_openness(pose)));
    PartMotion { scale, shift: face_shift(pose), ..AT_REST }
}

/// The eyes' height as a share of the drawing's. They blink, and are screwed up in pain.
fn eye_height(pose: &BossPose) -> f32 {
    const BLINK_INTERVAL: f32 = 3.3;
    const BLINK_SECONDS: f32 = 0.12;
    const HEIGHT_IN_BLINK: f32 = 0.12;
    const HEIGHT_BY_PAIN: Tween = Tween { from: 1.0, to: 0.15 };
    let is_blinking = pose.seconds.rem_euclid(BLINK_INTERVAL) > BLINK_INTERVAL - BLINK_SECONDS;
    if is_blinking { HEIGHT_IN_BLINK } else { HEIGHT_BY_PAIN.at(pose.pain) }
}

fn eye(pose: &BossPose) -> PartMotion {
    const TILT_IN_PAIN: f32 = -0.25;
    PartMotion {
        angle: TILT_IN_PAIN * pose.pain,
        scale: vec2(1.0, eye_height(pose)),
        shift: face_shift(pose),
    }
}

fn pupil(pose: &BossPose) -> PartMotion {
    const SCALE_BY_RAGE: Tween = Tween { from: 1.0, to: 0.75 };
    const TRAVEL_IN_EYE: f32 = 3.0;
    let height = eye_height(pose);
    PartMotion {
        scale: vec2(1.0, height) * SCALE_BY_RAGE.at(pose.rage),
        shift: face_shift(pose) + pose.gaze * TRAVEL_IN_EYE * height,
        ..AT_REST
    }
}

fn brow(pose: &BossPose) -> PartMotion {
    const TURN: PartResponse = PartResponse { rage: -0.15, pain: 0.6 };
    const LOWERING: PartResponse = PartResponse { rage: 3.0, pain: -3.0 };
    let shift = face_shift(pose) + Vec2::Y * LOWERING.to(pose);
    PartMotion { angle: TURN.to(pose), shift, ..AT_REST }
}
