//! The jungle tune: marimbas and hand drums, in G Mixolydian.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        FLUTE, HAND_DRUM, KALIMBA, MARIMBA, RIM, ROUND_BASS, SHAKER, STACCATO, WAR_DRUM, WOODBLOCK,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 1 | 7, | 4, | 1 | 6, | 7, | 1",
    melody: "5 . 3 5 . 6 5 . | 3 . 1 2 . 3 1 . |
             4 . 2 4 . 5 4 2 | 1 . 6, 1 . . . . |
             5 . 3 5 . 6 1' . | 6 . 5 3 . 1 3 . |
             2 . 4 2 . 7, 6, 7, | 1 . . 1? 1 . . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 4, | 1 | 1 | 2 | 6, | 7, | 5,",
    melody: "6 - - - 1' - 6 5 | 4 - - 5 6 - . . |
             5 - - - 3 - 2 1 | 3 - 5 - - - . . |
             6 - - - 4 - 2 4 | 3 - - 1 6, - . . |
             7, - 2 - 4 - 6 - | 5 - - - 2 - . .",
};

const LEAD_MARIMBA: Channel = Channel::new(&MARIMBA).level(1.05).pan(0.15);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.65).pan(-0.1);
const LEAD_KALIMBA: Channel = Channel::new(&KALIMBA).level(0.85).pan(0.2);

const MARIMBA_RIFF: BackingPart = Channel::new(&MARIMBA)
    .level(0.45)
    .octave(-1)
    .pan(-0.45)
    .on_close_chord(". 3+5 . 1? 3+5 . 1 5? | . 3+5 . 1? 3+5 . 3? 1");
const MARIMBA_ARPEGGIO: BackingPart = Channel::new(&MARIMBA)
    .level(0.45)
    .octave(-1)
    .pan(-0.4)
    .on_chord("1 . 5 1' . 5 3' . 1 . 5 1' . 3' 5 .");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.7).octave(-2).on_chord("1 - . 5 - . 1' . | 1 - . 5 - . 3 5");
const CONGAS: BackingPart = Channel::new(&HAND_DRUM)
    .level(0.5)
    .octave(-1)
    .pan(0.35)
    .on_tonic("1 . 5? 5? 1' . . 5? 1 . 5? . 5 5 . . | 1 . 5? 5? 1' . . 5? 1 . 1' 1'? 5 . 1 1?");
const CLAVE: BackingPart = Channel::new(&WOODBLOCK)
    .level(0.22)
    .octave(1)
    .pan(-0.6)
    .on_tonic("5 . . 5 . . 5 . | . . 5 . 5 . . .");
const SHAKER_BEAT: BackingPart =
    Channel::new(&SHAKER).level(0.11).pan(0.55).on_tonic("1 . 1? 1? 1 . 1? 1? 1 . 1? 1? 1 . 1? 1?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(67.0),
    scale: MusicalScale::MIXOLYDIAN,
    tense_scale: MusicalScale::PHRYGIAN,
    beats_per_minute: 108.0,
    beats_per_bar: 4.0,
    level: 0.144,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_MARIMBA], &[MARIMBA_RIFF, BASS, CONGAS]),
        verse(&A, &[LEAD_MARIMBA], &[MARIMBA_RIFF, BASS, CONGAS, SHAKER_BEAT, CLAVE]),
        verse(&B, &[LEAD_FLUTE], &[MARIMBA_ARPEGGIO, BASS, CONGAS, SHAKER_BEAT]),
        verse(&A, &[], &[MARIMBA_ARPEGGIO, BASS, CONGAS, CLAVE]),
        verse(&B, &[LEAD_KALIMBA], &[MARIMBA_RIFF, BASS, SHAKER_BEAT]),
        verse(
            &A,
            &[LEAD_MARIMBA, LEAD_FLUTE],
            &[MARIMBA_ARPEGGIO, BASS, CONGAS, SHAKER_BEAT, CLAVE],
        ),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM)
            .level(1.1)
            .octave(-2)
            .on_tonic("1! . . 1 . . 1! . | 1! . . 1 . 1 5 5"),
        Channel::new(&STACCATO).level(0.5).octave(-1).pan(-0.2).on_chord("1! 1 1 1! 1 1 2 1"),
        Channel::new(&RIM).level(0.42).pan(0.3).on_tonic("1? . 1 1? 1! . 1? 1 . 1? 1 1? 1! . 1 1"),
    ],
};
