//! The reef tune: a calypso for steel pans, in A major.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        BUBBLE, FLUTE, HAND_DRUM, HARP, PAD, RIM, ROUND_BASS, SHAKER, STACCATO, STEEL_PAN,
        TINE_PIANO, WAR_DRUM,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 4, | 5, | 1 | 6, | 2 | 5, | 1",
    melody: "3 5 . 3 . 1 3 5 | 6 - . 4 . 1 . . |
             2 5 . 2 . 7, 2 4 | 3 - . 1 . 5, . . |
             3 6 . 3 . 1 3 6 | 6 - 5 4 . 2 . 4 |
             5 . 5 4 . 2 7, 2 | 1 . 3 1 . . . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 5, | 3 | 6, | 2 | 3 | 4, | 5,",
    melody: "1' - - 6 - - 4 - | 7 - - 5 - - 2 - |
             5 - - 7 - - 5 3 | 6 - - - - - . . |
             4 - - 6 - - 2' - | 7 - - 5 - - 3 - |
             4 - 6 - 1' - 6 1' | 2' - - 7 5 - . .",
};

const LEAD_STEEL_PAN: Channel = Channel::new(&STEEL_PAN).level(0.9).pan(0.15);
const LOW_STEEL_PAN: Channel = Channel::new(&STEEL_PAN).level(0.45).octave(-1).pan(-0.3);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.58).pan(-0.1);

const PIANO_CHORDS: BackingPart = Channel::new(&TINE_PIANO)
    .level(0.24)
    .octave(-1)
    .pan(-0.35)
    .on_close_chord(". 1+3+5 . 3+5? . 1+3+5 . 3+5? | . 1+3+5 . 3+5? . 1+3+5 1+3+5? .");
const HARP_ARPEGGIO: BackingPart =
    Channel::new(&HARP).level(0.34).octave(-1).pan(-0.45).on_chord("1 5 1' 3' 5' 3'? 1' 5?");
const LOW_CHORDS: BackingPart = Channel::new(&PAD).level(0.16).octave(-1).on_close_chord("1+3+5");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.7).octave(-2).on_chord("1 - . 3 - . 5 - | 1 - . 5 - . 3 1?");
const BONGOS: BackingPart = Channel::new(&HAND_DRUM)
    .level(0.3)
    .pan(0.4)
    .on_tonic("1, . . 5,? . . 1 . 1, . 5,? . 1 . 1? . | 1, . . 5,? . . 1 . 1, . 1 1? 5, . 5,? .");
const SHAKER_BEAT: BackingPart =
    Channel::new(&SHAKER).level(0.1).pan(0.55).on_tonic("1? 1 1? 1 1? 1 1? 1!");
const BUBBLES: BackingPart = Channel::new(&BUBBLE)
    .level(0.2)
    .octave(1)
    .pan(-0.6)
    .on_chord(". . . . . . . . . . . . . . . . | . . . . . . . . . . . . 1? 3? 5 1'");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(69.0),
    scale: MusicalScale::MAJOR,
    tense_scale: MusicalScale::HARMONIC_MINOR,
    beats_per_minute: 112.0,
    beats_per_bar: 4.0,
    level: 0.153,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_STEEL_PAN], &[PIANO_CHORDS, BASS, SHAKER_BEAT, BUBBLES]),
        verse(&A, &[LEAD_STEEL_PAN, LOW_STEEL_PAN], &[PIANO_CHORDS, BASS, BONGOS, SHAKER_BEAT]),
        verse(&B, &[LEAD_FLUTE], &[HARP_ARPEGGIO, LOW_CHORDS, BASS, BONGOS]),
        verse(&A, &[], &[HARP_ARPEGGIO, PIANO_CHORDS, BASS, BONGOS, BUBBLES]),
        verse(&B, &[LEAD_STEEL_PAN], &[HARP_ARPEGGIO, LOW_CHORDS, BASS, SHAKER_BEAT, BUBBLES]),
        verse(&A, &[LEAD_STEEL_PAN, LEAD_FLUTE], &[PIANO_CHORDS, BASS, BONGOS, SHAKER_BEAT]),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM)
            .level(1.05)
            .octave(-2)
            .on_tonic("1! . . 1 1! . 1 . | 1! . . 1 1! . 5 5"),
        Channel::new(&STACCATO).level(0.5).octave(-1).pan(-0.2).on_chord("1! 1 7, 1! 1 7, 1! 2"),
        Channel::new(&RIM).level(0.4).pan(0.3).on_tonic(". . . 1! . . 1 . . . . 1! . 1? 1 1?"),
    ],
};
