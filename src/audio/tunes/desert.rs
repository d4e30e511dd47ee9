//! The desert tune: an oud, a reed and a frame drum, in Hijaz on E.
//!
//! In the lines, digits are scale degrees, `-` holds, `.` rests and `|` ends a bar.
//! [`notation`](crate::audio::notation) has the other signs.

use crate::audio::{
    composition::{BackingPart, Channel, Composition, MusicSection, MusicalScale, verse},
    instruments::{
        FRAME_DRUM, HAND_DRUM, HARP, JINGLES, OUD, PAD, REED, RIM, ROUND_BASS, STACCATO, WAR_DRUM,
    },
    signal::Pitch,
};

const A: MusicSection = MusicSection {
    chords: "1 | 1 | 2 | 1 | 4, | 7, | 2 | 1",
    melody: "1 - - 2 3 - 4 - 5 - - - 5? 5? 5 - | 6 - 5 - 4 - 3 4 5 - - - - - . . |
             4 - - 5 6 - 4 - 2 - - - 4 - 3 2 | 3 - 2 - 1 - - - - - - - . . . . |
             4 - - 5 6 - 7 - 1' - - - 1'? 1'? 1' - | 7 - 6 - 5 - 6 5 4 - - - - - . . |
             6 - 5 4 2 - 4 - 3 - 2 - 7, - 2 - | 1 - - - 1? 1? 1? 1? 1 - - - . . . .",
};

const B: MusicSection = MusicSection {
    chords: "4, | 4, | 7, | 1 | 2 | 7, | 2 | 1",
    melody: "1' - - - - 7 1' 2' | 1' - 6 - 4 - - . |
             7 - - - - 6 7 1' | 7 6 5 - - - . . |
             6 - - 1' 2' - 1' 6 | 7 - - 6 4 - - . |
             4 5 6 - 4 - 2 - | 3 2 1 - - - . .",
};

const LEAD_OUD: Channel = Channel::new(&OUD).level(0.9).pan(0.15);
const LOW_OUD: Channel = Channel::new(&OUD).level(0.8).octave(-1).pan(0.25);
const LEAD_REED: Channel = Channel::new(&REED).level(0.65).pan(-0.15);

const HARP_ARPEGGIO: BackingPart = Channel::new(&HARP)
    .level(0.36)
    .octave(-1)
    .pan(-0.45)
    .on_chord("1 5 . 1' . 5 3' 5? | 1 5 . 1' . 3' 1' 5?");
const BASS: BackingPart =
    Channel::new(&ROUND_BASS).level(0.5).octave(-1).on_chord("1 - - 1? 5, - 1 .");
const DRONE: BackingPart = Channel::new(&PAD).level(0.2).octave(-1).on_close_chord("1+5");
const DRUM: BackingPart = Channel::new(&FRAME_DRUM)
    .level(0.7)
    .octave(-2)
    .pan(-0.1)
    .on_tonic("1! . . . 1 . . . | 1! . . 1? 1 . . .");
const RIM_SHOTS: BackingPart = Channel::new(&RIM)
    .level(0.32)
    .pan(0.35)
    .on_tonic(". . 5 . 5? 5? 5 . . . 5? 5? 5 . . . | . . 5 . . . 5 . . . 5? 5? 5 . 5? 5?");
const FINGER_CYMBALS: BackingPart =
    Channel::new(&JINGLES).level(0.11).pan(-0.55).on_tonic(". 1? 1 . . 1? 1 1?");

pub(super) const COMPOSITION: Composition = Composition {
    tonic: Pitch(64.0),
    scale: MusicalScale::HIJAZ,
    tense_scale: MusicalScale::LOCRIAN,
    beats_per_minute: 90.0,
    beats_per_bar: 4.0,
    level: 0.166,
    // Each verse: its section, who plays the melody, and the backing parts.
    verses: &[
        verse(&A, &[LEAD_OUD], &[BASS, DRONE, DRUM, RIM_SHOTS]),
        verse(&A, &[LEAD_OUD], &[HARP_ARPEGGIO, BASS, DRUM, RIM_SHOTS, FINGER_CYMBALS]),
        verse(&B, &[LEAD_REED], &[HARP_ARPEGGIO, BASS, DRONE, DRUM, RIM_SHOTS]),
        verse(&B, &[LOW_OUD], &[HARP_ARPEGGIO, DRONE, DRUM, FINGER_CYMBALS]),
        verse(&A, &[LEAD_REED, LOW_OUD], &[BASS, DRUM, RIM_SHOTS, FINGER_CYMBALS]),
    ],
    tension_parts: &[
        Channel::new(&WAR_DRUM)
            .level(0.9)
            .octave(-2)
            .on_tonic("1! . 1 1 1! . 1 . | 1! . 1 1 1! 5 1 5"),
        Channel::new(&STACCATO)
            .level(0.5)
            .octave(-1)
            .pan(-0.2)
            .on_chord("1! 1? 1 1! 1? 1 2 1? 1! 1? 1 1! 1? 1 2 1?"),
        Channel::new(&HAND_DRUM)
            .level(0.4)
            .pan(0.4)
            .on_tonic(". 1? 1 . 1 1? . 1 . 1? 1 . 1 1? 1 1"),
    ],
};
