//! Why a replay is refused.
//!
//! A replay is a recorded game: a header, which holds the level or the contest (a turn-based board
//! with its shots), and then lines of orders, which are the player's inputs.

use thiserror::Error;

use crate::{
    level::{FlawKind, LevelPart},
    text::thousands,
};

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayError {
    #[error("this is not a replay: one begins with `zuma replay {newest}`")]
    NotAReplay { newest: usize },
    #[error("the replay is damaged: {0}")]
    Damaged(#[from] ReplayDamage),
    /// A contest's board is too long to be shown in the window or stored in a replay.
    #[error(
        "it has {} cells, and the window shows at most {}; `zuma FILE` runs it headless",
        thousands(*.count), thousands(*.max)
    )]
    TooManyCells { count: u32, max: u32 },
    /// A contest has too many shots to be shown in the window or stored in a replay.
    #[error(
        "it has {} shots, and the window shows at most {}; `zuma FILE` runs it headless",
        thousands(*.count), thousands(*.max)
    )]
    TooManyShots { count: u32, max: u32 },
}

/// Something in a replay that no release of the game can have written.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayDamage {
    #[error("it ends before its level does")]
    NoHeader,
    /// Holds the JSON parser's words.
    #[error("{0}")]
    UnreadableHeader(String),
    /// The header's `campaign` key, which names the game's mode, is too long.
    #[error("its `campaign` is outside the limits")]
    CampaignKeyTooLong,
    #[error("{0} outside the limits")]
    LevelOutsideLimits(LevelPart),
    /// Holds a [`FlawKind::Layout`].
    #[error("{0}")]
    LevelLayout(FlawKind),
    /// The stored shot speed and reload time would not keep one shot apart from the next.
    #[error("`shot_speed` and `reload` are outside the limits")]
    ShotsOverlap,
    #[error("it has more charms than its simulation allows")]
    Charms,
    #[error("{0}")]
    Match(#[from] MatchDamage),

    // The rest are in a line of orders.
    #[error("a line is orders, step, score, checksum and state")]
    WrongWordCount,
    #[error("the step is not a number")]
    BadStep,
    #[error("the score is not a number")]
    BadScore,
    #[error("the checksum is not hexadecimal")]
    BadChecksum,
    #[error("the state is not -, won or lost")]
    BadState,
    #[error("it is longer than the limit of 24 hours")]
    TooLong,
    #[error("the orders do not end with a comma")]
    NoFinalComma,
    #[error("there is an unknown order")]
    UnknownOrder,
    #[error("the steps do not add up, so a line or a part of one is missing")]
    StepsMissing,
}

/// Damage that only the replay of a Versus match, or of one of its fields, can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MatchDamage {
    #[error("a match begins with `zuma versus 1`")]
    NoVersion,
    #[error("a match needs the rules of Versus, an endless level of simulation 3, and no charms")]
    NotVersus,
    #[error("a line begins with `round`, `1` or `2`")]
    UnknownLine,
    #[error("this round cannot begin here")]
    RoundOutOfPlace,
    #[error("this side has no game at this point")]
    OrdersOutOfPlace,
}
