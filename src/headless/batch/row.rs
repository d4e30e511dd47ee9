//! The result of one file. Its fields are the JSON and CSV output, so they are promised.

use serde::Serialize;

use super::Input;
use crate::{
    bot::Skill,
    game::Steps,
    rules::Outcome,
    storage::{FileError, read::Kind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum State {
    Won,
    Lost,
    Unfinished,
    Error,
}

impl From<Option<Outcome>> for State {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::Lost) => Self::Lost,
            None => Self::Unfinished,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Pass,
    Fail,
}

#[derive(Debug, Serialize)]
pub(crate) struct Row {
    pub file: String,
    pub kind: Kind,
    pub outcome: State,
    pub check: Option<Verdict>,
    /// Why the file is bad or failed its check.
    pub message: Option<String>,
    /// The line of a bad file's fault.
    pub line: Option<usize>,
    /// The last shot played in a turn-based game.
    pub shot: Option<u32>,
    pub balls_left: Option<u32>,
    pub score: Option<u32>,
    pub seconds: Option<f64>,
    /// The bot that played a level.
    pub skill: Option<Skill>,
    pub runs: Option<usize>,
    pub wins: Option<usize>,
    /// The closest that a level's chain came to its pit.
    pub cells_from_pit: Option<u32>,
    #[serde(skip)]
    pub error: Option<FileError>,
}

impl Row {
    pub(super) fn new(input: &Input, outcome: State) -> Self {
        Self {
            file: input.path.to_string_lossy().into_owned(),
            kind: input.kind,
            outcome,
            check: None,
            message: None,
            line: None,
            shot: None,
            balls_left: None,
            score: None,
            seconds: None,
            skill: None,
            runs: None,
            wins: None,
            cells_from_pit: None,
            error: None,
        }
    }

    pub(super) fn failed(input: &Input, error: FileError) -> Self {
        let message =
            if error.is_about(&input.path) { error.problem.to_string() } else { error.to_string() };
        Self {
            message: Some(message),
            line: error.problem.line(),
            error: Some(error),
            ..Self::new(input, State::Error)
        }
    }

    pub(super) fn set_check(&mut self, result: Result<(), String>) {
        self.check = Some(if result.is_ok() { Verdict::Pass } else { Verdict::Fail });
        self.message = result.err();
    }

    pub(super) fn set_duration(&mut self, steps: Steps) {
        self.seconds = Some((f64::from(steps.as_seconds()) * 10.0).round() / 10.0);
    }

    pub fn is_well(&self) -> bool {
        self.outcome != State::Error && self.check != Some(Verdict::Fail)
    }
}
