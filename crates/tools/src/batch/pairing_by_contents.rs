//! Pairs contest files with answers whose names follow no known scheme, such as `I.1` and `O.1`: by
//! what the files hold, and by what their names share.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use zuma_core::formats::encoding::decode;

/// Whether a text begins as an answer does: with the outcome alone on a line, and one word on the next.
pub fn looks_like_answer(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let lines = text.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let mut lines = lines.filter(|line| !line.is_empty());
    matches!(lines.next(), Some(b"0" | b"1" | b"-1"))
        && lines.next().is_some_and(|line| !line.contains(&b' '))
}

/// Each input with its answer. Their names have the same numbers, and each shares more words with
/// the other than with any rival.
pub(super) fn pair(inputs: &[&Path], answers: &[&Path]) -> HashMap<PathBuf, PathBuf> {
    let mut by_numbers: HashMap<Vec<String>, [Vec<&Path>; 2]> = HashMap::new();
    for (side, paths) in [inputs, answers].into_iter().enumerate() {
        paths.iter().for_each(|path| by_numbers.entry(numbers(path)).or_default()[side].push(path));
    }
    let mut pairs = HashMap::new();
    for (numbers, [inputs, answers]) in by_numbers {
        for &input in &inputs {
            if let Some(answer) = most_alike(input, &answers)
                && most_alike(answer, &inputs) == Some(input)
                && (!numbers.is_empty() || likeness(input, answer).0 > 0)
            {
                pairs.insert(input.to_owned(), answer.to_owned());
            }
        }
    }
    pairs
}

/// `None` if there is a tie.
fn most_alike<'a>(path: &Path, others: &[&'a Path]) -> Option<&'a Path> {
    let best = others.iter().map(|other| likeness(path, other)).max()?;
    let mut found = others.iter().filter(|other| likeness(path, other) == best);
    found.next().filter(|_| found.next().is_none()).copied()
}

/// How many words the files' names share, and then how many folders their paths do.
fn likeness(a: &Path, b: &Path) -> (usize, usize) {
    let words = |path: &Path| {
        let name = lower_name(path);
        let words = name.split(|c: char| !c.is_alphabetic());
        BTreeSet::from_iter(words.filter(|word| !matches!(*word, "" | "txt")).map(str::to_owned))
    };
    let folders = a.components().zip(b.components()).take_while(|(a, b)| a == b).count();
    (words(a).intersection(&words(b)).count(), folders)
}

/// The numbers in a file's name without their leading zeros, or else those in its folder's name.
fn numbers(path: &Path) -> Vec<String> {
    let of_name = |path: &Path| {
        let name = lower_name(path);
        let runs = name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        Vec::from_iter(runs.map(|run| run.trim_start_matches('0').to_owned()))
    };
    path.ancestors().take(2).map(of_name).find(|numbers| !numbers.is_empty()).unwrap_or_default()
}

pub(super) fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
