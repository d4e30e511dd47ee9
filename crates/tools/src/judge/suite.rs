//! The tests, each with its answer under every reading.

use rayon::{iter::Either, prelude::*};
use zuma_core::{formats::contest::first_difference, game::Contest, rules::Ruleset, sim::Runner};

use crate::{
    batch::{Found, Input, Pairing, check},
    solver::generate::{Size, TestSet},
    storage::{FileError, read, shown},
};

/// Of each of the two generated kinds.
const GENERATED: u32 = 20;
/// Drawn besides, for those that are left out.
const SPARE: u32 = 3;

pub struct Suite {
    pub(super) tests: Vec<Test>,
    /// The chosen one first.
    pub(super) readings: Vec<Ruleset>,
    /// The bad files, which are left out.
    pub errors: Vec<FileError>,
}

pub(super) struct Test {
    pub name: String,
    pub contest: Contest,
    /// The file as the programs get it.
    pub input: Vec<u8>,
    /// The different answers.
    answers: Vec<Vec<u8>>,
    /// For each reading, which of them is right.
    by_reading: Vec<usize>,
    /// How the folder's own answer, which counts, differs from the chosen reading's.
    doubt: Option<String>,
}

impl Suite {
    /// The set that `zuma generate` writes, and disputed cases to tell the readings apart.
    pub fn generated(chosen: Ruleset) -> Self {
        let readings = chosen.nearest_first();
        let set = |(prefix, is_disputed)| {
            let spare = if is_disputed { SPARE } else { 0 };
            let cases = TestSet::new(GENERATED + spare, Size::USUAL, is_disputed, 1, chosen);
            // The problem says nothing of a game that starts at the edge.
            let cases =
                (1..=GENERATED).zip(cases.filter(|case| case.balls.len() < case.length as usize));
            let readings = &readings;
            cases.map(move |(number, contest): (u32, Contest)| {
                let input = contest.to_string().into_bytes();
                Test::new(format!("{prefix}{number:02}.in"), contest, input, readings)
            })
        };
        let tests = [("", false), ("disputed/", true)].into_par_iter().flat_map_iter(set).collect();
        Self { tests, readings, errors: Vec::new() }
    }

    pub fn of_files(found: &Found, chosen: Ruleset) -> Self {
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
    pub fn doubts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tests.iter().filter_map(|test| Some((test.name.as_str(), test.doubt.as_deref()?)))
    }
}

impl Test {
    pub fn new(name: String, contest: Contest, input: Vec<u8>, readings: &[Ruleset]) -> Self {
        let mut answers = Vec::new();
        let place = |&readings: &Ruleset| {
            let answer = Runner::of_thread(|runner| runner.run_by(&contest, readings));
            let answer = answer.text().into_bytes();
            answers.iter().position(|other| *other == answer).unwrap_or_else(|| {
                answers.push(answer);
                answers.len() - 1
            })
        };
        let by_reading = readings.iter().map(place).collect();
        Self { name, contest, input, answers, by_reading, doubt: None }
    }

    fn read(input: &Input, pairing: &Pairing, readings: &[Ruleset]) -> Result<Self, FileError> {
        input.usable(false)?;
        let blame = |cause| FileError::because(&input.path, cause);
        let bytes = read::bytes(&input.path, Contest::MAX_BYTES)?;
        let contest = Contest::parse(&bytes).map_err(|it| FileError::new(&input.path, it))?;
        let mut test = Self::new(shown(&input.name), contest, bytes, readings);
        let file = pairing.answer_to(&input.path).map_err(blame)?;
        if file.is_file() {
            let given = check::read_given(&file).map_err(blame)?;
            if let Some(difference) = first_difference(test.expected(), &given) {
                let fitting = test.fits(Some(&given)).iter().position(|&fits| fits);
                let advice = fitting.map(|it| format!("; it would be right with {}", readings[it]));
                test.doubt = Some(format!("{difference}{}", advice.unwrap_or_default()));
                test.by_reading[0] = test.answers.len();
                test.answers.push(given);
            }
        }
        Ok(test)
    }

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
