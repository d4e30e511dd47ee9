//! A voice: one sounding note, turned into samples by an oscillator for each of its partials.
//!
//! A partial is one frequency in the note's sound. Samples are made in blocks of `BLOCK_FRAMES`
//! frames. Pitch and envelope are worked out once a block, and the gain ramps across it.

use std::f32::consts::{PI, TAU};

use super::{
    signal::{
        BLOCK_FRAMES, BLOCK_SECONDS, FRAMES_PER_SECOND, MINUS_60_DB, SampleBlock, Xorshift,
        fast_sine, smoothstep,
    },
    timbre::{MAX_PARTIALS, Note, Partial, Waveform},
};

/// A level below which a partial or a voice is dropped, about -90 dB.
const INAUDIBLE: f32 = 3e-5;
/// Partials are silent at this frequency, so that none aliases from above the Nyquist limit.
const TOP_HERTZ: f32 = 16_000.0;
/// Partials fade out over this range below [`TOP_HERTZ`].
const TOP_FADE_HERTZ: f32 = 6_000.0;
const VIBRATO_HERTZ: f32 = 5.2;
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
/// The shortest fade that does not click.
const STEAL_FADE_SECONDS: f32 = 0.008;

pub(super) struct Voice {
    note: Note,
    oscillators: [Oscillator; MAX_PARTIALS],
    channel_gains: [f32; 2],
    /// Seconds since the note began.
    age: f32,
    /// The age at which the voice had to make way for a new one.
    stolen_at: Option<f32>,
    random: Xorshift,
}

impl Voice {
    pub fn new(note: Note, random: Xorshift) -> Self {
        let mut oscillators = [Oscillator::default(); MAX_PARTIALS];
        for (oscillator, partial) in oscillators.iter_mut().zip(note.instrument.partials) {
            oscillator.energy = 1.0;
            oscillator.decay = MINUS_60_DB.powf(BLOCK_SECONDS / partial.decay_seconds);
        }
        // Equal-power panning: an angle from 0 (left) to a quarter turn (right).
        let angle = (note.pan.clamp(-1.0, 1.0) + 1.0) / 8.0;
        Self {
            note,
            oscillators,
            channel_gains: [fast_sine(0.25 - angle), fast_sine(angle)],
            age: 0.0,
            stolen_at: None,
            random,
        }
    }

    /// The sum of the partials' levels. A note that is still in its attack counts in full.
    pub fn remaining_level(&self) -> f32 {
        let partials = self.note.instrument.partials.iter().zip(&self.oscillators);
        let level_sum: f32 =
            partials.map(|(partial, oscillator)| partial.level * oscillator.energy).sum();
        level_sum * self.note.level * self.fade_out_gain()
    }

    pub fn is_over(&self) -> bool {
        self.remaining_level() < INAUDIBLE
    }

    /// Fades the voice out quickly, to make room for another.
    pub fn steal(&mut self) {
        self.stolen_at = Some(self.age);
    }

    pub fn is_stolen(&self) -> bool {
        self.stolen_at.is_some()
    }

