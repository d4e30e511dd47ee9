//! [`Source`]: how a caller names a level or a puzzle, and the reading of its file.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use pyo3::prelude::*;
use zuma_core::{formats::Problem, text::printable};

use crate::errors::LevelError;

#[derive(FromPyObject)]
pub enum Source {
    /// A `str`, which is a built-in name or else a file's path.
    Text(String),
    /// An `os.PathLike`, which is always a file's path.
    Path(PathBuf),
}

impl Source {
    pub fn name(&self) -> Option<&str> {
        if let Self::Text(name) = self { Some(name) } else { None }
    }

    /// Reads and parses the file. `built_in_names` tells the caller what else they could have named.
    pub fn parse_file<T>(
        &self,
        max_bytes: u64,
        built_in_names: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Problem>,
    ) -> PyResult<T> {
        let path = match self {
            Self::Text(text) => Path::new(text),
            Self::Path(path) => path,
        };
        let (label, mut bytes) = (printable(&path.to_string_lossy()), Vec::new());
        let read =
            File::open(path).and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes));
        let message = match read {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                format!("there is no file '{label}'; the built-in names are {built_in_names}")
            }
            Err(error) => format!("{label}: cannot read it: {error}"),
            Ok(length) if length as u64 > max_bytes => {
                format!("{label}: it is larger than the limit of {} MiB", max_bytes >> 20)
            }
            Ok(_) => match parse(&bytes) {
                Ok(parsed) => return Ok(parsed),
                Err(problem) => problem.report(&label).trim_start_matches("error: ").to_owned(),
            },
        };
        Err(LevelError::new_err(message))
    }
}
