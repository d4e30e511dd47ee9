//! A boss's drawing in a pose. A part moves by its name, so all six share one set of gestures.

use std::f32::consts::PI;

use bevy::{math::Affine2, prelude::*};

use crate::view::{
    art::rig::{Part, Rig},
    painter::{Layer, Painter},
};

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub at: Vec2,
    pub size: Vec2,
    pub tilt: f32,
    pub tint: Color,
    /// The clock of its breathing, stepping and flapping.
    pub seconds: f32,
    /// The way to what it looks at, no longer than 1.
    pub gaze: Vec2,
    /// These go from 0 to 1: how hard it walks or flies, how far it has reared up to attack or to
    /// roar, and how much it hurts.
    pub effort: f32,
    pub rage: f32,
    pub pain: f32,
}

/// What a pose does to one part, about its joint.
struct Gesture {
    /// For a part on the right. One on the left turns the other way.
    turn: f32,
    stretch: Vec2,
    shift: Vec2,
}

impl Pose {
    fn gesture(&self, part: &Part) -> Gesture {
        let Self { seconds, effort, rage, pain, .. } = *self;
        let number = f32::from(part.number);
        let wave = |rate: f32, lag: f32| (seconds * rate - lag).sin();
        let still = Gesture { turn: 0.0, stretch: Vec2::ONE, shift: Vec2::ZERO };
        let turned = |turn| Gesture { turn, ..still };
        // The face rides on the head, and slides a little further towards what it sees.
        let nod = vec2(self.gaze.x * 2.0, 1.5 * wave(2.2, 0.6) - 5.0 * rage);
        let face = nod + self.gaze * 2.5;
        let is_blinking = seconds.rem_euclid(3.3) > 3.18;
        let open = if is_blinking { 0.12 } else { 1.0 - 0.85 * pain };
        match part.name.as_str() {
            "leg" => {
                let lag = number * PI + part.side * PI / 2.0;
                turned(
                    0.15 * effort * wave(9.0, lag) + 0.06 * wave(2.2, number) - 0.3 * rage
                        + 0.35 * pain,
                )
            }
            "wing" => {
                let beat = wave(7.0, number * 0.5) * (0.12 + 0.88 * effort);
                let folded = (1.0 - effort) * (1.0 - rage);
                let stretch = vec2(0.9 - 0.1 * beat - 0.25 * folded, 1.0);
                Gesture {
                    stretch,
                    ..turned(0.26 * beat + 0.55 * folded - 0.35 * rage + 0.4 * pain)
                }
            }
            "claw" => turned(0.1 * wave(2.6, part.side) - 1.1 * rage + 0.3 * pain),
            "tail" => Gesture {
                stretch: Vec2::splat(1.0 + 0.15 * rage),
                ..turned(0.13 * wave(2.0, 0.0) + 0.1 * rage * wave(16.0, 0.0))
            },
            "belly" => Gesture { stretch: Vec2::splat(1.0 + 0.025 * wave(2.2, 0.0)), ..still },
            "feeler" => Gesture { shift: nod, ..turned(0.1 * wave(3.0, part.side) + 0.7 * pain) },
            "hat" => Gesture {
                shift: nod - Vec2::Y * 30.0 * pain,
                ..turned(0.03 * wave(2.2, 1.2) + 0.3 * pain)
            },
            "jaw" => {
                Gesture { shift: face, ..turned(0.08 * wave(5.0, 0.0) - 0.45 * rage.max(pain)) }
            }
            "mouth" => {
                Gesture { stretch: vec2(1.0, 0.85 + 0.85 * rage.max(pain)), shift: face, ..still }
            }
            "eye" => Gesture { stretch: vec2(1.0, open), shift: face, ..turned(-0.25 * pain) },
            "pupil" => Gesture {
                stretch: vec2(1.0, open) * (1.0 - 0.25 * rage),
                shift: face + self.gaze * 4.0 * open,
                ..still
            },
            "brow" => Gesture {
                shift: face + Vec2::Y * (3.0 * rage - 3.0 * pain),
                ..turned(0.6 * pain - 0.15 * rage)
            },
            "snout" | "beak" => Gesture { shift: face, ..still },
            _ => Gesture { shift: nod, ..still },
        }
    }
}

impl Painter {
    /// Its limbs lie under the balls, so that they hide none.
    pub(super) fn puppet(&mut self, rig: Rig, pose: &Pose) {
        // One that is under the ground, or has burst, has no size.
        if pose.size.min_element() < 0.01 {
            return;
        }
        let body = Affine2::from_scale_angle_translation(pose.size, pose.tilt, pose.at);
        for (index, part) in rig.parts().iter().enumerate() {
            let Gesture { turn, stretch, shift } = pose.gesture(part);
            let turn = if part.side < 0.0 { -turn } else { turn };
            let moved = Affine2::from_scale_angle_translation(stretch, turn, shift);
            let is_limb = matches!(part.name.as_str(), "leg" | "wing" | "claw" | "tail");
            self.part(if is_limb { Layer::Limbs } else { Layer::Guide }, rig, index, body, moved)
                .tinted(pose.tint);
        }
    }
}
