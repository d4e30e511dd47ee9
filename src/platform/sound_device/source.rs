//! The mixer as an endless rodio `Source`. Rodio converts it to the device's rate and format.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, ThreadId},
    time::Duration,
};

use bevy::prelude::Resource;
use rodio::{ChannelCount, SampleRate, Source};
use zuma_tools::storage::lock;

use crate::audio::{Mixer, SAMPLE_RATE};

/// How many frames are mixed at once. A new sound may have to wait this long: about 3 ms.
pub(super) const CHUNK_FRAMES: usize = 128;
const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

/// The mixer, shared by the game and the device's thread. All sound is this one stream, so nothing
/// piles up while there is no device to play it.
#[derive(Resource, Clone, Default)]
pub(super) struct SharedMixer(pub Arc<Mutex<Mixer>>);

pub(super) struct MixerSource {
    mixer: SharedMixer,
    channels: ChannelCount,
    chunk: [[f32; 2]; CHUNK_FRAMES],
    /// How many samples of the chunk have been given out.
    position: usize,
    /// The last thread that asked for a chunk.
    thread: Option<ThreadId>,
    /// Set for each chunk that the device asks for. Whoever clears it can tell that it still plays.
    pub has_played: Arc<AtomicBool>,
}

impl MixerSource {
    pub fn new(mixer: SharedMixer, device_channels: ChannelCount) -> Self {
        Self {
            mixer,
            // For a mono device, rodio would drop the right channel and not mix it in.
            channels: device_channels.min(STEREO),
            chunk: [[0.0; 2]; CHUNK_FRAMES],
            position: 0,
            thread: None,
            has_played: Arc::default(),
        }
    }
}

impl Iterator for MixerSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position == 0 {
            // This is the only code of ours that is sure to run on the stream's thread. Rodio asks
            // for the first chunk on another one.
            let current = thread::current().id();
            if self.thread.replace(current) != Some(current) {
                mute_alsa_errors_on_this_thread();
            }
            lock(&self.mixer.0).fill(&mut self.chunk);
            self.has_played.store(true, Ordering::Relaxed);
        }
        let sample = if self.channels == STEREO {
            self.chunk.as_flattened()[self.position]
        } else {
            let [left, right] = self.chunk[self.position];
            left.midpoint(right)
        };
        self.position = (self.position + 1) % (usize::from(self.channels.get()) * CHUNK_FRAMES);
        Some(sample)
    }
}

impl Source for MixerSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// ALSA would print why it has lost its device, and then every second why it finds none.
pub(super) fn mute_alsa_errors_on_this_thread() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Cue, SoundEffect};

    #[test]
    fn a_mono_device_gets_the_mean_of_both_channels() {
        const FRAMES: usize = 2000;
        let play = |device_channels| {
            let mixer = SharedMixer::default();
            lock(&mixer.0).cue(Cue::Play { effect: SoundEffect::Fire, pan: 1.0 });
            let source = MixerSource::new(mixer, ChannelCount::new(device_channels).unwrap());
            let samples = FRAMES * usize::from(source.channels().get());
            source.take(samples).collect::<Vec<_>>()
        };
        let stereo = play(2);
        let means: Vec<_> = stereo.chunks(2).map(|frame| frame[0].midpoint(frame[1])).collect();
        assert!(means.iter().any(|&sample| sample > 0.01));
        assert_eq!(play(1), means);
        assert_eq!(play(6), stereo);
    }
}
