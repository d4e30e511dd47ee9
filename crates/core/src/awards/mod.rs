//! What a player earns besides stars: achievements, lifetime statistics, and the records of the
//! marathons, which are the Boss Rush and the gauntlet.
//!
//! A [`Tally`] measures one game from its events. The achievements are judged from that, and the
//! statistics add it up. Nothing here can change a game.

mod achievement;
#[cfg(test)]
mod earning_tests;
mod marathon;
mod measure;
mod player_awards;
mod statistics;
mod tally;
#[cfg(test)]
mod tests;

pub use self::{
    achievement::{Achievement, GameFacts},
    marathon::{MarathonRecords, MarathonRun, MarathonStanding, RunTotal},
    measure::Measure,
    player_awards::Awards,
    statistics::Statistics,
    tally::{Figures, Tally},
};
