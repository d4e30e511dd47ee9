//! The effects of the worlds' rules and of the bosses, written as those in `effects` are.

use zuma_core::level::Attack;

use super::{
    cue::{BossSound, RuleSound},
    effects::{clatter, run},
    instrument::Note,
    orchestra::{BELL, BRASS_BASS, CELESTA, HORN, REED, WAR_DRUM, WOODBLOCK},
    props::{
        BACKWARDS, BLAST, BUBBLE, GLINT, GONG, PUFF, RUMBLE, SHATTER, STONE, THUMP, WARP, WIND,
    },
    signal::Random,
};

pub(super) fn rule(sound: RuleSound, drift: f32, random: &mut Random) -> Vec<Note> {
    match sound {
        RuleSound::Crumble => clatter(STONE.note(74.0, 0.28).sliding(-9.0, 0.35), 7, random)
            .chain([THUMP.note(43.0, 0.3), PUFF.note(66.0, 0.25)])
            .collect(),
        RuleSound::Crack => vec![
            SHATTER.note(104.0 + drift, 0.26),
            STONE.note(101.0, 0.28),
            STONE.note(105.0 - drift, 0.2).after(0.03),
            GLINT.note(100.0, 0.1).after(0.06),
        ],
        RuleSound::Tick => vec![WOODBLOCK.note(91.0, 0.3), PUFF.note(112.0, 0.1)],
        RuleSound::Surge => {
            clatter(STONE.note(80.0, 0.17).after(0.1).sliding(9.0, 0.7), 12, random)
                .chain([BLAST.note(38.0, 0.42), WIND.note(68.0, 0.2).sliding(18.0, 0.6)])
                .collect()
        }
        RuleSound::Tide => {
            clatter(BUBBLE.note(70.0, 0.15).after(0.1).sliding(12.0, 0.8), 9, random)
                .chain([
                    WIND.note(70.0, 0.2).sliding(20.0, 0.7),
                    RUMBLE.note(50.0, 0.14).lasting(0.5),
                ])
                .collect()
        }
        RuleSound::Bank => {
            vec![BELL.note(93.0, 0.2), GLINT.note(100.0, 0.16), STONE.note(96.0 + drift, 0.22)]
        }
    }
}

pub(super) fn boss(sound: BossSound, drift: f32, random: &mut Random) -> Vec<Note> {
    match sound {
        BossSound::Roar { size } => {
            let pitch = 70.0 - 13.0 * f32::from(size.min(2));
            vec![
                // Two voices a semitone apart growl against each other.
                WARP.note(pitch, 0.26).sliding(-7.0, 0.9).panned(-0.2),
                WARP.note(pitch + 1.0, 0.22).sliding(-8.0, 0.9).panned(0.2),
                RUMBLE.note(pitch + 5.0, 0.2).sliding(-9.0, 0.7),
                WAR_DRUM.note(33.0, 0.4),
                GONG.note(48.0, 0.18),
            ]
        }
        BossSound::Threat => [0.0, 0.2]
            .into_iter()
            .flat_map(|delay| {
                [REED.note(75.0, 0.2).sliding(3.0, 0.12), BRASS_BASS.note(51.0, 0.2).lasting(0.12)]
                    .map(|note| note.after(delay))
            })
            .collect(),
        BossSound::Strike(attack) => strike(attack, random),
        BossSound::Hurt => vec![
            BLAST.note(41.0, 0.36),
            SHATTER.note(92.0, 0.22),
            WARP.note(79.0 + drift, 0.26).after(0.05).sliding(-14.0, 0.35),
            BELL.note(84.0, 0.2),
        ],
        BossSound::Wound => vec![
            THUMP.note(50.0, 0.45),
            WARP.note(74.0 + drift, 0.22).sliding(-7.0, 0.16),
            CELESTA.note(79.0, 0.2),
        ],
        BossSound::Deflect => vec![GONG.note(81.0 + drift, 0.13), STONE.note(98.0, 0.3)],
        BossSound::Heal => run(&BACKWARDS, &[63.0, 66.0, 69.0, 72.0], 0.26, 0.1).collect(),
        BossSound::Dig => clatter(STONE.note(68.0, 0.16).sliding(-4.0, 0.5), 9, random)
            .chain([RUMBLE.note(46.0, 0.24).lasting(0.4)])
            .collect(),
        BossSound::Flap => run(&PUFF, &[62.0, 65.0, 67.0], 0.32, 0.15).collect(),
        BossSound::Disperse => run(&BUBBLE, &[62.0, 69.0, 74.0, 81.0], 0.26, 0.04)
            .chain([PUFF.note(78.0, 0.2)])
            .collect(),
        BossSound::Wail => vec![
            WARP.note(81.0, 0.24).sliding(-30.0, 1.5),
            HORN.note(69.0, 0.14).sliding(-17.0, 1.5),
            RUMBLE.note(40.0, 0.2).sliding(10.0, 1.4),
        ],
    }
}

fn strike(attack: Attack, random: &mut Random) -> Vec<Note> {
    match attack {
        Attack::Web => vec![
            PUFF.note(100.0, 0.3).sliding(-26.0, 0.14),
            BUBBLE.note(55.0, 0.4).sliding(-9.0, 0.15),
        ],
        Attack::Stone => clatter(STONE.note(62.0, 0.32).sliding(8.0, 0.2), 5, random)
            .chain([THUMP.note(38.0, 0.45)])
            .collect(),
        Attack::Frost => run(&GLINT, &[105.0, 101.0, 98.0, 93.0, 89.0], 0.15, 0.045)
            .chain([SHATTER.note(108.0, 0.16)])
            .collect(),
        Attack::Fuse => vec![BLAST.note(50.0, 0.24), WIND.note(110.0, 0.14).lasting(0.5)],
        Attack::Ink => clatter(BUBBLE.note(55.0, 0.34).sliding(-7.0, 0.3), 6, random)
            .chain([THUMP.note(40.0, 0.35)])
            .collect(),
    }
}
