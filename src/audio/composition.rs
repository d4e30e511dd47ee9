//! The types that a tune is written with: its scale, sections, instruments and order of verses.
//!
//! A "line" is a string in the [`notation`](super::notation), such as `1 - 3 5 | 4 . 2 .`.

use super::{notation::DEGREES, signal::Pitch, timbre::Instrument};

/// A whole tune, which loops.
pub(super) struct Composition {
    /// The key note, which is degree 1 of the scale.
    pub tonic: Pitch,
    pub scale: MusicalScale,
    /// The darker scale that the tune changes to while the game is tense.
    pub tense_scale: MusicalScale,
    pub beats_per_minute: f32,
    pub beats_per_bar: f32,
    /// A gain that makes all tunes equally loud, and quieter than the sound effects.
    pub level: f32,
    pub verses: &'static [Verse],
    /// Parts that are silent while the game is calm, and fade in with the tension.
    pub tension_parts: &'static [BackingPart],
}

impl Composition {
    pub fn bar_seconds(&self) -> f32 {
        self.beats_per_bar * 60.0 / self.beats_per_minute
    }
}

/// The semitones above the tonic for each degree.
#[derive(Clone, Copy)]
pub(super) struct MusicalScale([i32; DEGREES as usize]);

impl MusicalScale {
    pub const MAJOR: Self = Self([0, 2, 4, 5, 7, 9, 11]);
    pub const LYDIAN: Self = Self([0, 2, 4, 6, 7, 9, 11]);
    pub const MIXOLYDIAN: Self = Self([0, 2, 4, 5, 7, 9, 10]);
    pub const DORIAN: Self = Self([0, 2, 3, 5, 7, 9, 10]);
    pub const MINOR: Self = Self([0, 2, 3, 5, 7, 8, 10]);
    pub const HARMONIC_MINOR: Self = Self([0, 2, 3, 5, 7, 8, 11]);
    pub const HIJAZ: Self = Self([0, 1, 4, 5, 7, 8, 10]);
    pub const PHRYGIAN: Self = Self([0, 1, 3, 5, 7, 8, 10]);
    pub const LOCRIAN: Self = Self([0, 1, 3, 5, 6, 8, 10]);

    /// The interval from the tonic to the note that lies `steps` up the scale, in any octave.
    pub fn semitones(self, steps: i32) -> f32 {
        let (octave, degree) = (steps.div_euclid(DEGREES), steps.rem_euclid(DEGREES));
        (12 * octave + self.0[degree as usize]) as f32
    }
}

/// A melody with its chords, which several verses may play.
pub(super) struct MusicSection {
    /// A line with one note in each bar: the root of that bar's chord.
    pub chords: &'static str,
    /// A line whose degrees count from the tonic.
    pub melody: &'static str,
}

impl MusicSection {
    pub fn bars(&self) -> usize {
        self.chords.split('|').count()
    }
}

/// One pass through a section.
pub(super) struct Verse {
    pub section: &'static MusicSection,
    /// The instruments that play the melody. An interlude has none.
    pub leads: &'static [Channel],
    pub backing: &'static [BackingPart],
}

pub(super) const fn verse(
    section: &'static MusicSection,
    leads: &'static [Channel],
    backing: &'static [BackingPart],
) -> Verse {
    Verse { section, leads, backing }
}

/// An instrument with its register and its place in the mix.
#[derive(Clone, Copy)]
pub(super) struct Channel {
    pub instrument: &'static Instrument,
    /// Octaves above the tune's tonic.
    pub octave: i8,
    pub level: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
}

impl Channel {
    pub const fn new(instrument: &'static Instrument) -> Self {
        Self { instrument, octave: 0, level: 1.0, pan: 0.0 }
    }

    pub const fn level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    pub const fn octave(self, octave: i8) -> Self {
        Self { octave, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub const fn on_tonic(self, line: &'static str) -> BackingPart {
        BackingPart { channel: self, origin: DegreeOrigin::Tonic, line }
    }

    pub const fn on_chord(self, line: &'static str) -> BackingPart {
        BackingPart { channel: self, origin: DegreeOrigin::Chord, line }
    }

    pub const fn on_close_chord(self, line: &'static str) -> BackingPart {
        BackingPart { channel: self, origin: DegreeOrigin::CloseChord, line }
    }
}

/// A line that one channel plays, and repeats for as long as the verse lasts.
#[derive(Clone, Copy)]
pub(super) struct BackingPart {
    pub channel: Channel,
    pub origin: DegreeOrigin,
    pub line: &'static str,
}

/// The note that degree 1 of a line stands for.
#[derive(Clone, Copy)]
pub(super) enum DegreeOrigin {
    Tonic,
    /// The root of the bar's chord.
    Chord,
    /// The chord's root too, but with all notes folded into one octave, so that one chord moves to
    /// the next by small steps.
    CloseChord,
}
