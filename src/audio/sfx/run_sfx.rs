//! The notes of the sounds on an Expedition's screens.
//!
//! `note` takes a MIDI pitch and a level, and `sliding` takes semitones and seconds. All other
//! times are in seconds.

use super::patterns::{arpeggio, clatter};
use crate::audio::{
    cue::RunSound,
    instruments::{
        BELL, BUBBLE, CELESTA, CHIME, GONG, HEARTBEAT, MARIMBA, PUFF, SHATTER, STONE, THUMP,
        WOODBLOCK,
    },
    signal::Xorshift,
    timbre::Note,
};

/// `detune` is a small random interval in semitones, so that repeats differ.
pub(super) fn notes(sound: RunSound, detune: f32, random: &mut Xorshift) -> Vec<Note> {
    match sound {
        RunSound::Deal => vec![
            PUFF.note(98.0 + 3.0 * detune, 0.24).sliding(12.0, 0.12),
            WOODBLOCK.note(72.0 + detune, 0.2).delayed(0.2),
        ],
        // The knock comes as the gain lands in the status bar.
        RunSound::Take => arpeggio(&CELESTA, &[72.0, 79.0, 84.0, 88.0], 0.2, 0.07)
            .chain([STONE.note(86.0, 0.3), CHIME.note(96.0, 0.16)].map(|note| note.delayed(0.34)))
            .collect(),
        RunSound::GiveUp => {
            vec![PUFF.note(84.0, 0.22).sliding(-18.0, 0.35), MARIMBA.note(55.0, 0.26).delayed(0.08)]
        }
        RunSound::GemSpent => {
            vec![CHIME.note(96.0 + 2.0 * detune, 0.12), STONE.note(99.0 - detune, 0.14)]
        }
        RunSound::Refuse => vec![
            WOODBLOCK.note(55.0, 0.32),
            THUMP.note(45.0, 0.22),
            WOODBLOCK.note(52.0, 0.3).delayed(0.11),
        ],
        RunSound::Footsteps => {
            clatter(WOODBLOCK.note(88.0, 0.2).lasting(0.55), 9, random).collect()
        }
        RunSound::LifeLost => vec![
            HEARTBEAT.note(40.0, 0.45),
            SHATTER.note(90.0, 0.22),
            BUBBLE.note(67.0, 0.3).delayed(0.08).sliding(-14.0, 0.3),
        ],
        RunSound::ShopBell => arpeggio(&BELL, &[91.0, 88.0, 91.0, 88.0], 0.14, 0.09).collect(),
        RunSound::Gong => arpeggio(&CHIME, &[81.0, 88.0, 93.0], 0.09, 0.22)
            .chain([GONG.note(52.0, 0.26)])
            .collect(),
    }
}
