//! The melodic instruments and drums that the tunes are played on.
//!
//! An instrument is a sum of partials. A partial is `sine(ratio to the note's frequency, level,
//! seconds to fade)`. `fm` takes its modulation index as a fourth argument, and `noise` its
//! filter's Q.
//!
//! A `struck` note rings until it has faded. A `held` one ends with the note's length, and its
//! first arguments are the attack and the release in seconds. `with_bend` starts a note some
//! semitones off its pitch, and takes the seconds in which it settles.

use crate::audio::timbre::{Instrument, SUSTAINED, fm, noise, sine};

pub(in crate::audio) const MARIMBA: Instrument = Instrument::struck(&[
    sine(1.0, 1.0, 1.0),
    sine(3.99, 0.42, 0.28),
    sine(9.9, 0.12, 0.08),
    noise(3.0, 0.12, 0.03, 1.5),
]);

pub(in crate::audio) const KALIMBA: Instrument = Instrument::struck(&[
    sine(1.0, 1.0, 1.5),
    sine(2.0, 0.14, 0.7),
    sine(3.01, 0.06, 0.4),
    sine(5.93, 0.2, 0.13),
]);

pub(in crate::audio) const CELESTA: Instrument = Instrument::struck(&[
    sine(1.0, 1.0, 1.3),
    sine(2.0, 0.25, 0.8),
    sine(4.01, 0.14, 0.4),
    sine(6.8, 0.07, 0.12),
]);

/// The first two partials are close, and beat slowly as in a real bell.
pub(in crate::audio) const BELL: Instrument = Instrument::struck(&[
    sine(1.0, 0.75, 3.0),
    sine(1.003, 0.25, 3.0),
    sine(2.0, 0.28, 2.0),
    sine(2.76, 0.14, 0.9),
    sine(4.07, 0.1, 0.8),
    sine(5.4, 0.07, 0.35),
]);

pub(in crate::audio) const HARP: Instrument = Instrument::struck(&[
    sine(1.0, 0.9, 1.9),
    sine(2.0, 0.45, 1.2),
    sine(3.0, 0.22, 0.7),
    sine(4.0, 0.12, 0.45),
    sine(5.01, 0.07, 0.3),
    sine(7.02, 0.04, 0.15),
])
.with_attack(0.003);

/// A steel pan's note has a strong octave and twelfth, which swell just after the strike.
pub(in crate::audio) const STEEL_PAN: Instrument = Instrument::struck(&[
    sine(1.0, 0.8, 1.2),
    sine(2.0, 0.5, 0.95),
    sine(2.008, 0.18, 0.95),
    sine(3.01, 0.24, 0.55),
    sine(4.03, 0.1, 0.3),
    noise(5.0, 0.05, 0.03, 2.0),
])
.with_attack(0.006)
.with_bend(0.25, 0.06);

/// A long plucked string, whose pitch starts a little sharp.
pub(in crate::audio) const ZITHER: Instrument = Instrument::struck(&[
    sine(1.0, 0.75, 2.2),
    sine(2.0, 0.4, 1.5),
    sine(3.0, 0.36, 1.0),
    sine(4.01, 0.12, 0.7),
    sine(5.02, 0.16, 0.45),
    sine(7.04, 0.08, 0.25),
    noise(9.0, 0.1, 0.02, 1.5),
])
.with_bend(0.35, 0.12)
.with_vibrato(0.06);

/// A lute with paired strings, plucked near the bridge.
pub(in crate::audio) const OUD: Instrument = Instrument::held(
    0.002,
    0.4,
    &[
        sine(1.0, 0.65, 2.0),
        sine(2.0, 0.45, 1.5),
        sine(2.006, 0.2, 1.5),
        sine(3.002, 0.42, 1.1),
        sine(4.008, 0.28, 0.8),
        sine(5.01, 0.16, 0.65),
        sine(6.02, 0.07, 0.5),
        sine(8.03, 0.1, 0.36),
        sine(9.05, 0.1, 0.3),
        sine(11.08, 0.06, 0.2),
        noise(8.0, 0.12, 0.03, 1.2),
    ],
)
.with_bend(0.3, 0.08);

pub(in crate::audio) const TINE_PIANO: Instrument = Instrument::held(
    0.004,
    0.6,
    &[fm(1.0, 0.9, 3.6, 1.1), sine(1.002, 0.25, 3.6), sine(7.0, 0.04, 0.25)],
);

