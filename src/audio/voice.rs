//! Turns one note into samples.

use std::f32::consts::{PI, TAU};

use super::{
    instrument::{MAX_PARTIALS, Note, Partial, Wave},
    signal::{BLOCK, BLOCK_SECONDS, Block, RATE, Random, ease, sine},
};

const INAUDIBLE: f32 = 3e-5;
/// Partials fade out below this frequency, so nothing folds back from above Nyquist.
const TOP_HERTZ: f32 = 16_000.0;
const TOP_FADE_HERTZ: f32 = 6_000.0;
const VIBRATO_HERTZ: f32 = 5.2;
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
const CHOKE_SECONDS: f32 = 0.008;

pub(super) struct Voice {
    note: Note,
    oscillators: [Oscillator; MAX_PARTIALS],
    stereo: [f32; 2],
    age: f32,
    choked_at: Option<f32>,
    random: Random,
}

impl Voice {
    pub fn new(note: Note, random: Random) -> Self {
        let mut oscillators = [Oscillator::default(); MAX_PARTIALS];
        for (oscillator, partial) in oscillators.iter_mut().zip(note.instrument.partials) {
            oscillator.energy = 1.0;
            oscillator.decay = 0.001_f32.powf(BLOCK_SECONDS / partial.ring);
        }
        let angle = (note.pan.clamp(-1.0, 1.0) + 1.0) / 8.0;
        Self {
            note,
            oscillators,
            stereo: [sine(0.25 - angle), sine(angle)],
            age: 0.0,
            choked_at: None,
            random,
        }
    }

    /// How much is left to hear. A note that is still swelling counts in full.
    pub fn strength(&self) -> f32 {
        let partials = self.note.instrument.partials.iter().zip(&self.oscillators);
        let left: f32 =
            partials.map(|(partial, oscillator)| partial.level * oscillator.energy).sum();
        left * self.note.level * self.damping()
    }

    pub fn is_over(&self) -> bool {
        self.strength() < INAUDIBLE
    }

    /// Fades out as fast as is possible without a click.
    pub fn choke(&mut self) {
        self.choked_at = Some(self.age);
    }

    pub fn is_choked(&self) -> bool {
        self.choked_at.is_some()
    }

    pub fn add_to(&mut self, block: &mut Block) {
        self.age += BLOCK_SECONDS;
        let hertz = self.hertz();
        let envelope = ease(self.age / self.note.instrument.attack) * self.damping();
        let mut mono = [0.0; BLOCK];
        let partials = self.note.instrument.partials;
        for (oscillator, partial) in self.oscillators.iter_mut().zip(partials) {
            if oscillator.energy > 0.0 {
                oscillator.add_to(&mut mono, partial, hertz, envelope, &mut self.random);
            }
        }
        let [left, right] = self.stereo.map(|side| side * self.note.level);
        for (frame, sample) in block.iter_mut().zip(mono) {
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
    }

    fn damping(&self) -> f32 {
        let fade = |start: f32, seconds: f32| ease(1.0 - (self.age - start) / seconds);
        let release = self.note.instrument.release;
        release.map_or(1.0, |seconds| fade(self.note.length, seconds).powi(2))
            * self.choked_at.map_or(1.0, |age| fade(age, CHOKE_SECONDS))
    }

    fn hertz(&self) -> f32 {
        let instrument = self.note.instrument;
        let bend = instrument.bend * (1.0 - self.age / instrument.bend_time).max(0.0).powi(3);
        let slide = self.note.slide * (self.age / self.note.length).min(1.0);
        let depth = instrument.vibrato * ease(self.age / VIBRATO_ONSET_SECONDS);
        let vibrato = depth * sine(self.age * VIBRATO_HERTZ);
        self.note.pitch.up(bend + slide + vibrato).hertz()
    }
}

/// The running state of one partial.
#[derive(Clone, Copy, Default)]
struct Oscillator {
    energy: f32,
    decay: f32,
    loudness: f32,
    phase: f32,
    band: f32,
    low: f32,
}

impl Oscillator {
    fn add_to(
        &mut self,
        mono: &mut [f32; BLOCK],
        partial: &Partial,
        note_hertz: f32,
        envelope: f32,
        random: &mut Random,
    ) {
        let hertz = (note_hertz * partial.ratio).min(TOP_HERTZ);
        let step = hertz / RATE;
        self.energy *= self.decay;
        if self.energy * partial.level < INAUDIBLE {
            self.energy = 0.0;
        }
        let from = self.loudness;
        self.loudness = self.energy * envelope * ((TOP_HERTZ - hertz) / TOP_FADE_HERTZ).min(1.0);
        let slope = (self.loudness - from) / BLOCK as f32;
        let phase = self.phase;
        self.phase += step * BLOCK as f32;
        self.phase -= self.phase as u32 as f32;

        match partial.wave {
            Wave::Sine => {
                accumulate(mono, |at| partial.level * (from + slope * at) * sine(phase + step * at))
            }
            Wave::Fm { index } => {
                // Sidebands reach about `index + 4` harmonics up.
                let depth = index.min(TOP_HERTZ / hertz - 4.0).max(0.0) / TAU;
                accumulate(mono, |at| {
                    let (loudness, turns) = (from + slope * at, phase + step * at);
                    partial.level * loudness * sine(turns + depth * loudness * sine(turns))
                });
            }
            Wave::Noise { focus } => {
                let tuning = (PI * step).tan();
                let feedback = 1.0 / (1.0 + tuning * (tuning + 1.0 / focus));
                // Makes a band about as loud as a sine, whatever its place and width.
                let level = partial.level * (0.5 / (tuning * feedback * focus)).sqrt();
                accumulate(mono, |at| {
                    level * (from + slope * at) * self.band_pass(random.signed(), tuning, feedback)
                });
            }
        }
    }

    /// A trapezoidal state-variable filter, which stays stable while it sweeps.
    fn band_pass(&mut self, input: f32, tuning: f32, feedback: f32) -> f32 {
        let output = feedback * (self.band + tuning * (input - self.low));
        self.band = 2.0 * output - self.band;
        self.low += 2.0 * tuning * output;
        output
    }
}

#[inline]
fn accumulate(mono: &mut [f32; BLOCK], mut sample_at: impl FnMut(f32) -> f32) {
    for (index, sample) in mono.iter_mut().enumerate() {
        *sample += sample_at(index as i32 as f32);
    }
}
