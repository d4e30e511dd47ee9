//! Words the errors of a contest or puzzle file. The messages are in `errors.ftl`.

use zuma_core::formats::error::{ContestError, HeaderField};

use crate::locale::phrase::{Phrase, phrase};

impl From<&ContestError> for Phrase {
    fn from(error: &ContestError) -> Self {
        use ContestError::*;
        match *error {
            Empty => phrase!("contest-empty"),
            SecondTitle => phrase!("contest-second-title"),
            HeaderNotANumber { ref word } => {
                phrase!("contest-header-not-a-number", word = Self::quoted(word))
            }
            HeaderTooLong => phrase!("contest-header-too-long"),
            HeaderTooShort { numbers } => phrase!("contest-header-too-short", numbers = numbers),
            NegativeCount(field) => phrase!("contest-negative-count", field = field_name(field)),
            NoCells => phrase!("contest-no-cells", field = field_name(HeaderField::Cells)),
            CountTooLarge { field, limit } => {
                phrase!("contest-count-too-large", field = field_name(field), limit = limit)
            }
            BallsDoNotFit { balls, cells } => {
                phrase!("contest-balls-do-not-fit", balls = balls, cells = cells)
            }
            WrongBallCount { stated, found } => {
                phrase!("contest-wrong-ball-count", stated = stated, balls = found)
            }
            WrongShotCount { stated, found } => {
                phrase!("contest-wrong-shot-count", stated = stated, shots = found)
            }
            NotAColour { ref word } => phrase!("contest-not-a-colour", word = Self::quoted(word)),
            ShotStartsWithNumber => phrase!("contest-shot-form"),
            CellMissing => phrase!("contest-cell-missing"),
            NotACell { ref word } => phrase!("contest-not-a-cell", word = Self::quoted(word)),
            TextAfterShot => phrase!("contest-text-after-shot"),
            NegativeCell => phrase!("contest-negative-cell"),
            CellZero => phrase!("contest-cell-zero"),
            CellBeyondBoard { ref word, cells } => {
                phrase!("contest-cell-beyond-board", word = Self::quoted(word), cells = cells)
            }
        }
    }
}

fn field_name(field: HeaderField) -> Phrase {
    match field {
        HeaderField::Cells => phrase!("contest-field-cells"),
        HeaderField::Balls => phrase!("contest-field-balls"),
        HeaderField::Shots => phrase!("contest-field-shots"),
    }
}
