//! A light stereo reverb: a feedback network of eight delay lines behind two diffusers.

use std::array;

use super::signal::{Block, OnePole, RATE};

/// Prime lengths, so that echoes do not pile up on each other.
const LINE_FRAMES: [usize; 8] = [1021, 1277, 1523, 1787, 2089, 2357, 2663, 3001];
const DIFFUSER_FRAMES: [usize; 2] = [149, 383];
const DIFFUSION: f32 = 0.6;
const DAMPING_HERTZ: f32 = 5_500.0;
/// Bass stays dry, or it turns to mud.
const LOW_CUT_HERTZ: f32 = 250.0;

struct Delay {
    samples: Vec<f32>,
    cursor: usize,
}

impl Delay {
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

    fn all_pass(&mut self, input: f32) -> f32 {
        let delayed = self.oldest();
        let fed = input + DIFFUSION * delayed;
        self.push(fed);
        delayed - DIFFUSION * fed
    }
}

pub(super) struct Reverb {
    low_cut: OnePole,
    diffusers: [Delay; 2],
    lines: [Delay; 8],
    dampers: [OnePole; 8],
    feedback: [f32; 8],
    wet: f32,
}

impl Reverb {
    /// `ring` is the seconds an echo takes to fall by 60 dB.
    pub fn new(ring: f32, wet: f32) -> Self {
        // The square root undoes the Hadamard matrix's gain.
        let feedback = |frames| 0.001_f32.powf(frames as f32 / RATE / ring) / 8.0_f32.sqrt();
        Self {
            low_cut: OnePole::new(LOW_CUT_HERTZ),
            diffusers: DIFFUSER_FRAMES.map(Delay::new),
            lines: LINE_FRAMES.map(Delay::new),
            dampers: [OnePole::new(DAMPING_HERTZ); 8],
            feedback: LINE_FRAMES.map(feedback),
            wet,
        }
    }

    pub fn apply(&mut self, block: &mut Block) {
        for [left, right] in block {
            let mut input = self.low_cut.high_pass((*left + *right) * self.wet);
            for diffuser in &mut self.diffusers {
                input = diffuser.all_pass(input);
            }
            let echoes: [f32; 8] = array::from_fn(|line| {
                self.dampers[line].low_pass(self.lines[line].oldest()) * self.feedback[line]
            });
            *left += echoes[0] - echoes[3] + echoes[5] - echoes[6];
            *right += echoes[1] - echoes[2] + echoes[4] - echoes[7];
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
