//! `--build` and `--run`. A template is split into words first, so a name is never more than one.

use std::{
    ffi::{OsStr, OsString},
    path::{self, Path},
    process::Command,
    str::FromStr,
};

use crate::storage::child;

const HOLES: [&str; 6] = ["source", "name", "dir", "exe", "in", "out"];

#[derive(Clone, Debug)]
pub struct Template(Vec<Vec<Piece>>);

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Hole(&'static str),
}

impl FromStr for Template {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut words = child::words(line)?;
        // It will run in another folder.
        if Path::new(&words[0]).iter().count() > 1 && !words[0].contains('{') {
            let program = path::absolute(&words[0]).map_err(|error| error.to_string())?;
            words[0] = program.to_string_lossy().into_owned();
        }
        words.iter().map(|word| pieces(word)).collect::<Result<_, _>>().map(Self)
    }
}

fn pieces(mut word: &str) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    while let Some((before, rest)) = word.split_once('{') {
        let hole = rest.split_once('}').filter(|(name, _)| name.chars().all(char::is_alphabetic));
        let Some((name, after)) = hole else {
            pieces.push(Piece::Text(format!("{before}{{")));
            word = rest;
            continue;
        };
        let name = if name.is_empty() { "source" } else { name };
        let hole = HOLES.into_iter().find(|&hole| hole == name).ok_or_else(|| {
            format!("there is no {{{name}}}: a template may hold {{{}}}", HOLES.join("}, {"))
        })?;
        pieces.extend([Piece::Text(before.to_owned()), Piece::Hole(hole)]);
        word = after;
    }
    pieces.push(Piece::Text(word.to_owned()));
    Ok(pieces)
}

impl Template {
    /// These words, and then one hole.
    pub(super) fn of(words: &[&str], hole: &'static str) -> Self {
        let words = words.iter().map(|&word| Piece::Text(word.to_owned()));
        Self(words.chain([Piece::Hole(hole)]).map(|piece| vec![piece]).collect())
    }

    pub fn has_any(&self, holes: &[&str]) -> bool {
        self.0.iter().flatten().any(|piece| matches!(piece, Piece::Hole(it) if holes.contains(it)))
    }

    pub(super) fn command(&self, values: &[(&str, &OsStr)]) -> Command {
        let fill = |word: &Vec<Piece>| -> OsString {
            let filled = word.iter().filter_map(|piece| match piece {
                Piece::Text(text) => Some(OsStr::new(text)),
                Piece::Hole(hole) => values.iter().find(|it| it.0 == *hole).map(|it| it.1),
            });
            filled.collect()
        };
        let mut words = self.0.iter().map(fill);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        command
    }
}
