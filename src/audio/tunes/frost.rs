//! The frost tune: a slow waltz for bells and pads, in F Lydian.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        BELL, CELESTA, FLUTE, FRAME_DRUM, JINGLES, PAD, RIM, ROUND_BASS, STACCATO, WAR_DRUM,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 2 | 1 | 2 | 6, | 3 | 5, | 1",
    melody: "5 - - 3 5 7 | 6 - - - 4 - |
             5 - - 3 1 3 | 2 - - - . . |
             3 - - 6 7 1' | 7 - - - 5 - |
             2' - 7 - 6 7 | 5 - - - . .",
};

const B: MusicSection = MusicSection {
    chords: "6, | 3 | 1 | 5, | 6, | 7, | 2 | 2",
    melody: "1' - 7 - 6 - | 7 - - - 3 - |
             3 5 1' - 7 5 | 2' - - - . . |
             3' - 1' - 6 - | 2' - - 7 4 - |
             6 - 4 - 2 4 | 6 - - - . .",
};

const LEAD_BELL: Channel = Channel::new(&BELL).level(0.75).pan(0.15);
const LEAD_CELESTA: Channel = Channel::new(&CELESTA).level(0.55).octave(1).pan(0.25);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.5).pan(-0.1);

const CELESTA_ARPEGGIO: BackingPart =
    Channel::new(&CELESTA).level(0.24).pan(-0.5).on_chord("1 5 1' 3' 1'? 5? | 1 5 2' 1' 5? 3?");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.24).octave(-1).on_close_chord("1+3+5");
const HIGH_CHORDS: BackingPart = Channel::new(&PAD).level(0.07).octave(1).on_close_chord("3+5");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.6).octave(-2).on_chord("1 - - | 1 - 5?");
const SLEIGH_BELLS: BackingPart =
    Channel::new(&JINGLES).level(0.09).pan(0.55).on_tonic(". . 1 1? 1 . | . . 1 . 1 1?");
const DRUM: BackingPart =
    Channel::new(&FRAME_DRUM).level(0.4).octave(-2).on_tonic("1 . . | 1 . 1?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(65.0),
    scale: MusicalScale::LYDIAN,
    tense_scale: MusicalScale::PHRYGIAN,
    beats_per_minute: 80.0,
    beats_per_bar: 3.0,
    level: 0.198,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_BELL], &[CHORDS, BASS, SLEIGH_BELLS]),
        verse(&A, &[LEAD_CELESTA], &[CELESTA_ARPEGGIO, CHORDS, BASS, SLEIGH_BELLS, DRUM]),
        verse(&B, &[LEAD_BELL], &[CELESTA_ARPEGGIO, CHORDS, HIGH_CHORDS, BASS, DRUM]),
        verse(&A, &[], &[CELESTA_ARPEGGIO, CHORDS, HIGH_CHORDS, BASS]),
        verse(&B, &[LEAD_FLUTE, LEAD_CELESTA], &[CHORDS, BASS, SLEIGH_BELLS, DRUM]),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(0.9).octave(-2).on_tonic("1! 1? 1 1? 1 1? | 1! 1? 1 1? 5 1"),
        Channel::new(&STACCATO)
            .level(0.5)
            .octave(-1)
            .pan(-0.2)
            .on_chord("1! 1? 1 1? 2 1? 1 1? 1! 1? 2 1?"),
        Channel::new(&RIM).level(0.32).octave(1).pan(0.4).on_tonic(". 1? 1 . 1! 1? . 1? 1! . 1 1?"),
    ],
};
