//! Each effect as a handful of notes: `note(MIDI pitch, level)`, with times in seconds.

use super::{
    adversity,
    cue::Effect,
    instrument::{Instrument, Note},
    orchestra::{BELL, BRASS_BASS, CELESTA, HORN, MARIMBA, WAR_DRUM, WOODBLOCK},
    props::{
        BACKWARDS, BLAST, BUBBLE, CYMBAL, GLINT, GONG, HEART, PUFF, RUMBLE, SHATTER, STONE, THUMP,
        WARP, WIND,
    },
    signal::Random,
};

/// Longer chains stay on this link's note, three octaves up, before it turns shrill.
pub(super) const HIGHEST_LINK: u8 = 15;

pub(super) fn notes(effect: Effect, random: &mut Random) -> Vec<Note> {
    // Sounds that repeat all game long never come out quite the same.
    let drift = 0.7 * random.signed();
    match effect {
        Effect::Fire => vec![
            THUMP.note(52.0 + drift, 0.48),
            PUFF.note(96.0 + drift, 0.28).sliding(-17.0, 0.16),
            WOODBLOCK.note(69.0 + drift, 0.16),
        ],
        Effect::Swap => vec![
            BUBBLE.note(72.0, 0.35).panned(-0.15),
            BUBBLE.note(79.0, 0.35).after(0.06).panned(0.15),
            STONE.note(91.0 + drift, 0.1).after(0.06),
        ],
        Effect::Hop => vec![
            BUBBLE.note(60.0 + drift, 0.4).sliding(14.0, 0.16),
            PUFF.note(80.0, 0.22).sliding(10.0, 0.18),
            WOODBLOCK.note(62.0, 0.2),
        ],
        Effect::Wedge => vec![
            STONE.note(90.0 + drift, 0.55),
            WOODBLOCK.note(64.0 + drift, 0.32),
            STONE.note(92.5 - drift, 0.23).after(0.045),
        ],
        Effect::Miss => vec![
            PUFF.note(84.0, 0.27).sliding(-14.0, 0.2),
            BUBBLE.note(62.0 + drift, 0.36).sliding(-7.0, 0.14),
        ],
        Effect::Clear { rise } => clear(rise.min(HIGHEST_LINK), drift),
        Effect::Count { rise } => vec![GLINT.note(pentatonic(rise.min(HIGHEST_LINK)) + 12.0, 0.13)],
        Effect::Meet => vec![
            STONE.note(84.0 + drift, 0.47),
            THUMP.note(48.0, 0.45),
            STONE.note(88.0 - drift, 0.25).after(0.035),
            STONE.note(90.0 + drift, 0.12).after(0.075),
        ],
        Effect::Bomb => bomb(random),
        Effect::Slow => slow(),
        Effect::Reverse => reverse(),
        Effect::Wipe => wipe(),
        Effect::PowerAppears => run(&GLINT, &[88.0, 93.0, 98.0, 100.0], 0.22, 0.06).collect(),
        Effect::Bonus => run(&CELESTA, &[79.0, 84.0, 88.0, 91.0], 0.2, 0.055)
            .chain([GLINT.note(96.0, 0.16).after(0.24)])
            .collect(),
        Effect::Armed => vec![
            STONE.note(80.0, 0.35),
            STONE.note(87.0, 0.35).after(0.09),
            WARP.note(60.0, 0.25).sliding(19.0, 0.25),
        ],
        Effect::Cannon => vec![BLAST.note(40.0, 0.42), PUFF.note(84.0, 0.25).sliding(-20.0, 0.3)],
        Effect::Zap => {
            vec![WARP.note(96.0 + drift, 0.25).sliding(-26.0, 0.16), GLINT.note(103.0, 0.14)]
        }
        Effect::GemAppears => run(&BELL, &[91.0, 96.0], 0.17, 0.11).collect(),
        Effect::Gem => run(&GLINT, &[91.0, 96.0, 100.0, 103.0], 0.16, 0.04)
            .chain([SHATTER.note(102.0, 0.2), BELL.note(84.0, 0.28)])
            .collect(),
        Effect::Multiplier { times } => {
            let step = 3 + times.min(8);
            vec![
                MARIMBA.note(pentatonic(step), 0.3),
                MARIMBA.note(pentatonic(step + 2), 0.34).after(0.08),
            ]
        }
        Effect::GatesClose => gates_close(),
        Effect::Rule(sound) => adversity::rule(sound, drift, random),
        Effect::Boss(sound) => adversity::boss(sound, drift, random),
        Effect::Warning => warning(),
        Effect::Heartbeat => vec![HEART.note(38.0, 0.5), HEART.note(42.0, 0.34).after(0.16)],
        Effect::Rush => rush(random),
        Effect::Roll => vec![
            PUFF.note(55.0 + drift, 0.34),
            STONE.note(79.0 + drift, 0.16).after(0.02),
            STONE.note(82.0 - drift, 0.22).after(0.09),
        ],
        Effect::Won => won(),
        Effect::Lost => lost(random),
        Effect::Star { index } => star(index),
        Effect::Hover => vec![WOODBLOCK.note(86.0, 0.13)],
        Effect::Click => vec![WOODBLOCK.note(79.0, 0.35), BUBBLE.note(84.0, 0.2).after(0.025)],
        Effect::Undo => {
            vec![BUBBLE.note(79.0, 0.29), BUBBLE.note(74.0, 0.32).after(0.08).sliding(-5.0, 0.1)]
        }
        Effect::Shutter => vec![
            STONE.note(98.0, 0.29),
            PUFF.note(104.0, 0.12).after(0.01),
            STONE.note(92.0, 0.36).after(0.085),
            SHATTER.note(100.0, 0.14).after(0.085),
        ],
    }
}

