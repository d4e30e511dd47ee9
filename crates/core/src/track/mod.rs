//! Geometry: from a cell to a point on the field. All of it is integers, so it is the same everywhere.

mod bends;
mod crossings;
mod curve;
mod field;
mod layout;
mod mirror;
mod path;
mod plane;

pub use crossings::bridge_crossings;
pub use curve::{Curve, Sketch};
pub use field::Field;
pub use layout::{Clearances, LayoutFlaw};
pub use mirror::Mirror;
pub use path::{Path, Stretch, TrackPos};
pub use plane::{Angle, Direction, Length, Point};

/// A ball's diameter, which is also the length of a cell.
pub const BALL: Length = Length::units(52);
