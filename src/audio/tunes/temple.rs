//! The temple tune: a zither, a flute and a gong, on five notes of B minor and in 5/4.

use super::{
    Pitch,
    orchestra::{
        BELL, CELESTA, FLUTE, FRAME_DRUM, PAD, RIM, ROUND_BASS, STACCATO, WAR_DRUM, WOODBLOCK,
        ZITHER,
    },
    props::GONG,
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 6, | 1 | 5, | 4, | 6, | 5, | 1",
    melody: "5 - - 6 5 - 3 - 2 3 | 1 - - - 6, - 1 - . . |
             5 - - 6 1' - 2' - 1' 6 | 5 - - - - - 2 - . . |
             6 - - 1' 6 - 5 - 6 1' | 3' - - 2' 1' - 6 - . . |
             5 - - 6 5 - 2 - 3 2 | 1 - - - - - . . . .",
};

const B: Section = Section {
    chords: "6, | 3 | 4, | 1 | 6, | 3 | 4, | 5,",
    melody: "1' - - - - - 3' - 1' - | 5 - - - - - 3 - 5 - |
             6 - - - 1' - 2' - 1' 6 | 5 - - - - - - - . . |
             1' - - - 3' - 5' - 3' - | 3' - - 2' 3' - 5 - . . |
             6 - - - 1' - 6 - 5 6 | 5 - - - 2 - - - . .",
};

const SILK: Player = player(&ZITHER, 0, 0.95, 0.15);
const BAMBOO: Player = player(&FLUTE, 1, 0.46, -0.15);
const BRONZE: Player = player(&BELL, 0, 0.6, 0.25);

const STEPS: Part = player(&ZITHER, -1, 0.4, -0.4)
    .on_chord("1 5 1' 3' 1'? 5? 1' . 5 . | 1 5 1' 5' 3'? 1'? 5 . 1' 5?");
const MOON: Part = player(&PAD, 0, 0.17, 0.0).on_close_chord("1+5");
const CHIMES: Part =
    player(&CELESTA, 2, 0.14, 0.55).on_tonic(". . . . . . . . . . | . . . . . . 1' 6? 5? 3?");
const BASS: Part = player(&ROUND_BASS, -1, 0.6, 0.0).on_chord("1 - - 5, - | 1 - - 1? -");
const HOUR: Part = player(&GONG, -1, 0.5, 0.0).on_tonic("1 | . | . | .");
const DRUM: Part = player(&FRAME_DRUM, -1, 0.42, 0.1).on_tonic("1 . . 1? . . 5, . 1? .");
const BLOCKS: Part =
    player(&WOODBLOCK, 1, 0.16, -0.6).on_tonic(". . 5 . 5? . . . 1' . | . . 5 . 5? . . 5? 1' 5?");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(59.0),
    scale: Scale::MINOR,
    tense_scale: Scale::LOCRIAN,
    beats_a_minute: 104.0,
    beats_a_bar: 5.0,
    level: 0.18,
    form: &[
        verse(&A, &[SILK], &[MOON, BASS, HOUR, CHIMES]),
        verse(&A, &[BAMBOO], &[STEPS, BASS, DRUM, BLOCKS]),
        verse(&B, &[SILK, BRONZE], &[MOON, BASS, HOUR, DRUM]),
        verse(&B, &[BAMBOO], &[STEPS, MOON, BASS, CHIMES]),
        verse(&A, &[SILK, BAMBOO], &[STEPS, BASS, HOUR, DRUM, BLOCKS]),
    ],
    danger: &[
        player(&WAR_DRUM, -1, 0.95, 0.0).on_tonic("1! . 1? 1 . 1? 1! . 5, 5,"),
        player(&STACCATO, 0, 0.5, -0.2).on_chord("1! 1 1 2! 1 1 1! 1 2! 1"),
        player(&RIM, 1, 0.32, 0.4).on_tonic(". 1? 1 . 1? 1 . 1! . 1!"),
    ],
};
