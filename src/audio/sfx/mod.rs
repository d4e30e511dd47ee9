//! Turns each sound effect into a handful of notes.
//!
//! `note` takes a MIDI pitch and a level, and `sliding` takes semitones and seconds. All other
//! times are in seconds. `arpeggio` takes pitches, a level and the gap between notes.

mod boss_sfx;
mod charm_sfx;
mod hazard_sfx;
mod patterns;
mod run_sfx;
mod versus_sfx;

use zuma_core::level::Medal;

use self::patterns::{arpeggio, clatter, pentatonic};
use super::{
    cue::SoundEffect,
    instruments::{
        BELL, BLAST, BRASS_BASS, BUBBLE, CELESTA, CHIME, CYMBAL, GONG, HEARTBEAT, HORN, MARIMBA,
        PUFF, REVERSED_CHIME, RUMBLE, SHATTER, STONE, THUMP, WAR_DRUM, WIND, WOBBLE, WOODBLOCK,
    },
    signal::Xorshift,
    timbre::Note,
};

/// A rising series of sounds stays on this step, three octaves up, or it would turn shrill.
pub(super) const HIGHEST_RISE: u8 = 15;
/// Sounds that repeat all game long are detuned by up to this many semitones, so that they vary.
const MAX_DETUNE: f32 = 0.7;

pub(super) fn notes(effect: SoundEffect, random: &mut Xorshift) -> Vec<Note> {
    let detune = MAX_DETUNE * random.signed();
    match effect {
        SoundEffect::Fire => vec![
            THUMP.note(52.0 + detune, 0.48),
            PUFF.note(96.0 + detune, 0.28).sliding(-17.0, 0.16),
            WOODBLOCK.note(69.0 + detune, 0.16),
        ],
        SoundEffect::Swap => vec![
            BUBBLE.note(72.0, 0.35).panned(-0.15),
            BUBBLE.note(79.0, 0.35).delayed(0.06).panned(0.15),
            STONE.note(91.0 + detune, 0.1).delayed(0.06),
        ],
        SoundEffect::Hop => vec![
            BUBBLE.note(60.0 + detune, 0.4).sliding(14.0, 0.16),
            PUFF.note(80.0, 0.22).sliding(10.0, 0.18),
            WOODBLOCK.note(62.0, 0.2),
        ],
        SoundEffect::Wedge => vec![
            STONE.note(90.0 + detune, 0.55),
            WOODBLOCK.note(64.0 + detune, 0.32),
            STONE.note(92.5 - detune, 0.23).delayed(0.045),
        ],
        SoundEffect::Miss => vec![
            PUFF.note(84.0, 0.27).sliding(-14.0, 0.2),
            BUBBLE.note(62.0 + detune, 0.36).sliding(-7.0, 0.14),
        ],
        SoundEffect::Clear { rise } => clear(rise.min(HIGHEST_RISE), detune),
        SoundEffect::CountTick { rise } => {
            vec![CHIME.note(pentatonic(rise.min(HIGHEST_RISE)) + 12.0, 0.13)]
        }
        SoundEffect::GapClosed => vec![
            STONE.note(84.0 + detune, 0.47),
            THUMP.note(48.0, 0.45),
            STONE.note(88.0 - detune, 0.25).delayed(0.035),
            STONE.note(90.0 + detune, 0.12).delayed(0.075),
        ],
        SoundEffect::Bomb => bomb(random),
        SoundEffect::Slow => slow(),
        SoundEffect::Reverse => reverse(),
        SoundEffect::Wipe => wipe(),
        SoundEffect::PowerAppears => {
            arpeggio(&CHIME, &[88.0, 93.0, 98.0, 100.0], 0.22, 0.06).collect()
        }
        SoundEffect::Bonus => arpeggio(&CELESTA, &[79.0, 84.0, 88.0, 91.0], 0.2, 0.055)
            .chain([CHIME.note(96.0, 0.16).delayed(0.24)])
            .collect(),
        SoundEffect::WeaponLoaded => vec![
            STONE.note(80.0, 0.35),
            STONE.note(87.0, 0.35).delayed(0.09),
            WOBBLE.note(60.0, 0.25).sliding(19.0, 0.25),
        ],
        SoundEffect::Cannon => {
            vec![BLAST.note(40.0, 0.42), PUFF.note(84.0, 0.25).sliding(-20.0, 0.3)]
        }
        SoundEffect::Zap => {
            vec![WOBBLE.note(96.0 + detune, 0.25).sliding(-26.0, 0.16), CHIME.note(103.0, 0.14)]
        }
        SoundEffect::GemAppears => arpeggio(&BELL, &[91.0, 96.0], 0.17, 0.11).collect(),
        SoundEffect::Gem => arpeggio(&CHIME, &[91.0, 96.0, 100.0, 103.0], 0.16, 0.04)
            .chain([SHATTER.note(102.0, 0.2), BELL.note(84.0, 0.28)])
            .collect(),
        SoundEffect::Multiplier { times } => {
            let step = 3 + times.min(8);
            vec![
                MARIMBA.note(pentatonic(step), 0.3),
                MARIMBA.note(pentatonic(step + 2), 0.34).delayed(0.08),
            ]
        }
        SoundEffect::GatesClose => gates_close(),
        SoundEffect::Hazard(sound) => hazard_sfx::notes(sound, detune, random),
        SoundEffect::Boss(sound) => boss_sfx::notes(sound, detune, random),
        SoundEffect::Charm(sound) => charm_sfx::notes(sound, detune),
        SoundEffect::Run(sound) => run_sfx::notes(sound, detune, random),
        SoundEffect::Versus(sound) => versus_sfx::notes(sound, detune, random),
        SoundEffect::Warning => warning(),
        SoundEffect::Heartbeat => {
            vec![HEARTBEAT.note(38.0, 0.5), HEARTBEAT.note(42.0, 0.34).delayed(0.16)]
        }
        SoundEffect::Rush => rush(random),
        SoundEffect::Roll => vec![
            PUFF.note(55.0 + detune, 0.34),
            STONE.note(79.0 + detune, 0.16).delayed(0.02),
            STONE.note(82.0 - detune, 0.22).delayed(0.09),
        ],
        SoundEffect::Won => won(),
        SoundEffect::Lost => lost(random),
        SoundEffect::Star { index } => star(index),
        SoundEffect::Achievement => arpeggio(&BELL, &[72.0, 79.0, 84.0, 88.0], 0.19, 0.1)
            .chain([GONG.note(60.0, 0.1), CHIME.note(100.0, 0.12).delayed(0.42)])
            .collect(),
        SoundEffect::Medal(which) => medal(which),
        SoundEffect::Hover => vec![WOODBLOCK.note(86.0, 0.13)],
        SoundEffect::Click => {
            vec![WOODBLOCK.note(79.0, 0.35), BUBBLE.note(84.0, 0.2).delayed(0.025)]
        }
        SoundEffect::Undo => {
            vec![BUBBLE.note(79.0, 0.29), BUBBLE.note(74.0, 0.32).delayed(0.08).sliding(-5.0, 0.1)]
        }
        SoundEffect::Shutter => vec![
            STONE.note(98.0, 0.29),
            PUFF.note(104.0, 0.12).delayed(0.01),
            STONE.note(92.0, 0.36).delayed(0.085),
            SHATTER.note(100.0, 0.14).delayed(0.085),
        ],
    }
}