/// The pitch `steps` up the C major pentatonic scale from G4, which suits the tunes' keys.
fn pentatonic(steps: u8) -> f32 {
    67.0 + f32::from(steps / 5) * 12.0 + [0.0, 2.0, 5.0, 7.0, 9.0][usize::from(steps % 5)]
}

/// Notes `gap` seconds apart that travel from left to right.
pub(super) fn run(
    instrument: &'static Instrument,
    pitches: &'static [f32],
    level: f32,
    gap: f32,
) -> impl Iterator<Item = Note> {
    pitches.iter().enumerate().map(move |(index, &pitch)| {
        let pan = 0.6 * (index as f32 + 0.5) / pitches.len() as f32 - 0.3;
        let note = instrument.note(pitch, level);
        note.after(gap * index as f32).panned(pan)
    })
}

/// Marbles knocking together, fading away while their pitch moves by `slide`.
pub(super) fn clatter(first: Note, count: u8, random: &mut Random) -> impl Iterator<Item = Note> {
    (0..count).map(move |index| {
        let progress = (f32::from(index) + 0.4 * random.signed().abs()) / f32::from(count);
        let pitch = first.pitch.up(first.slide * progress + 2.5 * random.signed());
        let level = first.level * (1.0 - 0.7 * progress);
        let note = first.instrument.note(pitch.0, level);
        note.after(first.delay + first.length * progress).panned(0.5 * random.signed())
    })
}

fn clear(link: u8, drift: f32) -> Vec<Note> {
    let pitch = pentatonic(link);
    let excitement = f32::from(link.min(5)) / 5.0;
    let sparkle = 0.06 + 0.04 * excitement;
    vec![
        CELESTA.note(pitch, 0.36),
        SHATTER.note(95.0 + drift, 0.16),
        THUMP.note(50.0, 0.16 + 0.14 * excitement),
        BUBBLE.note(pitch, 0.12).after(0.04),
        GLINT.note(pitch + 7.0, sparkle).after(0.06).panned(-0.25),
        GLINT.note(pitch + 12.0, sparkle).after(0.11).panned(0.25),
    ]
}

fn bomb(random: &mut Random) -> Vec<Note> {
    let debris = STONE.note(86.0, 0.13).after(0.16).sliding(-5.0, 0.7);
    clatter(debris, 9, random).chain([BLAST.note(33.0, 0.6), SHATTER.note(88.0, 0.24)]).collect()
}

fn slow() -> Vec<Note> {
    let tick = |delay, pitch| CELESTA.note(pitch, 0.15).after(delay);
    vec![
        WARP.note(76.0, 0.3).sliding(-19.0, 0.8),
        tick(0.0, 91.0),
        tick(0.12, 88.0),
        tick(0.32, 84.0),
        tick(0.64, 79.0),
    ]
}

