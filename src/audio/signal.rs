//! The block of samples everything is computed in, and small signal tools.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;

pub(super) const RATE: f32 = SAMPLE_RATE as f32;
/// Envelopes, cues and notes advance once a block, however the caller cuts the output.
pub(super) const BLOCK: usize = 32;
pub(super) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

pub(super) type Block = [[f32; 2]; BLOCK];
pub(super) const SILENCE: Block = [[0.0; 2]; BLOCK];

/// A MIDI note number: 60 is middle C, and fractions are allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pitch(pub f32);

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * ((self.0 - 69.0) / 12.0).exp2()
    }

    pub fn up(self, semitones: f32) -> Self {
        Self(self.0 + semitones)
    }
}

/// The sine of an angle in turns. Unlike `f32::sin` it vectorises.
#[inline]
pub(super) fn sine(turns: f32) -> f32 {
    // Adding 1.5 * 2^23 pushes the fraction out of the mantissa, which rounds without a call.
    const ROUNDER: f32 = 12_582_912.0;
    let wrapped = turns - ((turns + ROUNDER) - ROUNDER);
    let x = TAU * (0.25 - (wrapped.abs() - 0.25).abs()).copysign(wrapped);
    let square = x * x;
    let tail = 1.0 / 120.0 + square * (-1.0 / 5040.0 + square * (1.0 / 362_880.0));
    x * (1.0 + square * (-1.0 / 6.0 + square * tail))
}

/// Eases from 0 to 1, and stays there outside that range.
pub(super) fn ease(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Scales a block by a gain that moves evenly, because a step would click.
pub(super) fn ramp(block: &mut Block, from: f32, to: f32) {
    for (index, frame) in block.iter_mut().enumerate() {
        let gain = from + (to - from) * index as f32 / BLOCK as f32;
        *frame = frame.map(|sample| sample * gain);
    }
}

/// A control that follows its target at a limited speed.
pub(super) struct Glide {
    pub value: f32,
    pub target: f32,
}

impl Glide {
    pub fn at(value: f32) -> Self {
        let target = value;
        Self { value, target }
    }

    /// Moves on by a block, at a speed that covers 0 to 1 in `seconds`.
    pub fn advance(&mut self, seconds: f32) -> f32 {
        let reach = BLOCK_SECONDS / seconds;
        self.value = self.target.clamp(self.value - reach, self.value + reach);
        self.value
    }
}

/// A seeded xorshift generator.
#[derive(Clone, Copy)]
pub(super) struct Random(u32);

impl Default for Random {
    fn default() -> Self {
        Self(0x2F6E_2B15)
    }
}

impl Random {
    /// Evenly spread from -1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }

    /// A generator whose sequence is unrelated to this one's.
    pub fn fork(&mut self) -> Self {
        self.signed();
        Self(self.0.wrapping_mul(0x9E37_79B1) | 1)
    }
}

/// A 6 dB an octave filter.
#[derive(Clone, Copy)]
pub(super) struct OnePole {
    speed: f32,
    state: f32,
}

impl OnePole {
    pub fn new(hertz: f32) -> Self {
        let speed = 1.0 - (-TAU * hertz / RATE).exp();
        Self { speed, state: 0.0 }
    }

    pub fn low_pass(&mut self, input: f32) -> f32 {
        // Keeps dying tails out of the subnormal range, where arithmetic is slow.
        const FLOOR: f32 = 1e-20;
        self.state += self.speed * (input + FLOOR - self.state);
        self.state
    }

    pub fn high_pass(&mut self, input: f32) -> f32 {
        input - self.low_pass(input)
    }
}
