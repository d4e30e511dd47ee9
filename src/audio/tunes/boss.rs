//! The bosses' tune: horns over a driving bass and war drums, in C harmonic minor.

use super::{
    Pitch,
    orchestra::{BELL, BRASS_BASS, HORN, JINGLES, MARIMBA, PAD, REED, RIM, STACCATO, WAR_DRUM},
    props::{CYMBAL, GONG},
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 1 | 6, | 5, | 1 | 4, | 6, | 5,",
    melody: "1! - - 1 - - 5 - | 6 5 - 3 - - 2 1 |
             3! - - 3 - - 6 - | 5 - - 4 2 - 7, - |
             1! - - 1 - - 5 - | 6 - - 1' - - 6 4 |
             1' - - 6 - - 3 6 | 5! - - - 7 - 2' -",
};

const B: Section = Section {
    chords: "4, | 1 | 4, | 5, | 6, | 4, | 2 | 5,",
    melody: "1' - - - 6 - 4 - | 5 - - - 3 - 1 - |
             4 - 6 - 1' - 2' 1' | 7 - - - 5 - . . |
             3' - - - 1' - 6 - | 1' - - - 6 - 4 - |
             2 - 4 - 6 - 2' - | 7! . 7! . 7! - . .",
};

/// The two circle each other.
const C: Section = Section {
    chords: "1 | 1 | 6, | 6, | 4, | 4, | 5, | 5,",
    melody: "5 . . 5 6 5 . . | 3 . . 3 4 3 2 1 |
             6 . . 6 7 6 . . | 3 . . 3 4 3 1 6, |
             1' . . 1' 2' 1' . . | 6 . . 6 1' 6 5 4 |
             5 7, 2 5 7 2 5 7 | 2'! . 7! . 5! . . .",
};

const CALL: Player = player(&HORN, 0, 0.72, 0.15);
const LOW_CALL: Player = player(&HORN, -1, 0.42, -0.3);
const TAUNT: Player = player(&REED, 1, 0.5, -0.15);
const BONES: Player = player(&MARIMBA, 1, 0.85, 0.2);
const TOLL: Player = player(&BELL, 1, 0.3, 0.4);

const BASS: Part =
    player(&BRASS_BASS, -2, 0.7, 0.0).on_chord("1! 1 . 1! 1 . 1' 1 | 1! 1 . 1! 1 . 5 3");
const STRINGS: Part =
    player(&STACCATO, 0, 0.26, -0.45).on_chord("1! 1? 5, 1? 3 1? 5, 1? 1! 1? 5, 1? 3 1? 5 3?");
const CHORDS: Part = player(&PAD, 0, 0.16, 0.0).on_close_chord("1+3+5");
const DRUMS: Part = player(&WAR_DRUM, -2, 0.72, 0.0)
    .on_tonic("1! . . 1 . . 5 . | 1! . . 1 . . 5 5? | 1! . . 1 . . 5 . | 1! . 1' 1' 5 5 1 1");
const STICKS: Part =
    player(&RIM, 0, 0.34, 0.4).on_tonic(". . 1! . . 1? 1! . | . . 1! . 1? . 1! 1?");
const CRASH: Part = player(&CYMBAL, 4, 0.22, 0.3).on_tonic("1 | . | . | .");
const OMEN: Part = player(&GONG, -1, 0.5, 0.0).on_tonic("1 | .");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(60.0),
    scale: Scale::HARMONIC_MINOR,
    tense_scale: Scale::PHRYGIAN,
    beats_a_minute: 132.0,
    beats_a_bar: 4.0,
    level: 0.18,
    form: &[
        verse(&A, &[CALL], &[BASS, DRUMS, CRASH]),
        verse(&A, &[CALL, LOW_CALL], &[BASS, DRUMS, STICKS, STRINGS]),
        verse(&B, &[CALL, TOLL], &[BASS, DRUMS, CHORDS, STRINGS, CRASH]),
        verse(&C, &[BONES], &[BASS, STICKS, OMEN]),
        verse(&C, &[TAUNT, BONES], &[BASS, DRUMS, STICKS, CHORDS]),
        verse(&B, &[TAUNT, LOW_CALL], &[BASS, DRUMS, STICKS, STRINGS]),
        verse(&A, &[CALL, LOW_CALL, TOLL], &[BASS, DRUMS, STICKS, STRINGS, CRASH]),
    ],
    danger: &[
        player(&WAR_DRUM, -1, 0.8, -0.15).on_tonic("1! 1? 1 1! 1? 1 5,! 5,"),
        player(&STACCATO, 1, 0.42, 0.25).on_chord("1! 2 1 1! 2 1 2! 1"),
        player(&JINGLES, 0, 0.2, -0.5).on_tonic("1! 1? 1 1? 1! 1? 1 1"),
    ],
};
