//! Words why the file of an Expedition run is refused. The messages are in `runs.ftl`.

use zuma_core::{expedition::RunMismatch, formats::error::RunError};

use crate::locale::phrase::{Phrase, phrase};

impl From<&RunError> for Phrase {
    fn from(error: &RunError) -> Self {
        use RunError::*;
        match *error {
            NotARun { newest } => phrase!("run-error-not-a-run", newest = newest),
            Rules(_) => phrase!("run-error-rules"),
            NoStart | Start(_) => phrase!("run-error-start"),
            UnknownMove | Move(_) | TooManyMoves(_) | GameOutOfPlace | ResultWithoutGame => {
                phrase!("run-error-move")
            }
        }
    }
}

impl From<RunMismatch> for Phrase {
    fn from(mismatch: RunMismatch) -> Self {
        phrase!("run-error-mismatch", game = mismatch.game)
    }
}
