//! How an instrument's timbre is described, and a note that is played on it.
//!
//! An instrument is a sum of partials, each of which decays at its own rate. Times are in seconds,
//! and intervals in semitones.

use super::signal::Pitch;

pub(super) const MAX_PARTIALS: usize = 12;
/// A decay so slow that the partial seems to sustain.
pub(super) const SUSTAINED: f32 = 40.0;
/// The length of a note for which none is given.
const DEFAULT_LENGTH: f32 = 0.1;
/// The attack of a struck instrument, which is just long enough not to click.
const STRUCK_ATTACK: f32 = 0.001;

#[derive(Clone, Copy)]
pub(super) enum Waveform {
    Sine,
    /// A sine that modulates its own frequency, and is the brighter the louder it is.
    Fm {
        index: f32,
    },
    /// Noise through a band-pass filter. A higher `q` gives a narrower band.
    Noise {
        q: f32,
    },
}

/// One frequency in an instrument's sound.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub wave: Waveform,
    /// The frequency, as a multiple of the note's.
    pub ratio: f32,
    pub level: f32,
    /// The time in which the partial falls by 60 dB.
    pub decay_seconds: f32,
}

pub(super) const fn sine(ratio: f32, level: f32, decay_seconds: f32) -> Partial {
    Partial { wave: Waveform::Sine, ratio, level, decay_seconds }
}

pub(super) const fn fm(ratio: f32, level: f32, decay_seconds: f32, index: f32) -> Partial {
    Partial { wave: Waveform::Fm { index }, ratio, level, decay_seconds }
}

pub(super) const fn noise(ratio: f32, level: f32, decay_seconds: f32, q: f32) -> Partial {
    Partial { wave: Waveform::Noise { q }, ratio, level, decay_seconds }
}

pub(super) struct Instrument {
    pub partials: &'static [Partial],
    /// How long a note takes to reach its full level.
    pub attack: f32,
    /// How long a note takes to fade after its end. With `None` it rings until it has decayed.
    pub release: Option<f32>,
    /// How far above its pitch a note starts. It reaches the pitch after `bend_seconds`.
    pub bend: f32,
    pub bend_seconds: f32,
    /// How far the pitch wavers to either side.
    pub vibrato: f32,
}

impl Instrument {
    /// An instrument whose notes ring out whatever their length, as a bell's do.
    pub const fn struck(partials: &'static [Partial]) -> Self {
        assert!(partials.len() <= MAX_PARTIALS);
        Self {
            partials,
            attack: STRUCK_ATTACK,
            release: None,
            bend: 0.0,
            bend_seconds: 1.0,
            vibrato: 0.0,
        }
    }

    /// An instrument whose notes stop at their end, as a flute's do.
    pub const fn held(attack: f32, release: f32, partials: &'static [Partial]) -> Self {
        Self { attack, release: Some(release), ..Self::struck(partials) }
    }

    pub const fn with_attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn with_bend(self, bend: f32, bend_seconds: f32) -> Self {
        Self { bend, bend_seconds, ..self }
    }

    pub const fn with_vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    /// A short note at a MIDI pitch, which starts at once in the middle of the stereo field.
    pub fn note(&'static self, pitch: f32, level: f32) -> Note {
        Note {
            instrument: self,
            pitch: Pitch(pitch),
            level,
            pan: 0.0,
            delay: 0.0,
            length: DEFAULT_LENGTH,
            slide: 0.0,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub instrument: &'static Instrument,
    pub pitch: Pitch,
    pub level: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// The time until the note starts.
    pub delay: f32,
    pub length: f32,
    /// How far the pitch rises over the note's length.
    pub slide: f32,
}

impl Note {
    pub fn delayed(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn lasting(self, length: f32) -> Self {
        Self { length, ..self }
    }

    pub fn sliding(self, slide: f32, length: f32) -> Self {
        Self { slide, length, ..self }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}
