//! Synthesises every effect and tune on the fly; the same cues always give the same samples.

mod adversity;
mod band;
mod bus;
mod cue;
mod effects;
mod ensemble;
mod instrument;
mod limiter;
mod mixer;
mod notation;
mod orchestra;
mod props;
mod reverb;
mod score;
mod signal;
#[cfg(test)]
mod tests;
mod tunes;
mod voice;

pub(crate) use cue::{BossSound, Cue, Effect, RuleSound, Tune};
pub(crate) use mixer::Mixer;

/// Stereo frames a second.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
