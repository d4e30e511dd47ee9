//! The geometry of the playing field: points and angles, the paths of tracks, and mirrors.
//!
//! Everything that the simulation uses is in integers, so a replay plays the same on every
//! platform. Floats appear only while a level file's points are *baked*: turned into the evenly
//! spaced integer points of a path.

mod angle;
mod bends;
mod bounds;
mod clearance;
mod crossings;
mod curve;
mod field;
mod mirror;
mod path;
mod point;
mod segments;
mod track_pos;
mod track_spot;
mod xy;

pub use self::{
    angle::{Angle, Direction},
    clearance::LayoutFault,
    curve::{ControlPoints, Curve},
    field::Field,
    mirror::Mirror,
    path::TrackPath,
    point::{Length, Point},
    track_pos::{TrackPos, TrackRange},
    xy::Xy,
};
pub(crate) use self::{
    bounds::{Bounds, Strip},
    clearance::Clearances,
    crossings::add_bridges_at_crossings,
    segments::PathSegments,
};

/// A ball's diameter, which is also the length of a cell: the piece of track that holds one ball.
pub const BALL_DIAMETER: Length = Length::units(52);
