//! The notes of the hazards' sound effects: stones, ice, fuses, the tide and mirrors.
//!
//! `note` takes a MIDI pitch and a level, and `sliding` takes semitones and seconds. All other
//! times are in seconds.

use super::patterns::clatter;
use crate::audio::{
    cue::HazardSound,
    instruments::{
        BELL, BLAST, BUBBLE, CHIME, PUFF, RUMBLE, SHATTER, STONE, THUMP, WIND, WOODBLOCK,
    },
    signal::Xorshift,
    timbre::Note,
};

/// `detune` is a small random interval in semitones, so that repeats differ.
pub(super) fn notes(sound: HazardSound, detune: f32, random: &mut Xorshift) -> Vec<Note> {
    match sound {
        HazardSound::StoneCrumble => clatter(STONE.note(74.0, 0.28).sliding(-9.0, 0.35), 7, random)
            .chain([THUMP.note(43.0, 0.3), PUFF.note(66.0, 0.25)])
            .collect(),
        HazardSound::IceCrack => vec![
            SHATTER.note(104.0 + detune, 0.26),
            STONE.note(101.0, 0.28),
            STONE.note(105.0 - detune, 0.2).delayed(0.03),
            CHIME.note(100.0, 0.1).delayed(0.06),
        ],
        HazardSound::FuseTick => vec![WOODBLOCK.note(91.0, 0.3), PUFF.note(112.0, 0.1)],
        HazardSound::FuseBlast => {
            clatter(STONE.note(80.0, 0.17).delayed(0.1).sliding(9.0, 0.7), 12, random)
                .chain([BLAST.note(38.0, 0.42), WIND.note(68.0, 0.2).sliding(18.0, 0.6)])
                .collect()
        }
        HazardSound::TideTurn => {
            clatter(BUBBLE.note(70.0, 0.15).delayed(0.1).sliding(12.0, 0.8), 9, random)
                .chain([
                    WIND.note(70.0, 0.2).sliding(20.0, 0.7),
                    RUMBLE.note(50.0, 0.14).lasting(0.5),
                ])
                .collect()
        }
        HazardSound::MirrorBounce => {
            vec![BELL.note(93.0, 0.2), CHIME.note(100.0, 0.16), STONE.note(96.0 + detune, 0.22)]
        }
    }
}
