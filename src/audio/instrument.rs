//! How a timbre and a note are described.

use super::signal::Pitch;

#[derive(Clone, Copy)]
pub(super) enum Wave {
    Sine,
    /// A sine that modulates its own frequency; it is brighter the louder it is.
    Fm {
        index: f32,
    },
    /// A band of noise; `focus` is the filter's Q.
    Noise {
        focus: f32,
    },
}

/// One mode of vibration.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub wave: Wave,
    /// Frequency as a multiple of the note's.
    pub ratio: f32,
    pub level: f32,
    /// Seconds to fall by 60 dB.
    pub ring: f32,
}

pub(super) const fn mode(ratio: f32, level: f32, ring: f32) -> Partial {
    Partial { wave: Wave::Sine, ratio, level, ring }
}

pub(super) const fn fm(ratio: f32, level: f32, ring: f32, index: f32) -> Partial {
    Partial { wave: Wave::Fm { index }, ..mode(ratio, level, ring) }
}

pub(super) const fn noise(ratio: f32, level: f32, ring: f32, focus: f32) -> Partial {
    Partial { wave: Wave::Noise { focus }, ..mode(ratio, level, ring) }
}

pub(super) const MAX_PARTIALS: usize = 12;

/// Times are in seconds, intervals in semitones.
pub(super) struct Instrument {
    pub partials: &'static [Partial],
    pub attack: f32,
    /// How long it takes to stop after the note's end; `None` lets it ring out.
    pub release: Option<f32>,
    /// How far off pitch a note starts.
    pub bend: f32,
    pub bend_time: f32,
    pub vibrato: f32,
}

impl Instrument {
    pub const fn struck(partials: &'static [Partial]) -> Self {
        assert!(partials.len() <= MAX_PARTIALS);
        Self { partials, attack: 0.001, release: None, bend: 0.0, bend_time: 1.0, vibrato: 0.0 }
    }

    pub const fn held(attack: f32, release: f32, partials: &'static [Partial]) -> Self {
        Self { release: Some(release), ..Self::struck(partials).softened(attack) }
    }

    pub const fn softened(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn bent(self, bend: f32, bend_time: f32) -> Self {
        Self { bend, bend_time, ..self }
    }

    pub const fn wavering(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    pub fn note(&'static self, pitch: f32, level: f32) -> Note {
        Note {
            instrument: self,
            pitch: Pitch(pitch),
            level,
            pan: 0.0,
            delay: 0.0,
            length: 0.1,
            slide: 0.0,
        }
    }
}

/// Times are in seconds.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub instrument: &'static Instrument,
    pub pitch: Pitch,
    pub level: f32,
    pub pan: f32,
    pub delay: f32,
    pub length: f32,
    /// Semitones travelled over the note's length.
    pub slide: f32,
}

impl Note {
    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn lasting(self, length: f32) -> Self {
        Self { length, ..self }
    }

    pub fn sliding(self, slide: f32, length: f32) -> Self {
        Self { slide, ..self }.lasting(length)
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}
