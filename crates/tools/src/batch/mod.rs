//! `zuma batch`'s engine: runs many contest files, levels and replays on all cores, and gives a
//! [`BatchRow`] of results for each.
//!
//! A *contest file* is one test of the programming contest's turn-based problem: a row of balls and
//! the shots to fire. A *puzzle* is such a file in which the player chooses the aims, and a *pack*
//! is a bundle of levels and puzzles.

pub mod check;
mod class;
mod find;
mod game_result;
mod input;
mod mark;
mod packs;
mod pairing;
mod pairing_by_contents;
mod plan;
mod row;
mod sweep;
mod trial;
mod walk;

use std::{
    fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use zuma_core::{
    formats::{contest::first_difference, encoding::decode},
    game::{Answer, Contest},
    rules::Ruleset,
    sim::Runner,
    versus::Side,
};

pub use self::{
    class::{ClassMarks, folder_of_folders, mark_class},
    find::{FoundInputs, find},
    game_result::{GameResult, Loss},
    input::BatchInput,
    mark::{Attempt, StudentMark},
    pairing::Pairing,
    pairing_by_contents::looks_like_answer,
    plan::{ENDLESS_GOAL, LevelPlan},
    row::{BatchRow, CheckResult, RowOutcome},
    sweep::Sweep,
    trial::Trial,
    walk::natural_order,
};
use crate::{
    expedition::is_of_this_release,
    storage::{
        FileError, input_guard, printable_path,
        read::{self, FileKind},
        write,
    },
};

/// What to do with each file.
pub struct Batch {
    /// How the ambiguous phrases in the contest's rules are interpreted.
    pub readings: Ruleset,
    /// Compare answers with their answer files, and have the expert bot win each level.
    pub check: bool,
    /// The folder for the answers and the bots' replays.
    pub out: Option<PathBuf>,
    pub plan: LevelPlan,
    /// Aims a pack's puzzle so that it wins, if the solver finds a way.
    pub solve: fn(&mut Contest, Ruleset),
}

impl Batch {
    /// Returns the rows in the order of the inputs. `on_game_done` is called after each game, from
    /// any thread.
    pub fn run(&self, found: &FoundInputs, on_game_done: impl Fn() + Sync) -> Vec<BatchRow> {
        let rows = |input| {
            self.run_one(input, &found.pairing, &on_game_done)
                .unwrap_or_else(|error| vec![BatchRow::failed(input, error)])
        };
        let mut rows: Vec<_> = found.inputs.par_iter().flat_map_iter(rows).collect();
        if !self.plan.sweeps.is_empty() {
            // With `--set`, every row gets the `set` column, so that all have the same columns.
            rows.iter_mut().for_each(|row| _ = row.variant.get_or_insert_default());
        }
        rows
    }

    fn run_one(
        &self,
        input: &BatchInput,
        pairing: &Pairing,
        on_game_done: &(impl Fn() + Sync),
    ) -> Result<Vec<BatchRow>, FileError> {
        input.check_usable(self.out.is_some())?;
        let row = match input.kind {
            FileKind::Contest if input.packed.is_some() => {
                Runner::with_thread_local(|runner| self.run_puzzle(runner, input))
            }
            FileKind::Contest => {
                Runner::with_thread_local(|runner| self.run_contest(runner, input, pairing))
            }
            FileKind::Replay if read::is_match(&input.path) => Self::run_match(input),
            FileKind::Replay => Runner::with_thread_local(|runner| Self::run_replay(runner, input)),
            FileKind::Run => {
                Runner::with_thread_local(|runner| Self::run_expedition(runner, input))
            }
            FileKind::Level => return self.run_level(input, on_game_done),
        };
        on_game_done();
        Ok(vec![row?])
    }

    /// Runs one contest file, checks its answer if asked to, and writes that to the output folder.
    fn run_contest(
        &self,
        runner: &mut Runner,
        input: &BatchInput,
        pairing: &Pairing,
    ) -> Result<BatchRow, FileError> {
        let contest = read::contest(&input.path)?;
        let answer = runner.run_with_ruleset(&contest, self.readings);
        let mut row = match answer {
            Answer::Won(shot) => {
                BatchRow { shot: Some(shot), ..BatchRow::new(input, RowOutcome::Won) }
            }
            Answer::Lost(shot) => {
                BatchRow { shot: Some(shot), ..BatchRow::new(input, RowOutcome::Lost) }
            }
            Answer::Unfinished(ref board) => BatchRow {
                shot: Some(contest.shots().len() as u32),
                balls_left: Some(board.ball_count()),
                ..BatchRow::new(input, RowOutcome::Unfinished)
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
            // An answer file that failed its check is evidence, so it is not replaced.
            let is_expected =
                || expected.and_then(Result::ok).is_some_and(|file| is_same_file(&target, &file));
            if row.check != Some(CheckResult::Fail) || !is_expected() {
                input_guard::check_output_path(&target)?;
                let is_same = |new: &[u8], old: &[u8]| {
                    decode(old).is_ok_and(|old| first_difference(new, &old).is_none())
                };
                row.warnings.extend(write_output(&target, answer.text().as_bytes(), is_same)?);
            }
        }
        Ok(row)
    }

    /// Plays a replay and verifies it, with or without `--check`, since it carries its own
    /// checksums.
    fn run_replay(runner: &mut Runner, input: &BatchInput) -> Result<BatchRow, FileError> {
        let replay = read::replay(&input.path)?;
        let simulation = &mut runner.simulation;
        let verified = simulation.verify(&replay).map_err(|desync| desync.to_string());
        let mut row = BatchRow::new(input, simulation.ending().map(|ending| ending.outcome).into());
        row.shot = simulation.turns().map(|turns| turns.last_shot());
        row.score = simulation.arcade().map(|game| game.score.total());
        row.set_duration(simulation.now());
        row.set_check(verified);
        Ok(row)
    }

    /// Verifies a Versus match, with or without `--check`. The outcome is the left side's.
    fn run_match(input: &BatchInput) -> Result<BatchRow, FileError> {
        let replay = read::match_replay(&input.path)?;
        let mut row = BatchRow::new(
            input,
            match replay.winner() {
                Some(Side::Left) => RowOutcome::Won,
                Some(Side::Right) => RowOutcome::Lost,
                None => RowOutcome::Unfinished,
            },
        );
        let scores = replay.rounds.iter().map(|round| round.fields[Side::Left.index()].score());
        row.score = Some(scores.fold(0, u32::saturating_add));
        row.set_duration(replay.length());
        row.set_check(replay.verify().map_err(|mismatch| mismatch.to_string()));
        Ok(row)
    }

    /// Verifies an Expedition run's choices and games, with or without `--check`.
    fn run_expedition(runner: &mut Runner, input: &BatchInput) -> Result<BatchRow, FileError> {
        const OTHER_RELEASE: &str = "its rules, charms or levels are not those that its seed gives \
                                     today: it is from another release, or was changed";
        let log = read::run(&input.path)?;
        let mut row = BatchRow::new(input, log.run().outcome().into());
        row.score = Some(log.run().score());
        row.set_duration(log.run().length());
        row.set_check(log.verify(&mut runner.simulation).map_err(|mismatch| mismatch.to_string()));
        row.warnings.extend((!is_of_this_release(&log)).then(|| OTHER_RELEASE.to_owned()));
        Ok(row)
    }
}

/// Writes a file into the output folder. Returns a warning if that replaced a file with other
/// contents; `is_same` compares the new contents with the old.
fn write_output(
    target: &Path,
    bytes: &[u8],
    is_same: impl Fn(&[u8], &[u8]) -> bool,
) -> Result<Option<String>, FileError> {
    let exists = fs::metadata(target).is_ok_and(|old| old.is_file() && old.len() > 0);
    let differs =
        exists && !read::bytes(target, Contest::MAX_BYTES).is_ok_and(|old| is_same(bytes, &old));
    write::with_folder(target, bytes)?;
    Ok(differs
        .then(|| format!("replaced {}, which held something different", printable_path(target))))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
