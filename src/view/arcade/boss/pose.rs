//! The pose of a boss's body in one frame.

use bevy::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct BossPose {
    pub position: Vec2,
    /// Zero while the body is under the ground, and once it has burst.
    pub scale: Vec2,
    /// The drawing's rotation in radians, clockwise. At 0 the boss faces down the screen.
    pub angle: f32,
    /// Field units above the ground, which set its shadow off from it.
    pub height: f32,
    pub tint: Color,
    /// The clock of its breathing, stepping and flapping.
    pub seconds: f32,
    /// The direction in which it looks, in its drawing, as a unit vector or zero.
    pub gaze: Vec2,
    /// How hard it walks, digs or flies, from 0 to 1.
    pub effort: f32,
    /// How far it has reared up to attack or to roar, from 0 to 1.
    pub rage: f32,
    /// How much it flinches from a hit, from 0 to 1.
    pub pain: f32,
}

impl BossPose {
    /// The pace of a boss's wing beats, in radians a second.
    pub const WING_BEAT_RATE: f32 = 7.0;
}