/// Each further burst of a chain reaction is a note higher, and a little fuller.
fn clear(rise: u8, detune: f32) -> Vec<Note> {
    let pitch = pentatonic(rise);
    let excitement = f32::from(rise.min(5)) / 5.0;
    let sparkle = 0.06 + 0.04 * excitement;
    vec![
        CELESTA.note(pitch, 0.36),
        SHATTER.note(95.0 + detune, 0.16),
        THUMP.note(50.0, 0.16 + 0.14 * excitement),
        BUBBLE.note(pitch, 0.12).delayed(0.04),
        CHIME.note(pitch + 7.0, sparkle).delayed(0.06).panned(-0.25),
        CHIME.note(pitch + 12.0, sparkle).delayed(0.11).panned(0.25),
    ]
}

fn bomb(random: &mut Xorshift) -> Vec<Note> {
    let debris = STONE.note(86.0, 0.13).delayed(0.16).sliding(-5.0, 0.7);
    clatter(debris, 9, random).chain([BLAST.note(33.0, 0.6), SHATTER.note(88.0, 0.24)]).collect()
}

fn slow() -> Vec<Note> {
    let tick = |delay, pitch| CELESTA.note(pitch, 0.15).delayed(delay);
    vec![
        WOBBLE.note(76.0, 0.3).sliding(-19.0, 0.8),
        tick(0.0, 91.0),
        tick(0.12, 88.0),
        tick(0.32, 84.0),
        tick(0.64, 79.0),
    ]
}

fn reverse() -> Vec<Note> {
    arpeggio(&REVERSED_CHIME, &[84.0, 79.0, 76.0, 72.0], 0.36, 0.12)
        .chain([
            WIND.note(76.0, 0.18).sliding(22.0, 0.5),
            WOBBLE.note(55.0, 0.33).delayed(0.3).sliding(17.0, 0.3),
        ])
        .collect()
}

fn wipe() -> Vec<Note> {
    const SWEEP: [f32; 9] = [72.0, 76.0, 79.0, 81.0, 84.0, 88.0, 91.0, 93.0, 96.0];
    arpeggio(&CELESTA, &SWEEP, 0.17, 0.045)
        .chain([
            THUMP.note(43.0, 0.4),
            WIND.note(84.0, 0.13).sliding(28.0, 0.45),
            CYMBAL.note(110.0, 0.09).delayed(0.36),
        ])
        .collect()
}