fn reverse() -> Vec<Note> {
    run(&BACKWARDS, &[84.0, 79.0, 76.0, 72.0], 0.36, 0.12)
        .chain([
            WIND.note(76.0, 0.18).sliding(22.0, 0.5),
            WARP.note(55.0, 0.33).after(0.3).sliding(17.0, 0.3),
        ])
        .collect()
}

fn wipe() -> Vec<Note> {
    const SWEEP: [f32; 9] = [72.0, 76.0, 79.0, 81.0, 84.0, 88.0, 91.0, 93.0, 96.0];
    run(&CELESTA, &SWEEP, 0.17, 0.045)
        .chain([
            THUMP.note(43.0, 0.4),
            WIND.note(84.0, 0.13).sliding(28.0, 0.45),
            CYMBAL.note(110.0, 0.09).after(0.36),
        ])
        .collect()
}

fn gates_close() -> Vec<Note> {
    let call = run(&HORN, &[67.0, 72.0, 76.0, 79.0], 0.24, 0.12)
        .map(|note| note.after(0.15 + note.delay).lasting(0.3));
    call.chain([WAR_DRUM.note(36.0, 0.4), STONE.note(72.0, 0.3), GONG.note(55.0, 0.18)]).collect()
}

fn warning() -> Vec<Note> {
    let blast = |delay, length| {
        [
            WAR_DRUM.note(38.0, 0.38),
            HORN.note(57.0, 0.23).panned(-0.2),
            HORN.note(63.0, 0.23).panned(0.2),
        ]
        .map(|note| note.after(delay).lasting(length))
    };
    [blast(0.0, 0.16), blast(0.32, 0.5)].concat()
}

fn rush(random: &mut Random) -> Vec<Note> {
    let sparkle = (0..20).map(|index| {
        let pitch = pentatonic(5 + index / 2 + index % 2 * 2);
        let pan = f32::from(index) / 19.0 - 0.5;
        let note = GLINT.note(pitch, 0.15);
        note.after(0.105 * f32::from(index)).panned(pan)
    });
    clatter(STONE.note(82.0, 0.17).sliding(4.0, 2.3), 32, random)
        .chain(sparkle)
        .chain([RUMBLE.note(41.0, 0.24).sliding(5.0, 1.8)])
        .collect()
}

fn won() -> Vec<Note> {
    const CLIMAX: f32 = 0.98;
    const CALL: [(f32, f32, f32); 6] = [
        (0.0, 67.0, 0.09),
        (0.14, 72.0, 0.09),
        (0.28, 76.0, 0.2),
        (0.56, 74.0, 0.09),
        (0.7, 77.0, 0.09),
        (0.84, 81.0, 0.09),
    ];
    let call = CALL.into_iter().flat_map(|(delay, pitch, length)| {
        [HORN.note(pitch, 0.3), MARIMBA.note(pitch - 12.0, 0.2)]
            .map(|note| note.after(delay).lasting(length))
    });
    let chord = run(&HORN, &[64.0, 79.0, 67.0, 72.0], 0.16, 0.0)
        .chain(run(&CELESTA, &[84.0, 88.0, 91.0, 96.0], 0.14, 0.09))
        .chain([BRASS_BASS.note(48.0, 0.22), WAR_DRUM.note(36.0, 0.33), CYMBAL.note(110.0, 0.1)])
        .map(|note| note.after(CLIMAX + note.delay).lasting(1.0));
    call.chain(chord).collect()
}

fn lost(random: &mut Random) -> Vec<Note> {
    let lament = run(&HORN, &[62.0, 58.0, 55.0, 51.0], 0.19, 0.42).map(|note| note.lasting(0.36));
    clatter(STONE.note(88.0, 0.22).sliding(-22.0, 1.8), 28, random)
        .chain(lament)
        .chain([
            RUMBLE.note(48.0, 0.13).sliding(-12.0, 1.6),
            WAR_DRUM.note(33.0, 0.32).after(1.7),
            GONG.note(50.0, 0.24).after(1.7),
        ])
        .collect()
}

fn star(index: u8) -> Vec<Note> {
    let index = index.min(2);
    let pitch = [76.0, 79.0, 84.0][usize::from(index)];
    let glints = [12.0, 19.0, 24.0].into_iter().zip(1..=index + 1);
    glints
        .map(|(rise, order)| GLINT.note(pitch + rise, 0.1).after(0.06 * f32::from(order)))
        .chain([BELL.note(pitch, 0.32), THUMP.note(pitch - 24.0, 0.2)])
        .collect()
}
