//! The bosses' tune: horns over a driving bass and war drums, in C harmonic minor.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        BELL, BRASS_BASS, CYMBAL, GONG, HORN, JINGLES, MARIMBA, PAD, REED, RIM, STACCATO, WAR_DRUM,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 1 | 6, | 5, | 1 | 4, | 6, | 5,",
    melody: "1! - - 1 - - 5 - | 6 5 - 3 - - 2 1 |
             3! - - 3 - - 6 - | 5 - - 4 2 - 7, - |
             1! - - 1 - - 5 - | 6 - - 1' - - 6 4 |
             1' - - 6 - - 3 6 | 5! - - - 7 - 2' -",
};

const B: MusicSection = MusicSection {
    chords: "4, | 1 | 4, | 5, | 6, | 4, | 2 | 5,",
    melody: "1' - - - 6 - 4 - | 5 - - - 3 - 1 - |
             4 - 6 - 1' - 2' 1' | 7 - - - 5 - . . |
             3' - - - 1' - 6 - | 1' - - - 6 - 4 - |
             2 - 4 - 6 - 2' - | 7! . 7! . 7! - . .",
};

/// A sparser interlude.
const C: MusicSection = MusicSection {
    chords: "1 | 1 | 6, | 6, | 4, | 4, | 5, | 5,",
    melody: "5 . . 5 6 5 . . | 3 . . 3 4 3 2 1 |
             6 . . 6 7 6 . . | 3 . . 3 4 3 1 6, |
             1' . . 1' 2' 1' . . | 6 . . 6 1' 6 5 4 |
             5 7, 2 5 7 2 5 7 | 2'! . 7! . 5! . . .",
};

const LEAD_HORN: Channel = Channel::new(&HORN).level(0.72).pan(0.15);
const LOW_HORN: Channel = Channel::new(&HORN).level(0.42).octave(-1).pan(-0.3);
const LEAD_REED: Channel = Channel::new(&REED).level(0.5).octave(1).pan(-0.15);
const LEAD_MARIMBA: Channel = Channel::new(&MARIMBA).level(0.85).octave(1).pan(0.2);
const LEAD_BELL: Channel = Channel::new(&BELL).level(0.3).octave(1).pan(0.4);

const BASS: BackingPart = Channel::new(&BRASS_BASS)
    .level(0.7)
    .octave(-2)
    .on_chord("1! 1 . 1! 1 . 1' 1 | 1! 1 . 1! 1 . 5 3");
const STRINGS: BackingPart = Channel::new(&STACCATO)
    .level(0.26)
    .pan(-0.45)
    .on_chord("1! 1? 5, 1? 3 1? 5, 1? 1! 1? 5, 1? 3 1? 5 3?");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.16).on_close_chord("1+3+5");
const DRUMS: BackingPart = Channel::new(&WAR_DRUM)
    .level(0.72)
    .octave(-2)
    .on_tonic("1! . . 1 . . 5 . | 1! . . 1 . . 5 5? | 1! . . 1 . . 5 . | 1! . 1' 1' 5 5 1 1");
const RIM_SHOTS: BackingPart =
    Channel::new(&RIM).level(0.34).pan(0.4).on_tonic(". . 1! . . 1? 1! . | . . 1! . 1? . 1! 1?");
const CYMBAL_CRASH: BackingPart =
    Channel::new(&CYMBAL).level(0.22).octave(4).pan(0.3).on_tonic("1 | . | . | .");
const GONG_STRIKE: BackingPart = Channel::new(&GONG).level(0.5).octave(-1).on_tonic("1 | .");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(60.0),
    scale: MusicalScale::HARMONIC_MINOR,
    tense_scale: MusicalScale::PHRYGIAN,
    beats_per_minute: 132.0,
    beats_per_bar: 4.0,
    level: 0.18,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_HORN], &[BASS, DRUMS, CYMBAL_CRASH]),
        verse(&A, &[LEAD_HORN, LOW_HORN], &[BASS, DRUMS, RIM_SHOTS, STRINGS]),
        verse(&B, &[LEAD_HORN, LEAD_BELL], &[BASS, DRUMS, CHORDS, STRINGS, CYMBAL_CRASH]),
        verse(&C, &[LEAD_MARIMBA], &[BASS, RIM_SHOTS, GONG_STRIKE]),
        verse(&C, &[LEAD_REED, LEAD_MARIMBA], &[BASS, DRUMS, RIM_SHOTS, CHORDS]),
        verse(&B, &[LEAD_REED, LOW_HORN], &[BASS, DRUMS, RIM_SHOTS, STRINGS]),
        verse(
            &A,
            &[LEAD_HORN, LOW_HORN, LEAD_BELL],
            &[BASS, DRUMS, RIM_SHOTS, STRINGS, CYMBAL_CRASH],
        ),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(0.8).octave(-1).pan(-0.15).on_tonic("1! 1? 1 1! 1? 1 5,! 5,"),
        Channel::new(&STACCATO).level(0.42).octave(1).pan(0.25).on_chord("1! 2 1 1! 2 1 2! 1"),
        Channel::new(&JINGLES).level(0.2).pan(-0.5).on_tonic("1! 1? 1 1? 1! 1? 1 1"),
    ],
};
