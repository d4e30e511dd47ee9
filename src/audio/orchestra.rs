//! The musical instruments.

use super::instrument::{Instrument, fm, mode, noise};

/// A ring so long that the note sustains.
pub(super) const STEADY: f32 = 40.0;

pub(super) const MARIMBA: Instrument = Instrument::struck(&[
    mode(1.0, 1.0, 1.0),
    mode(3.99, 0.42, 0.28),
    mode(9.9, 0.12, 0.08),
    noise(3.0, 0.12, 0.03, 1.5),
]);

pub(super) const KALIMBA: Instrument = Instrument::struck(&[
    mode(1.0, 1.0, 1.5),
    mode(2.0, 0.14, 0.7),
    mode(3.01, 0.06, 0.4),
    mode(5.93, 0.2, 0.13),
]);

pub(super) const CELESTA: Instrument = Instrument::struck(&[
    mode(1.0, 1.0, 1.3),
    mode(2.0, 0.25, 0.8),
    mode(4.01, 0.14, 0.4),
    mode(6.8, 0.07, 0.12),
]);

/// The close pair of modes beats slowly, as in a real bell.
pub(super) const BELL: Instrument = Instrument::struck(&[
    mode(1.0, 0.75, 3.0),
    mode(1.003, 0.25, 3.0),
    mode(2.0, 0.28, 2.0),
    mode(2.76, 0.14, 0.9),
    mode(4.07, 0.1, 0.8),
    mode(5.4, 0.07, 0.35),
]);

pub(super) const HARP: Instrument = Instrument::struck(&[
    mode(1.0, 0.9, 1.9),
    mode(2.0, 0.45, 1.2),
    mode(3.0, 0.22, 0.7),
    mode(4.0, 0.12, 0.45),
    mode(5.01, 0.07, 0.3),
    mode(7.02, 0.04, 0.15),
])
.softened(0.003);

/// The octave and the twelfth are tuned into a pan's note, and bloom just after the strike.
pub(super) const STEEL_PAN: Instrument = Instrument::struck(&[
    mode(1.0, 0.8, 1.2),
    mode(2.0, 0.5, 0.95),
    mode(2.008, 0.18, 0.95),
    mode(3.01, 0.24, 0.55),
    mode(4.03, 0.1, 0.3),
    noise(5.0, 0.05, 0.03, 2.0),
])
.softened(0.006)
.bent(0.25, 0.06);

/// A long silk string, which is sharp while it swings wide.
pub(super) const ZITHER: Instrument = Instrument::struck(&[
    mode(1.0, 0.75, 2.2),
    mode(2.0, 0.4, 1.5),
    mode(3.0, 0.36, 1.0),
    mode(4.01, 0.12, 0.7),
    mode(5.02, 0.16, 0.45),
    mode(7.04, 0.08, 0.25),
    noise(9.0, 0.1, 0.02, 1.5),
])
.bent(0.35, 0.12)
.wavering(0.06);

/// Two strings a course, plucked near the bridge.
pub(super) const OUD: Instrument = Instrument::held(
    0.002,
    0.4,
    &[
        mode(1.0, 0.65, 2.0),
        mode(2.0, 0.45, 1.5),
        mode(2.006, 0.2, 1.5),
        mode(3.002, 0.42, 1.1),
        mode(4.008, 0.28, 0.8),
        mode(5.01, 0.16, 0.65),
        mode(6.02, 0.07, 0.5),
        mode(8.03, 0.1, 0.36),
        mode(9.05, 0.1, 0.3),
        mode(11.08, 0.06, 0.2),
        noise(8.0, 0.12, 0.03, 1.2),
    ],
)
.bent(0.3, 0.08);

pub(super) const TINE_PIANO: Instrument = Instrument::held(
    0.004,
    0.6,
    &[fm(1.0, 0.9, 3.6, 1.1), mode(1.002, 0.25, 3.6), mode(7.0, 0.04, 0.25)],
);

