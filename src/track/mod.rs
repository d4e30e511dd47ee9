//! Geometry: from a cell to a point on the field. All of it is integers, so it is the same everywhere.

mod curve;
mod layout;
mod path;
mod plane;

pub(crate) use curve::{Curve, Sketch};
pub(crate) use layout::{Clearances, LayoutFlaw};
pub(crate) use path::{Path, Stretch, TrackPos};
pub(crate) use plane::{Angle, Direction, Length, Point};

/// The field's size in the units of level files. The origin is its top left corner.
pub(crate) const FIELD: [i32; 2] = [1600, 900];

/// A ball's diameter, which is also the length of a cell.
pub(crate) const BALL: Length = Length::units(52);