fn gates_close() -> Vec<Note> {
    let fanfare = arpeggio(&HORN, &[67.0, 72.0, 76.0, 79.0], 0.24, 0.12)
        .map(|note| note.delayed(0.15 + note.delay).lasting(0.3));
    fanfare
        .chain([WAR_DRUM.note(36.0, 0.4), STONE.note(72.0, 0.3), GONG.note(55.0, 0.18)])
        .collect()
}

fn warning() -> Vec<Note> {
    let blast = |delay, length| {
        [
            WAR_DRUM.note(38.0, 0.38),
            HORN.note(57.0, 0.23).panned(-0.2),
            HORN.note(63.0, 0.23).panned(0.2),
        ]
        .map(|note| note.delayed(delay).lasting(length))
    };
    [blast(0.0, 0.16), blast(0.32, 0.5)].concat()
}

fn rush(random: &mut Xorshift) -> Vec<Note> {
    let sparkle = (0..20).map(|index| {
        let pitch = pentatonic(5 + index / 2 + index % 2 * 2);
        let pan = f32::from(index) / 19.0 - 0.5;
        let note = CHIME.note(pitch, 0.15);
        note.delayed(0.105 * f32::from(index)).panned(pan)
    });
    clatter(STONE.note(82.0, 0.17).sliding(4.0, 2.3), 32, random)
        .chain(sparkle)
        .chain([RUMBLE.note(41.0, 0.24).sliding(5.0, 1.8)])
        .collect()
}

fn won() -> Vec<Note> {
    const CHORD_DELAY: f32 = 0.98;
    /// The delay, pitch and length of each note.
    const FANFARE: [(f32, f32, f32); 6] = [
        (0.0, 67.0, 0.09),
        (0.14, 72.0, 0.09),
        (0.28, 76.0, 0.2),
        (0.56, 74.0, 0.09),
        (0.7, 77.0, 0.09),
        (0.84, 81.0, 0.09),
    ];
    let fanfare = FANFARE.into_iter().flat_map(|(delay, pitch, length)| {
        [HORN.note(pitch, 0.3), MARIMBA.note(pitch - 12.0, 0.2)]
            .map(|note| note.delayed(delay).lasting(length))
    });
    let chord = arpeggio(&HORN, &[64.0, 79.0, 67.0, 72.0], 0.16, 0.0)
        .chain(arpeggio(&CELESTA, &[84.0, 88.0, 91.0, 96.0], 0.14, 0.09))
        .chain([BRASS_BASS.note(48.0, 0.22), WAR_DRUM.note(36.0, 0.33), CYMBAL.note(110.0, 0.1)])
        .map(|note| note.delayed(CHORD_DELAY + note.delay).lasting(1.0));
    fanfare.chain(chord).collect()
}

fn lost(random: &mut Xorshift) -> Vec<Note> {
    let falling_horns =
        arpeggio(&HORN, &[62.0, 58.0, 55.0, 51.0], 0.19, 0.42).map(|note| note.lasting(0.36));
    clatter(STONE.note(88.0, 0.22).sliding(-22.0, 1.8), 28, random)
        .chain(falling_horns)
        .chain([
            RUMBLE.note(48.0, 0.13).sliding(-12.0, 1.6),
            WAR_DRUM.note(33.0, 0.32).delayed(1.7),
            GONG.note(50.0, 0.24).delayed(1.7),
        ])
        .collect()
}

/// Each star is a higher bell than the last, with one more chime above it.
fn star(index: u8) -> Vec<Note> {
    let index = index.min(2);
    let pitch = [76.0, 79.0, 84.0][usize::from(index)];
    let chimes = [12.0, 19.0, 24.0].into_iter().zip(1..=index + 1);
    chimes
        .map(|(interval, order)| CHIME.note(pitch + interval, 0.1).delayed(0.06 * f32::from(order)))
        .chain([BELL.note(pitch, 0.32), THUMP.note(pitch - 24.0, 0.2)])
        .collect()
}

/// A horn call that is a note longer for each better medal, and ends on a struck bell.
fn medal(medal: Medal) -> Vec<Note> {
    const GAP: f32 = 0.085;
    let call: &[f32] = match medal {
        Medal::Bronze => &[67.0, 72.0],
        Medal::Silver => &[67.0, 72.0, 76.0],
        Medal::Gold => &[67.0, 72.0, 76.0, 79.0],
    };
    let (top, ends) = (call[call.len() - 1], GAP * call.len() as f32);
    let ring = [BELL.note(top + 12.0, 0.26), CHIME.note(top + 24.0, 0.1), CYMBAL.note(110.0, 0.06)];
    arpeggio(&HORN, call, 0.24, GAP)
        .map(|note| note.lasting(0.2))
        .chain(ring.map(|note| note.delayed(ends)))
        .collect()
}
