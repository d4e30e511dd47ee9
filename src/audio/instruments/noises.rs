//! The knocks, puffs and blasts that sound effects are built from.
//!
//! An instrument is a sum of partials. A partial is `sine(ratio to the note's frequency, level,
//! seconds to fade)`. `fm` takes its modulation index as a fourth argument, and `noise` its
//! filter's Q.
//!
//! A `struck` note rings until it has faded. A `held` one ends with the note's length, and its
//! first arguments are the attack and the release in seconds. `with_bend` starts a note some
//! semitones off its pitch, and takes the seconds in which it settles.

use crate::audio::timbre::{Instrument, SUSTAINED, fm, noise, sine};

/// Stone on stone: a few short partials that share no harmonic series.
pub(in crate::audio) const STONE: Instrument = Instrument::struck(&[
    sine(1.0, 0.7, 0.07),
    sine(1.47, 0.55, 0.055),
    sine(2.09, 0.4, 0.04),
    sine(2.94, 0.22, 0.025),
    noise(2.0, 0.4, 0.02, 1.0),
]);

pub(in crate::audio) const THUMP: Instrument =
    Instrument::struck(&[sine(1.0, 1.0, 0.2), sine(2.0, 0.3, 0.1)]).with_bend(16.0, 0.08);

/// A low thud, whose overtones keep it audible on small speakers.
pub(in crate::audio) const HEARTBEAT: Instrument =
    Instrument::struck(&[sine(1.0, 1.0, 0.24), sine(2.0, 0.45, 0.16), sine(3.1, 0.2, 0.1)])
        .with_attack(0.008)
        .with_bend(7.0, 0.07);

pub(in crate::audio) const BUBBLE: Instrument =
    Instrument::struck(&[sine(1.0, 1.0, 0.14), sine(2.0, 0.12, 0.07)])
        .with_attack(0.003)
        .with_bend(-10.0, 0.06);

pub(in crate::audio) const SHATTER: Instrument =
    Instrument::struck(&[noise(1.0, 0.8, 0.12, 1.0), noise(2.6, 0.4, 0.3, 3.0)]);

pub(in crate::audio) const CHIME: Instrument =
    Instrument::struck(&[sine(1.0, 1.0, 0.5), sine(2.76, 0.2, 0.2)]).with_attack(0.002);

pub(in crate::audio) const BLAST: Instrument = Instrument::struck(&[
    sine(1.0, 0.9, 1.1),
    noise(2.0, 0.7, 1.4, 1.0),
    noise(7.0, 0.45, 0.8, 0.8),
    noise(25.0, 0.25, 0.3, 0.7),
])
.with_attack(0.003)
.with_bend(20.0, 0.25);

pub(in crate::audio) const PUFF: Instrument =
    Instrument::struck(&[noise(1.0, 1.0, 0.25, 2.0)]).with_attack(0.012);

pub(in crate::audio) const WIND: Instrument =
    Instrument::held(0.2, 0.35, &[noise(1.0, 1.0, SUSTAINED, 3.5)]);

pub(in crate::audio) const RUMBLE: Instrument = Instrument::held(
    0.25,
    0.9,
    &[noise(1.0, 1.0, SUSTAINED, 2.5), noise(3.1, 0.45, SUSTAINED, 2.0)],
);

/// An electronic tone with a wide vibrato, for magic and for voices.
pub(in crate::audio) const WOBBLE: Instrument =
    Instrument::held(0.04, 0.25, &[fm(1.0, 0.7, 4.0, 1.4), sine(1.505, 0.35, 4.0)])
        .with_vibrato(0.5);

/// A chime that swells and stops short, like one played backwards.
pub(in crate::audio) const REVERSED_CHIME: Instrument =
    Instrument::held(0.14, 0.04, &[fm(1.0, 0.8, SUSTAINED, 1.2), sine(4.01, 0.1, SUSTAINED)]);

pub(in crate::audio) const GONG: Instrument = Instrument::struck(&[
    sine(1.0, 0.7, 1.6),
    sine(1.52, 0.45, 1.4),
    sine(2.03, 0.4, 1.3),
    sine(2.87, 0.3, 1.1),
    sine(4.21, 0.22, 0.9),
    sine(5.93, 0.14, 0.7),
    sine(8.4, 0.08, 0.5),
])
.with_attack(0.006)
.with_bend(0.7, 0.5);

pub(in crate::audio) const CYMBAL: Instrument =
    Instrument::struck(&[noise(1.0, 0.6, 1.8, 2.0), noise(1.7, 0.5, 1.3, 4.0)]).with_attack(0.004);
