//! One row of a batch's results. The serialized fields are the JSON and CSV output, so their names
//! must not change.

use serde::Serialize;
use zuma_core::{game::Steps, rules::Outcome, text::printable};

use super::{BatchInput, GameResult, Trial};
use crate::{
    agent::Player,
    storage::{FileError, read::FileKind},
};

/// How a row's game ended, or that its file was bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowOutcome {
    Won,
    Lost,
    Unfinished,
    Error,
}

impl From<Option<Outcome>> for RowOutcome {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::Lost) => Self::Lost,
            None => Self::Unfinished,
        }
    }
}

impl From<&GameResult> for RowOutcome {
    fn from(game: &GameResult) -> Self {
        if game.failure.is_some() { Self::Error } else { game.outcome.into() }
    }
}

/// The result of `--check`, or of verifying a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckResult {
    Pass,
    Fail,
}

/// The result of one file, or of one player's games (a [`Trial`]) on one variant of a level. A
/// variant is the level with some numbers changed by `--set`.
#[derive(Clone, Debug, Serialize)]
pub struct BatchRow {
    pub file: String,
    pub kind: FileKind,
    pub outcome: RowOutcome,
    pub check: Option<CheckResult>,
    /// Why the file is bad or failed its check.
    pub message: Option<String>,
    /// The line of the error in a bad file.
    pub line: Option<usize>,
    /// The last shot played in a turn-based game.
    pub shot: Option<u32>,
    pub balls_left: Option<u32>,
    pub score: Option<u32>,
    pub seconds: Option<f64>,
    /// Who played a level.
    pub skill: Option<Player>,
    pub runs: Option<usize>,
    pub wins: Option<usize>,
    /// The closest that a level's balls came to the track's losing end, in ball lengths.
    pub cells_from_pit: Option<u32>,
    #[serde(flatten)]
    pub variant: Option<VariantField>,
    #[serde(flatten)]
    pub game: Option<GameFields>,
    /// Printed on standard error. A warning fails nothing.
    #[serde(skip)]
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub error: Option<FileError>,
    /// The games behind a level's row.
    #[serde(skip)]
    pub trial: Option<Trial>,
}

/// What `--set` adds to every row.
#[derive(Clone, Debug, Default, Serialize)]
pub struct VariantField {
    pub set: Option<String>,
}

/// What `--each` adds to every row.
#[derive(Clone, Debug, Default, Serialize)]
pub struct GameFields {
    pub seed: Option<u32>,
    pub stars: Option<u8>,
    /// The time from reaching the level's score quota, which stops new balls, to the game's end.
    pub seconds_after_gates: Option<f64>,
    /// Counted from 1.
    pub lost_on_track: Option<usize>,
}

impl BatchRow {
    pub(super) fn new(input: &BatchInput, outcome: RowOutcome) -> Self {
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
            variant: None,
            game: None,
            warnings: Vec::new(),
            error: None,
            trial: None,
        }
    }

    pub(super) fn of_trial(input: &BatchInput, trial: Trial) -> Self {
        Self::new(input, RowOutcome::Unfinished).with_trial(trial)
    }

    /// Fills in the trial's wins and medians. A game that an agent broke off makes the row an
    /// error.
    fn with_trial(self, trial: Trial) -> Self {
        let failed = trial.games.iter().find(|game| game.failure.is_some());
        let failure =
            failed.and_then(|game| Some(format!("seed {}: {}", game.seed, game.failure.as_ref()?)));
        Self {
            outcome: failed.unwrap_or(&trial.games[0]).into(),
            error: failure.as_ref().map(|cause| FileError::in_english(self.file.as_ref(), cause)),
            message: failure.or(self.message),
            skill: Some(trial.player.clone()),
            runs: Some(trial.games.len()),
            wins: Some(trial.wins()),
            score: Some(trial.median(|game| game.score)),
            seconds: Some(seconds(trial.median(|game| game.length))),
            cells_from_pit: Some(trial.median(|game| game.closest)),
            variant: trial.variant.clone().map(|set| VariantField { set: Some(set) }),
            trial: Some(trial),
            ..self
        }
    }

    /// `--each`: splits a level's row into one for each game, of which the first has the check. Any
    /// other row stays one.
    pub fn each_game(mut self) -> Vec<Self> {
        let Some(mut trial) = self.trial.take() else {
            return vec![Self { game: Some(GameFields::default()), ..self }];
        };
        let games = std::mem::take(&mut trial.games);
        let row = |game: GameResult| {
            let fields = GameFields {
                seed: Some(game.seed),
                stars: Some(game.stars),
                seconds_after_gates: game.after_gates.map(seconds),
                lost_on_track: game.loss.map(|loss| loss.track + 1),
            };
            let check = self.check.take();
            let message = self.message.take().filter(|_| check == Some(CheckResult::Fail));
            Self {
                check,
                message,
                warnings: std::mem::take(&mut self.warnings),
                game: Some(fields),
                ..self.clone()
            }
            .with_trial(Trial { games: vec![game], ..trial.clone() })
        };
        games.into_iter().map(row).collect()
    }

    /// How each game behind this row came out.
    pub fn outcomes(&self) -> Vec<RowOutcome> {
        match &self.trial {
            Some(trial) => trial.games.iter().map(RowOutcome::from).collect(),
            None => vec![self.outcome],
        }
    }

    /// The row of a file that could not be run.
    pub(super) fn failed(input: &BatchInput, error: FileError) -> Self {
        let message = if error.path == input.path {
            printable(&error.fault.to_string())
        } else {
            error.to_string()
        };
        Self {
            message: Some(message),
            line: error.fault.line(),
            error: Some(error),
            ..Self::new(input, RowOutcome::Error)
        }
    }

    pub(super) fn set_check(&mut self, result: Result<(), String>) {
        self.check = Some(if result.is_ok() { CheckResult::Pass } else { CheckResult::Fail });
        self.message = result.err().or(self.message.take());
    }

    pub(super) fn set_duration(&mut self, steps: Steps) {
        self.seconds = Some(seconds(steps));
    }

    /// Whether the file was good and failed no check.
    pub fn is_success(&self) -> bool {
        self.outcome != RowOutcome::Error && self.check != Some(CheckResult::Fail)
    }
}

/// Steps as seconds, rounded to a tenth.
fn seconds(steps: Steps) -> f64 {
    (f64::from(steps.as_seconds()) * 10.0).round() / 10.0
}
