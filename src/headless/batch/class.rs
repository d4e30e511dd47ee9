//! Marking a class: one folder of answers for each student.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use serde::Serialize;

use super::{Input, check};
use crate::{
    formats::contest::first_difference,
    headless::Runner,
    rules::Readings,
    storage::{FileError, read, shown},
};

/// One student's result. Its fields are the JSON and CSV output, so they are promised.
#[derive(Debug, Serialize)]
pub(crate) struct Mark {
    pub student: String,
    pub passed: usize,
    pub total: usize,
    /// The flags of the one reading under which the most answers are right.
    pub best_reading: String,
    pub passed_with_best_reading: usize,
    pub first_failure: Option<String>,
}

/// One student's answer to one file.
struct Attempt {
    /// For each reading, whether the answer is right under it.
    fits: Vec<bool>,
    failure: Option<String>,
}

/// Marks every student on every good file, and returns the bad files' errors too.
pub(crate) fn mark_class(
    inputs: &[Input],
    students: &[PathBuf],
    chosen: Readings,
    done: impl Fn() + Sync,
) -> (Vec<Mark>, Vec<FileError>) {
    let readings = check::readings_near(chosen);
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    let results = inputs
        .par_iter()
        .map(|input| Runner::of_thread(|runner| attempts(runner, input, students, &readings)));
    for result in results.inspect(|_| done()).collect::<Vec<_>>() {
        match result {
            Ok(attempts) => files.push(attempts),
            Err(error) => errors.push(error),
        }
    }
    let mark = |(student, folder): (usize, &PathBuf)| {
        let passes =
            |reading: usize| files.iter().filter(|file| file[student].fits[reading]).count();
        // Of readings that fit equally well, the one most like the chosen one.
        let best = (0..readings.len()).rev().max_by_key(|&reading| passes(reading)).unwrap_or(0);
        Mark {
            student: folder.to_string_lossy().into_owned(),
            passed: passes(0),
            total: files.len(),
            best_reading: readings[best].to_string(),
            passed_with_best_reading: passes(best),
            first_failure: files.iter().find_map(|file| file[student].failure.clone()),
        }
    };
    (students.iter().enumerate().map(mark).collect(), errors)
}

fn attempts(
    runner: &mut Runner,
    input: &Input,
    students: &[PathBuf],
    readings: &[Readings],
) -> Result<Vec<Attempt>, FileError> {
    input.usable(true)?;
    let contest = read::contest(&input.path)?;
    let mut attempts: Vec<_> =
        students.iter().map(|_| Attempt { fits: Vec::new(), failure: None }).collect();
    // Readings that agree share one comparison, and only one right answer is in memory at a time.
    let mut compared: Vec<u64> = Vec::new();
    let hasher = RandomState::new();
    for &readings in readings {
        let right = runner.run(&contest, readings).text();
        let hash = hasher.hash_one(&right);
        let same = compared.iter().position(|&other| other == hash);
        for (attempt, folder) in attempts.iter_mut().zip(students) {
            let fits = same.map(|same| attempt.fits[same]).unwrap_or_else(|| {
                let failure = failure(&right, folder, &input.output);
                let fits = failure.is_none();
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
fn failure(right: &str, folder: &Path, name: &Path) -> Option<String> {
    match check::read_given(&check::answer_file(&folder.join(name))) {
        Ok(given) => first_difference(right.as_bytes(), &given)
            .map(|found| format!("{}: {found}", shown(name))),
        Err(cause) => Some(cause),
    }
}
