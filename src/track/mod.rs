//! Geometry: from a cell to a point on the field. All of it is integers, so it is the same everywhere.

mod bends;
mod crossings;
mod curve;
mod field;
mod layout;
mod mirror;
mod path;
mod plane;

pub(crate) use crossings::bridge_crossings;
pub(crate) use curve::{Curve, Sketch};
pub(crate) use field::Field;
pub(crate) use layout::{Clearances, LayoutFlaw};
pub(crate) use mirror::Mirror;
pub(crate) use path::{Path, Stretch, TrackPos};
pub(crate) use plane::{Angle, Direction, Length, Point};

/// A ball's diameter, which is also the length of a cell.
pub(crate) const BALL: Length = Length::units(52);
