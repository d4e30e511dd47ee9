//! The puzzle tune: an unhurried electric piano, in F major.

use super::{
    Pitch,
    orchestra::{
        FLUTE, FRAME_DRUM, HARP, KALIMBA, PAD, RIM, ROUND_BASS, SHAKER, STACCATO, TINE_PIANO,
        WOODBLOCK,
    },
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 6, | 2 | 5, | 3 | 6, | 4, | 5,",
    melody: ". 3 5 6 5 - - - | 3 - 1 - - - . . |
             . 2 4 6 1' - 6 - | 5 - - - - - . . |
             . 3 5 7 2' - 7 - | 1' - 6 - 3 - - . |
             . 4 6 5 3 - 1 - | 2 - - - - - . .",
};

const B: Section = Section {
    chords: "4, | 3 | 2 | 1 | 4, | 6, | 2 | 1",
    melody: "6 - - - 1' - 3' - | 2' - 7 - 5 - - . |
             4 - - - 6 - 1' - | 7 - 5 - 3 - - . |
             . 1 4 5 6 - - - | . 3 5 6 1' - - - |
             6 - 4 - 3 - 2 - | 1 - - - - - . .",
};

const KEYS: Player = player(&TINE_PIANO, 0, 0.7, 0.15);
const TINES: Player = player(&KALIMBA, 0, 0.8, 0.2);
const BREATH: Player = player(&FLUTE, 0, 0.5, 0.1);

const COMPING: Part = player(&TINE_PIANO, -1, 0.24, -0.1)
    .on_close_chord("3+5+7 - - 3?+5? - - - . | 3+5+7 - - - - 3?+7? - .");
const RIPPLE: Part = player(&HARP, -1, 0.32, -0.4).on_chord("1 5 1' 3' . 5' 3'? .");
const CHORDS: Part = player(&PAD, -1, 0.15, 0.0).on_close_chord("1+3+5");
const BASS: Part =
    player(&ROUND_BASS, -1, 0.45, 0.0).on_chord("1 - - - - - 5,? - | 1 - - - 5,? - - .");
const BRUSH: Part = player(&SHAKER, 0, 0.07, 0.5).on_tonic(". . 1 1? . . 1 .");
const TICK: Part = player(&WOODBLOCK, 0, 0.12, -0.5).on_tonic(". . . 5 | . 1'? . 5");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(65.0),
    scale: Scale::MAJOR,
    tense_scale: Scale::HARMONIC_MINOR,
    beats_a_minute: 72.0,
    beats_a_bar: 4.0,
    level: 0.22,
    form: &[
        verse(&A, &[KEYS], &[COMPING, BASS, BRUSH]),
        verse(&B, &[TINES], &[COMPING, BASS, BRUSH, TICK]),
        verse(&A, &[], &[RIPPLE, CHORDS, BASS, TICK]),
        verse(&A, &[TINES], &[COMPING, BASS, BRUSH, TICK]),
        verse(&B, &[BREATH], &[RIPPLE, CHORDS, BASS, BRUSH]),
    ],
    danger: &[
        player(&FRAME_DRUM, -2, 0.9, 0.0).on_tonic("1! 1 . . 1! 1 . . 1! 1 . . 1! 1 . 5?"),
        player(&STACCATO, -1, 0.45, -0.2).on_chord("1! 1 1 1 1! 1 2 1"),
        player(&RIM, 0, 0.35, 0.4).on_tonic("5 1? 1 1? 5 1? 1 1? 5 1? 1 1? 5 1? 1 1"),
    ],
};
