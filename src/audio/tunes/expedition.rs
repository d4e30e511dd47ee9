//! Expedition's tune, for its camp and its maps: a walking song in E Dorian, in 6/8.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        CELESTA, FLUTE, FRAME_DRUM, HARP, HORN, OUD, PAD, RIM, ROUND_BASS, SHAKER, STACCATO,
        WAR_DRUM, ZITHER,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 7, | 4, | 1 | 3 | 7, | 4, | 5,",
    melody: "1 - 3 5 - 5 | 4 - 2 7, - . |
             1 - 4 6 - 5 | 5 - - 3 - . |
             3 - 5 7 - 1' | 2' - 7 4 - . |
             6 - 5 4 - 3 | 2 - - - - .",
};

/// Answers the first section, and comes home to the tonic.
const B: MusicSection = MusicSection {
    chords: "1 | 7, | 4, | 1 | 3 | 4, | 7, | 1",
    melody: "1 - 3 5 - 1' | 7 - 4 2 - . |
             4 - 6 1' - 2' | 3' - - 1' - . |
             7 - 5 3 - 5 | 6 - 4 1 - 3 |
             4 - 2 7, - 2 | 1 - - - - .",
};

/// The view from a pass: longer notes, in the relative major.
const C: MusicSection = MusicSection {
    chords: "3 | 7, | 4, | 4, | 3 | 7, | 2 | 5,",
    melody: "7 - - 3' - - | 2' - - - 1' 7 |
             1' - - 6 - - | 4 - - - 5 6 |
             7 - - 3' - - | 4' - - 2' - 7 |
             2' - - 6 - 4 | 5 - - - - .",
};

const LEAD_ZITHER: Channel = Channel::new(&ZITHER).level(0.85).pan(-0.1);
const LEAD_FLUTE: Channel = Channel::new(&FLUTE).level(0.7).pan(0.1);
const LEAD_HORN: Channel = Channel::new(&HORN).level(0.58).pan(-0.1);
const LEAD_CELESTA: Channel = Channel::new(&CELESTA).level(0.26).octave(1).pan(0.4);

const LUTE_STRUM: BackingPart =
    Channel::new(&OUD).level(0.24).octave(-1).pan(0.35).on_chord("1 . 3+5? 5, . 3+5?");
const HARP_ARPEGGIO: BackingPart =
    Channel::new(&HARP).level(0.4).octave(-1).pan(-0.4).on_chord("1 5 1' 3' 1' 5?");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.16).on_close_chord("1+3+5");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.55).octave(-1).on_chord("1 - . 5, - . | 1 - . 5, - 1?");
const FOOTSTEPS: BackingPart = Channel::new(&FRAME_DRUM)
    .level(0.45)
    .octave(-2)
    .pan(0.2)
    .on_tonic("1 . . 5 . 5? | 1 . 1? 5 . .");
const SHAKER_BEAT: BackingPart =
    Channel::new(&SHAKER).level(0.1).pan(-0.5).on_tonic("5 . 5? 5 5? 5?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(64.0),
    scale: MusicalScale::DORIAN,
    tense_scale: MusicalScale::PHRYGIAN,
    beats_per_minute: 66.0,
    beats_per_bar: 2.0,
    level: 0.155,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_ZITHER], &[HARP_ARPEGGIO, BASS, CHORDS]),
        verse(&B, &[LEAD_ZITHER], &[HARP_ARPEGGIO, BASS, CHORDS, FOOTSTEPS]),
        verse(&A, &[LEAD_FLUTE], &[LUTE_STRUM, BASS, FOOTSTEPS, SHAKER_BEAT]),
        verse(&B, &[LEAD_FLUTE, LEAD_CELESTA], &[LUTE_STRUM, BASS, FOOTSTEPS, SHAKER_BEAT]),
        verse(&C, &[LEAD_HORN], &[HARP_ARPEGGIO, BASS, CHORDS, FOOTSTEPS]),
        verse(&A, &[], &[HARP_ARPEGGIO, LUTE_STRUM, BASS, SHAKER_BEAT]),
        verse(&C, &[LEAD_FLUTE, LEAD_CELESTA], &[HARP_ARPEGGIO, BASS, CHORDS]),
        verse(&B, &[LEAD_HORN, LEAD_CELESTA], &[LUTE_STRUM, BASS, CHORDS, FOOTSTEPS, SHAKER_BEAT]),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM).level(1.1).octave(-2).on_tonic("1! . 1 1! . 5?"),
        Channel::new(&STACCATO).level(0.55).octave(-1).pan(-0.2).on_chord("1! 1 1 1! 5 1"),
        Channel::new(&RIM).level(0.45).pan(0.3).on_tonic(". 5? 5 . 5? 5"),
    ],
};
