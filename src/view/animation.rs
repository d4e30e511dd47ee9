//! Small curves that name the numbers of an animation: fades, sizes that change, and wobbles.
//!
//! Each is a plain function of its input, so a frame depends on the game's time alone.

use bevy::prelude::*;

use super::art::math::smoothstep;

/// Turning each item of a series by this many radians spreads the items evenly, with no pattern.
pub(crate) const GOLDEN_ANGLE: f32 = 2.4;
/// Shifting each item of a series by this share of a cycle keeps neighbours out of step.
pub(crate) const STAGGER: f32 = 0.37;

/// A smoothstep between 0 and 1, which is constant outside its two ends. The input may be
/// anything that grows: seconds, a progress from 0 to 1, or a distance.
#[derive(Clone, Copy)]
pub(crate) struct Ramp {
    zero_at: f32,
    one_at: f32,
}

impl Ramp {
    /// Rises from 0 at `start` to 1 at `end`.
    pub const fn up(start: f32, end: f32) -> Self {
        Self { zero_at: start, one_at: end }
    }

    /// Falls from 1 at `start` to 0 at `end`.
    pub const fn down(start: f32, end: f32) -> Self {
        Self { zero_at: end, one_at: start }
    }

    pub fn at(self, input: f32) -> f32 {
        smoothstep(self.zero_at, self.one_at, input)
    }
}

/// A value that rises from 0 to 1, and later falls back to 0.
#[derive(Clone, Copy)]
pub(crate) struct Envelope {
    pub rise: Ramp,
    pub fall: Ramp,
}

impl Envelope {
    /// The envelope of a facial expression or a gesture: it is there almost at once, is held,
    /// and is gone after `seconds`.
    pub const fn gesture(seconds: f32) -> Self {
        const RISE_SECONDS: f32 = 0.08;
        const HELD_SHARE: f32 = 0.6;
        Self { rise: Ramp::up(0.0, RISE_SECONDS), fall: Ramp::down(seconds * HELD_SHARE, seconds) }
    }

    pub fn at(self, input: f32) -> f32 {
        self.rise.at(input) * self.fall.at(input)
    }
}

/// A value that moves evenly from `from` to `to` as its input goes from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Tween {
    pub from: f32,
    pub to: f32,
}

impl Tween {
    pub fn at(self, progress: f32) -> f32 {
        self.from.lerp(self.to, progress)
    }
}

/// A value that swings about `middle`, following a pulse between -1 and 1.
#[derive(Clone, Copy)]
pub(crate) struct Pulsing {
    pub middle: f32,
    pub amplitude: f32,
}

impl Pulsing {
    pub fn at(self, pulse: f32) -> f32 {
        self.middle + self.amplitude * pulse
    }
}

/// A sine wave about 0.
#[derive(Clone, Copy)]
pub(crate) struct Oscillation {
    pub amplitude: f32,
    /// Radians for each unit of the input, which is usually a second.
    pub rate: f32,
}

impl Oscillation {
    pub fn at(self, input: f32) -> f32 {
        self.shifted(input, 0.0)
    }

    /// The value of a wave that is `phase` radians ahead.
    pub fn shifted(self, input: f32, phase: f32) -> f32 {
        self.amplitude * (input * self.rate + phase).sin()
    }
}

/// Maps a progress from 0 to 1 to a motion that starts fast and comes to rest.
pub(crate) fn ease_out(progress: f32) -> f32 {
    CubicOutCurve.sample_unchecked(progress)
}

/// An offset of at most 1 on each axis, which trembles at `rates` radians for each unit of `input`.
pub(crate) fn tremble(input: f32, rates: Vec2) -> Vec2 {
    vec2((input * rates.x).sin(), (input * rates.y).cos())
}

/// A tint that multiplies a sprite's light by `factor`, which may exceed 1.
pub(crate) const fn brightness(factor: f32) -> Color {
    Color::linear_rgb(factor, factor, factor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ramps_are_constant_outside_their_ends() {
        let inputs = [f32::MIN, 1.0, 2.0, 3.0, f32::MAX];
        assert_eq!(inputs.map(|input| Ramp::up(1.0, 3.0).at(input)), [0.0, 0.0, 0.5, 1.0, 1.0]);
        assert_eq!(inputs.map(|input| Ramp::down(1.0, 3.0).at(input)), [1.0, 1.0, 0.5, 0.0, 0.0]);
    }

    #[test]
    fn a_gesture_is_held_in_its_middle_and_absent_before_and_after() {
        let seconds = [-1.0, 0.0, 1.0, 2.0, f32::MAX];
        assert_eq!(seconds.map(|at| Envelope::gesture(2.0).at(at)), [0.0, 0.0, 1.0, 0.0, 0.0]);
    }
}
