//! Many files on all cores.

pub mod check;
mod class;
mod find;
mod game;
mod mark;
mod packs;
mod pairing;
mod row;
mod study;
mod sweep;
mod walk;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use zuma_core::{
    game::{Answer, Contest},
    rules::Ruleset,
    sim::Runner,
};

pub use self::{
    class::{Class, folder_of_folders, mark_class},
    find::{Found, Input, find, natural_order},
    game::{Game, Loss},
    mark::{Attempt, Mark},
    pairing::Pairing,
    row::{Row, State, Verdict},
    study::{ENDLESS_GOAL, Study, Trial},
    sweep::Sweep,
};
use crate::storage::{
    FileError,
    read::{self, Kind},
    spare, write,
};

/// What to do with each file.
pub struct Batch {
    pub readings: Ruleset,
    pub check: bool,
    pub out: Option<PathBuf>,
    pub study: Study,
    /// Aims a puzzle's shots to win, if it can.
    pub solve: fn(&mut Contest, Ruleset),
}

impl Batch {
    /// `done` is called once for each game, from any thread.
    pub fn run(&self, found: &Found, done: impl Fn() + Sync) -> Vec<Row> {
        let rows = |input| {
            self.run_one(input, &found.pairing, &done)
                .unwrap_or_else(|error| vec![Row::failed(input, error)])
        };
        let mut rows: Vec<_> = found.inputs.par_iter().flat_map_iter(rows).collect();
        if !self.study.sweeps.is_empty() {
            rows.iter_mut().for_each(|row| _ = row.variant.get_or_insert_default());
        }
        rows
    }

    fn run_one(
        &self,
        input: &Input,
        pairing: &Pairing,
        done: &(impl Fn() + Sync),
    ) -> Result<Vec<Row>, FileError> {
        input.usable(self.out.is_some())?;
        let row = match input.kind {
            Kind::Contest if input.packed.is_some() => {
                Runner::of_thread(|runner| self.run_puzzle(runner, input))
            }
            Kind::Contest => Runner::of_thread(|runner| self.run_contest(runner, input, pairing)),
            Kind::Replay => Runner::of_thread(|runner| Self::run_replay(runner, input)),
            Kind::Level => return self.run_level(input, done),
        };
        done();
        Ok(vec![row?])
    }

    fn run_contest(
        &self,
        runner: &mut Runner,
        input: &Input,
        pairing: &Pairing,
    ) -> Result<Row, FileError> {
        let contest = read::contest(&input.path)?;
        let answer = runner.run_by(&contest, self.readings);
        let mut row = match answer {
            Answer::Won(shot) => Row { shot: Some(shot), ..Row::new(input, State::Won) },
            Answer::Lost(shot) => Row { shot: Some(shot), ..Row::new(input, State::Lost) },
            Answer::Unfinished(ref board) => Row {
                shot: Some(contest.shots().len() as u32),
                balls_left: Some(board.ball_count()),
                ..Row::new(input, State::Unfinished)
            },
        };
        let expected = self.check.then(|| pairing.answer_to(&input.path));
        if let Some(expected) = expected.clone() {
            row.set_check(
                expected.and_then(|file| {
                    check::against(&file, &answer, &contest, self.readings, runner)
                }),
            );
        }
        if let Some(folder) = &self.out {
            let target = folder.join(&input.output);
            // An answer that failed its check is evidence, and is not written over.
            let is_expected =
                || expected.and_then(Result::ok).is_some_and(|file| is_same_file(&target, &file));
            if row.check != Some(Verdict::Fail) || !is_expected() {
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
        row.shot = simulation.turns().map(|turns| turns.last_shot());
        row.score = simulation.arcade().map(|game| game.score.total());
        row.set_duration(simulation.now());
        row.set_check(verified);
        Ok(row)
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
