//! The puzzle tune: an unhurried electric piano, in F major.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        FLUTE, FRAME_DRUM, HARP, KALIMBA, PAD, RIM, ROUND_BASS, SHAKER, STACCATO, TINE_PIANO,
        WOODBLOCK,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 6, | 2 | 5, | 3 | 6, | 4, | 5,",
    melody: ". 3 5 6 5 - - - | 3 - 1 - - - . . |
             . 2 4 6 1' - 6 - | 5 - - - - - . . |
             . 3 5 7 2' - 7 - | 1' - 6 - 3 - - . |
             . 4 6 5 3 - 1 - | 2 - - - - - . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 3 | 2 | 1 | 4, | 6, | 2 | 1",
    melody: "6 - - - 1' - 3' - | 2' - 7 - 5 - - . |
             4 - - - 6 - 1' - | 7 - 5 - 3 - - . |
             . 1 4 5 6 - - - | . 3 5 6 1' - - - |
             6 - 4 - 3 - 2 - | 1 - - - - - . .",
};

const LEAD_PIANO: Channel = Channel::new(&TINE_PIANO).level(0.7).pan(0.15);
const LEAD_KALIMBA: Channel = Channel::new(&KALIMBA).level(0.8).pan(0.2);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.5).pan(0.1);

const PIANO_CHORDS: BackingPart = Channel::new(&TINE_PIANO)
    .level(0.24)
    .octave(-1)
    .pan(-0.1)
    .on_close_chord("3+5+7 - - 3?+5? - - - . | 3+5+7 - - - - 3?+7? - .");
const HARP_ARPEGGIO: BackingPart =
    Channel::new(&HARP).level(0.32).octave(-1).pan(-0.4).on_chord("1 5 1' 3' . 5' 3'? .");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.15).octave(-1).on_close_chord("1+3+5");
const BASS: BackingPart = Channel::new(&ROUND_BASS)
    .level(0.45)
    .octave(-1)
    .on_chord("1 - - - - - 5,? - | 1 - - - 5,? - - .");
const SHAKER_BEAT: BackingPart =
    Channel::new(&SHAKER).level(0.07).pan(0.5).on_tonic(". . 1 1? . . 1 .");
const WOODBLOCK_BEAT: BackingPart =
    Channel::new(&WOODBLOCK).level(0.12).pan(-0.5).on_tonic(". . . 5 | . 1'? . 5");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(65.0),
    scale: MusicalScale::MAJOR,
    tense_scale: MusicalScale::HARMONIC_MINOR,
    beats_per_minute: 72.0,
    beats_per_bar: 4.0,
    level: 0.22,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_PIANO], &[PIANO_CHORDS, BASS, SHAKER_BEAT]),
        verse(&B, &[LEAD_KALIMBA], &[PIANO_CHORDS, BASS, SHAKER_BEAT, WOODBLOCK_BEAT]),
        verse(&A, &[], &[HARP_ARPEGGIO, CHORDS, BASS, WOODBLOCK_BEAT]),
        verse(&A, &[LEAD_KALIMBA], &[PIANO_CHORDS, BASS, SHAKER_BEAT, WOODBLOCK_BEAT]),
        verse(&B, &[LEAD_FLUTE], &[HARP_ARPEGGIO, CHORDS, BASS, SHAKER_BEAT]),
    ],
    tension_parts: &[
        Channel::new(&FRAME_DRUM)
            .level(0.9)
            .octave(-2)
            .on_tonic("1! 1 . . 1! 1 . . 1! 1 . . 1! 1 . 5?"),
        Channel::new(&STACCATO).level(0.45).octave(-1).pan(-0.2).on_chord("1! 1 1 1 1! 1 2 1"),
        Channel::new(&RIM).level(0.35).pan(0.4).on_tonic("5 1? 1 1? 5 1? 1 1? 5 1? 1 1? 5 1? 1 1"),
    ],
};
