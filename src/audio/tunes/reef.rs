//! The reef tune: a calypso for steel pans, in A major.

use super::{
    Pitch,
    orchestra::{
        FLUTE, HAND_DRUM, HARP, PAD, RIM, ROUND_BASS, SHAKER, STACCATO, STEEL_PAN, TINE_PIANO,
        WAR_DRUM,
    },
    props::BUBBLE,
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 4, | 5, | 1 | 6, | 2 | 5, | 1",
    melody: "3 5 . 3 . 1 3 5 | 6 - . 4 . 1 . . |
             2 5 . 2 . 7, 2 4 | 3 - . 1 . 5, . . |
             3 6 . 3 . 1 3 6 | 6 - 5 4 . 2 . 4 |
             5 . 5 4 . 2 7, 2 | 1 . 3 1 . . . .",
};

const B: Section = Section {
    chords: "4, | 5, | 3 | 6, | 2 | 3 | 4, | 5,",
    melody: "1' - - 6 - - 4 - | 7 - - 5 - - 2 - |
             5 - - 7 - - 5 3 | 6 - - - - - . . |
             4 - - 6 - - 2' - | 7 - - 5 - - 3 - |
             4 - 6 - 1' - 6 1' | 2' - - 7 5 - . .",
};

const PAN: Player = player(&STEEL_PAN, 0, 0.9, 0.15);
const LOW_PAN: Player = player(&STEEL_PAN, -1, 0.45, -0.3);
const CONCH: Player = player(&FLUTE, 0, 0.58, -0.1);

const STRUM: Part = player(&TINE_PIANO, -1, 0.24, -0.35)
    .on_close_chord(". 1+3+5 . 3+5? . 1+3+5 . 3+5? | . 1+3+5 . 3+5? . 1+3+5 1+3+5? .");
const SWELL: Part = player(&HARP, -1, 0.34, -0.45).on_chord("1 5 1' 3' 5' 3'? 1' 5?");
const DEEP: Part = player(&PAD, -1, 0.16, 0.0).on_close_chord("1+3+5");
const BASS: Part = player(&ROUND_BASS, -2, 0.7, 0.0).on_chord("1 - . 3 - . 5 - | 1 - . 5 - . 3 1?");
const BONGOS: Part = player(&HAND_DRUM, 0, 0.3, 0.4)
    .on_tonic("1, . . 5,? . . 1 . 1, . 5,? . 1 . 1? . | 1, . . 5,? . . 1 . 1, . 1 1? 5, . 5,? .");
const SHAKE: Part = player(&SHAKER, 0, 0.1, 0.55).on_tonic("1? 1 1? 1 1? 1 1? 1!");
const BUBBLES: Part = player(&BUBBLE, 1, 0.2, -0.6)
    .on_chord(". . . . . . . . . . . . . . . . | . . . . . . . . . . . . 1? 3? 5 1'");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(69.0),
    scale: Scale::MAJOR,
    tense_scale: Scale::HARMONIC_MINOR,
    beats_a_minute: 112.0,
    beats_a_bar: 4.0,
    level: 0.153,
    form: &[
        verse(&A, &[PAN], &[STRUM, BASS, SHAKE, BUBBLES]),
        verse(&A, &[PAN, LOW_PAN], &[STRUM, BASS, BONGOS, SHAKE]),
        verse(&B, &[CONCH], &[SWELL, DEEP, BASS, BONGOS]),
        verse(&A, &[], &[SWELL, STRUM, BASS, BONGOS, BUBBLES]),
        verse(&B, &[PAN], &[SWELL, DEEP, BASS, SHAKE, BUBBLES]),
        verse(&A, &[PAN, CONCH], &[STRUM, BASS, BONGOS, SHAKE]),
    ],
    danger: &[
        player(&WAR_DRUM, -2, 1.05, 0.0).on_tonic("1! . . 1 1! . 1 . | 1! . . 1 1! . 5 5"),
        player(&STACCATO, -1, 0.5, -0.2).on_chord("1! 1 7, 1! 1 7, 1! 2"),
        player(&RIM, 0, 0.4, 0.3).on_tonic(". . . 1! . . 1 . . . . 1! . 1? 1 1?"),
    ],
};
