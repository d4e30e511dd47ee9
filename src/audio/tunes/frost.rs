//! The frost tune: a slow waltz for bells and pads, in F Lydian.

use super::{
    Pitch,
    orchestra::{
        BELL, CELESTA, FLUTE, FRAME_DRUM, JINGLES, PAD, RIM, ROUND_BASS, STACCATO, WAR_DRUM,
    },
    score::{Part, Player, Scale, Score, Section, player, verse},
};

const A: Section = Section {
    chords: "1 | 2 | 1 | 2 | 6, | 3 | 5, | 1",
    melody: "5 - - 3 5 7 | 6 - - - 4 - |
             5 - - 3 1 3 | 2 - - - . . |
             3 - - 6 7 1' | 7 - - - 5 - |
             2' - 7 - 6 7 | 5 - - - . .",
};

const B: Section = Section {
    chords: "6, | 3 | 1 | 5, | 6, | 7, | 2 | 2",
    melody: "1' - 7 - 6 - | 7 - - - 3 - |
             3 5 1' - 7 5 | 2' - - - . . |
             3' - 1' - 6 - | 2' - - 7 4 - |
             6 - 4 - 2 4 | 6 - - - . .",
};

const CHIMES: Player = player(&BELL, 0, 0.75, 0.15);
const GLASS: Player = player(&CELESTA, 1, 0.55, 0.25);
const BREATH: Player = player(&FLUTE, 0, 0.5, -0.1);

const SNOW: Part = player(&CELESTA, 0, 0.24, -0.5).on_chord("1 5 1' 3' 1'? 5? | 1 5 2' 1' 5? 3?");
const CHORDS: Part = player(&PAD, -1, 0.24, 0.0).on_close_chord("1+3+5");
const HALO: Part = player(&PAD, 1, 0.07, 0.0).on_close_chord("3+5");
const BASS: Part = player(&ROUND_BASS, -2, 0.6, 0.0).on_chord("1 - - | 1 - 5?");
const SLEIGH: Part = player(&JINGLES, 0, 0.09, 0.55).on_tonic(". . 1 1? 1 . | . . 1 . 1 1?");
const DRUM: Part = player(&FRAME_DRUM, -2, 0.4, 0.0).on_tonic("1 . . | 1 . 1?");

pub(super) const SCORE: Score = Score {
    tonic: Pitch(65.0),
    scale: Scale::LYDIAN,
    tense_scale: Scale::PHRYGIAN,
    beats_a_minute: 80.0,
    beats_a_bar: 3.0,
    level: 0.198,
    form: &[
        verse(&A, &[CHIMES], &[CHORDS, BASS, SLEIGH]),
        verse(&A, &[GLASS], &[SNOW, CHORDS, BASS, SLEIGH, DRUM]),
        verse(&B, &[CHIMES], &[SNOW, CHORDS, HALO, BASS, DRUM]),
        verse(&A, &[], &[SNOW, CHORDS, HALO, BASS]),
        verse(&B, &[BREATH, GLASS], &[CHORDS, BASS, SLEIGH, DRUM]),
    ],
    danger: &[
        player(&WAR_DRUM, -2, 0.9, 0.0).on_tonic("1! 1? 1 1? 1 1? | 1! 1? 1 1? 5 1"),
        player(&STACCATO, -1, 0.5, -0.2).on_chord("1! 1? 1 1? 2 1? 1 1? 1! 1? 2 1?"),
        player(&RIM, 1, 0.32, 0.4).on_tonic(". 1? 1 . 1! 1? . 1? 1! . 1 1?"),
    ],
};
