//! The finale: a march in D major, which each world's instrument leads in turn.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        BELL, CELESTA, CYMBAL, FLUTE, HAND_DRUM, HARP, HORN, JINGLES, MARIMBA, OUD, PAD, RIM,
        ROUND_BASS, STACCATO, STEEL_PAN, WAR_DRUM, ZITHER,
    },
    signal::Pitch,
};

/// Opens with the title tune's first bar, and then climbs higher.
const A: MusicSection = MusicSection {
    chords: "1 | 5, | 6, | 3 | 4, | 1 | 2 | 5,",
    melody: "3 - 5 - 1' - - 2' | 2' - - 7 5 - - . |
             6 - 1' - 3' - - 2' | 3' - - 7 5 - - . |
             4 - 6 - 1' - 4' - | 3' - - 2' 1' - 5 - |
             6 - 2' - 4' - 3' 1' | 2' - - - - - . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 5, | 1 | 6, | 4, | 5, | 1 | 1",
    melody: "6 - 6 7 1' - 6 - | 7 - 7 1' 2' - 5 - |
             3' - - 2' 1' - 5 - | 6 - 1' - 3' - - . |
             4' - - 3' 1' - 6 - | 5 - 7 - 2' - 3' 2' |
             1' - - 5 3 - 5 - | 1'! - - - - - . .",
};

const LEAD_HORN: Channel = Channel::new(&HORN).level(0.66).pan(0.1);
const LOW_HORN: Channel = Channel::new(&HORN).level(0.4).octave(-1).pan(-0.3);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.3).octave(1).pan(-0.15);
const LEAD_CELESTA: Channel = Channel::new(&CELESTA).level(0.3).octave(1).pan(0.4);
const JUNGLE_LEAD: Channel = Channel::new(&MARIMBA).level(1.05).pan(0.15);
const DESERT_LEAD: Channel = Channel::new(&OUD).level(0.75).pan(-0.1);
const FROST_LEAD: Channel = Channel::new(&BELL).level(0.7).pan(0.15);
const REEF_LEAD: Channel = Channel::new(&STEEL_PAN).level(0.9).pan(0.15);
const TEMPLE_LEAD: Channel = Channel::new(&ZITHER).level(0.9).pan(-0.1);

const HARP_ARPEGGIO: BackingPart = Channel::new(&HARP)
    .level(0.36)
    .octave(-1)
    .pan(-0.45)
    .on_chord("1 5 1' 3' 5' 3'? 1' 3' 5' 1'' 5'? 3'?");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.17).on_close_chord("1+3+5");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.6).octave(-1).on_chord("1 - 5, - | 1 - 5, 1?");
const MARCH_DRUMS: BackingPart =
    Channel::new(&WAR_DRUM).level(0.6).octave(-2).on_tonic("1! . . . 5 . . 5? | 1! . . . 5 5? 5 5");
const DANCE_DRUMS: BackingPart =
    Channel::new(&HAND_DRUM).level(0.42).octave(-1).pan(0.3).on_tonic("1 . 5? 1? 5 . 1? 5?");
const SLEIGH_BELLS: BackingPart =
    Channel::new(&JINGLES).level(0.1).pan(0.55).on_tonic(". . 1 . . . 1 1?");
const CYMBAL_CRASH: BackingPart =
    Channel::new(&CYMBAL).level(0.2).octave(4).pan(0.3).on_tonic("1 | . | . | .");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(62.0),
    scale: MusicalScale::MAJOR,
    tense_scale: MusicalScale::MINOR,
    beats_per_minute: 116.0,
    beats_per_bar: 4.0,
    level: 0.162,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(
            &A,
            &[LEAD_HORN, LEAD_CELESTA],
            &[HARP_ARPEGGIO, CHORDS, BASS, MARCH_DRUMS, CYMBAL_CRASH],
        ),
        verse(&B, &[JUNGLE_LEAD], &[CHORDS, BASS, DANCE_DRUMS]),
        verse(&A, &[DESERT_LEAD], &[CHORDS, BASS, DANCE_DRUMS, SLEIGH_BELLS]),
        verse(&B, &[FROST_LEAD], &[HARP_ARPEGGIO, CHORDS, BASS, SLEIGH_BELLS]),
        verse(&A, &[LEAD_HORN, LOW_HORN], &[CHORDS, BASS, MARCH_DRUMS]),
        verse(&B, &[REEF_LEAD], &[HARP_ARPEGGIO, BASS, DANCE_DRUMS, SLEIGH_BELLS]),
        verse(&A, &[TEMPLE_LEAD], &[CHORDS, BASS]),
        verse(
            &B,
            &[LEAD_HORN, LOW_HORN, LEAD_FLUTE, LEAD_CELESTA],
            &[HARP_ARPEGGIO, CHORDS, BASS, MARCH_DRUMS, SLEIGH_BELLS, CYMBAL_CRASH],
        ),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(1.0).octave(-1).on_tonic("1! . 1 1 1! . 1 5,"),
        Channel::new(&STACCATO).level(0.6).octave(-1).pan(-0.2).on_chord("1! 1 5 1 1! 1 5 1"),
        Channel::new(&RIM).level(0.45).pan(0.3).on_tonic(". 5? 5 . 5? 5? 5 5?"),
    ],
};
