//! The sounds of the charms. They come often, so each is short and quiet.
//!
//! `note` takes a MIDI pitch and a level, and `sliding` takes semitones and seconds.

use zuma_core::charm::CharmFamily;

use super::patterns::arpeggio;
use crate::audio::{
    cue::CharmSound,
    instruments::{
        BELL, BLAST, BUBBLE, CELESTA, CHIME, MARIMBA, PUFF, SHATTER, STONE, THUMP, WAR_DRUM,
        WOBBLE, WOODBLOCK,
    },
    timbre::Note,
};

pub(super) fn notes(sound: CharmSound, detune: f32) -> Vec<Note> {
    match sound {
        CharmSound::Acts(family) => motif(family),
        CharmSound::Darts => vec![
            PUFF.note(92.0 + detune, 0.22).sliding(14.0, 0.25),
            BUBBLE.note(84.0 + detune, 0.14).sliding(12.0, 0.2),
        ],
        CharmSound::Push => vec![
            WAR_DRUM.note(43.0 + detune, 0.26),
            PUFF.note(70.0, 0.2).sliding(-12.0, 0.25),
            STONE.note(82.0 + detune, 0.16).delayed(0.08),
        ],
        CharmSound::Stop => arpeggio(&CHIME, &[103.0, 98.0, 96.0], 0.13, 0.05)
            .chain([SHATTER.note(106.0, 0.12)])
            .collect(),
        CharmSound::Burn => {
            vec![PUFF.note(68.0 + detune, 0.36).sliding(16.0, 0.3), BLAST.note(52.0 + detune, 0.16)]
        }
        CharmSound::Paint => arpeggio(&BUBBLE, &[67.0, 74.0, 79.0], 0.26, 0.05).collect(),
    }
}

/// Each family has an instrument and two or three notes of its own, so a build has a sound.
fn motif(family: CharmFamily) -> Vec<Note> {
    match family {
        CharmFamily::Gaps => arpeggio(&CHIME, &[86.0, 98.0], 0.16, 0.09).collect(),
        CharmFamily::Chains => arpeggio(&MARIMBA, &[67.0, 72.0, 76.0], 0.2, 0.05).collect(),
        CharmFamily::Colours => arpeggio(&CELESTA, &[88.0, 84.0, 91.0], 0.13, 0.06).collect(),
        CharmFamily::Powers => arpeggio(&BELL, &[79.0, 86.0], 0.14, 0.07).collect(),
        CharmFamily::Shooter => arpeggio(&WOODBLOCK, &[81.0, 88.0], 0.24, 0.06).collect(),
        CharmFamily::Risk => arpeggio(&MARIMBA, &[57.0, 63.0], 0.26, 0.08).collect(),
        CharmFamily::Burden => {
            vec![THUMP.note(45.0, 0.3), WOBBLE.note(57.0, 0.18).sliding(-5.0, 0.25)]
        }
    }
}
