//! Animates the parts of the scarab's drawing: legs, wings, wing cases, horns and face.
//!
//! The drawing faces along `+x`. Angles are in radians, and rates in radians a second.

use std::f32::consts::PI;

use bevy::{math::Affine2, prelude::*};

use super::{ScarabMood, ScarabPose};
use crate::view::{
    animation::Ramp,
    art::rig::RigPart,
    painter::{Layer, Painter},
};

const CALM_BREATH_RATE: f32 = 2.2;
const PANTING_RATE: f32 = 11.0;
/// From 1 to 0 by the seconds since a shot. Meanwhile the horns are open and the eyes look ahead.
const JUST_FIRED: Ramp = Ramp::down(0.03, 0.2);

/// Draws the scarab without its balls. `to_field` maps the drawing to the field.
pub(super) fn draw(painter: &mut Painter, pose: &ScarabPose, to_field: Affine2) {
    let motion = BodyMotion { pose, mood: pose.mood };
    let to_field = to_field * motion.whole_body();
    let looks_at = pose.mood.looks_at.map(|point| to_field.inverse().transform_point2(point));
    painter.creature(Layer::Shooter, painter.shooter(), to_field, |part| {
        // Left and right parts turn in mirror image.
        let turned = |angle: f32| Affine2::from_angle(angle * part.side);
        match part.name.as_str() {
            "leg" => (turned(motion.leg_angle(part)), 1.0),
            "wing" => (turned(-motion.wing_angle()), motion.wing_alpha()),
            "case" => (turned(-motion.wing_case_angle()), 1.0),
            "horn" => (turned(motion.horn_angle()), 1.0),
            "pupils" => (Affine2::from_translation(motion.pupil_offset(looks_at)), 1.0),
            "lids" => (Affine2::IDENTITY, f32::from(motion.are_eyes_shut())),
            "brows" => (Affine2::IDENTITY, motion.frown_alpha()),
            "sweat" => motion.sweat(),
            _ => (Affine2::IDENTITY, 1.0),
        }
    });
}

/// Works out each part's movement from the scarab's pose.
struct BodyMotion<'a> {
    pose: &'a ScarabPose,
    mood: ScarabMood,
}

