//! Words the error enums of the other crates for the window, as `Phrase::from(&error)`.
//!
//! Every `match` here is exhaustive, so a new kind of error does not compile until it has a message.

mod contest;
mod desync;
mod file;
mod level;
mod media;
mod replay;
mod run;
mod text_format;
mod versus;

use zuma_core::formats::{Problem, ProblemCause};

use super::phrase::{Phrase, phrase};

impl From<&ProblemCause> for Phrase {
    fn from(cause: &ProblemCause) -> Self {
        match cause {
            ProblemCause::Encoding(error) => error.into(),
            ProblemCause::Version(error) => error.into(),
            ProblemCause::Toml(error) => error.into(),
            ProblemCause::Contest(error) => error.into(),
            ProblemCause::Level(error) => error.into(),
            ProblemCause::Replay(error) => error.into(),
            ProblemCause::Run(error) => error.into(),
            ProblemCause::CommandLine(sentence) => {
                Self::verbatim(zuma_core::text::printable(sentence))
            }
        }
    }
}

impl From<&Problem> for Phrase {
    fn from(problem: &Problem) -> Self {
        let cause = Self::from(problem.cause());
        match problem.line_and_column() {
            // As text, these have no marks between their thousands, as in a text editor.
            Some((line, column)) => phrase!(
                "error-at",
                line = line.to_string(),
                column = column.to_string(),
                cause = cause
            ),
            None => cause,
        }
    }
}

impl From<Problem> for Phrase {
    fn from(problem: Problem) -> Self {
        Self::from(&problem)
    }
}
