//! [`Calling`]: how a program gets its test and gives its answer, and how that departs from what the
//! problem's statement asks for.

use std::{collections::BTreeSet, ffi::OsString, fmt};

use super::{run::OUT_NAME, submission::Source};

/// The extensions of the input files that students name in their programs, without any digits.
const INPUT_EXTENSIONS: [&str; 6] = ["txt", "in", "inp", "be", "dat", "input"];
const MAX_FIXED_NAMES: usize = 16;
const MAX_NAME_BYTES: usize = 64;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Calling {
    pub input: InputWay,
    /// The file in the run's folder that holds the answer. `None` if the answer is printed.
    pub answer_file: Option<OsString>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum InputWay {
    /// `PROGRAM IN OUT`, as the statement says.
    Arguments,
    StandardInput,
    /// The names of IN and OUT are typed in.
    AskedNames,
    /// The program opens one of these files, so each holds the test.
    FixedNames(Vec<String>),
}

/// One way in which a program differs from the calling that the teacher expects.
pub(super) enum Departure {
    Input(InputWay),
    PrintsAnswer,
    WritesFile(OsString),
    WaitsForEnter,
}

impl Calling {
    pub fn expected(uses_stdio: bool) -> Self {
        if uses_stdio {
            Self { input: InputWay::StandardInput, answer_file: None }
        } else {
            Self { input: InputWay::Arguments, answer_file: Some(OUT_NAME.into()) }
        }
    }

    /// `has_read_keyboard` says whether the program read standard input when it was called this way.
    pub fn departures(&self, expected: &Self, has_read_keyboard: bool) -> Vec<Departure> {
        let input = (self.input != expected.input).then(|| Departure::Input(self.input.clone()));
        let answer = match &self.answer_file {
            file if *file == expected.answer_file => None,
            Some(name) if name == OUT_NAME => None,
            Some(name) => Some(Departure::WritesFile(name.clone())),
            None => Some(Departure::PrintsAnswer),
        };
        let needs_keyboard = matches!(self.input, InputWay::StandardInput | InputWay::AskedNames);
        let waits = (has_read_keyboard && !needs_keyboard).then_some(Departure::WaitsForEnter);
        [input, answer, waits].into_iter().flatten().collect()
    }
}

impl InputWay {
    /// Every word of the source that looks like an input file's name. A trial run shows whether the
    /// program reads one of them.
    pub fn fixed_names_in(source: &Source) -> Option<Self> {
        let is_file_name = |word: &&str| {
            word.rsplit_once('.').is_some_and(|(stem, extension)| {
                let extension = extension.trim_end_matches(|c: char| c.is_ascii_digit());
                !stem.is_empty() && INPUT_EXTENSIONS.contains(&extension.to_lowercase().as_str())
            })
        };
        let mut names = BTreeSet::new();
        for text in source.files().map(Source::text) {
            let words = text.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c));
            let words = words.filter(|word| word.len() <= MAX_NAME_BYTES);
            names.extend(words.filter(is_file_name).map(str::to_owned));
        }
        let names = Vec::from_iter(names.into_iter().take(MAX_FIXED_NAMES));
        (!names.is_empty()).then_some(Self::FixedNames(names))
    }
}

/// Worded to follow "it".
impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Input(InputWay::Arguments) => "takes the file names as arguments",
            Self::Input(InputWay::StandardInput) => "reads standard input",
            Self::Input(InputWay::AskedNames) => "asks for the file names",
            Self::Input(InputWay::FixedNames(_)) => "reads a file with a fixed name",
            Self::PrintsAnswer => "prints its answer",
            Self::WritesFile(name) => return write!(f, "always writes to {}", name.display()),
            Self::WaitsForEnter => "waits for Enter",
        })
    }
}
