//! The command templates of `zuma judge --build` and `--run`, which compile and start a student's
//! program. They hold placeholders such as `{source}`. A template is split into words before it is
//! filled in, so a file's name never becomes several arguments.

use std::{
    ffi::{OsStr, OsString},
    path::{self, Path, PathBuf},
    process::Command,
    str::FromStr,
};

use crate::storage::child;

/// In order: the student's file, its name without folder and extension, the folder of its build,
/// the built program, the test's input file, and the file for the answer.
const PLACEHOLDERS: [&str; 6] = ["source", "name", "dir", "exe", "in", "out"];

/// The words of a command, each a list of segments.
#[derive(Clone, Debug)]
pub struct CommandTemplate(Vec<Vec<Segment>>);

#[derive(Clone, Debug, PartialEq)]
enum Segment {
    Text(OsString),
    Placeholder(&'static str),
}

impl FromStr for CommandTemplate {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut words = child::split_command(line)?;
        // The command will run in another folder, so a relative path to its program is made
        // absolute.
        if Path::new(&words[0]).iter().count() > 1 && !words[0].contains('{') {
            let program = path::absolute(&words[0]).map_err(|error| error.to_string())?;
            words[0] = program.to_string_lossy().into_owned();
        }
        words.iter().map(|word| segments(word)).collect::<Result<_, _>>().map(Self)
    }
}

/// Splits a word into text and placeholders. `{}` is short for `{source}`.
fn segments(mut word: &str) -> Result<Vec<Segment>, String> {
    let mut segments = Vec::new();
    while let Some((before, rest)) = word.split_once('{') {
        let placeholder =
            rest.split_once('}').filter(|(name, _)| name.chars().all(char::is_alphabetic));
        let Some((name, after)) = placeholder else {
            segments.push(Segment::Text(format!("{before}{{").into()));
            word = rest;
            continue;
        };
        let name = if name.is_empty() { "source" } else { name };
        let placeholder =
            PLACEHOLDERS.into_iter().find(|&placeholder| placeholder == name).ok_or_else(|| {
                format!(
                    "there is no {{{name}}}: a template may hold {{{}}}",
                    PLACEHOLDERS.join("}, {")
                )
            })?;
        segments.extend([Segment::Text(before.into()), Segment::Placeholder(placeholder)]);
        word = after;
    }
    segments.push(Segment::Text(word.into()));
    Ok(segments)
}

impl CommandTemplate {
    /// One of the judge's own commands.
    pub(super) fn built_in(line: &'static str) -> Self {
        line.parse().expect("the judge's own commands are valid")
    }

    /// The template with `files` as further words after `{source}`, if it has that as a word.
    pub(super) fn with_more_sources(&self, files: &[PathBuf]) -> Self {
        let mut words = self.0.clone();
        let is_source = |word: &Vec<Segment>| word.contains(&Segment::Placeholder("source"));
        if let Some(at) = words.iter().position(is_source) {
            let more = files.iter().map(|file| vec![Segment::Text(file.into())]);
            words.splice(at + 1..at + 1, more);
        }
        Self(words)
    }

    /// Whether the template uses at least one of these placeholders.
    pub fn has_any(&self, placeholders: &[&str]) -> bool {
        self.0
            .iter()
            .flatten()
            .any(|segment| matches!(segment, Segment::Placeholder(it) if placeholders.contains(it)))
    }

    /// Whether the command starts a compiler or an interpreter, and not a file of the student's.
    pub(super) fn starts_a_tool(&self) -> bool {
        self.0.iter().take(1).flatten().all(|segment| matches!(segment, Segment::Text(_)))
    }

    /// The command, with each placeholder replaced by the value of that name in `values`.
    pub(super) fn command(&self, values: &[(&str, &OsStr)]) -> Command {
        let fill = |word: &Vec<Segment>| -> OsString {
            let filled = word.iter().filter_map(|segment| match segment {
                Segment::Text(text) => Some(text.as_os_str()),
                Segment::Placeholder(placeholder) => {
                    values.iter().find(|it| it.0 == *placeholder).map(|it| it.1)
                }
            });
            filled.collect()
        };
        let mut words = self.0.iter().map(fill);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        command
    }
}
