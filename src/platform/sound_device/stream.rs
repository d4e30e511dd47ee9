//! The mixer, sample by sample. Rodio converts it to what the device takes.

use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use zuma_tools::storage::lock;

use super::{Speakers, hush_this_thread};
use crate::audio::SAMPLE_RATE;

/// The frames that are mixed at once: about three milliseconds, which a cue may have to wait.
pub(super) const BLOCK: usize = 128;

pub(super) struct Stream {
    speakers: Speakers,
    block: [[f32; 2]; BLOCK],
    played: usize,
    has_begun: bool,
}

impl Stream {
    pub fn new(speakers: Speakers) -> Self {
        Self { speakers, block: [[0.0; 2]; BLOCK], played: 0, has_begun: false }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == 0 {
            // Nothing else of ours runs on the device's thread.
            if !std::mem::replace(&mut self.has_begun, true) {
                hush_this_thread();
            }
            lock(&self.speakers.0).fill(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.played];
        self.played = (self.played + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
