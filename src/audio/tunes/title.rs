//! The title tune: a flute over a harp, in C major.

use super::{
    Pitch,
    orchestra::{
        CELESTA, FLUTE, HAND_DRUM, HARP, HORN, KALIMBA, PAD, RIM, ROUND_BASS, SHAKER, STACCATO,
        WAR_DRUM,
    },
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 5, | 6, | 4, | 1 | 4, | 2 | 5,",
    melody: "3 - 5 - 1' - - 2' | 7 - 5 - 2 - - . |
             1 - 3 - 6 - 7 1' | 6 - - - 4 - . . |
             3 - 5 - 1' - 2' 3' | 4' - 3' - 1' - 6 - |
             2' - - 1' 6 - 4 6 | 5 - - - - - . .",
};

const B: Section = Section {
    chords: "4, | 5, | 3 | 6, | 4, | 2 | 5, | 1",
    melody: "6 - - 1' 3' - 1' - | 2' - - 7 5 - - . |
             5 - - 7 2' - 7 - | 1' - 7 6 3 - - . |
             4 5 6 - 1' - 6 - | 4' - - 3' 2' - 6 - |
             7 - 1' - 2' - 7 - | 1' - - - - - . .",
};

const SONG: Player = player(&FLUTE, 0, 0.8, 0.1);
const TINES: Player = player(&KALIMBA, 1, 0.8, 0.15);
const CALL: Player = player(&HORN, 0, 0.6, -0.1);
const GLEAM: Player = player(&CELESTA, 1, 0.3, 0.4);

const RIPPLE: Part =
    player(&HARP, -1, 0.42, -0.4).on_chord("1 5 1' 3' 5' 3' 1' 5? | 1 5 1' 2' 3' 5' 3' 1'?");
const BASS: Part =
    player(&ROUND_BASS, -1, 0.55, 0.0).on_chord("1 - - 1? 5, - - . | 1 - - 1? 5, - 1 -");
const CHORDS: Part = player(&PAD, 0, 0.17, 0.0).on_close_chord("1+3+5");
const DRUM: Part =
    player(&HAND_DRUM, -1, 0.42, 0.3).on_tonic("1 . . 1? 5 . 1? . | 1 . . 1? 5 . 5? 5?");
const SHAKE: Part = player(&SHAKER, 0, 0.12, -0.5).on_tonic(". 5? 5 5? . 5? 5 5?");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(60.0),
    scale: Scale::MAJOR,
    tense_scale: Scale::MINOR,
    beats_a_minute: 96.0,
    beats_a_bar: 4.0,
    level: 0.166,
    form: &[
        verse(&A, &[SONG], &[RIPPLE, BASS, CHORDS]),
        verse(&A, &[TINES], &[RIPPLE, BASS, DRUM, SHAKE]),
        verse(&B, &[SONG, GLEAM], &[RIPPLE, BASS, CHORDS, DRUM, SHAKE]),
        verse(&A, &[CALL, GLEAM], &[RIPPLE, BASS, CHORDS, DRUM, SHAKE]),
        verse(&B, &[TINES], &[BASS, CHORDS]),
    ],
    danger: &[
        player(&WAR_DRUM, -2, 1.1, 0.0).on_tonic("1! . . 1 1! . 1 5?"),
        player(&STACCATO, -1, 0.55, -0.2).on_chord("1! 1 1 1! 1 1 5 1"),
        player(&RIM, 0, 0.45, 0.3).on_tonic(". 5? 5 . 5? 5? 5 5?"),
    ],
};
