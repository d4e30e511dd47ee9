//! The geometry of the playing field: points and angles, the paths of tracks, and mirrors.
//!
//! Everything that the simulation uses is in integers, so a replay plays the same on every
//! platform. Floats appear only while a level file's points are baked into a path.

mod angle;
mod bends;
mod clearance;
mod crossings;
mod curve;
mod field;
mod mirror;
mod path;
mod point;
mod track_pos;
mod track_spot;
mod xy;

pub use self::{
    angle::{Angle, Direction},
    clearance::LayoutFault,
    curve::{Curve, Sketch},
    field::Field,
    mirror::Mirror,
    path::Path,
    point::{Length, Point},
    track_pos::{Stretch, TrackPos},
    xy::Xy,
};
pub(crate) use self::{clearance::Clearances, crossings::add_bridges_at_crossings};

/// A ball's diameter, which is also the length of a cell.
// RENAME BALL -> BALL_DIAMETER
pub const BALL: Length = Length::units(52);
