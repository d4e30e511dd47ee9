//! Why the file of an Expedition run, or the rules that it is played by, are refused.

use thiserror::Error;

use crate::expedition::{IllegalMove, RulesError, StartError};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RunError {
    #[error("this is not a run: one begins with `zuma run {newest}`")]
    NotARun { newest: usize },
    #[error("{0}")]
    Rules(RulesError),
    #[error("expected `start`, a seed code, a scarab and a step of the ladder")]
    NoStart,
    #[error("{0}")]
    Start(StartError),
    #[error("this is no move of a run")]
    UnknownMove,
    #[error("{0}")]
    Move(IllegalMove),
    #[error("a run has at most {0} moves")]
    TooManyMoves(usize),
    #[error("the run has no game at this point")]
    GameOutOfPlace,
    #[error("this result has no game before it")]
    ResultWithoutGame,
}

/// One of the two files that a run is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulebookFile {
    Rules,
    Charms,
}
