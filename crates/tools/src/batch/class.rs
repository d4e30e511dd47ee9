//! `--answers`: marks a class that handed in one folder of answer files for each student.
//!
//! A *contest file* is one test of the programming contest's turn-based problem: a row of balls and
//! the shots to fire. A *reading* (a `Ruleset`) is one way to interpret the ambiguous phrases in
//! the contest's rules. Answers are marked under the `chosen` reading, and also tried under all the
//! others.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use zuma_core::{formats::contest::first_difference, rules::Ruleset, sim::Runner};

use super::{Attempt, BatchInput, FoundInputs, Pairing, StudentMark, check};
use crate::storage::{FileError, printable_path, read};

/// The results of a whole class.
pub struct ClassMarks {
    pub marks: Vec<StudentMark>,
    /// The names of the contest files that could be read.
    pub tests: Vec<String>,
    /// The contest files that could not, which count for nobody.
    pub errors: Vec<FileError>,
}

/// Marks every student on every readable contest file. `students` are their folders.
pub fn mark_class(
    found: &FoundInputs,
    students: &[PathBuf],
    chosen: Ruleset,
    on_file_done: impl Fn() + Sync,
) -> ClassMarks {
    let readings = chosen.nearest_first();
    let results = found.inputs.par_iter().map(|input| {
        Runner::with_thread_local(|runner| {
            attempts(runner, input, students, &readings, &found.pairing)
        })
    });
    let results: Vec<_> = results.inspect(|_| on_file_done()).collect();
    let (mut by_student, mut tests, mut errors) =
        (vec![Vec::new(); students.len()], Vec::new(), Vec::new());
    for (input, result) in found.inputs.iter().zip(results) {
        match result {
            Ok(attempts) => {
                tests.push(printable_path(&input.name));
                by_student.iter_mut().zip(attempts).for_each(|(all, attempt)| all.push(attempt));
            }
            Err(error) => errors.push(error),
        }
    }
    let mark = |(folder, attempts): (&PathBuf, Vec<Attempt>)| {
        StudentMark::new(folder.to_string_lossy().into_owned(), &attempts, &readings)
    };
    ClassMarks { marks: students.iter().zip(by_student).map(mark).collect(), tests, errors }
}

/// Detects `--answers class` given in place of `--answers class/*`: returns a folder whose
/// subfolders hold answers, if none of `folders` holds any itself.
pub fn folder_of_folders<'a>(found: &FoundInputs, folders: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let has_answers = |folder: &Path| {
        let answer = |input: &BatchInput| found.pairing.answer_in(folder, input);
        found.inputs.iter().any(|input| answer(input).map_or(true, |file| file.is_file()))
    };
    if folders.iter().any(|folder| has_answers(folder)) {
        return None;
    }
    folders.iter().find(|folder| {
        folder.read_dir().into_iter().flatten().flatten().any(|entry| has_answers(&entry.path()))
    })
}

/// Every student's attempt at one contest file, tried under each of the `readings`.
fn attempts(
    runner: &mut Runner,
    input: &BatchInput,
    students: &[PathBuf],
    readings: &[Ruleset],
    pairing: &Pairing,
) -> Result<Vec<Attempt>, FileError> {
    input.check_usable(true)?;
    let contest = read::contest(&input.path)?;
    let files: Vec<_> = students.iter().map(|folder| pairing.answer_in(folder, input)).collect();
    let mut attempts = vec![Attempt::default(); students.len()];
    // Readings that agree share one comparison, and only one right answer is in memory at a time.
    let mut compared: Vec<u64> = Vec::new();
    let hasher = RandomState::new();
    for &reading in readings {
        let right = runner.run_with_ruleset(&contest, reading).text();
        let hash = hasher.hash_one(&right);
        let same = compared.iter().position(|&other| other == hash);
        for (attempt, file) in attempts.iter_mut().zip(&files) {
            let fits = same.map(|same| attempt.fits[same]).unwrap_or_else(|| {
                let failure = failure(&right, file.clone(), &input.output);
                let fits = failure.is_none();
                // Only the first reading, the chosen one, has its failure reported.
                if compared.is_empty() {
                    attempt.failure = failure;
                }
                fits
            });
            attempt.fits.push(fits);
        }
        compared.push(hash);
    }
    Ok(attempts)
}

/// What is wrong with one student's answer.
fn failure(right: &str, file: Result<PathBuf, String>, name: &Path) -> Option<String> {
    match file.and_then(|file| check::read_given(&file)) {
        Ok(given) => first_difference(right.as_bytes(), &given)
            .map(|found| format!("{}: {found}", printable_path(name))),
        Err(cause) => Some(cause),
    }
}
