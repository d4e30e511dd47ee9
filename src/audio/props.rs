//! The unmusical sound sources that effects are built from.

use super::{
    instrument::{Instrument, fm, mode, noise},
    orchestra::STEADY,
};

/// Stone on stone: a few short modes that share no harmonic series.
pub(super) const STONE: Instrument = Instrument::struck(&[
    mode(1.0, 0.7, 0.07),
    mode(1.47, 0.55, 0.055),
    mode(2.09, 0.4, 0.04),
    mode(2.94, 0.22, 0.025),
    noise(2.0, 0.4, 0.02, 1.0),
]);

pub(super) const THUMP: Instrument =
    Instrument::struck(&[mode(1.0, 1.0, 0.2), mode(2.0, 0.3, 0.1)]).bent(16.0, 0.08);

/// The overtones carry it on small speakers.
pub(super) const HEART: Instrument =
    Instrument::struck(&[mode(1.0, 1.0, 0.24), mode(2.0, 0.45, 0.16), mode(3.1, 0.2, 0.1)])
        .softened(0.008)
        .bent(7.0, 0.07);

pub(super) const BUBBLE: Instrument =
    Instrument::struck(&[mode(1.0, 1.0, 0.14), mode(2.0, 0.12, 0.07)])
        .softened(0.003)
        .bent(-10.0, 0.06);

pub(super) const SHATTER: Instrument =
    Instrument::struck(&[noise(1.0, 0.8, 0.12, 1.0), noise(2.6, 0.4, 0.3, 3.0)]);

pub(super) const GLINT: Instrument =
    Instrument::struck(&[mode(1.0, 1.0, 0.5), mode(2.76, 0.2, 0.2)]).softened(0.002);

pub(super) const BLAST: Instrument = Instrument::struck(&[
    mode(1.0, 0.9, 1.1),
    noise(2.0, 0.7, 1.4, 1.0),
    noise(7.0, 0.45, 0.8, 0.8),
    noise(25.0, 0.25, 0.3, 0.7),
])
.softened(0.003)
.bent(20.0, 0.25);

pub(super) const PUFF: Instrument =
    Instrument::struck(&[noise(1.0, 1.0, 0.25, 2.0)]).softened(0.012);

pub(super) const WIND: Instrument = Instrument::held(0.2, 0.35, &[noise(1.0, 1.0, STEADY, 3.5)]);

pub(super) const RUMBLE: Instrument =
    Instrument::held(0.25, 0.9, &[noise(1.0, 1.0, STEADY, 2.5), noise(3.1, 0.45, STEADY, 2.0)]);

pub(super) const WARP: Instrument =
    Instrument::held(0.04, 0.25, &[fm(1.0, 0.7, 4.0, 1.4), mode(1.505, 0.35, 4.0)]).wavering(0.5);

/// A chime that swells and stops short, like one played backwards.
pub(super) const BACKWARDS: Instrument =
    Instrument::held(0.14, 0.04, &[fm(1.0, 0.8, STEADY, 1.2), mode(4.01, 0.1, STEADY)]);

pub(super) const GONG: Instrument = Instrument::struck(&[
    mode(1.0, 0.7, 1.6),
    mode(1.52, 0.45, 1.4),
    mode(2.03, 0.4, 1.3),
    mode(2.87, 0.3, 1.1),
    mode(4.21, 0.22, 0.9),
    mode(5.93, 0.14, 0.7),
    mode(8.4, 0.08, 0.5),
])
.softened(0.006)
.bent(0.7, 0.5);

pub(super) const CYMBAL: Instrument =
    Instrument::struck(&[noise(1.0, 0.6, 1.8, 2.0), noise(1.7, 0.5, 1.3, 4.0)]).softened(0.004);
