//! A synthesiser for all of the game's music and sound effects. The only audio files are those
//! that players add to their levels.
//!
//! The game sends [`Cue`]s to a [`Mixer`], and pulls stereo samples from it. The same cues always
//! give the same samples, so the speakers and a video's sound track share this code.

mod bus;
mod composition;
mod cue;
mod instruments;
mod limiter;
mod mixer;
mod music_loop;
mod notation;
mod reverb;
mod sequencer;
mod sfx;
mod signal;
#[cfg(test)]
mod tests;
mod timbre;
mod tunes;
mod voice;
mod voice_pool;

pub(crate) use cue::{
    BossSound, CharmSound, Cue, HazardSound, RoarPitch, RunSound, SoundEffect, Tune, VersusSound,
};
pub(crate) use limiter::Limiter;
pub(crate) use mixer::Mixer;
pub(crate) use signal::{SILENCE, SampleBlock};

/// Stereo frames a second.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
