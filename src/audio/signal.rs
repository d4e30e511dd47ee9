//! The basics of signal processing: blocks of samples, pitch, ramps, noise and a simple filter.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;

pub(super) const FRAMES_PER_SECOND: f32 = SAMPLE_RATE as f32;
/// Envelopes, cues and notes advance once in this many frames, so the sound does not depend on how
/// many frames the caller asks for at a time.
pub(super) const BLOCK_FRAMES: usize = 32;
pub(super) const BLOCK_SECONDS: f32 = BLOCK_FRAMES as f32 / FRAMES_PER_SECOND;

/// The gain at which a decay counts as over.
pub(super) const MINUS_60_DB: f32 = 0.001;

/// Stereo frames, each with its left and right sample.
pub(crate) type SampleBlock = [[f32; 2]; BLOCK_FRAMES];
pub(crate) const SILENCE: SampleBlock = [[0.0; 2]; BLOCK_FRAMES];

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
pub(super) fn fast_sine(turns: f32) -> f32 {
    // Adding 1.5 * 2^23 pushes the fraction out of the mantissa, which rounds without a call.
    const ROUNDER: f32 = 12_582_912.0;
    let wrapped = turns - ((turns + ROUNDER) - ROUNDER);
    // Folded into a quarter turn, where a short Taylor series is accurate.
    let x = TAU * (0.25 - (wrapped.abs() - 0.25).abs()).copysign(wrapped);
    let square = x * x;
    let tail = 1.0 / 120.0 + square * (-1.0 / 5040.0 + square * (1.0 / 362_880.0));
    x * (1.0 + square * (-1.0 / 6.0 + square * tail))
}

/// Eases from 0 to 1, and stays there outside that range.
pub(super) fn smoothstep(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}

/// Scales a block by a gain that moves evenly, because a step would click.
pub(super) fn ramp(block: &mut SampleBlock, from: f32, to: f32) {
    for (index, frame) in block.iter_mut().enumerate() {
        let gain = from + (to - from) * index as f32 / BLOCK_FRAMES as f32;
        *frame = frame.map(|sample| sample * gain);
    }
}

/// A control that follows its target at a limited rate.
pub(super) struct SmoothedValue {
    pub value: f32,
    pub target: f32,
}

impl SmoothedValue {
    pub fn new(value: f32) -> Self {
        Self { value, target: value }
    }

    /// Moves on by a block, at a rate that covers 0 to 1 in `seconds`.
    pub fn advance(&mut self, seconds: f32) -> f32 {
        let max_change = BLOCK_SECONDS / seconds;
        self.value = self.target.clamp(self.value - max_change, self.value + max_change);
        self.value
    }
}

/// A fast random number generator with a fixed seed, so that the same cues give the same samples.
#[derive(Clone, Copy)]
pub(super) struct Xorshift(u32);

impl Default for Xorshift {
    fn default() -> Self {
        Self(0x2F6E_2B15)
    }
}

impl Xorshift {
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

/// A first-order filter, which falls by 6 dB an octave.
#[derive(Clone, Copy)]
pub(super) struct OnePole {
    coefficient: f32,
    state: f32,
}

impl OnePole {
    pub fn new(hertz: f32) -> Self {
        let coefficient = 1.0 - (-TAU * hertz / FRAMES_PER_SECOND).exp();
        Self { coefficient, state: 0.0 }
    }

    pub fn low_pass(&mut self, input: f32) -> f32 {
        // Keeps dying tails out of the subnormal range, where arithmetic is slow.
        const FLOOR: f32 = 1e-20;
        self.state += self.coefficient * (input + FLOOR - self.state);
        self.state
    }

    pub fn high_pass(&mut self, input: f32) -> f32 {
        input - self.low_pass(input)
    }
}
