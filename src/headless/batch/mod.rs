//! Many files on all cores.

mod check;
mod class;
mod find;
mod row;
mod trial;
mod walk;

use std::path::{Path, PathBuf};

use rayon::prelude::*;

pub(crate) use self::{
    class::{Mark, mark_class},
    find::{Found, Input, find, natural_order},
    row::{Row, State, Verdict},
    trial::Trial,
};
use super::Runner;
use crate::{
    game::Answer,
    rules::Readings,
    storage::{
        FileError,
        read::{self, Kind},
        spare, write,
    },
};

/// What to do with each file.
pub(crate) struct Batch {
    pub readings: Readings,
    pub check: bool,
    pub out: Option<PathBuf>,
    pub trial: Trial,
}

/// Runs `job` over the inputs in parallel, with one runner a thread, and keeps their order.
fn each<T: Send>(inputs: &[Input], job: impl Fn(&mut Runner, &Input) -> T + Sync) -> Vec<T> {
    thread_local!(static RUNNER: std::cell::RefCell<Runner> = Default::default());
    inputs.par_iter().map(|input| RUNNER.with_borrow_mut(|runner| job(runner, input))).collect()
}

impl Batch {
    /// `done` is called once for each file, from any thread.
    pub fn run(&self, inputs: &[Input], done: impl Fn() + Sync) -> Vec<Row> {
        each(inputs, |runner, input| {
            let row = self.run_one(runner, input).unwrap_or_else(|error| Row::failed(input, error));
            done();
            row
        })
    }

    fn run_one(&self, runner: &mut Runner, input: &Input) -> Result<Row, FileError> {
        input.usable(self.out.is_some())?;
        match input.kind {
            Kind::Contest => self.run_contest(runner, input),
            Kind::Replay => Self::run_replay(runner, input),
            Kind::Level => {
                self.trial.run(&mut runner.simulation, input, self.check, self.out.as_deref())
            }
        }
    }

    fn run_contest(&self, runner: &mut Runner, input: &Input) -> Result<Row, FileError> {
        let contest = read::contest(&input.path)?;
        let answer = runner.run(&contest, self.readings);
        let mut row = match answer {
            Answer::Won(shot) => Row { shot: Some(shot), ..Row::new(input, State::Won) },
            Answer::Lost(shot) => Row { shot: Some(shot), ..Row::new(input, State::Lost) },
            Answer::Unfinished(ref board) => Row {
                shot: Some(contest.shots().len() as u32),
                balls_left: Some(board.ball_count()),
                ..Row::new(input, State::Unfinished)
            },
        };
        let expected = check::answer_file(&input.path);
        if self.check {
            row.set_check(check::against(&expected, &answer, &contest, self.readings, runner));
        }
        if let Some(folder) = &self.out {
            let target = folder.join(&input.output);
            // An answer that failed its check is evidence, and is not written over.
            if row.check != Some(Verdict::Fail) || !is_same_file(&target, &expected) {
                spare::inputs(&target)?;
                write::with_folder(&target, answer.text().as_bytes())?;
            }
        }
        Ok(row)
    }

    /// A replay carries its own checks, so it is always held to them.
    fn run_replay(runner: &mut Runner, input: &Input) -> Result<Row, FileError> {
        let replay = read::replay(&input.path)?;
        let simulation = &mut runner.simulation;
        let verified = simulation.verify(&replay).map_err(|desync| desync.to_string());
        let mut row = Row::new(input, simulation.ending().map(|ending| ending.outcome).into());
        row.shot = simulation.turns().map(|turns| turns.fired);
        row.score = simulation.arcade().map(|game| game.score.total());
        row.set_duration(simulation.now());
        row.set_check(verified);
        Ok(row)
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
