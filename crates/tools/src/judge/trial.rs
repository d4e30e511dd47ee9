//! Finds out how a program wants to be called, by trying it on a few tests.

use std::io;

use rayon::prelude::*;

use super::{
    Judge,
    calling::{Calling, InputWay},
    program::Program,
    run::{RunFailure, RunResult},
    submission::Source,
    suite::Test,
};
use crate::batch::looks_like_answer;

/// What came of calling a program in one way on each of the trial's tests.
pub(super) struct Trial {
    pub calling: Calling,
    pub results: Vec<RunResult>,
    pub has_read_keyboard: bool,
    merit: Merit,
}

/// Counts a trial's answers. Trials are compared by the fields in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Right under some reading of the rules.
    right: usize,
    well_formed: usize,
}

impl Trial {
    pub fn has_only_timeouts(&self) -> bool {
        self.results.iter().all(|result| matches!(result, Err(RunFailure::TimedOut(_))))
    }
}

impl Judge {
    /// The trial of the expected calling, unless that gives no answer and another one does.
    pub(super) fn best_trial(
        &self,
        program: &Program,
        source: &Source,
        tests: &[&Test],
    ) -> io::Result<Trial> {
        let mut best = self.trial(program, Calling::expected(self.uses_stdio), tests)?;
        // A printed answer that is never right may only have other text after it.
        if best.merit.right > 0 || (best.merit.well_formed > 0 && !self.uses_stdio) {
            return Ok(best);
        }
        // A way that the trial has ruled out is not tried, since each could take the time limit.
        let by_keyboard = [
            InputWay::StandardInput,
            InputWay::StandardInputThenEnter,
            InputWay::AskedNames,
            InputWay::AskedNamesThenEnter,
        ];
        // A name that the program puts together shows only in its complaint about the missing file.
        let errors = best.results.iter().filter_map(|result| match result {
            Err(RunFailure::Crashed { stderr, .. }) => Some(stderr.clone()),
            _ => None,
        });
        let texts = source.files().map(Source::text).chain(errors);
        let ways = (by_keyboard.into_iter().filter(|_| best.has_read_keyboard))
            .chain(InputWay::with_fixed_names_in(texts, !program.script_files.is_empty()))
            .chain((!best.has_only_timeouts()).then_some(InputWay::Arguments));
        for input in Vec::from_iter(ways) {
            if best.merit.right < tests.len()
                && let Some(calling) = self.find_answer(program, input, tests)?
            {
                let trial = self.trial(program, calling, tests)?;
                if trial.merit > best.merit {
                    best = trial;
                }
            }
        }
        Ok(best)
    }

    fn trial(&self, program: &Program, calling: Calling, tests: &[&Test]) -> io::Result<Trial> {
        let run = |test: &&Test| {
            let run = program.run(test, &calling.input, self.time)?;
            Ok((run.has_read_keyboard, run.into_answer(&calling)?))
        };
        let (have_read, results): (Vec<bool>, Vec<RunResult>) =
            tests.par_iter().map(run).collect::<io::Result<_>>()?;
        let answers =
            || tests.iter().zip(&results).filter_map(|it| Some((it.0, it.1.as_ref().ok()?)));
        let merit = Merit {
            right: answers().filter(|(test, given)| test.fits(Some(given)).contains(&true)).count(),
            well_formed: answers().filter(|(_, given)| looks_like_answer(given)).count(),
        };
        Ok(Trial { calling, results, has_read_keyboard: have_read.contains(&true), merit })
    }

    /// Gives the program a test in the way `input`, and looks for an answer wherever it may be.
    fn find_answer(
        &self,
        program: &Program,
        mut input: InputWay,
        tests: &[&Test],
    ) -> io::Result<Option<Calling>> {
        for test in tests {
            let mut run = program.run(test, &input, self.time)?;
            if let Err(RunFailure::TimedOut(_) | RunFailure::TooMuchOutput) = run.exit {
                break;
            }
            // A file that the program writes must not hold the test, since it may append to it.
            if let InputWay::FixedNames { names, .. } = &mut input
                && !names.iter().all(|name| run.is_copy_unchanged(name))
            {
                names.retain(|name| run.is_copy_unchanged(name));
                run = program.run(test, &input, self.time)?;
            }
            if let Some(answer) = run.find_answer() {
                return Ok(Some(Calling { input, answer }));
            }
        }
        Ok(None)
    }
}