pub(super) const FLUTE: Instrument = Instrument::held(
    0.05,
    0.2,
    &[
        mode(1.0, 0.8, 9.0),
        mode(2.0, 0.14, 6.0),
        mode(3.0, 0.09, 4.0),
        noise(2.0, 0.03, 4.0, 5.0),
        noise(4.0, 0.08, 0.2, 2.0),
    ],
)
.bent(-0.4, 0.1)
.wavering(0.14);

pub(super) const REED: Instrument = Instrument::held(
    0.06,
    0.18,
    &[
        fm(1.0, 0.5, 14.0, 1.3),
        mode(1.0, 0.25, 14.0),
        mode(3.0, 0.12, 8.0),
        mode(5.0, 0.05, 5.0),
        noise(3.0, 0.025, 5.0, 3.0),
    ],
)
.bent(-0.9, 0.16)
.wavering(0.2);

pub(super) const HORN: Instrument = Instrument::held(
    0.05,
    0.25,
    &[fm(1.0, 0.5, 12.0, 3.0), fm(1.003, 0.22, 12.0, 1.3), mode(1.0, 0.45, 12.0)],
)
.bent(-0.5, 0.08)
.wavering(0.07);

pub(super) const BRASS_BASS: Instrument = Instrument::held(
    0.025,
    0.14,
    &[fm(1.0, 0.5, 2.8, 6.0), fm(1.005, 0.25, 2.8, 3.0), mode(1.0, 0.55, 5.0)],
);

/// The overtones carry the line on small speakers.
pub(super) const ROUND_BASS: Instrument = Instrument::held(
    0.008,
    0.16,
    &[mode(1.0, 0.9, 3.5), mode(2.0, 0.5, 2.2), mode(3.0, 0.22, 1.1), mode(4.0, 0.1, 0.5)],
);

pub(super) const PAD: Instrument = Instrument::held(
    0.6,
    1.0,
    &[fm(0.998, 0.6, STEADY, 0.9), fm(1.002, 0.35, STEADY, 1.3), mode(2.005, 0.12, STEADY)],
);

pub(super) const STACCATO: Instrument =
    Instrument::held(0.006, 0.07, &[fm(1.0, 0.8, 0.7, 4.0), mode(1.0, 0.4, 0.7)]);

pub(super) const HAND_DRUM: Instrument = Instrument::struck(&[
    mode(1.0, 1.0, 0.3),
    mode(1.59, 0.4, 0.14),
    mode(2.3, 0.25, 0.09),
    noise(8.0, 0.25, 0.04, 0.9),
])
.bent(3.0, 0.05);

pub(super) const FRAME_DRUM: Instrument = Instrument::struck(&[
    mode(1.0, 1.0, 0.6),
    mode(1.59, 0.45, 0.35),
    mode(2.14, 0.35, 0.25),
    mode(2.92, 0.22, 0.18),
    noise(12.0, 0.13, 0.1, 0.8),
])
.bent(4.0, 0.07);

pub(super) const WAR_DRUM: Instrument = Instrument::struck(&[
    mode(1.0, 1.0, 0.7),
    mode(1.5, 0.45, 0.35),
    mode(2.4, 0.35, 0.22),
    noise(4.0, 0.35, 0.2, 1.0),
    noise(20.0, 0.14, 0.04, 0.8),
])
.bent(9.0, 0.09);

pub(super) const RIM: Instrument =
    Instrument::struck(&[mode(1.0, 0.6, 0.09), mode(1.72, 0.4, 0.06), noise(4.0, 0.6, 0.08, 1.2)]);

pub(super) const WOODBLOCK: Instrument =
    Instrument::struck(&[mode(1.0, 1.0, 0.11), mode(2.57, 0.35, 0.05)]);

pub(super) const SHAKER: Instrument =
    Instrument::struck(&[noise(16.0, 1.0, 0.13, 2.0)]).softened(0.012);

pub(super) const JINGLES: Instrument =
    Instrument::struck(&[noise(17.0, 0.7, 0.3, 14.0), noise(23.0, 0.6, 0.24, 14.0)])
        .softened(0.004);
