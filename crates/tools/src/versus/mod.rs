//! Versus matches without their window: the game's rules, tracks and opponents, playing a match
//! step by step, and the network.

mod bot_match;
mod data;
mod live_match;
pub mod net;
#[cfg(test)]
mod tests;

pub use self::{
    bot_match::{BotMatch, RoundFigures},
    data::{BotPlayer, LadderOpponent, VersusData, built_in},
    live_match::{LiveMatch, Seat},
};
