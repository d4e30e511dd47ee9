//! Versus's tune, in D minor: a marimba on the left and a zither on the right answer each other
//! over quick drums.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        BRASS_BASS, CYMBAL, HAND_DRUM, HORN, JINGLES, MARIMBA, PAD, RIM, SHAKER, STACCATO,
        WAR_DRUM, ZITHER,
    },
    signal::Pitch,
};

const CALL: MusicSection = MusicSection {
    chords: "1 | 1 | 6, | 7,",
    melody: "1! . 1 3 5! . 4 3 | 4 5 . 1' - . 7 5 | 6! . 6 5 3 . 1 3 | 2! . 4 2 7, - . .",
};

const ANSWER: MusicSection = MusicSection {
    chords: "1 | 3 | 4, | 5,",
    melody: "1'! . 1' 7 5! . 7 1' | 3' 2' . 7 - . 5 7 | 6! . 1' 6 4 . 6 4 | 5! . 7 5 2' - . .",
};

/// Both play at once.
const CLASH: MusicSection = MusicSection {
    chords: "6, | 7, | 1 | 1 | 6, | 7, | 5, | 5,",
    melody: "3! - - 1 3 - 6 - | 4! - - 2 4 - 7 - | 1'! - 7 5 - 3 4 - | 5 - - - . 3 4 5 |
             6! - - 3 6 - 1' - | 7! - - 4 7 - 2' - | 2'! . 7 . 5 . 7 2' | 5! . 5! . 5! - . .",
};

const LEFT: Channel = Channel::new(&MARIMBA).level(0.9).octave(1).pan(-0.5);
const RIGHT: Channel = Channel::new(&ZITHER).level(0.8).pan(0.5);
const LEFT_HORN: Channel = Channel::new(&HORN).level(0.5).pan(-0.4);
const RIGHT_HORN: Channel = Channel::new(&HORN).level(0.42).octave(-1).pan(0.4);

const BASS: BackingPart = Channel::new(&BRASS_BASS)
    .level(0.68)
    .octave(-2)
    .on_chord("1! . 1 1! . 1 1' 1 | 1! . 1 1! . 5 3 5");
const STRINGS: BackingPart =
    Channel::new(&STACCATO).level(0.26).pan(0.1).on_chord(". 1 . 5, . 1 3 1?");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.16).on_close_chord("1+3+5");
const DRUMS: BackingPart =
    Channel::new(&WAR_DRUM).level(0.7).octave(-2).on_tonic("1! . . 1 . . 1 . | 1! . . 1 . 5 5 .");
const HAND_DRUMS: BackingPart =
    Channel::new(&HAND_DRUM).level(0.36).pan(-0.3).on_tonic(". . 1 1? . . 5 . . 1? 1 . 5 . 5? 5?");
const RIM_SHOTS: BackingPart =
    Channel::new(&RIM).level(0.32).pan(0.35).on_tonic(". . 1! . . . 1! 1?");
const CYMBAL_CRASH: BackingPart =
    Channel::new(&CYMBAL).level(0.2).octave(4).on_tonic("1 | . | . | .");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(62.0),
    scale: MusicalScale::MINOR,
    tense_scale: MusicalScale::PHRYGIAN,
    beats_per_minute: 138.0,
    beats_per_bar: 4.0,
    level: 0.165,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&CALL, &[LEFT], &[BASS, DRUMS, HAND_DRUMS, CYMBAL_CRASH]),
        verse(&ANSWER, &[RIGHT], &[BASS, DRUMS, HAND_DRUMS]),
        verse(&CALL, &[RIGHT, RIGHT_HORN], &[BASS, DRUMS, RIM_SHOTS, STRINGS]),
        verse(&ANSWER, &[LEFT, LEFT_HORN], &[BASS, DRUMS, RIM_SHOTS, STRINGS]),
        verse(&CLASH, &[LEFT, RIGHT, LEFT_HORN], &[BASS, DRUMS, CHORDS, RIM_SHOTS, CYMBAL_CRASH]),
        verse(&CALL, &[RIGHT], &[BASS, HAND_DRUMS, CHORDS]),
        verse(&ANSWER, &[LEFT], &[BASS, HAND_DRUMS, CHORDS, RIM_SHOTS]),
        verse(&CALL, &[LEFT_HORN], &[BASS, DRUMS, STRINGS, CYMBAL_CRASH]),
        verse(&ANSWER, &[RIGHT, RIGHT_HORN], &[BASS, DRUMS, HAND_DRUMS, STRINGS]),
        verse(
            &CLASH,
            &[LEFT_HORN, RIGHT_HORN, RIGHT],
            &[BASS, DRUMS, HAND_DRUMS, STRINGS, CYMBAL_CRASH],
        ),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(0.8).octave(-1).on_tonic("1! 1? 1 1! 1? 1 5,! 5,"),
        Channel::new(&SHAKER).level(0.2).pan(0.45).on_tonic("1! 1? 1 1? 1! 1? 1 1?"),
        Channel::new(&STACCATO).level(0.4).octave(1).pan(-0.2).on_chord("1! 1 2 1! 1 2 1! 2"),
        Channel::new(&JINGLES).level(0.16).pan(-0.5).on_tonic(". 1 . 1 . 1 1? 1"),
    ],
};
