//! [`MusicLoop`] plays a level's own music file over and over, at the mixer's sample rate.

use std::sync::Arc;

use zuma_core::level::MediaFile;
use zuma_tools::media::MusicDecoder;

use super::{
    SAMPLE_RATE,
    sequencer::FADE_SECONDS,
    signal::{SampleBlock, SmoothedValue, ramp, smoothstep},
};

/// Brings a recording that is mastered as loud as usual down to about the built-in tunes.
const GAIN: f32 = 0.25;
/// Music of up to this many frames loops from memory. Opening its file so often would be slow.
const SHORT_LOOP_FRAMES: usize = 1 << 17;

type StereoFrame = [f32; 2];

pub(super) struct MusicLoop {
    file: Arc<MediaFile>,
    /// `None` once `frames` holds the whole of a short loop.
    decoder: Option<MusicDecoder>,
    frames: Vec<StereoFrame>,
    /// Whether `frames` begins with the music's first frame.
    holds_start: bool,
    next_frame: usize,
    /// The four frames of the file around the output's position, which is between the middle two.
    window: [StereoFrame; 4],
    /// From 0 to 1 between those two.
    position: f64,
    /// Frames of the file for each frame of the output.
    step: f64,
    fade: SmoothedValue,
}

impl MusicLoop {
    /// A file that cannot be decoded plays as silence.
    pub fn new(file: Arc<MediaFile>) -> Self {
        let decoder = open(&file);
        let sample_rate = decoder.as_ref().map_or(SAMPLE_RATE, MusicDecoder::sample_rate);
        Self {
            file,
            decoder,
            frames: Vec::new(),
            holds_start: true,
            next_frame: 0,
            window: [[0.0; 2]; 4],
            position: 0.0,
            step: f64::from(sample_rate) / f64::from(SAMPLE_RATE),
            fade: SmoothedValue::new(1.0),
        }
    }

    pub fn file(&self) -> &Arc<MediaFile> {
        &self.file
    }

    /// Starts to fade the music out, or back in.
    pub fn set_audible(&mut self, is_audible: bool) {
        self.fade.target = f32::from(is_audible);
    }

    pub fn has_faded_out(&self) -> bool {
        self.fade.value == 0.0
    }

    pub fn next_block(&mut self) -> SampleBlock {
        let mut block = std::array::from_fn(|_| self.next_resampled());
        let gain_before = GAIN * smoothstep(self.fade.value);
        let gain_after = GAIN * smoothstep(self.fade.advance(FADE_SECONDS));
        ramp(&mut block, gain_before, gain_after);
        block
    }

    fn next_resampled(&mut self) -> StereoFrame {
        self.position += self.step;
        while self.position >= 1.0 {
            self.position -= 1.0;
            self.window.rotate_left(1);
            self.window[3] = self.next_decoded();
        }
        [0, 1].map(|side| catmull_rom(self.window.map(|frame| frame[side]), self.position as f32))
    }

    fn next_decoded(&mut self) -> StereoFrame {
        if self.next_frame >= self.frames.len() {
            self.decode_more();
        }
        self.next_frame += 1;
        self.frames.get(self.next_frame - 1).copied().unwrap_or_default()
    }

    /// Makes `next_frame` the frame that follows, which after the music's last is its first.
    fn decode_more(&mut self) {
        let Some(decoder) = &mut self.decoder else {
            self.next_frame = 0;
            return;
        };
        if self.frames.len() > SHORT_LOOP_FRAMES {
            self.frames.clear();
            (self.next_frame, self.holds_start) = (0, false);
        }
        if decoder.append_next(&mut self.frames) {
            return;
        }
        if self.holds_start {
            self.decoder = None;
        } else {
            self.frames.clear();
            (self.decoder, self.next_frame, self.holds_start) = (open(&self.file), 0, true);
        }
        self.decode_more();
    }
}

fn open(file: &MediaFile) -> Option<MusicDecoder> {
    MusicDecoder::new(file.bytes()?.clone()).ok()
}

/// The value of a smooth curve through four samples, at `t` from the second to the third.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
