//! [`Order`]: every input that a player, a bot or a replay can give the simulation.

use super::VersusAttack;
use crate::{level::RailStop, rules::Cell, track::Angle};

/// One input. An arcade game ignores the turn-based orders, and the other way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Arcade: turn the shooter.
    Aim(Angle),
    /// Arcade: move the shooter to a place on its rail, in a level where it slides along one.
    Glide(RailStop),
    /// Arcade: jump to a pad, one of the level's spots for the shooter, counted from 0.
    Hop(u8),
    /// Turn-based: choose the cell to fire at.
    SelectCell(Cell),
    Fire,
    /// Arcade: exchange the loaded ball and the next.
    Swap,
    /// Turn-based: take the last shot back.
    Undo,
    /// Versus: an attack of the other field arrives. The match gives this order, never a player.
    Attack(VersusAttack),
    /// Versus: the other field has been lost, so this one is won. The match gives this order too.
    Win,
}
