//! A light stereo reverb: a feedback network of eight delay lines behind two diffusers.

use std::array;

use super::signal::{FRAMES_PER_SECOND, MINUS_60_DB, OnePole, SampleBlock};

/// The delay lines' lengths are primes, so that their echoes do not coincide.
const LINE_FRAMES: [usize; 8] = [1021, 1277, 1523, 1787, 2089, 2357, 2663, 3001];
/// The lengths of the all-pass filters that smear the input before the delay lines.
const DIFFUSER_FRAMES: [usize; 2] = [149, 383];
/// The feedback gain of those all-pass filters.
const DIFFUSION: f32 = 0.6;
/// Echoes lose what lies above this frequency faster than the rest.
const DAMPING_HERTZ: f32 = 5_500.0;
/// Frequencies below this get no reverb, which would blur the bass.
const LOW_CUT_HERTZ: f32 = 250.0;

/// A ring buffer that returns each sample a fixed number of frames later.
struct DelayLine {
    samples: Vec<f32>,
    cursor: usize,
}

impl DelayLine {
    fn new(frames: usize) -> Self {
        Self { samples: vec![0.0; frames], cursor: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.cursor] = sample;
        self.cursor += 1;
        if self.cursor == self.samples.len() {
            self.cursor = 0;
        }
    }

    /// Uses the line as a Schroeder all-pass filter, which smears a sound without colouring it.
    fn all_pass(&mut self, input: f32) -> f32 {
        let delayed = self.oldest();
        let fed = input + DIFFUSION * delayed;
        self.push(fed);
        delayed - DIFFUSION * fed
    }
}

#[derive(Clone, Copy)]
pub(super) struct ReverbSettings {
    /// The time in which an echo falls by 60 dB.
    pub decay_seconds: f32,
    /// The gain of the reverb's input.
    pub wet: f32,
}

pub(super) struct Reverb {
    low_cut: OnePole,
    diffusers: [DelayLine; 2],
    lines: [DelayLine; 8],
    dampers: [OnePole; 8],
    feedback: [f32; 8],
    wet: f32,
}

impl Reverb {
    pub fn new(ReverbSettings { decay_seconds, wet }: ReverbSettings) -> Self {
        // Each line's gain makes it lose 60 dB in `decay_seconds`, whatever its length. The square
        // root undoes the gain of the Hadamard matrix that mixes the lines.
        let feedback = |frames| {
            MINUS_60_DB.powf(frames as f32 / FRAMES_PER_SECOND / decay_seconds) / 8.0_f32.sqrt()
        };
        Self {
            low_cut: OnePole::new(LOW_CUT_HERTZ),
            diffusers: DIFFUSER_FRAMES.map(DelayLine::new),
            lines: LINE_FRAMES.map(DelayLine::new),
            dampers: [OnePole::new(DAMPING_HERTZ); 8],
            feedback: LINE_FRAMES.map(feedback),
            wet,
        }
    }

    /// Adds the reverb to `block`.
    pub fn apply(&mut self, block: &mut SampleBlock) {
        for [left, right] in block {
            let mut input = self.low_cut.high_pass((*left + *right) * self.wet);
            for diffuser in &mut self.diffusers {
                input = diffuser.all_pass(input);
            }
            let echoes: [f32; 8] = array::from_fn(|line| {
                self.dampers[line].low_pass(self.lines[line].oldest()) * self.feedback[line]
            });
            // Each ear hears other lines, which makes the reverb wide.
            *left += echoes[0] - echoes[3] + echoes[5] - echoes[6];
            *right += echoes[1] - echoes[2] + echoes[4] - echoes[7];
            // Every line feeds every line, so the echoes grow ever denser.
            let mixed = butterfly(butterfly(butterfly(echoes)));
            for (line, echo) in self.lines.iter_mut().zip(mixed) {
                line.push(input + echo);
            }
        }
    }
}

/// One of the three stages of a Hadamard transform.
fn butterfly([a, b, c, d, e, f, g, h]: [f32; 8]) -> [f32; 8] {
    [a + b, c + d, e + f, g + h, a - b, c - d, e - f, g - h]
}
