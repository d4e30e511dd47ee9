//! The shape of a composition: scale, sections, parts and form.

use super::{instrument::Instrument, notation::DEGREES, signal::Pitch};

/// Semitones above the tonic for each degree.
#[derive(Clone, Copy)]
pub(super) struct Scale([i32; DEGREES as usize]);

impl Scale {
    pub const MAJOR: Self = Self([0, 2, 4, 5, 7, 9, 11]);
    pub const LYDIAN: Self = Self([0, 2, 4, 6, 7, 9, 11]);
    pub const MIXOLYDIAN: Self = Self([0, 2, 4, 5, 7, 9, 10]);
    pub const MINOR: Self = Self([0, 2, 3, 5, 7, 8, 10]);
    pub const HARMONIC_MINOR: Self = Self([0, 2, 3, 5, 7, 8, 11]);
    pub const HIJAZ: Self = Self([0, 1, 4, 5, 7, 8, 10]);
    pub const PHRYGIAN: Self = Self([0, 1, 3, 5, 7, 8, 10]);
    pub const LOCRIAN: Self = Self([0, 1, 3, 5, 6, 8, 10]);

    pub fn semitones(self, steps: i32) -> f32 {
        (12 * steps.div_euclid(DEGREES) + self.0[steps.rem_euclid(DEGREES) as usize]) as f32
    }
}

/// What a line's degrees are counted from.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Tonic,
    /// The root of the bar's chord.
    Chord,
    /// The same, folded into one octave so that chords move by small steps.
    CloseChord,
}

/// An instrument with its place in the mix.
#[derive(Clone, Copy)]
pub(super) struct Player {
    pub instrument: &'static Instrument,
    /// Octaves above the score's tonic.
    pub octave: i8,
    pub level: f32,
    pub pan: f32,
}

pub(super) const fn player(
    instrument: &'static Instrument,
    octave: i8,
    level: f32,
    pan: f32,
) -> Player {
    Player { instrument, octave, level, pan }
}

impl Player {
    pub const fn on_tonic(self, line: &'static str) -> Part {
        self.part(Anchor::Tonic, line)
    }

    pub const fn on_chord(self, line: &'static str) -> Part {
        self.part(Anchor::Chord, line)
    }

    pub const fn on_close_chord(self, line: &'static str) -> Part {
        self.part(Anchor::CloseChord, line)
    }

    const fn part(self, anchor: Anchor, line: &'static str) -> Part {
        Part { player: self, anchor, line }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub player: Player,
    pub anchor: Anchor,
    pub line: &'static str,
}

pub(super) struct Section {
    /// One chord root a bar.
    pub chords: &'static str,
    pub melody: &'static str,
}

impl Section {
    pub fn bars(&self) -> usize {
        self.chords.split('|').count()
    }
}

/// One pass through a section.
pub(super) struct Verse {
    pub section: &'static Section,
    /// Everyone who plays the melody; nobody does in an interlude.
    pub leads: &'static [Player],
    pub backing: &'static [Part],
}

pub(super) const fn verse(
    section: &'static Section,
    leads: &'static [Player],
    backing: &'static [Part],
) -> Verse {
    Verse { section, leads, backing }
}

pub(super) struct Score {
    pub tonic: Pitch,
    pub scale: Scale,
    pub tense_scale: Scale,
    pub beats_a_minute: f32,
    pub beats_a_bar: f32,
    /// Evens the tunes out, and keeps them under the effects.
    pub level: f32,
    /// Played in order, round and round.
    pub form: &'static [Verse],
    /// Parts that swell with the tension.
    pub danger: &'static [Part],
}

impl Score {
    pub fn bar_seconds(&self) -> f32 {
        self.beats_a_bar * 60.0 / self.beats_a_minute
    }
}
