//! The mixer, which takes cues and produces the stereo mix of the music and the sound effects.
//!
//! A [`Cue`] is a command from the game, such as to play an effect. Sound is made in short blocks
//! of samples. The sequencer plays the tune and a pool of voices the effects; each goes through its
//! own [`Bus`], for reverb and volume, and the sum through a limiter.

use std::{ops::RangeInclusive, sync::Arc};

use zuma_core::level::MediaFile;

use super::{
    bus::Bus,
    cue::{Cue, SoundEffect, Tune},
    limiter::Limiter,
    music_loop::MusicLoop,
    reverb::ReverbSettings,
    sequencer::Sequencer,
    sfx,
    signal::{BLOCK_FRAMES, BLOCK_SECONDS, SILENCE, SampleBlock, SmoothedValue, Xorshift},
    voice_pool::VoicePool,
};

const TENSION_CHANGE_SECONDS: f32 = 1.5;
/// Copies of an effect closer than this would only sound louder, so they play once.
const RETRIGGER_SECONDS: f32 = 0.02;
/// Narrows the panning, so that an effect at the screen's edge still reaches both ears.
const PAN_WIDTH: f32 = 0.7;
const EFFECTS_REVERB: ReverbSettings = ReverbSettings { decay_seconds: 1.0, wet: 0.11 };
const MUSIC_REVERB: ReverbSettings = ReverbSettings { decay_seconds: 1.9, wet: 0.18 };

pub(crate) struct Mixer {
    effect_voices: VoicePool,
    /// The effects that have just started, with their ages in seconds.
    recent_effects: Vec<(SoundEffect, f32)>,
    random: Xorshift,
    /// The tune last cued. The sequencer may still be fading out another.
    wanted_tune: Option<Tune>,
    sequencer: Option<Sequencer>,
    /// The music file last cued. At most one of this and `wanted_tune` is set.
    wanted_file: Option<Arc<MediaFile>>,
    music_loop: Option<MusicLoop>,
    /// From 0 to 1: how fast and dark the music is.
    tension: SmoothedValue,
    effects_bus: Bus,
    music_bus: Bus,
    limiter: Limiter,
    /// The latest block, of which `fill` has handed out `frames_delivered` frames.
    output: SampleBlock,
    frames_delivered: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            effect_voices: VoicePool::default(),
            recent_effects: Vec::new(),
            random: Xorshift::default(),
            wanted_tune: None,
            sequencer: None,
            wanted_file: None,
            music_loop: None,
            tension: SmoothedValue::new(0.0),
            effects_bus: Bus::new(EFFECTS_REVERB),
            music_bus: Bus::new(MUSIC_REVERB),
            limiter: Limiter::default(),
            output: SILENCE,
            frames_delivered: BLOCK_FRAMES,
        }
    }
}

impl Mixer {
    pub(crate) fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Play { effect, pan } => self.play(effect, sanitise(pan, -1.0..=1.0)),
            Cue::Music(tune) => (self.wanted_tune, self.wanted_file) = (tune, None),
            Cue::MusicFile(file) => (self.wanted_tune, self.wanted_file) = (None, Some(file)),
            Cue::Tension(tension) => self.tension.target = sanitise(tension, 0.0..=1.0),
            Cue::Volumes { music, effects } => {
                self.music_bus.set_volume(sanitise(music, 0.0..=1.0));
                self.effects_bus.set_volume(sanitise(effects, 0.0..=1.0));
            }
        }
    }

    /// Overwrites `frames` with the next stretch of sound.
    pub(crate) fn fill(&mut self, mut frames: &mut [[f32; 2]]) {
        while !frames.is_empty() {
            if self.frames_delivered == BLOCK_FRAMES {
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

    fn play(&mut self, effect: SoundEffect, pan: f32) {
        if self.effects_bus.is_muted()
            || self.recent_effects.iter().any(|&(other, _)| other == effect)
        {
            return;
        }
        self.recent_effects.push((effect, 0.0));
        for note in sfx::notes(effect, &mut self.random) {
            self.effect_voices.play(note.panned(note.pan + pan * PAN_WIDTH));
        }
    }

    fn next_block(&mut self) -> SampleBlock {
        let (tune, file, effects) = (self.next_music(), self.next_of_file(), self.next_effects());
        let mut mix = SILENCE;
        self.music_bus.add_to(&mut mix, tune, file);
        self.effects_bus.add_to(&mut mix, effects, None);
        self.limiter.process(mix)
    }

    fn next_effects(&mut self) -> Option<SampleBlock> {
        self.recent_effects.retain_mut(|(_, age)| {
            *age += BLOCK_SECONDS;
            *age < RETRIGGER_SECONDS
        });
        (!self.effect_voices.is_idle()).then(|| {
            let mut block = SILENCE;
            self.effect_voices.add_to(&mut block);
            block
        })
    }

    /// One tune fades out before the next begins, because two keys and tempos would clash.
    fn next_music(&mut self) -> Option<SampleBlock> {
        let tension = self.tension.advance(TENSION_CHANGE_SECONDS);
        let is_muted = self.music_bus.is_muted();
        self.sequencer.take_if(|sequencer| {
            Some(sequencer.tune()) != self.wanted_tune && (is_muted || sequencer.has_faded_out())
        });
        if is_muted {
            return None;
        }
        if self.sequencer.is_none() && self.music_loop.is_none() {
            self.sequencer = self.wanted_tune.map(Sequencer::new);
        }
        let sequencer = self.sequencer.as_mut()?;
        sequencer.set_audible(Some(sequencer.tune()) == self.wanted_tune);
        Some(sequencer.next_block(tension))
    }

    /// A music file takes turns with the tunes and with other files, as one tune does with another.
    fn next_of_file(&mut self) -> Option<SampleBlock> {
        let (is_muted, wanted) = (self.music_bus.is_muted(), self.wanted_file.as_ref());
        self.music_loop
            .take_if(|music| Some(music.file()) != wanted && (is_muted || music.has_faded_out()));
        if is_muted {
            return None;
        }
        if self.sequencer.is_none() && self.music_loop.is_none() {
            self.music_loop = wanted.cloned().map(MusicLoop::new);
        }
        let music = self.music_loop.as_mut()?;
        music.set_audible(Some(music.file()) == wanted);
        Some(music.next_block())
    }
}

/// Clamps a cue's number to its range, and takes NaN for 0.
fn sanitise(value: f32, range: RangeInclusive<f32>) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(*range.start(), *range.end()) }
}