pub(in crate::audio) const FLUTE: Instrument = Instrument::held(
    0.05,
    0.2,
    &[
        sine(1.0, 0.8, 9.0),
        sine(2.0, 0.14, 6.0),
        sine(3.0, 0.09, 4.0),
        noise(2.0, 0.03, 4.0, 5.0),
        noise(4.0, 0.08, 0.2, 2.0),
    ],
)
.with_bend(-0.4, 0.1)
.with_vibrato(0.14);

pub(in crate::audio) const REED: Instrument = Instrument::held(
    0.06,
    0.18,
    &[
        fm(1.0, 0.5, 14.0, 1.3),
        sine(1.0, 0.25, 14.0),
        sine(3.0, 0.12, 8.0),
        sine(5.0, 0.05, 5.0),
        noise(3.0, 0.025, 5.0, 3.0),
    ],
)
.with_bend(-0.9, 0.16)
.with_vibrato(0.2);

pub(in crate::audio) const HORN: Instrument = Instrument::held(
    0.05,
    0.25,
    &[fm(1.0, 0.5, 12.0, 3.0), fm(1.003, 0.22, 12.0, 1.3), sine(1.0, 0.45, 12.0)],
)
.with_bend(-0.5, 0.08)
.with_vibrato(0.07);

pub(in crate::audio) const BRASS_BASS: Instrument = Instrument::held(
    0.025,
    0.14,
    &[fm(1.0, 0.5, 2.8, 6.0), fm(1.005, 0.25, 2.8, 3.0), sine(1.0, 0.55, 5.0)],
);

/// A soft bass, whose overtones keep it audible on small speakers.
pub(in crate::audio) const ROUND_BASS: Instrument = Instrument::held(
    0.008,
    0.16,
    &[sine(1.0, 0.9, 3.5), sine(2.0, 0.5, 2.2), sine(3.0, 0.22, 1.1), sine(4.0, 0.1, 0.5)],
);

/// A soft sustained sound for chords.
pub(in crate::audio) const PAD: Instrument = Instrument::held(
    0.6,
    1.0,
    &[
        fm(0.998, 0.6, SUSTAINED, 0.9),
        fm(1.002, 0.35, SUSTAINED, 1.3),
        sine(2.005, 0.12, SUSTAINED),
    ],
);

/// Short bowed strings, for the pulse of tense music.
pub(in crate::audio) const STACCATO: Instrument =
    Instrument::held(0.006, 0.07, &[fm(1.0, 0.8, 0.7, 4.0), sine(1.0, 0.4, 0.7)]);

pub(in crate::audio) const HAND_DRUM: Instrument = Instrument::struck(&[
    sine(1.0, 1.0, 0.3),
    sine(1.59, 0.4, 0.14),
    sine(2.3, 0.25, 0.09),
    noise(8.0, 0.25, 0.04, 0.9),
])
.with_bend(3.0, 0.05);

pub(in crate::audio) const FRAME_DRUM: Instrument = Instrument::struck(&[
    sine(1.0, 1.0, 0.6),
    sine(1.59, 0.45, 0.35),
    sine(2.14, 0.35, 0.25),
    sine(2.92, 0.22, 0.18),
    noise(12.0, 0.13, 0.1, 0.8),
])
.with_bend(4.0, 0.07);

pub(in crate::audio) const WAR_DRUM: Instrument = Instrument::struck(&[
    sine(1.0, 1.0, 0.7),
    sine(1.5, 0.45, 0.35),
    sine(2.4, 0.35, 0.22),
    noise(4.0, 0.35, 0.2, 1.0),
    noise(20.0, 0.14, 0.04, 0.8),
])
.with_bend(9.0, 0.09);

/// A stick on the rim of a drum.
pub(in crate::audio) const RIM: Instrument =
    Instrument::struck(&[sine(1.0, 0.6, 0.09), sine(1.72, 0.4, 0.06), noise(4.0, 0.6, 0.08, 1.2)]);

pub(in crate::audio) const WOODBLOCK: Instrument =
    Instrument::struck(&[sine(1.0, 1.0, 0.11), sine(2.57, 0.35, 0.05)]);

pub(in crate::audio) const SHAKER: Instrument =
    Instrument::struck(&[noise(16.0, 1.0, 0.13, 2.0)]).with_attack(0.012);

pub(in crate::audio) const JINGLES: Instrument =
    Instrument::struck(&[noise(17.0, 0.7, 0.3, 14.0), noise(23.0, 0.6, 0.24, 14.0)])
        .with_attack(0.004);
