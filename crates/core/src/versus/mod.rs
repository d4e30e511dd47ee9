//! A Versus match: rounds in which two ordinary arcade games, its *fields*, run side by side and
//! send each other attacks. The field that is lost first loses the round.
//!
//! An attack takes a fixed time to fly across, and is then an order for the other field. So a field
//! may run that far ahead of the other, and each field of a round is an ordinary replay.

mod referee;
mod replay;
mod setup;
mod side;
#[cfg(test)]
mod tests;
mod verify;

pub use self::{
    referee::Match,
    replay::{MatchReplay, Round},
    setup::{Contestant, MatchSetup},
    side::Side,
    verify::{MatchMismatch, MismatchCause},
};
