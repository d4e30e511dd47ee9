//! What an Expedition run needs besides its model: the built-in rules, the levels and puzzles of
//! its stops, and bots that play whole runs.

mod bot_run;
mod charm_worth;
mod games;
mod rulebooks;
mod strategy;
#[cfg(test)]
mod tests;

pub use self::{
    bot_run::{BotRun, GameSample},
    charm_worth::{CharmWorth, charm_worths},
    games::{PUZZLE_TITLE, current_game, game_header, is_of_this_release},
    rulebooks::{ExpeditionData, rulebook},
    strategy::{Draft, Preferences},
};
