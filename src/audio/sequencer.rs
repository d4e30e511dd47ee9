//! The sequencer, which plays a tune bar by bar, and makes it faster and darker with the tension.
//!
//! The tension runs from 0 (calm) to 1, and is set by the game. A tune loops through its verses,
//! each a melody with backing parts. Its tension parts are heard only as the tension rises.

use super::{
    composition::{BackingPart, Channel, Composition, DegreeOrigin},
    cue::Tune,
    notation::{DEGREES, WrittenNote, notes_in_bar},
    signal::{BLOCK_SECONDS, SILENCE, SampleBlock, SmoothedValue, Xorshift, ramp, smoothstep},
    tunes,
    voice_pool::VoicePool,
};

pub(super) const FADE_SECONDS: f32 = 0.6;
/// The share by which the tempo rises at full tension.
const TENSE_SPEEDUP: f32 = 0.22;
/// The share by which the ordinary parts grow quieter at full tension.
const TENSE_DUCKING: f32 = 0.15;
/// The tensions at which the tense scale begins and ends. They differ, so that a tension which
/// hovers about one of them does not change the scale in every bar.
const TENSE_SCALE_ABOVE: f32 = 0.5;
const CALM_SCALE_BELOW: f32 = 0.35;
/// Notes vary at random in loudness and timing by this much, so that repeats sound less mechanical.
const VELOCITY_JITTER: f32 = 0.12;
const TIMING_JITTER_SECONDS: f32 = 0.006;
/// How far apart neighbouring notes of a close chord are panned.
const CHORD_PAN_STEP: f32 = 0.16;

/// A note of the current bar, with its steps counted from the tonic.
struct QueuedNote {
    channel: Channel,
    note: WrittenNote,
    is_tension_part: bool,
}

pub(super) struct Sequencer {
    tune: Tune,
    composition: &'static Composition,
    verse: usize,
    /// Counted from the start of the verse.
    bar: usize,
    /// From 0 to 1 through the bar.
    position: f32,
    /// The bar's notes that have yet to start, with the next one last.
    queue: Vec<QueuedNote>,
    uses_tense_scale: bool,
    fade: SmoothedValue,
    voices: VoicePool,
    random: Xorshift,
}

impl Sequencer {
    pub fn new(tune: Tune) -> Self {
        let mut sequencer = Self {
            tune,
            composition: tunes::composition(tune),
            verse: 0,
            bar: 0,
            position: 0.0,
            queue: Vec::new(),
            uses_tense_scale: false,
            // A tune starts from silence anyway, and a fade-in would swallow its first note.
            fade: SmoothedValue::new(1.0),
            voices: VoicePool::default(),
            random: Xorshift::default(),
        };
        sequencer.queue_bar();
        sequencer
    }

    pub fn tune(&self) -> Tune {
        self.tune
    }

    /// Starts to fade the tune out, or back in.
    pub fn set_audible(&mut self, is_audible: bool) {
        self.fade.target = f32::from(is_audible);
    }

    pub fn has_faded_out(&self) -> bool {
        self.fade.value == 0.0
    }

    /// Starts the notes that fall due in the next block of samples, and renders that block.
    pub fn next_block(&mut self, tension: f32) -> SampleBlock {
        let bar_seconds = self.composition.bar_seconds() / (1.0 + TENSE_SPEEDUP * tension);
        let position = self.position + BLOCK_SECONDS / bar_seconds;
        while let Some(queued) = self.queue.pop_if(|queued| queued.note.start < position) {
            self.play(queued, bar_seconds, tension);
        }
        self.position = position.fract();
        if position >= 1.0 {
            self.begin_next_bar(tension);
        }
        let mut block = SILENCE;
        self.voices.add_to(&mut block);
        let gain_before = smoothstep(self.fade.value);
        let gain_after = smoothstep(self.fade.advance(FADE_SECONDS));
        ramp(&mut block, gain_before, gain_after);
        block
    }

    fn begin_next_bar(&mut self, tension: f32) {
        let verses = self.composition.verses;
        self.bar += 1;
        if self.bar == verses[self.verse].section.bars() {
            self.bar = 0;
            self.verse = (self.verse + 1) % verses.len();
        }
        // The scale changes only on a bar line, where no held note can clash with it.
        let threshold = if self.uses_tense_scale { CALM_SCALE_BELOW } else { TENSE_SCALE_ABOVE };
        self.uses_tense_scale = tension > threshold;
        self.queue_bar();
    }

    fn queue_bar(&mut self) {
        let composition = self.composition;
        let verse = &composition.verses[self.verse];
        let root = notes_in_bar(verse.section.chords, self.bar).next().map_or(0, |root| root.steps);
        let melodies = verse.leads.iter().map(|lead| lead.on_tonic(verse.section.melody));
        for part in melodies.chain(verse.backing.iter().copied()) {
            self.queue_part(part, root, false);
        }
        for &part in composition.tension_parts {
            self.queue_part(part, root, true);
        }
        self.queue.sort_by(|a, b| b.note.start.total_cmp(&a.note.start));
    }

    /// `root` is the root of the bar's chord, in scale steps above the tonic.
    fn queue_part(&mut self, part: BackingPart, root: i32, is_tension_part: bool) {
        for mut note in notes_in_bar(part.line, self.bar) {
            let mut channel = part.channel;
            match part.origin {
                DegreeOrigin::Tonic => {}
                DegreeOrigin::Chord => note.steps += root,
                DegreeOrigin::CloseChord => {
                    note.steps = (note.steps + root).rem_euclid(DEGREES);
                    channel.pan += CHORD_PAN_STEP * (note.steps - DEGREES / 2) as f32;
                }
            }
            self.queue.push(QueuedNote { channel, note, is_tension_part });
        }
    }

    fn play(&mut self, queued: QueuedNote, bar_seconds: f32, tension: f32) {
        let QueuedNote { channel, note, is_tension_part } = queued;
        let tension_gain = if is_tension_part { tension } else { 1.0 - TENSE_DUCKING * tension };
        if tension_gain == 0.0 {
            return;
        }
        let composition = self.composition;
        let scale = if self.uses_tense_scale { composition.tense_scale } else { composition.scale };
        let steps = note.steps + DEGREES * i32::from(channel.octave);
        let pitch = composition.tonic.up(scale.semitones(steps));
        let velocity = note.velocity * (1.0 + VELOCITY_JITTER * self.random.signed());
        let level = composition.level * channel.level * tension_gain * velocity;
        let delay = TIMING_JITTER_SECONDS * self.random.signed().abs();
        let played = channel.instrument.note(pitch.0, level);
        self.voices
            .play(played.delayed(delay).lasting(note.length * bar_seconds).panned(channel.pan));
    }
}
