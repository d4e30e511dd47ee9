//! The title tune: a flute over a harp, in C major.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        CELESTA, FLUTE, HAND_DRUM, HARP, HORN, KALIMBA, PAD, RIM, ROUND_BASS, SHAKER, STACCATO,
        WAR_DRUM,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 5, | 6, | 4, | 1 | 4, | 2 | 5,",
    melody: "3 - 5 - 1' - - 2' | 7 - 5 - 2 - - . |
             1 - 3 - 6 - 7 1' | 6 - - - 4 - . . |
             3 - 5 - 1' - 2' 3' | 4' - 3' - 1' - 6 - |
             2' - - 1' 6 - 4 6 | 5 - - - - - . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 5, | 3 | 6, | 4, | 2 | 5, | 1",
    melody: "6 - - 1' 3' - 1' - | 2' - - 7 5 - - . |
             5 - - 7 2' - 7 - | 1' - 7 6 3 - - . |
             4 5 6 - 1' - 6 - | 4' - - 3' 2' - 6 - |
             7 - 1' - 2' - 7 - | 1' - - - - - . .",
};

const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.8).pan(0.1);
const LEAD_KALIMBA: Channel = Channel::new(&KALIMBA).level(0.8).octave(1).pan(0.15);
const LEAD_HORN: Channel = Channel::new(&HORN).level(0.6).pan(-0.1);
const LEAD_CELESTA: Channel = Channel::new(&CELESTA).level(0.3).octave(1).pan(0.4);

const HARP_ARPEGGIO: BackingPart = Channel::new(&HARP)
    .level(0.42)
    .octave(-1)
    .pan(-0.4)
    .on_chord("1 5 1' 3' 5' 3' 1' 5? | 1 5 1' 2' 3' 5' 3' 1'?");
const BASS: BackingPart = Channel::new(&ROUND_BASS)
    .level(0.55)
    .octave(-1)
    .on_chord("1 - - 1? 5, - - . | 1 - - 1? 5, - 1 -");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.17).on_close_chord("1+3+5");
const DRUM: BackingPart = Channel::new(&HAND_DRUM)
    .level(0.42)
    .octave(-1)
    .pan(0.3)
    .on_tonic("1 . . 1? 5 . 1? . | 1 . . 1? 5 . 5? 5?");
const SHAKER_BEAT: BackingPart =
    Channel::new(&SHAKER).level(0.12).pan(-0.5).on_tonic(". 5? 5 5? . 5? 5 5?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(60.0),
    scale: MusicalScale::MAJOR,
    tense_scale: MusicalScale::MINOR,
    beats_per_minute: 96.0,
    beats_per_bar: 4.0,
    level: 0.166,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_FLUTE], &[HARP_ARPEGGIO, BASS, CHORDS]),
        verse(&A, &[LEAD_KALIMBA], &[HARP_ARPEGGIO, BASS, DRUM, SHAKER_BEAT]),
        verse(&B, &[LEAD_FLUTE, LEAD_CELESTA], &[HARP_ARPEGGIO, BASS, CHORDS, DRUM, SHAKER_BEAT]),
        verse(&A, &[LEAD_HORN, LEAD_CELESTA], &[HARP_ARPEGGIO, BASS, CHORDS, DRUM, SHAKER_BEAT]),
        verse(&B, &[LEAD_KALIMBA], &[BASS, CHORDS]),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(1.1).octave(-2).on_tonic("1! . . 1 1! . 1 5?"),
        Channel::new(&STACCATO).level(0.55).octave(-1).pan(-0.2).on_chord("1! 1 1 1! 1 1 5 1"),
        Channel::new(&RIM).level(0.45).pan(0.3).on_tonic(". 5? 5 . 5? 5? 5 5?"),
    ],
};
