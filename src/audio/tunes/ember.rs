//! The ember tune: low drums, a brassy bass and horns, in D minor and 12/8.

use super::{
    Pitch,
    orchestra::{BELL, BRASS_BASS, HORN, JINGLES, OUD, PAD, RIM, STACCATO, WAR_DRUM},
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 1 | 6, | 7, | 1 | 4 | 6, | 5,",
    melody: "1 - - - - 5, 1 - 2 3 - - | 5 - - - - 4 3 - 2 1 - . |
             3 - - - - 1 3 - 4 6 - - | 5 - 4 2 - - - - - . . . |
             1 - - - - 5, 1 - 3 5 - - | 6 - - - - 5 4 - 6 1' - - |
             1' - 7 6 - - 3 - - 4 - - | 5 - - - - - - - - . . .",
};

const B: Section = Section {
    chords: "6, | 7, | 3 | 1 | 4 | 6, | 7, | 1",
    melody: "6 - 1' 6 | 7 - - 4 |
             5 - 7 5 | 5 3 1 . |
             4 - 6 1' | 3' - 1' 6 |
             2' - 1' 7 | 1' - - .",
};

const CALL: Player = player(&HORN, 0, 0.7, 0.15);
const LOW_CALL: Player = player(&HORN, -1, 0.45, -0.3);
const ANVIL: Player = player(&BELL, 0, 0.7, 0.2);

const BASS: Part = player(&BRASS_BASS, -2, 0.7, 0.0)
    .on_chord("1! - . 1 . 1 5 - . 1 . 1? | 1! - . 1 . 1 1' - . 5 . 3");
const CHORDS: Part = player(&PAD, -1, 0.2, 0.0).on_close_chord("1+3+5");
const SPARKS: Part = player(&OUD, 0, 0.26, -0.45).on_chord("1 5,? 1 3 1? 5, 1 5,? 1 5 3? 1");
const DRUMS: Part = player(&WAR_DRUM, -2, 0.7, 0.0)
    .on_tonic("1! . . . . 1? 5 . . 1 . . | 1! . . . . 1? 5 . 5? 1 1? 1");
const STICKS: Part = player(&RIM, 0, 0.3, 0.45).on_tonic(". . 1? 1 . . . . 1? 1 . 1?");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(62.0),
    scale: Scale::MINOR,
    tense_scale: Scale::PHRYGIAN,
    beats_a_minute: 84.0,
    beats_a_bar: 4.0,
    level: 0.189,
    form: &[
        verse(&A, &[CALL], &[BASS, DRUMS, CHORDS]),
        verse(&B, &[CALL, LOW_CALL], &[BASS, DRUMS, STICKS, SPARKS]),
        verse(&A, &[], &[BASS, DRUMS, STICKS, SPARKS]),
        verse(&B, &[ANVIL], &[BASS, CHORDS, STICKS]),
        verse(&A, &[CALL, LOW_CALL], &[BASS, DRUMS, STICKS, SPARKS]),
    ],
    danger: &[
        player(&WAR_DRUM, -1, 0.75, -0.15).on_tonic("1! 1? 1 5, 1? 1 1! 1? 1 5, 5, 5,"),
        player(&STACCATO, 0, 0.5, 0.25).on_chord("1! 1 1 2 1 1 1! 1 1 2 1 7,"),
        player(&JINGLES, 0, 0.2, -0.5).on_tonic("1 1? 1? 1! 1? 1? 1 1? 1? 1! 1? 1"),
    ],
};
