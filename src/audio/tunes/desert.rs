//! The desert tune: an oud, a reed and a frame drum, in Hijaz on E.

use super::{
    Pitch,
    orchestra::{
        FRAME_DRUM, HAND_DRUM, HARP, JINGLES, OUD, PAD, REED, RIM, ROUND_BASS, STACCATO, WAR_DRUM,
    },
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 1 | 2 | 1 | 4, | 7, | 2 | 1",
    melody: "1 - - 2 3 - 4 - 5 - - - 5? 5? 5 - | 6 - 5 - 4 - 3 4 5 - - - - - . . |
             4 - - 5 6 - 4 - 2 - - - 4 - 3 2 | 3 - 2 - 1 - - - - - - - . . . . |
             4 - - 5 6 - 7 - 1' - - - 1'? 1'? 1' - | 7 - 6 - 5 - 6 5 4 - - - - - . . |
             6 - 5 4 2 - 4 - 3 - 2 - 7, - 2 - | 1 - - - 1? 1? 1? 1? 1 - - - . . . .",
};

const B: Section = Section {
    chords: "4, | 4, | 7, | 1 | 2 | 7, | 2 | 1",
    melody: "1' - - - - 7 1' 2' | 1' - 6 - 4 - - . |
             7 - - - - 6 7 1' | 7 6 5 - - - . . |
             6 - - 1' 2' - 1' 6 | 7 - - 6 4 - - . |
             4 5 6 - 4 - 2 - | 3 2 1 - - - . .",
};

const STRING: Player = player(&OUD, 0, 0.9, 0.15);
const LOW_STRING: Player = player(&OUD, -1, 0.8, 0.25);
const PIPE: Player = player(&REED, 0, 0.65, -0.15);

const PICKING: Part =
    player(&HARP, -1, 0.36, -0.45).on_chord("1 5 . 1' . 5 3' 5? | 1 5 . 1' . 3' 1' 5?");
const BASS: Part = player(&ROUND_BASS, -1, 0.5, 0.0).on_chord("1 - - 1? 5, - 1 .");
const DRONE: Part = player(&PAD, -1, 0.2, 0.0).on_close_chord("1+5");
const DUM: Part =
    player(&FRAME_DRUM, -2, 0.7, -0.1).on_tonic("1! . . . 1 . . . | 1! . . 1? 1 . . .");
const TEK: Part = player(&RIM, 0, 0.32, 0.35)
    .on_tonic(". . 5 . 5? 5? 5 . . . 5? 5? 5 . . . | . . 5 . . . 5 . . . 5? 5? 5 . 5? 5?");
const ZILS: Part = player(&JINGLES, 0, 0.11, -0.55).on_tonic(". 1? 1 . . 1? 1 1?");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(64.0),
    scale: Scale::HIJAZ,
    tense_scale: Scale::LOCRIAN,
    beats_a_minute: 90.0,
    beats_a_bar: 4.0,
    level: 0.166,
    form: &[
        verse(&A, &[STRING], &[BASS, DRONE, DUM, TEK]),
        verse(&A, &[STRING], &[PICKING, BASS, DUM, TEK, ZILS]),
        verse(&B, &[PIPE], &[PICKING, BASS, DRONE, DUM, TEK]),
        verse(&B, &[LOW_STRING], &[PICKING, DRONE, DUM, ZILS]),
        verse(&A, &[PIPE, LOW_STRING], &[BASS, DUM, TEK, ZILS]),
    ],
    danger: &[
        player(&WAR_DRUM, -2, 0.9, 0.0).on_tonic("1! . 1 1 1! . 1 . | 1! . 1 1 1! 5 1 5"),
        player(&STACCATO, -1, 0.5, -0.2).on_chord("1! 1? 1 1! 1? 1 2 1? 1! 1? 1 1! 1? 1 2 1?"),
        player(&HAND_DRUM, 0, 0.4, 0.4).on_tonic(". 1? 1 . 1 1? . 1 . 1? 1 . 1 1? 1 1"),
    ],
};
