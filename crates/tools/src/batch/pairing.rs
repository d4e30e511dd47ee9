//! Finds the answer file of a contest file, by the naming schemes that judges and teachers use.
//!
//! A *contest file* is one test input of the programming contest. For example, `1.in` pairs with
//! `1.out`, and `input/1.txt` with `output/1.txt`. The Hungarian `be` and `bemenet` mean in and
//! input, and `ki` and `kimenet` out and output.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use super::{BatchInput, pairing_by_contents::lower_name};
use crate::storage::{lock, printable_path, read};

/// The English extensions of an answer file.
const ANSWER_WORDS: &[&str] = &[
    "out", "output", "ans", "answer", "sol", "solution", "expected", "exp", "ok", "res", "result",
];

/// A word for an input, and those that take its place in the name of an answer or of their folder.
const INPUT_TO_ANSWER_WORDS: [(&str, &[&str]); 8] = [
    ("in", ANSWER_WORDS),
    ("inp", ANSWER_WORDS),
    ("input", &["output", "out", "answer", "ans", "solution", "sol", "expected", "result"]),
    ("inputs", &["outputs", "answers", "solutions", "expected", "results"]),
    ("dat", ANSWER_WORDS),
    ("be", &["ki"]),
    ("bemenet", &["kimenet"]),
    ("bemenetek", &["kimenetek"]),
];

/// A folder's entries by their names in lower case.
type Listing = HashMap<String, Vec<PathBuf>>;

/// Finds answer files, and caches the listing of each folder that it looks in.
#[derive(Default)]
pub struct Pairing {
    listings: Mutex<HashMap<PathBuf, Arc<Listing>>>,
    /// The answers of the inputs that no naming scheme pairs.
    pub(super) by_contents: HashMap<PathBuf, PathBuf>,
}

impl Pairing {
    /// The answer file of `input`, or the path that it would have. Fails if several files could be
    /// the answer.
    pub fn answer_to(&self, input: &Path) -> Result<PathBuf, String> {
        if let Some(answer) = self.by_contents.get(input) {
            return Ok(answer.clone());
        }
        let folder = input.parent().unwrap_or(Path::new(""));
        // `.` and `..` do not tell what the folder is called.
        let named = folder.file_name().is_none().then(|| or_here(folder).canonicalize().ok());
        self.search(input, named.flatten().as_deref().unwrap_or(folder).into())
    }

    /// The answer file in a student's folder, `answers`, for `input`. It is named by a known scheme,
    /// or like the teacher's answer.
    pub fn answer_in(&self, answers: &Path, input: &BatchInput) -> Result<PathBuf, String> {
        let tests = input.path.ancestors().nth(input.name.iter().count());
        if let Some((teachers, tests)) = self.by_contents.get(&input.path).zip(tests)
            && let Ok(name) = teachers.strip_prefix(tests)
            && answers.join(name).is_file()
        {
            return Ok(answers.join(name));
        }
        let path = answers.join(&input.name);
        self.search(&path, path.parent().filter(|_| input.name.iter().count() > 1))
    }

    /// Whether at least one file could be the answer to `input`.
    pub fn has_answer(&self, input: &Path) -> bool {
        self.answer_to(input).map_or(true, |answer| answer.is_file())
    }

    /// Looks beside `input` first. With `inputs`, the input's folder, it also looks in a sibling
    /// such as `output/` beside `input/`, and in the folder above.
    fn search(&self, input: &Path, inputs: Option<&Path>) -> Result<PathBuf, String> {
        let usual = output_name(input);
        if let Some(found) =
            [&usual, &usual.with_extension("OUT")].into_iter().find(|it| it.exists())
            && read::extension(&usual) == "out"
        {
            return Ok(found.clone());
        }
        let (name, folder) = (lower_name(input), input.parent().unwrap_or(Path::new("")));
        let names = answer_names(&name);
        let mut found = self.entries_named(folder, &names);
        if found.is_empty()
            && let Some((inputs, above)) = inputs.and_then(|it| Some((it, it.parent()?)))
        {
            let folders = with_answer_word(&lower_name(inputs));
            let names_or_same = [&names[..], &[name]].concat();
            for answers in self.entries_named(above, &folders) {
                found.append(&mut self.entries_named(&answers, &names_or_same));
            }
            if found.is_empty() && !folders.is_empty() {
                found = self.entries_named(above, &names);
            }
        }
        found.retain(|path| !path.is_dir());
        if found.iter().any(|path| read::extension(path) == "out") {
            found.retain(|path| read::extension(path) == "out");
        }
        match (found.pop_first(), found.pop_first()) {
            (Some(one), Some(other)) => Err(format!(
                "both {} and {} could be the answer: remove or rename one",
                printable_path(&one),
                printable_path(&other)
            )),
            (one, _) => Ok(one.unwrap_or(usual)),
        }
    }