    /// Advances the voice by one block, and mixes its samples into `block`.
    pub fn add_to(&mut self, block: &mut SampleBlock) {
        self.age += BLOCK_SECONDS;
        let hertz = self.hertz();
        let envelope = smoothstep(self.age / self.note.instrument.attack) * self.fade_out_gain();
        let mut mono = [0.0; BLOCK_FRAMES];
        let partials = self.note.instrument.partials;
        for (oscillator, partial) in self.oscillators.iter_mut().zip(partials) {
            if oscillator.energy > 0.0 {
                oscillator.add_to(&mut mono, partial, hertz, envelope, &mut self.random);
            }
        }
        let [left, right] = self.channel_gains.map(|side| side * self.note.level);
        for (frame, sample) in block.iter_mut().zip(mono) {
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }

    /// The gain that the release after the note's end, and being stolen, leave.
    fn fade_out_gain(&self) -> f32 {
        let fade = |start: f32, seconds: f32| smoothstep(1.0 - (self.age - start) / seconds);
        let release = self.note.instrument.release;
        release.map_or(1.0, |seconds| fade(self.note.length, seconds).powi(2))
            * self.stolen_at.map_or(1.0, |age| fade(age, STEAL_FADE_SECONDS))
    }

    /// The note's present frequency, with its bend, slide and vibrato.
    fn hertz(&self) -> f32 {
        let instrument = self.note.instrument;
        let bend = instrument.bend * (1.0 - self.age / instrument.bend_seconds).max(0.0).powi(3);
        let slide = self.note.slide * (self.age / self.note.length).min(1.0);
        let depth = instrument.vibrato * smoothstep(self.age / VIBRATO_ONSET_SECONDS);
        let vibrato = depth * fast_sine(self.age * VIBRATO_HERTZ);
        self.note.pitch.up(bend + slide + vibrato).hertz()
    }
}

/// The running state of one partial.
#[derive(Clone, Copy, Default)]
struct Oscillator {
    /// Falls from 1 as the partial decays, and is 0 once the partial is inaudible.
    energy: f32,
    /// The factor by which `energy` falls in each block.
    decay: f32,
    /// The gain at the end of the last block, from which the next block ramps.
    loudness: f32,
    /// In turns, from 0 to 1.
    phase: f32,
    /// The two integrators of a noise partial's filter.
    band_state: f32,
    low_state: f32,
}

impl Oscillator {
    /// Advances the partial by one block, and mixes it into `mono`. `envelope` is the note's gain
    /// at the end of that block.
    fn add_to(
        &mut self,
        mono: &mut [f32; BLOCK_FRAMES],
        partial: &Partial,
        note_hertz: f32,
        envelope: f32,
        random: &mut Xorshift,
    ) {
        let hertz = (note_hertz * partial.ratio).min(TOP_HERTZ);
        let turns_per_frame = hertz / FRAMES_PER_SECOND;
        self.energy *= self.decay;
        if self.energy * partial.level < INAUDIBLE {
            self.energy = 0.0;
        }
        let start_gain = self.loudness;
        self.loudness = self.energy * envelope * ((TOP_HERTZ - hertz) / TOP_FADE_HERTZ).min(1.0);
        let slope = (self.loudness - start_gain) / BLOCK_FRAMES as f32;
        let phase = self.phase;
        self.phase += turns_per_frame * BLOCK_FRAMES as f32;
        // The cast keeps the fraction without a call to `trunc`.
        self.phase -= self.phase as u32 as f32;

        match partial.wave {
            Waveform::Sine => accumulate(mono, |frame| {
                partial.level
                    * (start_gain + slope * frame)
                    * fast_sine(phase + turns_per_frame * frame)
            }),
            Waveform::Fm { index } => {
                // Sidebands reach about `index + 4` harmonics up, so high notes get less depth.
                let depth = index.min(TOP_HERTZ / hertz - 4.0).max(0.0) / TAU;
                accumulate(mono, |frame| {
                    let (loudness, turns) =
                        (start_gain + slope * frame, phase + turns_per_frame * frame);
                    partial.level
                        * loudness
                        * fast_sine(turns + depth * loudness * fast_sine(turns))
                });
            }
            Waveform::Noise { q } => {
                // The filter's coefficients: the prewarped centre frequency, and the factor that
                // solves its feedback loop.
                let tuning = (PI * turns_per_frame).tan();
                let feedback = 1.0 / (1.0 + tuning * (tuning + 1.0 / q));
                // Makes filtered noise about as loud as a pure tone, whatever its frequency and Q.
                let level = partial.level * (0.5 / (tuning * feedback * q)).sqrt();
                accumulate(mono, |frame| {
                    level
                        * (start_gain + slope * frame)
                        * self.band_pass(random.signed(), tuning, feedback)
                });
            }
        }
    }

    /// A trapezoidal state-variable filter, which stays stable while it sweeps.
    fn band_pass(&mut self, input: f32, tuning: f32, feedback: f32) -> f32 {
        let output = feedback * (self.band_state + tuning * (input - self.low_state));
        self.band_state = 2.0 * output - self.band_state;
        self.low_state += 2.0 * tuning * output;
        output
    }
}

/// Adds `sample_at(index)` to each sample. The cast through `i32` lets the loop vectorise.
#[inline]
fn accumulate(mono: &mut [f32; BLOCK_FRAMES], mut sample_at: impl FnMut(f32) -> f32) {
    for (index, sample) in mono.iter_mut().enumerate() {
        *sample += sample_at(index as i32 as f32);
    }
}
