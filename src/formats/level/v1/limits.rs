//! What version 1 allows, in a level file and in a replay's level.

use std::ops::RangeInclusive;

use crate::track::{Clearances, Length};

pub const FIELD: [f64; 2] = [1600.0, 900.0];
pub const TRACKS: RangeInclusive<usize> = 1..=2;
pub const POINTS: RangeInclusive<usize> = 2..=200;
pub const CELLS: RangeInclusive<u32> = 20..=400;
/// A track has room for one tunnel and one bridge in so many cells.
pub const CELLS_PER_STRETCH: u32 = 4;
pub const CORNERS: RangeInclusive<f64> = 60.0..=800.0;
pub const COLOURS: RangeInclusive<u8> = 2..=6;
pub const REPEAT: RangeInclusive<u8> = 0..=90;
pub const BALLS: RangeInclusive<u32> = 1..=5000;
/// In hundredths of a ball a second.
pub const TEMPO: RangeInclusive<u16> = 20..=1000;
pub const PAR: RangeInclusive<u16> = 0..=3600;
pub const LONGEST_NAME: usize = 28;
pub const LONGEST_HINT: usize = 90;

pub const CLEARANCES: Clearances = Clearances {
    across: 50..=1550,
    down: 120..=850,
    tightest_bend: Length::units(60),
    between_tracks: Length::units(74),
    round_ends: Length::units(92),
    round_shooter: Length::units(125),
};
