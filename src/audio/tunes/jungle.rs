//! The jungle tune: marimbas and hand drums, in G Mixolydian.

use super::{
    Pitch,
    orchestra::{
        FLUTE, HAND_DRUM, KALIMBA, MARIMBA, RIM, ROUND_BASS, SHAKER, STACCATO, WAR_DRUM, WOODBLOCK,
    },
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 1 | 7, | 4, | 1 | 6, | 7, | 1",
    melody: "5 . 3 5 . 6 5 . | 3 . 1 2 . 3 1 . |
             4 . 2 4 . 5 4 2 | 1 . 6, 1 . . . . |
             5 . 3 5 . 6 1' . | 6 . 5 3 . 1 3 . |
             2 . 4 2 . 7, 6, 7, | 1 . . 1? 1 . . .",
};

const B: Section = Section {
    chords: "4, | 4, | 1 | 1 | 2 | 6, | 7, | 5,",
    melody: "6 - - - 1' - 6 5 | 4 - - 5 6 - . . |
             5 - - - 3 - 2 1 | 3 - 5 - - - . . |
             6 - - - 4 - 2 4 | 3 - - 1 6, - . . |
             7, - 2 - 4 - 6 - | 5 - - - 2 - . .",
};

const BARS: Player = player(&MARIMBA, 0, 1.05, 0.15);
const PIPE: Player = player(&FLUTE, 0, 0.65, -0.1);
const TINES: Player = player(&KALIMBA, 0, 0.85, 0.2);

const RIFF: Part = player(&MARIMBA, -1, 0.45, -0.45)
    .on_close_chord(". 3+5 . 1? 3+5 . 1 5? | . 3+5 . 1? 3+5 . 3? 1");
const WEAVE: Part =
    player(&MARIMBA, -1, 0.45, -0.4).on_chord("1 . 5 1' . 5 3' . 1 . 5 1' . 3' 5 .");
const BASS: Part = player(&ROUND_BASS, -2, 0.7, 0.0).on_chord("1 - . 5 - . 1' . | 1 - . 5 - . 3 5");
const CONGAS: Part = player(&HAND_DRUM, -1, 0.5, 0.35)
    .on_tonic("1 . 5? 5? 1' . . 5? 1 . 5? . 5 5 . . | 1 . 5? 5? 1' . . 5? 1 . 1' 1'? 5 . 1 1?");
const CLAVE: Part = player(&WOODBLOCK, 1, 0.22, -0.6).on_tonic("5 . . 5 . . 5 . | . . 5 . 5 . . .");
const SHAKE: Part =
    player(&SHAKER, 0, 0.11, 0.55).on_tonic("1 . 1? 1? 1 . 1? 1? 1 . 1? 1? 1 . 1? 1?");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(67.0),
    scale: Scale::MIXOLYDIAN,
    tense_scale: Scale::PHRYGIAN,
    beats_a_minute: 108.0,
    beats_a_bar: 4.0,
    level: 0.144,
    form: &[
        verse(&A, &[BARS], &[RIFF, BASS, CONGAS]),
        verse(&A, &[BARS], &[RIFF, BASS, CONGAS, SHAKE, CLAVE]),
        verse(&B, &[PIPE], &[WEAVE, BASS, CONGAS, SHAKE]),
        verse(&A, &[], &[WEAVE, BASS, CONGAS, CLAVE]),
        verse(&B, &[TINES], &[RIFF, BASS, SHAKE]),
        verse(&A, &[BARS, PIPE], &[WEAVE, BASS, CONGAS, SHAKE, CLAVE]),
    ],
    danger: &[
        player(&WAR_DRUM, -2, 1.1, 0.0).on_tonic("1! . . 1 . . 1! . | 1! . . 1 . 1 5 5"),
        player(&STACCATO, -1, 0.5, -0.2).on_chord("1! 1 1 1! 1 1 2 1"),
        player(&RIM, 0, 0.42, 0.3).on_tonic("1? . 1 1? 1! . 1? 1 . 1? 1 1? 1! . 1 1"),
    ],
};
