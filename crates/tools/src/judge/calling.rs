//! [`Calling`]: how a program gets its test and gives its answer, and how that departs from what the
//! problem's statement asks for.

use std::{collections::BTreeSet, ffi::OsString, fmt};

use super::run::{IN_NAME, OUT_NAME};

/// The extensions of the input files that students name in their programs, without any digits.
const INPUT_EXTENSIONS: [&str; 6] = ["txt", "in", "inp", "be", "dat", "input"];
const MAX_FIXED_NAMES: usize = 16;
const MAX_NAME_BYTES: usize = 64;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Calling {
    pub input: InputWay,
    pub answer: AnswerPlace,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum InputWay {
    /// `PROGRAM IN OUT`, as the statement says.
    Arguments,
    StandardInput,
    /// The test is followed by empty lines, on which a program that reads to the end may fail.
    StandardInputThenEnter,
    /// The names of IN and OUT are typed in.
    AskedNames,
    /// The names are followed by empty lines.
    AskedNamesThenEnter,
    /// The program opens one of these files, so each holds the test.
    FixedNames {
        names: Vec<String>,
        /// A script looks for them in its own folder, so a copy of it runs in the run's.
        is_beside_script: bool,
    },
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum AnswerPlace {
    /// A file in the run's folder.
    File(OsString),
    Printed,
    /// Standard output has other text too, such as prompts.
    AmongPrintedText,
}

/// One way in which a program differs from the calling that the teacher expects.
enum Departure {
    Input(InputWay),
    Answer(AnswerPlace),
    WaitsForEnter,
}

impl Calling {
    pub fn expected(uses_stdio: bool) -> Self {
        if uses_stdio {
            Self { input: InputWay::StandardInput, answer: AnswerPlace::Printed }
        } else {
            Self { input: InputWay::Arguments, answer: AnswerPlace::File(OUT_NAME.into()) }
        }
    }

    /// How this differs from `expected`, worded to follow "it". `has_read_keyboard` says whether the
    /// program read standard input when it was called this way.
    pub fn departure(&self, expected: &Self, has_read_keyboard: bool) -> Option<String> {
        let (input, waits) = match &self.input {
            InputWay::StandardInputThenEnter => (InputWay::StandardInput, true),
            InputWay::AskedNamesThenEnter => (InputWay::AskedNames, true),
            typed @ (InputWay::StandardInput | InputWay::AskedNames) => (typed.clone(), false),
            other => (other.clone(), has_read_keyboard),
        };
        let is_usual_place =
            self.answer == expected.answer || self.answer == AnswerPlace::File(OUT_NAME.into());
        let departures = [
            (input != expected.input).then_some(Departure::Input(input)),
            (!is_usual_place).then(|| Departure::Answer(self.answer.clone())),
            waits.then_some(Departure::WaitsForEnter),
        ];
        let mut phrases = Vec::from_iter(departures.iter().flatten().map(ToString::to_string));
        let last = phrases.pop()?;
        Some(if phrases.is_empty() { last } else { format!("{} and {last}", phrases.join(", ")) })
    }
}

impl InputWay {
    /// The ways to try with every word of `texts` that looks like an input file's name. A trial run
    /// shows whether the program reads one of them.
    pub fn with_fixed_names_in(texts: impl Iterator<Item = String>, is_script: bool) -> Vec<Self> {
        let is_file_name = |word: &&str| {
            word.rsplit_once('.').is_some_and(|(stem, extension)| {
                let extension = extension.trim_end_matches(|c: char| c.is_ascii_digit());
                !stem.is_empty() && INPUT_EXTENSIONS.contains(&extension.to_lowercase().as_str())
            })
        };
        let mut names = BTreeSet::new();
        for text in texts {
            let words = text.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
            let words = words.filter(|word| word.len() <= MAX_NAME_BYTES && *word != IN_NAME);
            names.extend(words.filter(is_file_name).map(str::to_owned));
        }
        let names = Vec::from_iter(names.into_iter().take(MAX_FIXED_NAMES));
        let places = [false].into_iter().chain(is_script.then_some(true));
        let way = |is_beside_script| Self::FixedNames { names: names.clone(), is_beside_script };
        places.filter(|_| !names.is_empty()).map(way).collect()
    }
}

/// Worded to follow "it".
impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Input(InputWay::Arguments) => "takes the file names as arguments",
            Self::Input(InputWay::StandardInput | InputWay::StandardInputThenEnter) => {
                "reads standard input"
            }
            Self::Input(InputWay::AskedNames | InputWay::AskedNamesThenEnter) => {
                "asks for the file names"
            }
            Self::Input(InputWay::FixedNames { .. }) => "reads a file with a fixed name",
            Self::Answer(AnswerPlace::Printed) => "prints its answer",
            Self::Answer(AnswerPlace::AmongPrintedText) => "prints its answer among other text",
            Self::Answer(AnswerPlace::File(name)) => {
                return write!(f, "always writes to {}", name.display());
            }
            Self::WaitsForEnter => "waits for Enter",
        })
    }
}
