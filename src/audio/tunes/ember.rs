//! The ember tune: low drums, a brassy bass and horns, in D minor and 12/8.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{BELL, BRASS_BASS, HORN, JINGLES, OUD, PAD, RIM, STACCATO, WAR_DRUM},
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 1 | 6, | 7, | 1 | 4 | 6, | 5,",
    melody: "1 - - - - 5, 1 - 2 3 - - | 5 - - - - 4 3 - 2 1 - . |
             3 - - - - 1 3 - 4 6 - - | 5 - 4 2 - - - - - . . . |
             1 - - - - 5, 1 - 3 5 - - | 6 - - - - 5 4 - 6 1' - - |
             1' - 7 6 - - 3 - - 4 - - | 5 - - - - - - - - . . .",
};

const B: MusicSection = MusicSection {
    chords: "6, | 7, | 3 | 1 | 4 | 6, | 7, | 1",
    melody: "6 - 1' 6 | 7 - - 4 |
             5 - 7 5 | 5 3 1 . |
             4 - 6 1' | 3' - 1' 6 |
             2' - 1' 7 | 1' - - .",
};

const LEAD_HORN: Channel = Channel::new(&HORN).level(0.7).pan(0.15);
const LOW_HORN: Channel = Channel::new(&HORN).level(0.45).octave(-1).pan(-0.3);
const LEAD_BELL: Channel = Channel::new(&BELL).level(0.7).pan(0.2);

const BASS: BackingPart = Channel::new(&BRASS_BASS)
    .level(0.7)
    .octave(-2)
    .on_chord("1! - . 1 . 1 5 - . 1 . 1? | 1! - . 1 . 1 1' - . 5 . 3");
const CHORDS: BackingPart = Channel::new(&PAD).level(0.2).octave(-1).on_close_chord("1+3+5");
const OUD_ARPEGGIO: BackingPart =
    Channel::new(&OUD).level(0.26).pan(-0.45).on_chord("1 5,? 1 3 1? 5, 1 5,? 1 5 3? 1");
const DRUMS: BackingPart = Channel::new(&WAR_DRUM)
    .level(0.7)
    .octave(-2)
    .on_tonic("1! . . . . 1? 5 . . 1 . . | 1! . . . . 1? 5 . 5? 1 1? 1");
const RIM_SHOTS: BackingPart =
    Channel::new(&RIM).level(0.3).pan(0.45).on_tonic(". . 1? 1 . . . . 1? 1 . 1?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(62.0),
    scale: MusicalScale::MINOR,
    tense_scale: MusicalScale::PHRYGIAN,
    beats_per_minute: 84.0,
    beats_per_bar: 4.0,
    level: 0.189,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_HORN], &[BASS, DRUMS, CHORDS]),
        verse(&B, &[LEAD_HORN, LOW_HORN], &[BASS, DRUMS, RIM_SHOTS, OUD_ARPEGGIO]),
        verse(&A, &[], &[BASS, DRUMS, RIM_SHOTS, OUD_ARPEGGIO]),
        verse(&B, &[LEAD_BELL], &[BASS, CHORDS, RIM_SHOTS]),
        verse(&A, &[LEAD_HORN, LOW_HORN], &[BASS, DRUMS, RIM_SHOTS, OUD_ARPEGGIO]),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM)
            .level(0.75)
            .octave(-1)
            .pan(-0.15)
            .on_tonic("1! 1? 1 5, 1? 1 1! 1? 1 5, 5, 5,"),
        Channel::new(&STACCATO).level(0.5).pan(0.25).on_chord("1! 1 1 2 1 1 1! 1 1 2 1 7,"),
        Channel::new(&JINGLES).level(0.2).pan(-0.5).on_tonic("1 1? 1? 1! 1? 1? 1 1? 1? 1! 1? 1"),
    ],
};
