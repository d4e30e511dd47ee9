//! Keeps the mix under a ceiling by looking one block ahead.

use std::mem;

use super::signal::{BLOCK_SECONDS, Block, SILENCE, ramp};

/// -1 dBFS, which leaves room for a resampler's or an encoder's overshoot.
const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.2;

pub(super) struct Limiter {
    held: Block,
    held_safe_gain: f32,
    gain: f32,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { held: SILENCE, held_safe_gain: 1.0, gain: 1.0 }
    }
}

impl Limiter {
    /// Returns the block before `next`. Both ends of its ramp are safe, so all of it is.
    pub fn pass(&mut self, next: Block) -> Block {
        let samples = next.as_flattened().iter();
        let safe_gain = CEILING / samples.fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let recovered = self.gain + (1.0 - self.gain) * BLOCK_SECONDS / RECOVERY_SECONDS;
        let gain = recovered.min(self.held_safe_gain).min(safe_gain);
        let mut output = mem::replace(&mut self.held, next);
        ramp(&mut output, self.gain, gain);
        self.gain = gain;
        self.held_safe_gain = safe_gain;
        output
    }
}