    /// The entries of `folder` that have one of these lower-case names.
    fn entries_named(&self, folder: &Path, names: &[String]) -> BTreeSet<PathBuf> {
        if names.is_empty() {
            return BTreeSet::new();
        }
        let listing = lock(&self.listings)
            .entry(folder.to_owned())
            .or_insert_with(|| list(folder).into())
            .clone();
        names.iter().filter_map(|name| listing.get(name)).flatten().cloned().collect()
    }
}

fn list(folder: &Path) -> Listing {
    let mut listing = Listing::new();
    for entry in or_here(folder).read_dir().into_iter().flatten().flatten() {
        let path = folder.join(entry.file_name());
        listing.entry(lower_name(&path)).or_default().push(path);
    }
    listing
}

/// Turns the empty parent of a bare file name into `.`.
pub(super) fn or_here(folder: &Path) -> &Path {
    if folder == Path::new("") { Path::new(".") } else { folder }
}

/// How strongly a file's name suggests that it is a contest file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum InputNaming {
    /// `1.in`, `zuma.be1`
    Sure,
    /// `be1.txt`, `input/1.txt`, `1.dat`, `input.1`
    Likely,
    /// `01`, with `01.a`
    Bare,
    Other,
}

impl InputNaming {
    pub fn of(path: &Path) -> Self {
        let has_word = |path: &Path| !with_answer_word(&lower_name(path)).is_empty();
        match read::extension(path).trim_end_matches(|c: char| c.is_ascii_digit()) {
            "in" | "inp" | "be" => Self::Sure,
            "dat" | "input" => Self::Likely,
            "txt" | "" if has_word(path) || path.parent().is_some_and(has_word) => Self::Likely,
            "" => Self::Bare,
            _ => Self::Other,
        }
    }
}

/// The usual path of an input's answer: `NAME.out`, unless that would lose the test's number, as
/// for `zuma.in1`.
pub(super) fn output_name(input: &Path) -> PathBuf {
    let renamed = || with_answer_word(&lower_name(input)).into_iter().next();
    match has_numbered_extension(&lower_name(input)).then(renamed).flatten() {
        Some(name) => input.with_file_name(name),
        None => input.with_extension("out"),
    }
}

pub(super) fn has_numbered_extension(name: &str) -> bool {
    name.contains('.') && name.ends_with(|c: char| c.is_ascii_digit())
}

/// What the answer to an input of this name may be called, all in lower case.
fn answer_names(name: &str) -> Vec<String> {
    let mut names = with_answer_word(name);
    let stem = match name.rsplit_once('.') {
        Some((stem, _)) if !has_numbered_extension(name) => stem,
        _ => name,
    };
    for stem in with_answer_word(stem).iter().map(String::as_str).chain([stem]) {
        names.extend(
            ANSWER_WORDS.iter().chain(&["a", "ki"]).map(|ending| format!("{stem}.{ending}")),
        );
    }
    names.retain(|other| other != name);
    names
}

/// Every name that results from replacing one word for an input, such as `in`, by one for an
/// answer.
fn with_answer_word(name: &str) -> Vec<String> {
    let mut names = Vec::new();
    for (word, replacements) in INPUT_TO_ANSWER_WORDS {
        for (at, _) in name.rmatch_indices(word) {
            let (before, after) = (&name[..at], &name[at + word.len()..]);
            if !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic) {
                names.extend(replacements.iter().map(|other| format!("{before}{other}{after}")));
            }
        }
    }
    names
}
