//! What one version of the level file allows and assumes. A replay's level is held to it too.

use std::ops::RangeInclusive;

use crate::{
    game::SimVersion,
    level::{Goal, Power},
    track::{Clearances, Field},
};

pub(in crate::formats) struct Limits {
    /// The simulation that plays it.
    pub version: SimVersion,
    pub widths: RangeInclusive<i32>,
    pub heights: RangeInclusive<i32>,
    /// How far off the field a track's points may lie.
    pub off_field: i32,
    pub tracks: RangeInclusive<usize>,
    pub points: RangeInclusive<usize>,
    pub cells: RangeInclusive<u32>,
    /// A file may name one tunnel and one bridge in so many cells.
    pub cells_per_stretch: u32,
    pub corners: RangeInclusive<f64>,
    /// A tighter bend is rounded off to this radius, and a crossing gets a bridge by itself.
    pub mends_to_radius: Option<f64>,
    pub clearances: fn(Field) -> Clearances,
    pub colours: RangeInclusive<u8>,
    pub repeat: RangeInclusive<u8>,
    pub balls: RangeInclusive<u32>,
    /// In hundredths of a ball a second.
    pub tempo: RangeInclusive<u16>,
    pub par: RangeInclusive<u16>,
    pub longest_name: usize,
    pub longest_hint: usize,
    pub defaults: Defaults,
}

/// What a missing key means.
pub(in crate::formats) struct Defaults {
    pub seed: u32,
    pub colours: u8,
    pub repeat: u8,
    pub tempo: f64,
    pub powers: &'static [Power],
    /// From the goal and the number of balls.
    pub par_and_stars: fn(Goal, u32) -> (u32, [u32; 2]),
    pub balls: u32,
    pub rush_percent: u32,
}
