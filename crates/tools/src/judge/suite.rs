//! The tests that the judge runs students' programs on, generated or read from a teacher's folder.
//!
//! Some phrases of the rules are ambiguous, and a reading ([`Ruleset`]) picks a meaning for each.
//! Every test holds its answer under every reading, so the judge can tell which one a program
//! follows. A test is disputed if the readings give different answers.

use rayon::{iter::Either, prelude::*};
use zuma_core::{formats::contest::first_difference, game::Contest, rules::Ruleset, sim::Runner};

use crate::{
    batch::{BatchInput, FoundInputs, Pairing, check},
    solver::generate::{CaseSize, TestSet},
    storage::{FileError, printable_path, read},
};

/// The generated suite has this many cases that all readings agree on, and as many disputed ones.
const GENERATED_PER_SET: u32 = 20;
/// Extra disputed cases, to replace those that start at the edge.
const SPARE_CASES: u32 = 3;

pub struct TestSuite {
    pub(super) tests: Vec<Test>,
    /// Every reading of the rules, the chosen one first.
    pub(super) readings: Vec<Ruleset>,
    /// The bad files, which are left out.
    pub errors: Vec<FileError>,
}

pub(super) struct Test {
    pub name: String,
    pub contest: Contest,
    /// The contest as plain text, without the title and the comments that a teacher's file may have.
    pub input: String,
    /// The distinct answers that the readings give.
    answers: Vec<Vec<u8>>,
    /// For each reading, the index of its answer in `answers`.
    by_reading: Vec<usize>,
    /// How the teacher's answer file, which counts, differs from the chosen reading's answer.
    answer_conflict: Option<String>,
}

impl TestSuite {
    /// The set that `zuma generate` writes, and disputed cases to tell the readings apart.
    pub fn generated(chosen: Ruleset) -> Self {
        let readings = chosen.nearest_first();
        let set = |(prefix, is_disputed)| {
            let spare = if is_disputed { SPARE_CASES } else { 0 };
            let cases =
                TestSet::new(GENERATED_PER_SET + spare, CaseSize::USUAL, is_disputed, 1, chosen);
            // The problem says nothing of a game that starts at the edge.
            let cases = (1..=GENERATED_PER_SET)
                .zip(cases.filter(|case| case.balls.len() < case.length as usize));
            let readings = &readings;
            cases.map(move |(number, contest): (u32, Contest)| {
                Test::new(format!("{prefix}{number:02}.in"), contest, readings)
            })
        };
        let tests = [("", false), ("disputed/", true)].into_par_iter().flat_map_iter(set).collect();
        Self { tests, readings, errors: Vec::new() }
    }

    /// The tests in a teacher's folder.
    pub fn of_files(found: &FoundInputs, chosen: Ruleset) -> Self {
        // An answer file takes the first place, so the rules' own answer needs another.
        let readings = [vec![chosen], chosen.nearest_first()].concat();
        let tests =
            found.inputs.par_iter().map(|input| Test::read(input, &found.pairing, &readings));
        let (tests, errors) =
            tests.partition_map(|test| test.map_or_else(Either::Right, Either::Left));
        Self { tests, readings, errors }
    }

    pub fn chosen(&self) -> Ruleset {
        self.readings[0]
    }

    pub fn names(&self) -> Vec<String> {
        self.tests.iter().map(|test| test.name.clone()).collect()
    }

    /// The tests whose answer files disagree with the chosen reading, and how.
    pub fn answer_conflicts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tests
            .iter()
            .filter_map(|test| Some((test.name.as_str(), test.answer_conflict.as_deref()?)))
    }
}

impl Test {
    pub fn new(name: String, contest: Contest, readings: &[Ruleset]) -> Self {
        let contest = Contest { title: None, ..contest };
        let mut answers = Vec::new();
        let answer_index = |&readings: &Ruleset| {
            let answer =
                Runner::with_thread_local(|runner| runner.run_with_ruleset(&contest, readings));
            let answer = answer.text().into_bytes();
            answers.iter().position(|other| *other == answer).unwrap_or_else(|| {
                answers.push(answer);
                answers.len() - 1
            })
        };
        let by_reading = readings.iter().map(answer_index).collect();
        Self {
            name,
            input: contest.to_string(),
            contest,
            answers,
            by_reading,
            answer_conflict: None,
        }
    }

    /// Reads a teacher's test. If it has an answer file that differs from the rules' answer, the
    /// file's answer becomes the expected one, and the conflict is noted.
    fn read(
        input: &BatchInput,
        pairing: &Pairing,
        readings: &[Ruleset],
    ) -> Result<Self, FileError> {
        input.check_usable(false)?;
        let in_file = |cause| FileError::in_english(&input.path, cause);
        let bytes = read::text_file(&input.path, Contest::MAX_BYTES)?;
        let contest = Contest::parse(&bytes).map_err(|it| FileError::new(&input.path, it))?;
        let mut test = Self::new(printable_path(&input.name), contest, readings);
        let file = pairing.answer_to(&input.path).map_err(in_file)?;
        if file.is_file() {
            let given = check::read_given(&file).map_err(in_file)?;
            if let Some(difference) = first_difference(test.expected(), &given) {
                let fitting = test.fits(Some(&given)).iter().position(|&fits| fits);
                let advice = fitting.map(|it| format!("; it would be right with {}", readings[it]));
                test.answer_conflict = Some(format!("{difference}{}", advice.unwrap_or_default()));
                test.by_reading[0] = test.answers.len();
                test.answers.push(given);
            }
        }
        Ok(test)
    }

    /// Whether the game is over before it starts, which makes a poor example.
    pub fn is_corner_case(&self) -> bool {
        let Contest { balls, shots, length, .. } = &self.contest;
        balls.is_empty() || shots.is_empty() || balls.len() == *length as usize
    }

    /// The answer that earns the mark.
    pub fn expected(&self) -> &[u8] {
        &self.answers[self.by_reading[0]]
    }

    /// For each reading, whether `given` is right under it.
    pub fn fits(&self, given: Option<&[u8]>) -> Vec<bool> {
        let is_same =
            |answer: &Vec<u8>| given.is_some_and(|it| first_difference(answer, it).is_none());
        let same: Vec<_> = self.answers.iter().map(is_same).collect();
        self.by_reading.iter().map(|&answer| same[answer]).collect()
    }
}