impl BodyMotion<'_> {
    /// A sine wave from -1 to 1, or 0 with reduced motion.
    fn wave(&self, rate: f32) -> f32 {
        self.shifted_wave(rate, 0.0)
    }

    fn shifted_wave(&self, rate: f32, phase: f32) -> f32 {
        if self.mood.reduced_motion { 0.0 } else { (self.pose.seconds * rate + phase).sin() }
    }

    /// A wave from -1 to 1, which turns into panting with fear.
    fn breath(&self) -> f32 {
        self.wave(CALM_BREATH_RATE).lerp(self.wave(PANTING_RATE), self.mood.fear)
    }

    /// How far the wings are spread, from 0 to 1.
    fn flight(&self) -> f32 {
        self.mood.cheer.max(self.pose.hop_height)
    }

    fn whole_body(&self) -> Affine2 {
        const BREATH_GROWTH: f32 = 0.018;
        const CHEER_GROWTH: f32 = 0.08;
        const FLINCH_SHRINKAGE: f32 = 0.09;
        const TREMBLE_ANGLE: f32 = 0.035;
        const TREMBLE_RATE: f32 = 43.0;
        const WIGGLE_ANGLE: f32 = 0.1;
        const WIGGLE_RATE: f32 = 13.0;
        let ScarabMood { fear, flinch, cheer, .. } = self.mood;
        let scale =
            1.0 + BREATH_GROWTH * self.breath() + CHEER_GROWTH * cheer - FLINCH_SHRINKAGE * flinch;
        let angle = TREMBLE_ANGLE * fear * self.wave(TREMBLE_RATE)
            + WIGGLE_ANGLE * cheer * self.wave(WIGGLE_RATE);
        Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, Vec2::ZERO)
    }

    /// The legs step as the scarab turns or slides, three at a time, like an insect's.
    fn leg_angle(&self, leg: &RigPart) -> f32 {
        const STEP_ANGLE: f32 = 0.13;
        const STEP_PHASE_PER_RADIAN_TURNED: f32 = 7.0;
        const UNITS_SLID_PER_STEP_PHASE: f32 = 14.0;
        const SCRABBLE_ANGLE: f32 = 0.2;
        const SCRABBLE_RATE: f32 = 19.0;
        const TUCK_ANGLE: f32 = 0.5;
        const BREATH_ANGLE: f32 = 0.025;
        // Fear spreads the front and back pairs away from the middle one.
        const SPLAY_ANGLE: f32 = 0.2;
        const MIDDLE_PAIR: f32 = 2.0;
        let ScarabMood { fear, flinch, cheer, .. } = self.mood;
        let pair = f32::from(leg.number);
        let step_phase = self.pose.aim * STEP_PHASE_PER_RADIAN_TURNED
            + self.pose.position.element_sum() / UNITS_SLID_PER_STEP_PHASE;
        let step = STEP_ANGLE * (step_phase + pair * PI).sin();
        let scrabble =
            SCRABBLE_ANGLE * fear.max(cheer) * self.shifted_wave(SCRABBLE_RATE, pair * PI);
        let tuck = TUCK_ANGLE * flinch.max(self.pose.hop_height) + BREATH_ANGLE * self.breath();
        let splay = SPLAY_ANGLE * fear * (pair - MIDDLE_PAIR);
        (step + scrabble) * leg.side + tuck + splay
    }

    fn wing_angle(&self) -> f32 {
        const SPREAD_ANGLE: f32 = 0.6;
        const FLUTTER_ANGLE: f32 = 0.14;
        const FLUTTER_RATE: f32 = 50.0;
        self.flight() * (SPREAD_ANGLE + FLUTTER_ANGLE * self.wave(FLUTTER_RATE))
    }

    fn wing_alpha(&self) -> f32 {
        const OPAQUE_FROM_FLIGHT: f32 = 0.25;
        self.flight() / OPAQUE_FROM_FLIGHT
    }

    fn wing_case_angle(&self) -> f32 {
        const REST_ANGLE: f32 = 0.02;
        const BREATH_ANGLE: f32 = 0.02;
        const FEAR_ANGLE: f32 = 0.14;
        const FLIGHT_ANGLE: f32 = 1.15;
        let on_ground = REST_ANGLE + BREATH_ANGLE * self.breath() + FEAR_ANGLE * self.mood.fear;
        on_ground.max(FLIGHT_ANGLE * self.flight())
    }

    fn horn_angle(&self) -> f32 {
        const OPEN_ANGLE: f32 = 0.2;
        const CHATTER_ANGLE: f32 = 0.06;
        const CHATTER_RATE: f32 = 31.0;
        let openness = JUST_FIRED.at(self.pose.seconds_since_shot).max(self.mood.cheer);
        OPEN_ANGLE * openness + CHATTER_ANGLE * self.mood.fear * (1.0 + self.wave(CHATTER_RATE))
    }

    /// `looks_at` is a point in the drawing's own units.
    fn pupil_offset(&self, looks_at: Option<Vec2>) -> Vec2 {
        const GAZE_DISTANCE: f32 = 4.0;
        const JITTER_RATE: Vec2 = vec2(37.0, 29.0);
        const JITTER_Y_PHASE: f32 = 1.0;
        let gaze = looks_at
            .map_or(Vec2::X, Vec2::normalize_or_zero)
            .lerp(Vec2::X, JUST_FIRED.at(self.pose.seconds_since_shot));
        let jitter =
            vec2(self.wave(JITTER_RATE.x), self.shifted_wave(JITTER_RATE.y, JITTER_Y_PHASE));
        gaze * GAZE_DISTANCE + self.mood.fear * jitter
    }

    fn are_eyes_shut(&self) -> bool {
        const SECONDS_PER_BLINK: f32 = 3.7;
        const SECONDS_OPEN: f32 = 3.58;
        const STARES_FROM_FEAR: f32 = 0.5;
        const SHUT_FROM_FLINCH_OR_CHEER: f32 = 0.4;
        let ScarabMood { fear, flinch, cheer, .. } = self.mood;
        let is_blinking = self.pose.seconds.rem_euclid(SECONDS_PER_BLINK) > SECONDS_OPEN;
        (is_blinking && fear < STARES_FROM_FEAR) || flinch.max(cheer) > SHUT_FROM_FLINCH_OR_CHEER
    }

    fn frown_alpha(&self) -> f32 {
        const OPAQUE_FROM_FEAR_OR_FLINCH: f32 = 0.5;
        self.mood.fear.max(self.mood.flinch) / OPAQUE_FROM_FEAR_OR_FLINCH
    }

    /// The movement and the opacity of the drops of sweat, which fly backwards again and again.
    fn sweat(&self) -> (Affine2, f32) {
        const DISTANCE: f32 = 22.0;
        const DROPS_PER_SECOND: f32 = 2.2;
        const REDUCED_MOTION_PROGRESS: f32 = 0.3;
        const ALPHA_BY_FEAR: Ramp = Ramp::up(0.3, 0.6);
        const ALPHA_BY_PROGRESS: Ramp = Ramp::down(0.6, 1.0);
        let progress = if self.mood.reduced_motion {
            REDUCED_MOTION_PROGRESS
        } else {
            (self.pose.seconds * DROPS_PER_SECOND).fract()
        };
        let alpha = ALPHA_BY_FEAR.at(self.mood.fear) * ALPHA_BY_PROGRESS.at(progress);
        (Affine2::from_translation(Vec2::NEG_X * DISTANCE * progress), alpha)
    }
}
