//! The ways in which a contest file can be wrong.

use std::fmt;

use crate::text::{counted, thousands};

const HEADER: &str = "expected the header `h p k`: three whole numbers, for cells, balls and shots";
const SHOT: &str = "a shot is one colour and then one cell, as in `B 3`";

/// Why a text is not a contest file. Each `word` is the start of the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ContestError {
    #[error("the file is empty: {}", HEADER)]
    Empty,
    #[error("{}; only one title line may stand above it", HEADER)]
    SecondTitle,
    #[error("{}; `{word}` is not one", HEADER)]
    HeaderNotANumber { word: String },
    #[error("{}, and nothing after them", HEADER)]
    HeaderTooLong,
    #[error("{}; this line has {numbers}", HEADER)]
    HeaderTooShort { numbers: usize },
    #[error("{0} cannot be negative")]
    NegativeCount(HeaderField),
    #[error("{} must be at least 1", HeaderField::Cells)]
    NoCells,
    #[error("{field} is too large: the limit is {}", thousands(*limit))]
    CountTooLarge { field: HeaderField, limit: u32 },
    #[error("p = {balls} balls do not fit on a board of h = {cells} cells")]
    BallsDoNotFit { balls: u32, cells: u32 },
    #[error("the header says p = {stated}, but the file has {}", counted(*found, "ball"))]
    WrongBallCount { stated: u32, found: usize },
    #[error("the header says k = {stated}, but the file has {}", counted(*found, "shot"))]
    WrongShotCount { stated: u32, found: usize },
    #[error("`{word}` is not a colour: the colours are A to F")]
    NotAColour { word: String },
    #[error("{}", SHOT)]
    ShotStartsWithNumber,
    #[error("{}; the cell is missing", SHOT)]
    CellMissing,
    #[error("{}; `{word}` is not a cell", SHOT)]
    NotACell { word: String },
    #[error("{}, and each has a line of its own", SHOT)]
    TextAfterShot,
    #[error("a cell cannot be negative: cells count from 1")]
    NegativeCell,
    #[error("there is no cell 0: cells count from 1")]
    CellZero,
    #[error("cell `{word}` is beyond the board, which has h = {cells} cells")]
    CellBeyondBoard { word: String, cells: u32 },
}

/// One of the three numbers of the header `h p k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderField {
    Cells,
    Balls,
    Shots,
}

impl fmt::Display for HeaderField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cells => "the number of cells, h,",
            Self::Balls => "the number of balls, p,",
            Self::Shots => "the number of shots, k,",
        })
    }
}
