//! The temple tune: a zither, a flute and a gong, on five notes of B minor and in 5/4.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        BELL, CELESTA, FLUTE, FRAME_DRUM, GONG, PAD, RIM, ROUND_BASS, STACCATO, WAR_DRUM,
        WOODBLOCK, ZITHER,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 6, | 1 | 5, | 4, | 6, | 5, | 1",
    melody: "5 - - 6 5 - 3 - 2 3 | 1 - - - 6, - 1 - . . |
             5 - - 6 1' - 2' - 1' 6 | 5 - - - - - 2 - . . |
             6 - - 1' 6 - 5 - 6 1' | 3' - - 2' 1' - 6 - . . |
             5 - - 6 5 - 2 - 3 2 | 1 - - - - - . . . .",
};

const B: MusicSection = MusicSection {
    chords: "6, | 3 | 4, | 1 | 6, | 3 | 4, | 5,",
    melody: "1' - - - - - 3' - 1' - | 5 - - - - - 3 - 5 - |
             6 - - - 1' - 2' - 1' 6 | 5 - - - - - - - . . |
             1' - - - 3' - 5' - 3' - | 3' - - 2' 3' - 5 - . . |
             6 - - - 1' - 6 - 5 6 | 5 - - - 2 - - - . .",
};

const LEAD_ZITHER: Channel = Channel::new(&ZITHER).level(0.95).pan(0.15);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.46).octave(1).pan(-0.15);
const LEAD_BELL: Channel = Channel::new(&BELL).level(0.6).pan(0.25);

const ZITHER_ARPEGGIO: BackingPart = Channel::new(&ZITHER)
    .level(0.4)
    .octave(-1)
    .pan(-0.4)
    .on_chord("1 5 1' 3' 1'? 5? 1' . 5 . | 1 5 1' 5' 3'? 1'? 5 . 1' 5?");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.17).on_close_chord("1+5");
const CHIMES: BackingPart = Channel::new(&CELESTA)
    .level(0.14)
    .octave(2)
    .pan(0.55)
    .on_tonic(". . . . . . . . . . | . . . . . . 1' 6? 5? 3?");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.6).octave(-1).on_chord("1 - - 5, - | 1 - - 1? -");
const GONG_STRIKE: BackingPart =
    Channel::new(&GONG).level(0.5).octave(-1).on_tonic("1 | . | . | .");
const DRUM: BackingPart =
    Channel::new(&FRAME_DRUM).level(0.42).octave(-1).pan(0.1).on_tonic("1 . . 1? . . 5, . 1? .");
const WOODBLOCK_BEAT: BackingPart = Channel::new(&WOODBLOCK)
    .level(0.16)
    .octave(1)
    .pan(-0.6)
    .on_tonic(". . 5 . 5? . . . 1' . | . . 5 . 5? . . 5? 1' 5?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(59.0),
    scale: MusicalScale::MINOR,
    tense_scale: MusicalScale::LOCRIAN,
    beats_per_minute: 104.0,
    beats_per_bar: 5.0,
    level: 0.18,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_ZITHER], &[CHORDS, BASS, GONG_STRIKE, CHIMES]),
        verse(&A, &[LEAD_FLUTE], &[ZITHER_ARPEGGIO, BASS, DRUM, WOODBLOCK_BEAT]),
        verse(&B, &[LEAD_ZITHER, LEAD_BELL], &[CHORDS, BASS, GONG_STRIKE, DRUM]),
        verse(&B, &[LEAD_FLUTE], &[ZITHER_ARPEGGIO, CHORDS, BASS, CHIMES]),
        verse(
            &A,
            &[LEAD_ZITHER, LEAD_FLUTE],
            &[ZITHER_ARPEGGIO, BASS, GONG_STRIKE, DRUM, WOODBLOCK_BEAT],
        ),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(0.95).octave(-1).on_tonic("1! . 1? 1 . 1? 1! . 5, 5,"),
        Channel::new(&STACCATO).level(0.5).pan(-0.2).on_chord("1! 1 1 2! 1 1 1! 1 2! 1"),
        Channel::new(&RIM).level(0.32).octave(1).pan(0.4).on_tonic(". 1? 1 . 1? 1 . 1! . 1!"),
    ],
};
