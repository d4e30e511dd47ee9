//! A limiter, which keeps the mix from clipping by looking one block ahead.

use std::mem;

use super::signal::{BLOCK_SECONDS, SILENCE, SampleBlock, ramp};

/// The game's highest sample: -1 dBFS, which leaves room for a resampler's or an encoder's overshoot.
const CEILING: f32 = 0.89;
/// The time constant with which the gain returns to 1 after a peak.
const RECOVERY_SECONDS: f32 = 0.2;

pub(crate) struct Limiter {
    /// The highest sample that is let through.
    ceiling: f32,
    /// The latest block, which is held back until the next one is known.
    held: SampleBlock,
    /// The highest gain that keeps `held` under the ceiling.
    held_safe_gain: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self::with_ceiling(CEILING)
    }
}

impl Limiter {
    pub fn with_ceiling(ceiling: f32) -> Self {
        Self { ceiling, held: SILENCE, held_safe_gain: 1.0, gain: 1.0 }
    }

    /// Takes `next`, and returns the block before it. The gain ramps between two values that are
    /// both safe for that block, so no sample exceeds the ceiling.
    pub fn process(&mut self, next: SampleBlock) -> SampleBlock {
        let samples = next.as_flattened().iter();
        let safe_gain =
            self.ceiling / samples.fold(self.ceiling, |peak, sample| peak.max(sample.abs()));
        let recovered = self.gain + (1.0 - self.gain) * BLOCK_SECONDS / RECOVERY_SECONDS;
        let gain = recovered.min(self.held_safe_gain).min(safe_gain);
        let mut output = mem::replace(&mut self.held, next);
        ramp(&mut output, self.gain, gain);
        self.gain = gain;
        self.held_safe_gain = safe_gain;
        output
    }
}
