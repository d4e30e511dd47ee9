//! Names each student by the part of their path that tells them apart.

use std::path::{Component, Path};

use super::files::Entry;

/// What the problem's statement tells every student to call their files.
const PROBLEM_NAME: &str = "i382";
/// Moodle names a submission `NAME_NUMBER_assignsubmission_KIND`, and may add a file's name.
const MOODLE_MARK: &str = "_assignsubmission_";

pub(super) fn is_named_after_problem(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(PROBLEM_NAME))
}

/// The `NAME_NUMBER` of a file or a folder that Moodle has named.
pub(super) fn moodle_student(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    name.split_once(MOODLE_MARK).map(|(student, _)| student.to_owned())
}

/// What the student called a file that Moodle has renamed.
pub(super) fn name_before_moodle(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let (_kind, own) = name.split_once(MOODLE_MARK)?.1.split_once('_')?;
    (!own.is_empty()).then(|| own.to_owned())
}

/// A name for each entry: its own if no other has that, and otherwise the folders above it.
pub(super) fn distinct(entries: &[&Entry]) -> Vec<String> {
    let paths = Vec::from_iter(entries.iter().map(|entry| parts(entry)));
    let shared_folders = shared_length(&paths, |path, index| path[..path.len() - 1].get(index));
    let short_name = |path: &Vec<String>| {
        let (own, folders) = (&path[path.len() - 1], &path[shared_folders..path.len() - 1]);
        let namesakes = Vec::from_iter(paths.iter().filter(|it| it.last() == Some(own)).cloned());
        if folders.is_empty() || (namesakes.len() == 1 && !own.eq_ignore_ascii_case(PROBLEM_NAME)) {
            return own.clone();
        }
        let shared_end = match namesakes.len() {
            1 => 0,
            _ => shared_length(&namesakes, |path, index| path.iter().rev().nth(index + 1)),
        };
        folders[..folders.len().saturating_sub(shared_end).max(1)].join("/")
    };
    let names = Vec::from_iter(paths.iter().map(short_name));
    let unique = |(name, entry): (&String, &&Entry)| {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        let with_number = |part: String| moodle_student(Path::new(&part)).unwrap_or(part);
        let whole =
            Vec::from_iter(normal_parts(&entry.shown).skip(shared_folders).map(with_number));
        if is_shared { whole.join("/") } else { name.clone() }
    };
    names.iter().zip(entries).map(unique).collect()
}

/// How many parts all the paths have in common, in the order in which `part` gives them.
fn shared_length(paths: &[Vec<String>], part: fn(&[String], usize) -> Option<&String>) -> usize {
    let is_shared = |&index: &usize| {
        let first = paths.first().and_then(|path| part(path, index));
        first.is_some() && paths.iter().all(|path| part(path, index) == first)
    };
    (0..).take_while(is_shared).count()
}

fn normal_parts(path: &Path) -> impl Iterator<Item = String> {
    let normal = path.components().filter(|part| matches!(part, Component::Normal(_)));
    normal.map(|part| part.as_os_str().to_string_lossy().into_owned())
}

/// The parts of an entry's path, without an extension and without Moodle's additions. Never empty.
fn parts(entry: &Entry) -> Vec<String> {
    let mut parts = Vec::from_iter(normal_parts(&entry.shown));
    let is_file = !entry.real.is_dir();
    if is_file && moodle_student(&entry.shown).is_none() {
        parts.pop();
        parts.push(entry.shown.file_stem().unwrap_or_default().to_string_lossy().into_owned());
    } else if parts.is_empty() {
        parts.push(entry.shown.to_string_lossy().into_owned());
    }
    let without_additions = |part: String| match moodle_student(Path::new(&part)) {
        Some(student) => student.rsplit_once('_').map_or(&*student, |(name, _)| name).to_owned(),
        None => part,
    };
    parts.into_iter().map(without_additions).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(paths: &[&str]) -> Vec<String> {
        let entry = |path: &&str| Entry { real: path.into(), shown: path.into() };
        distinct(&Vec::from_iter(Vec::from_iter(paths.iter().map(entry)).iter()))
    }

    #[test]
    fn a_student_is_named_by_what_no_other_has() {
        assert_eq!(names(&["c/i382.py"]), ["i382"]);
        assert_eq!(names(&["c/ann/i382.zip", "c/bob.py"]), ["ann", "bob"]);
        assert_eq!(names(&["c/ann/src/main.c", "c/bob/src/main.c"]), ["ann", "bob"]);
        assert_eq!(names(&["c/ann.py", "c/ann.c"]), ["ann.py", "ann.c"]);
        let moodle = ["c/Ő Y_1_assignsubmission_file/i382.py", "c/Z_2_assignsubmission_file_a.c"];
        assert_eq!(names(&moodle), ["Ő Y", "Z"]);
        let namesakes = ["c/Z_1_assignsubmission_file", "c/Z_2_assignsubmission_file"];
        assert_eq!(names(&namesakes), ["Z_1", "Z_2"]);
    }
}
