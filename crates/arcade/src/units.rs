//! Converts the simulation's fixed-point numbers and colours to those that programs get.

use serde::{Serialize, Serializer};
use zuma_core::{
    rules::Colour,
    track::{Angle, Length, Point},
};

/// A position or a velocity as `[x, y]`, in the units of a level file. `y` points down.
pub type Vector = [f64; 2];

pub(crate) const DEGREES_PER_TURN: f64 = 360.0;

pub(crate) fn vector(point: Point) -> Vector {
    [units(Length(point.x)), units(Length(point.y))]
}

pub(crate) fn units(length: Length) -> f64 {
    f64::from(length.0) / f64::from(Length::PER_UNIT)
}

/// The angle that is nearest to `degrees`.
pub(crate) fn angle(degrees: f64) -> Angle {
    let turns = degrees.rem_euclid(DEGREES_PER_TURN) / DEGREES_PER_TURN;
    Angle::default().turned((turns * f64::from(Angle::TURN)).round() as i32)
}

pub(crate) fn serialize_colour<S: Serializer>(colour: &Colour, to: S) -> Result<S::Ok, S::Error> {
    colour.letter().serialize(to)
}

pub(crate) fn serialize_optional_colour<S: Serializer>(
    colour: &Option<Colour>,
    to: S,
) -> Result<S::Ok, S::Error> {
    colour.map(Colour::letter).serialize(to)
}
