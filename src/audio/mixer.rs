//! Takes cues and produces the stereo mix.

use super::{
    band::Band,
    bus::Bus,
    cue::{Cue, Effect, Tune},
    effects,
    ensemble::Ensemble,
    limiter::Limiter,
    signal::{BLOCK, BLOCK_SECONDS, Block, Glide, Random, SILENCE},
};

const TENSION_GLIDE_SECONDS: f32 = 1.5;
/// Copies of an effect closer than this would only sound louder, so they play once.
const RETRIGGER_SECONDS: f32 = 0.02;
/// An effect at the screen's edge should still reach both ears.
const PAN_WIDTH: f32 = 0.7;

pub(crate) struct Mixer {
    effects: Ensemble,
    /// The effects that have just started, with their ages in seconds.
    recent: Vec<(Effect, f32)>,
    random: Random,
    wanted_tune: Option<Tune>,
    band: Option<Band>,
    tension: Glide,
    effects_bus: Bus,
    music_bus: Bus,
    limiter: Limiter,
    output: Block,
    frames_delivered: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            effects: Ensemble::default(),
            recent: Vec::new(),
            random: Random::default(),
            wanted_tune: None,
            band: None,
            tension: Glide::at(0.0),
            effects_bus: Bus::new(1.0, 0.11),
            music_bus: Bus::new(1.9, 0.18),
            limiter: Limiter::default(),
            output: SILENCE,
            frames_delivered: BLOCK,
        }
    }
}

impl Mixer {
    pub(crate) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Play { effect, pan } => self.play(effect, up_to_one(-1.0, pan)),
            Cue::Music(tune) => self.wanted_tune = tune,
            Cue::Tension(tension) => self.tension.target = up_to_one(0.0, tension),
            Cue::Volumes { music, effects } => {
                self.music_bus.set_volume(up_to_one(0.0, music));
                self.effects_bus.set_volume(up_to_one(0.0, effects));
            }
        }
    }

    /// Overwrites `frames` with the next stretch of sound.
    pub(crate) fn fill(&mut self, mut frames: &mut [[f32; 2]]) {
        while !frames.is_empty() {
            if self.frames_delivered == BLOCK {
                self.output = self.next_block();
                self.frames_delivered = 0;
            }
            let ready = &self.output[self.frames_delivered..];
            let count = ready.len().min(frames.len());
            frames[..count].copy_from_slice(&ready[..count]);
            frames = &mut frames[count..];
            self.frames_delivered += count;
        }
    }

    fn play(&mut self, effect: Effect, pan: f32) {
        if self.effects_bus.is_muted() || self.recent.iter().any(|&(other, _)| other == effect) {
            return;
        }
        self.recent.push((effect, 0.0));
        for note in effects::notes(effect, &mut self.random) {
            self.effects.play(note.panned(note.pan + pan * PAN_WIDTH));
        }
    }

    fn next_block(&mut self) -> Block {
        let (music, effects) = (self.next_music(), self.next_effects());
        let mut mix = SILENCE;
        self.music_bus.add_to(&mut mix, music);
        self.effects_bus.add_to(&mut mix, effects);
        self.limiter.pass(mix)
    }

    fn next_effects(&mut self) -> Option<Block> {
        self.recent.retain_mut(|(_, age)| {
            *age += BLOCK_SECONDS;
            *age < RETRIGGER_SECONDS
        });
        (!self.effects.is_idle()).then(|| {
            let mut block = SILENCE;
            self.effects.add_to(&mut block);
            block
        })
    }

    /// One tune fades out before the next begins, because two keys and tempos would clash.
    fn next_music(&mut self) -> Option<Block> {
        let tension = self.tension.advance(TENSION_GLIDE_SECONDS);
        let is_muted = self.music_bus.is_muted();
        self.band.take_if(|band| {
            Some(band.tune()) != self.wanted_tune && (is_muted || band.has_faded_out())
        });
        if is_muted {
            return None;
        }
        if self.band.is_none() {
            self.band = self.wanted_tune.map(Band::new);
        }
        let band = self.band.as_mut()?;
        band.set_audible(Some(band.tune()) == self.wanted_tune);
        Some(band.next_block(tension))
    }
}

fn up_to_one(lowest: f32, value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(lowest, 1.0) }
}
