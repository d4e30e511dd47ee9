//! Performs a score bar by bar, bending it to the tension.

use super::{
    cue::Tune,
    ensemble::Ensemble,
    notation::{self, DEGREES, Mark},
    score::{Anchor, Player, Score},
    signal::{BLOCK_SECONDS, Block, Glide, Random, SILENCE, ease, ramp},
    tunes,
};

const FADE_SECONDS: f32 = 0.6;
/// How much faster the music runs at full tension.
const HURRY: f32 = 0.22;
/// How much the ordinary parts give way to the danger parts at full tension.
const GIVE_WAY: f32 = 0.15;
/// Two thresholds, so that a hovering tension does not flip the scale every bar.
const DARKEN_ABOVE: f32 = 0.5;
const BRIGHTEN_BELOW: f32 = 0.35;
/// Slightly uneven notes keep repeats from sounding mechanical.
const FORCE_SPREAD: f32 = 0.12;
const TIMING_SPREAD_SECONDS: f32 = 0.006;
/// How far apart neighbouring notes of a close chord sit in the stereo field.
const CHORD_SPREAD: f32 = 0.16;

/// A note of the current bar, counted from the tonic.
struct Entry {
    player: Player,
    mark: Mark,
    is_danger: bool,
}

pub(super) struct Band {
    tune: Tune,
    score: &'static Score,
    verse: usize,
    bar: usize,
    /// From 0 to 1 through the bar.
    position: f32,
    upcoming: Vec<Entry>,
    is_dark: bool,
    fade: Glide,
    ensemble: Ensemble,
    random: Random,
}

impl Band {
    pub fn new(tune: Tune) -> Self {
        let mut band = Self {
            tune,
            score: tunes::score(tune),
            verse: 0,
            bar: 0,
            position: 0.0,
            upcoming: Vec::new(),
            is_dark: false,
            // A tune starts from silence anyway, and a fade-in would swallow its first note.
            fade: Glide::at(1.0),
            ensemble: Ensemble::default(),
            random: Random::default(),
        };
        band.read_bar();
        band
    }

    pub fn tune(&self) -> Tune {
        self.tune
    }

    pub fn set_audible(&mut self, is_audible: bool) {
        self.fade.target = f32::from(is_audible);
    }

    pub fn has_faded_out(&self) -> bool {
        self.fade.value == 0.0
    }

    pub fn next_block(&mut self, tension: f32) -> Block {
        let bar_seconds = self.score.bar_seconds() / (1.0 + HURRY * tension);
        let position = self.position + BLOCK_SECONDS / bar_seconds;
        while let Some(entry) = self.upcoming.pop_if(|entry| entry.mark.start < position) {
            self.strike(entry, bar_seconds, tension);
        }
        self.position = position.fract();
        if position >= 1.0 {
            self.begin_next_bar(tension);
        }
        let mut block = SILENCE;
        self.ensemble.add_to(&mut block);
        let gain = ease(self.fade.value);
        ramp(&mut block, gain, ease(self.fade.advance(FADE_SECONDS)));
        block
    }

    fn begin_next_bar(&mut self, tension: f32) {
        self.bar += 1;
        if self.bar == self.score.form[self.verse].section.bars() {
            self.bar = 0;
            self.verse = (self.verse + 1) % self.score.form.len();
        }
        // The scale changes only on a bar line, where no held note can clash with it.
        self.is_dark = tension > DARKEN_ABOVE || (self.is_dark && tension > BRIGHTEN_BELOW);
        self.read_bar();
    }

    fn read_bar(&mut self) {
        let verse = &self.score.form[self.verse];
        let chord = notation::marks(verse.section.chords, self.bar).next();
        let root = chord.map_or(0, |mark| mark.steps);
        let leads = verse.leads.iter();
        let melody = leads.map(|lead| lead.on_tonic(verse.section.melody));
        let ordinary = melody.chain(verse.backing.iter().copied());
        let danger = self.score.danger.iter().map(|&part| (part, true));
        for (part, is_danger) in ordinary.map(|part| (part, false)).chain(danger) {
            for mut mark in notation::marks(part.line, self.bar) {
                let mut player = part.player;
                match part.anchor {
                    Anchor::Tonic => {}
                    Anchor::Chord => mark.steps += root,
                    Anchor::CloseChord => {
                        mark.steps = (mark.steps + root).rem_euclid(DEGREES);
                        player.pan += CHORD_SPREAD * (mark.steps - DEGREES / 2) as f32;
                    }
                }
                self.upcoming.push(Entry { player, mark, is_danger });
            }
        }
        self.upcoming.sort_by(|a, b| b.mark.start.total_cmp(&a.mark.start));
    }

    fn strike(&mut self, entry: Entry, bar_seconds: f32, tension: f32) {
        let Entry { player, mark, .. } = entry;
        let presence = if entry.is_danger { tension } else { 1.0 - GIVE_WAY * tension };
        if presence == 0.0 {
            return;
        }
        let scale = if self.is_dark { self.score.tense_scale } else { self.score.scale };
        let steps = mark.steps + DEGREES * i32::from(player.octave);
        let pitch = self.score.tonic.up(scale.semitones(steps));
        let force = mark.force * (1.0 + FORCE_SPREAD * self.random.signed());
        let level = self.score.level * player.level * presence * force;
        let note = player.instrument.note(pitch.0, level);
        let lag = TIMING_SPREAD_SECONDS * self.random.signed().abs();
        let length = mark.length * bar_seconds;
        self.ensemble.play(note.after(lag).lasting(length).panned(player.pan));
    }
}
