//! The notes of a boss fight's sound effects.
//!
//! `note` takes a MIDI pitch and a level, and `sliding` takes semitones and seconds. All other
//! times are in seconds. `arpeggio` takes pitches, a level and the gap between notes.

use zuma_core::level::Attack;

use super::patterns::{arpeggio, clatter};
use crate::audio::{
    cue::{BossSound, RoarPitch},
    instruments::{
        BELL, BLAST, BRASS_BASS, BUBBLE, CELESTA, CHIME, GONG, HORN, PUFF, REED, REVERSED_CHIME,
        RUMBLE, SHATTER, STONE, THUMP, WAR_DRUM, WIND, WOBBLE,
    },
    signal::Xorshift,
    timbre::Note,
};

/// `detune` is a small random interval in semitones, so that repeats differ.
pub(super) fn notes(sound: BossSound, detune: f32, random: &mut Xorshift) -> Vec<Note> {
    match sound {
        BossSound::Roar(voice) => {
            let pitch = match voice {
                RoarPitch::High => 70.0,
                RoarPitch::Middle => 57.0,
                RoarPitch::Low => 44.0,
            };
            vec![
                // Two voices a semitone apart growl against each other.
                WOBBLE.note(pitch, 0.26).sliding(-7.0, 0.9).panned(-0.2),
                WOBBLE.note(pitch + 1.0, 0.22).sliding(-8.0, 0.9).panned(0.2),
                RUMBLE.note(pitch + 5.0, 0.2).sliding(-9.0, 0.7),
                WAR_DRUM.note(33.0, 0.4),
                GONG.note(48.0, 0.18),
            ]
        }
        BossSound::AttackWarning => [0.0, 0.2]
            .into_iter()
            .flat_map(|delay| {
                [REED.note(75.0, 0.2).sliding(3.0, 0.12), BRASS_BASS.note(51.0, 0.2).lasting(0.12)]
                    .map(|note| note.delayed(delay))
            })
            .collect(),
        BossSound::AttackLands(attack) => attack_lands(attack, random),
        BossSound::AttackStopped => arpeggio(&CELESTA, &[79.0, 84.0, 91.0], 0.2, 0.06)
            .chain([SHATTER.note(100.0, 0.14)])
            .collect(),
        BossSound::Fury => arpeggio(&WAR_DRUM, &[33.0, 33.0, 36.0, 40.0], 0.3, 0.11)
            .chain([BRASS_BASS.note(48.0, 0.2).sliding(7.0, 0.45).lasting(0.5)])
            .collect(),
        BossSound::Hurt => vec![
            BLAST.note(41.0, 0.36),
            SHATTER.note(92.0, 0.22),
            WOBBLE.note(79.0 + detune, 0.26).delayed(0.05).sliding(-14.0, 0.35),
            BELL.note(84.0, 0.2),
        ],
        BossSound::Wound => vec![
            THUMP.note(50.0, 0.45),
            WOBBLE.note(74.0 + detune, 0.22).sliding(-7.0, 0.16),
            CELESTA.note(79.0, 0.2),
        ],
        BossSound::Deflect => vec![GONG.note(81.0 + detune, 0.13), STONE.note(98.0, 0.3)],
        BossSound::Heal => {
            arpeggio(&REVERSED_CHIME, &[63.0, 66.0, 69.0, 72.0], 0.26, 0.1).collect()
        }
        BossSound::Dig => clatter(STONE.note(68.0, 0.16).sliding(-4.0, 0.5), 9, random)
            .chain([RUMBLE.note(46.0, 0.24).lasting(0.4)])
            .collect(),
        BossSound::Flap => arpeggio(&PUFF, &[62.0, 65.0, 67.0], 0.32, 0.15).collect(),
        BossSound::InkCleared => arpeggio(&BUBBLE, &[62.0, 69.0, 74.0, 81.0], 0.26, 0.04)
            .chain([PUFF.note(78.0, 0.2)])
            .collect(),
        BossSound::Defeat => vec![
            WOBBLE.note(81.0, 0.24).sliding(-30.0, 1.5),
            HORN.note(69.0, 0.14).sliding(-17.0, 1.5),
            RUMBLE.note(40.0, 0.2).sliding(10.0, 1.4),
        ],
    }
}

fn attack_lands(attack: Attack, random: &mut Xorshift) -> Vec<Note> {
    match attack {
        Attack::Web => vec![
            PUFF.note(100.0, 0.3).sliding(-26.0, 0.14),
            BUBBLE.note(55.0, 0.4).sliding(-9.0, 0.15),
        ],
        Attack::Stone => clatter(STONE.note(62.0, 0.32).sliding(8.0, 0.2), 5, random)
            .chain([THUMP.note(38.0, 0.45)])
            .collect(),
        Attack::Frost => arpeggio(&CHIME, &[105.0, 101.0, 98.0, 93.0, 89.0], 0.15, 0.045)
            .chain([SHATTER.note(108.0, 0.16)])
            .collect(),
        Attack::Fuse => vec![BLAST.note(50.0, 0.24), WIND.note(110.0, 0.14).lasting(0.5)],
        Attack::Ink => clatter(BUBBLE.note(55.0, 0.34).sliding(-7.0, 0.3), 6, random)
            .chain([THUMP.note(40.0, 0.35)])
            .collect(),
    }
}
