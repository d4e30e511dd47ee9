//! The finale: a march in D major, which each world's instrument leads in turn.

use super::{
    Pitch,
    orchestra::{
        BELL, CELESTA, FLUTE, HAND_DRUM, HARP, HORN, JINGLES, MARIMBA, OUD, PAD, RIM, ROUND_BASS,
        STACCATO, STEEL_PAN, WAR_DRUM, ZITHER,
    },
    props::CYMBAL,
    score::{Part, Player, Scale, Score, Section, player, verse},
};

/// It opens as the title tune does, and this time climbs on.
const A: Section = Section {
    chords: "1 | 5, | 6, | 3 | 4, | 1 | 2 | 5,",
    melody: "3 - 5 - 1' - - 2' | 2' - - 7 5 - - . |
             6 - 1' - 3' - - 2' | 3' - - 7 5 - - . |
             4 - 6 - 1' - 4' - | 3' - - 2' 1' - 5 - |
             6 - 2' - 4' - 3' 1' | 2' - - - - - . .",
};

const B: Section = Section {
    chords: "4, | 5, | 1 | 6, | 4, | 5, | 1 | 1",
    melody: "6 - 6 7 1' - 6 - | 7 - 7 1' 2' - 5 - |
             3' - - 2' 1' - 5 - | 6 - 1' - 3' - - . |
             4' - - 3' 1' - 6 - | 5 - 7 - 2' - 3' 2' |
             1' - - 5 3 - 5 - | 1'! - - - - - . .",
};

const CALL: Player = player(&HORN, 0, 0.66, 0.1);
const LOW_CALL: Player = player(&HORN, -1, 0.4, -0.3);
const SONG: Player = player(&FLUTE, 1, 0.3, -0.15);
const GLEAM: Player = player(&CELESTA, 1, 0.3, 0.4);
const JUNGLE: Player = player(&MARIMBA, 0, 1.05, 0.15);
const DESERT: Player = player(&OUD, 0, 0.75, -0.1);
const FROST: Player = player(&BELL, 0, 0.7, 0.15);
const REEF: Player = player(&STEEL_PAN, 0, 0.9, 0.15);
const TEMPLE: Player = player(&ZITHER, 0, 0.9, -0.1);

const RIPPLE: Part =
    player(&HARP, -1, 0.36, -0.45).on_chord("1 5 1' 3' 5' 3'? 1' 3' 5' 1'' 5'? 3'?");
const CHORDS: Part = player(&PAD, 0, 0.17, 0.0).on_close_chord("1+3+5");
const BASS: Part = player(&ROUND_BASS, -1, 0.6, 0.0).on_chord("1 - 5, - | 1 - 5, 1?");
const MARCH: Part =
    player(&WAR_DRUM, -2, 0.6, 0.0).on_tonic("1! . . . 5 . . 5? | 1! . . . 5 5? 5 5");
const DANCE: Part = player(&HAND_DRUM, -1, 0.42, 0.3).on_tonic("1 . 5? 1? 5 . 1? 5?");
const SLEIGH: Part = player(&JINGLES, 0, 0.1, 0.55).on_tonic(". . 1 . . . 1 1?");
const CRASH: Part = player(&CYMBAL, 4, 0.2, 0.3).on_tonic("1 | . | . | .");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(62.0),
    scale: Scale::MAJOR,
    tense_scale: Scale::MINOR,
    beats_a_minute: 116.0,
    beats_a_bar: 4.0,
    level: 0.162,
    form: &[
        verse(&A, &[CALL, GLEAM], &[RIPPLE, CHORDS, BASS, MARCH, CRASH]),
        verse(&B, &[JUNGLE], &[CHORDS, BASS, DANCE]),
        verse(&A, &[DESERT], &[CHORDS, BASS, DANCE, SLEIGH]),
        verse(&B, &[FROST], &[RIPPLE, CHORDS, BASS, SLEIGH]),
        verse(&A, &[CALL, LOW_CALL], &[CHORDS, BASS, MARCH]),
        verse(&B, &[REEF], &[RIPPLE, BASS, DANCE, SLEIGH]),
        verse(&A, &[TEMPLE], &[CHORDS, BASS]),
        verse(&B, &[CALL, LOW_CALL, SONG, GLEAM], &[RIPPLE, CHORDS, BASS, MARCH, SLEIGH, CRASH]),
    ],
    danger: &[
        player(&WAR_DRUM, -1, 1.0, 0.0).on_tonic("1! . 1 1 1! . 1 5,"),
        player(&STACCATO, -1, 0.6, -0.2).on_chord("1! 1 5 1 1! 1 5 1"),
        player(&RIM, 0, 0.45, 0.3).on_tonic(". 5? 5 . 5? 5? 5 5?"),
    ],
};
