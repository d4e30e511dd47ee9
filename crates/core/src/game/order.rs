//! Everything that a player, a bot or a file can tell the simulation.

use crate::{level::RailStop, rules::Cell, track::Angle};

/// One input. A mode passes over the orders that are not its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Arcade: turn the shooter.
    Aim(Angle),
    /// Arcade: glide along the rail.
    Glide(RailStop),
    /// Arcade: hop to a pad, counted from 0.
    Hop(u8),
    /// Turn-based: choose the cell.
    Point(Cell),
    Fire,
    /// Arcade: exchange the loaded ball and the next.
    Swap,
    /// Turn-based: take the last shot back.
    Undo,
}
