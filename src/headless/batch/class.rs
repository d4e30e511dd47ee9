//! Marking a class: one folder of answers for each student.

use std::path::PathBuf;

use serde::Serialize;

use super::{Input, check, each};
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
    for result in each(inputs, |runner, input| {
        let attempts = attempts(runner, input, students, &readings);
        done();
        attempts
    }) {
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
    let answers: Vec<_> =
        readings.iter().map(|&readings| runner.run(&contest, readings).text()).collect();
    let attempt = |folder: &PathBuf| match check::read_given(&check::answer_file(
        &folder.join(&input.output),
    )) {
        Ok(given) => {
            let differs = |right: &String| first_difference(right.as_bytes(), &given);
            Attempt {
                fits: answers.iter().map(|right| differs(right).is_none()).collect(),
                failure: differs(&answers[0])
                    .map(|found| format!("{}: {found}", shown(&input.output))),
            }
        }
        Err(cause) => Attempt { fits: vec![false; readings.len()], failure: Some(cause) },
    };
    Ok(students.iter().map(attempt).collect())
}
