//! The notes of the sounds of a Versus match.
//!
//! `note` takes a MIDI pitch and a level, and `sliding` takes semitones and seconds. All other
//! times are in seconds.

use zuma_core::game::AttackKind;

use super::patterns::{arpeggio, clatter};
use crate::audio::{
    cue::VersusSound,
    instruments::{
        BELL, CHIME, CYMBAL, GONG, HORN, MARIMBA, PUFF, RUMBLE, SHATTER, STONE, THUMP, WAR_DRUM,
        WIND, WOBBLE, WOODBLOCK,
    },
    signal::Xorshift,
    timbre::Note,
};

/// `detune` is a small random interval in semitones, so that repeats differ.
pub(super) fn notes(sound: VersusSound, detune: f32, random: &mut Xorshift) -> Vec<Note> {
    match sound {
        VersusSound::Joined => arpeggio(&HORN, &[62.0, 69.0], 0.24, 0.11)
            .map(|note| note.lasting(0.2))
            .chain([WAR_DRUM.note(38.0, 0.3), CHIME.note(93.0, 0.12).delayed(0.11)])
            .collect(),
        VersusSound::RoundBegins => arpeggio(&WAR_DRUM, &[38.0, 38.0, 45.0], 0.3, 0.16)
            .chain([GONG.note(50.0, 0.22), CYMBAL.note(110.0, 0.07)].map(|note| note.delayed(0.48)))
            .collect(),
        VersusSound::Sent => vec![
            THUMP.note(47.0, 0.3),
            WIND.note(72.0 + detune, 0.2).sliding(24.0, 0.45),
            WOBBLE.note(62.0 + detune, 0.16).sliding(19.0, 0.35),
        ],
        VersusSound::Arrived => vec![
            WAR_DRUM.note(41.0, 0.3),
            HORN.note(57.0, 0.18).lasting(0.1),
            HORN.note(58.0, 0.2).delayed(0.13).lasting(0.18),
        ],
        VersusSound::Cancelled => arpeggio(&BELL, &[86.0, 93.0], 0.2, 0.07)
            .chain([SHATTER.note(100.0 + detune, 0.24), STONE.note(94.0, 0.26)])
            .collect(),
        VersusSound::Landed(AttackKind::Balls) => {
            clatter(STONE.note(84.0, 0.28).sliding(-6.0, 0.5), 9, random)
                .chain([THUMP.note(45.0, 0.34)])
                .collect()
        }
        VersusSound::Landed(AttackKind::Stones) => {
            clatter(WOODBLOCK.note(55.0, 0.28).sliding(-5.0, 0.3), 4, random)
                .chain([THUMP.note(38.0, 0.42), PUFF.note(62.0, 0.24)])
                .collect()
        }
        VersusSound::Landed(AttackKind::Surge) => vec![
            WAR_DRUM.note(33.0, 0.36),
            RUMBLE.note(43.0, 0.2).sliding(9.0, 0.8),
            WIND.note(66.0, 0.18).sliding(16.0, 0.7),
        ],
        VersusSound::Knockout => clatter(STONE.note(86.0, 0.22).sliding(-20.0, 0.9), 14, random)
            .chain([WAR_DRUM.note(33.0, 0.36), GONG.note(50.0, 0.24)])
            .collect(),
        VersusSound::TargetAppeared => arpeggio(&WOODBLOCK, &[79.0, 86.0], 0.2, 0.07)
            .chain([CHIME.note(98.0, 0.08).delayed(0.07)])
            .collect(),
        VersusSound::TempoRose => arpeggio(&MARIMBA, &[62.0, 65.0, 69.0, 74.0, 77.0], 0.26, 0.06)
            .chain([WAR_DRUM.note(38.0, 0.3).delayed(0.3)])
            .collect(),
    }
}
