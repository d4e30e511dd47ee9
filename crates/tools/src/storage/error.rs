//! A problem with a named file.

use std::{fmt, io, path::Path};

use zuma_core::{formats::Problem, text::printable};

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: String,
    pub problem: Problem,
}

impl FileError {
    pub fn new(path: &Path, problem: Problem) -> Self {
        let file = if path == Path::new("-") { "standard input".to_owned() } else { shown(path) };
        Self { file, problem }
    }

    pub fn because(path: &Path, cause: impl fmt::Display) -> Self {
        Self::new(path, Problem::new(cause.to_string()))
    }

    /// `doing` is a verb, as in "cannot read it".
    pub fn io(path: &Path, doing: &str, error: &io::Error) -> Self {
        let said = error.to_string();
        let cause = said.split(" (os error").next().unwrap_or_default().to_lowercase();
        Self::because(path, format!("cannot {doing} it: {cause}"))
    }

    pub fn is_about(&self, path: &Path) -> bool {
        self.file == shown(path)
    }

    /// Several lines for a terminal, with an excerpt.
    pub fn report(&self) -> String {
        self.problem.report(&self.file)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.problem)
    }
}
