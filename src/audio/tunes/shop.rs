//! The tune of Expedition's shop: a tortoise's slow waltz, in G major.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        CELESTA, FRAME_DRUM, JINGLES, KALIMBA, MARIMBA, REED, ROUND_BASS, STACCATO, TINE_PIANO,
        WOODBLOCK,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 1 | 2 | 5, | 2 | 5, | 1 | 5,",
    melody: "5, - 1 - 3 - | 5 - - 6 5 . | 4 - 2 - 6, - | 7, - - - . . |
             6, - 2 - 4 - | 5 - - 4 2 . | 3 4 3 2 1 - | 2 - - - . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 4, | 1 | 6, | 2 | 5, | 1 | 1",
    melody: "6 - . 6 1' - | 6 - 5 - 4 - | 5 - . 5 3 - | 1 - - 2 3 . |
             4 - 6 - 2 - | 7, - 2 - 5 4 | 3 - 5, - 2 - | 1 - - - . .",
};

const LEAD_MARIMBA: Channel = Channel::new(&MARIMBA).level(1.0).pan(0.15);
const LEAD_REED: Channel = Channel::new(&REED).level(0.5).pan(-0.1);
const LEAD_KALIMBA: Channel = Channel::new(&KALIMBA).level(0.8).pan(0.2);
const LEAD_CELESTA: Channel = Channel::new(&CELESTA).level(0.24).octave(1).pan(0.4);

const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.58).octave(-1).on_chord("1 - . | 5, - .");
const OFFBEATS: BackingPart =
    Channel::new(&TINE_PIANO).level(0.26).octave(-1).pan(-0.3).on_close_chord(". 1+3+5 3?+5?");
const COINS: BackingPart = Channel::new(&JINGLES).level(0.09).pan(0.55).on_tonic(". . 1 | . 1? 1");
const COUNTER_TAPS: BackingPart =
    Channel::new(&WOODBLOCK).level(0.12).pan(-0.5).on_tonic(". 5? 5? | . . 1'?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(67.0),
    scale: MusicalScale::MAJOR,
    tense_scale: MusicalScale::HARMONIC_MINOR,
    beats_per_minute: 104.0,
    beats_per_bar: 3.0,
    level: 0.19,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_MARIMBA], &[BASS, OFFBEATS, COINS]),
        verse(&B, &[LEAD_MARIMBA, LEAD_CELESTA], &[BASS, OFFBEATS, COINS]),
        verse(&A, &[LEAD_REED], &[BASS, OFFBEATS, COUNTER_TAPS]),
        verse(&B, &[LEAD_REED, LEAD_CELESTA], &[BASS, OFFBEATS, COINS, COUNTER_TAPS]),
        verse(&A, &[LEAD_KALIMBA], &[BASS, OFFBEATS]),
        verse(&B, &[LEAD_KALIMBA, LEAD_CELESTA], &[BASS, OFFBEATS, COUNTER_TAPS]),
    ],
    tension_parts: &[
        Channel::new(&FRAME_DRUM).level(0.9).octave(-2).on_tonic("1! . 1 1 1! 5?"),
        Channel::new(&STACCATO).level(0.5).octave(-1).pan(-0.2).on_chord("1! 1 1 1 5 1"),
    ],
};
