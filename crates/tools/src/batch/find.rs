//! Turns the paths on the command line into the list of files to run, and names each one's output.
//!
//! An input is a level, a replay, or a *contest file*: a test of the turn-based problem, which may
//! have an answer file. A *pack* is a zip or a folder of levels and puzzles with a manifest.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
};

use zuma_core::{expedition::RunLog, formats::encoding::decode, game::Contest};

use super::{
    BatchInput, packs,
    pairing::{InputNaming, Pairing, has_numbered_extension, or_here, output_name},
    pairing_by_contents::{self, looks_like_answer, lower_name},
    walk::{WalkEntry, natural_order, walk},
};
use crate::storage::read::{self, FileKind};

/// The result of searching the command line's paths.
#[derive(Default)]
pub struct FoundInputs {
    pub inputs: Vec<BatchInput>,
    /// How many files in the folders are neither inputs nor answers.
    pub passed_over: usize,
    pub pairing: Pairing,
}

impl FoundInputs {
    /// Passes over the levels and replays.
    pub fn keep_contests(&mut self) {
        let all = self.inputs.len();
        self.inputs.retain(|input| input.kind == FileKind::Contest);
        self.passed_over += all - self.inputs.len();
    }
}

/// Finds the inputs among `paths` and below them, each once, in natural order, with packs last.
/// Outputs mirror the folders below the one that the paths share.
pub fn find(paths: &[PathBuf]) -> FoundInputs {
    let (packs, paths): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| packs::is_pack(path));
    let paths = paths.as_slice();
    let folders: Vec<PathBuf> = paths.iter().map(|path| real_folder(path)).collect();
    let existing = || {
        folders
            .iter()
            .zip(paths)
            .filter(|(_, path)| path.exists())
            .map(|(real_folder, _)| real_folder)
    };
    // The deepest folder that holds all the paths that exist.
    let shared = existing().next().and_then(|first| {
        first
            .ancestors()
            .find(|folder| existing().all(|real_folder| real_folder.starts_with(folder)))
    });
    // `seen` has the names under which each real file was found, and `others` the non-inputs.
    let (mut found, mut seen, mut others) =
        (FoundInputs::default(), HashMap::new(), HashSet::new());
    let is_wanted = |entry: &WalkEntry| {
        entry.is_named
            || (!entry.is_special && (is_input(&entry.path, &found.pairing) || entry.path.is_dir()))
    };
    let entries = Vec::from_iter(walk(paths).into_iter().map(|entry| (is_wanted(&entry), entry)));
    found.pairing.by_contents = pair_the_rest(&entries, &found.pairing);
    for (is_wanted, WalkEntry { path, real, root, is_named, error, .. }) in entries {
        let answer_by_contents = found.pairing.by_contents.get(&path);
        if !is_wanted && answer_by_contents.is_none() {
            others.extend((read::extension(&path) != "out").then_some(path));
            continue;
        }
        let names: &mut Vec<PathBuf> = seen.entry(real).or_default();
        if !names.is_empty() && !has_own_answer(&path, names, &found.pairing) {
            continue;
        }
        names.push(path.clone());
        let below_shared = shared
            .and_then(|shared| folders[root].strip_prefix(shared).ok())
            .unwrap_or(Path::new(""));
        let within = match path.strip_prefix(&paths[root]) {
            Ok(within) if !is_named => within,
            _ => Path::new(path.file_name().unwrap_or_default()),
        };
        let kind = FileKind::of(&path);
        let name = below_shared.join(within);
        let output = match answer_by_contents.and_then(|answer| answer.file_name()) {
            // The usual name would lose the test's number, as for `I.1`.
            Some(like_answer) if has_numbered_extension(&lower_name(&name)) => {
                name.with_file_name(like_answer)
            }
            _ if kind == FileKind::Contest => output_name(&name),
            _ => name.with_extension("replay"),
        };
        found.inputs.push(BatchInput {
            path,
            kind,
            name,
            output,
            output_clash: None,
            error,
            packed: None,
        });
    }
    // An input's answer file does not count as passed over.
    for input in found.inputs.iter().filter(|input| input.kind == FileKind::Contest) {
        if !others.is_empty()
            && let Ok(answer) = found.pairing.answer_to(&input.path)
        {
            others.remove(&answer);
        }
    }
    found.passed_over = others.len();
    found.inputs.sort_by(|a, b| natural_order(&a.path, &b.path));
    found.inputs.extend(packs.iter().flat_map(|pack| packs::inputs(pack)));
    mark_output_clashes(&mut found.inputs);
    found
}

/// Pairs the contest files and the answers that no naming scheme does. Each entry comes with whether
/// it is known to be an input.
fn pair_the_rest(entries: &[(bool, WalkEntry)], pairing: &Pairing) -> HashMap<PathBuf, PathBuf> {
    let (mut inputs, mut taken, mut others) = (Vec::new(), HashSet::new(), BTreeSet::new());
    let mut folders_of_named = BTreeSet::new();
    for (is_input, WalkEntry { path, is_named, .. }) in entries {
        if !is_input {
            others.insert(path.clone());
        } else if FileKind::of(path) == FileKind::Contest {
            match pairing.answer_to(path) {
                Ok(answer) if answer.is_file() => _ = taken.insert(answer),
                Ok(_) => {
                    inputs.push(path.as_path());
                    folders_of_named.extend(path.parent().filter(|_| *is_named));
                }
                Err(_) => {}
            }
        }
    }
    // A file that was named by itself may have its answer beside it.
    for folder in folders_of_named {
        let beside = or_here(folder).read_dir().into_iter().flatten().flatten();
        others.extend(beside.map(|entry| folder.join(entry.file_name())));
    }
    let begins_as = |path: &Path, is_one: fn(&[u8]) -> bool| {
        read::first_bytes(path).is_ok_and(|start| is_one(&start))
    };
    let others = others.iter().filter(|path| !taken.contains(*path)).map(PathBuf::as_path);
    let (answers, others): (Vec<_>, Vec<_>) =
        others.partition(|it| begins_as(it, looks_like_answer));
    if answers.is_empty() {
        return HashMap::new();
    }
    let known: HashSet<&Path> = inputs.iter().copied().collect();
    let is_new_input = |path: &&Path| {
        FileKind::of(path) == FileKind::Contest
            && !known.contains(path)
            && begins_as(path, Contest::starts_like_one)
    };
    inputs.extend(others.into_iter().filter(is_new_input));
    pairing_by_contents::pair(&inputs, &answers)
}

/// The canonical path of a folder, or of the folder that a file is in.
fn real_folder(path: &Path) -> PathBuf {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let folder = or_here(folder);
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

/// Whether a link to an input that was already found under the names `others` has an answer file of
/// its own, and so must be checked again.
fn has_own_answer(path: &Path, others: &[PathBuf], pairing: &Pairing) -> bool {
    let answer = |input: &Path| pairing.answer_to(input).ok()?.canonicalize().ok();
    answer(path).is_some_and(|own| others.iter().all(|other| answer(other).as_ref() != Some(&own)))
}

/// Whether a file that was found in a folder is one to run, judged by its name and its first bytes.
fn is_input(path: &Path, pairing: &Pairing) -> bool {
    // macOS leaves a `._NAME` beside every file that it copies or zips.
    if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) {
        return false;
    }
    // A file that is unreadable or damaged may be an input, and must not pass a check unseen.
    let may_be = |is_one: fn(&[u8]) -> bool| read::first_bytes(path).map_or(true, |it| is_one(&it));
    let naming = InputNaming::of(path);
    match read::extension(path).as_str() {
        _ if naming == InputNaming::Sure
            || (naming == InputNaming::Likely && pairing.has_answer(path)) =>
        {
            true
        }
        "replay" => true,
        "run" => may_be(RunLog::has_signature),
        "txt" => may_be(starts_like_contest),
        "toml" => may_be(starts_like_level),
        _ => naming == InputNaming::Bare && pairing.has_answer(path) && may_be(starts_like_contest),
    }
}

/// A stray zero byte makes a file unreadable as text, so the test is also made without them.
fn starts_like_contest(start: &[u8]) -> bool {
    let repaired = || Vec::from_iter(start.iter().map(|&byte| if byte == 0 { b' ' } else { byte }));
    Contest::starts_like_one(start) || Contest::starts_like_one(&repaired())
}

/// Tells a level from `Cargo.toml` and its like. TOML that is not even text counts as a damaged level.
fn starts_like_level(start: &[u8]) -> bool {
    let Ok(text) = decode(start) else { return true };
    let unspaced = Vec::from_iter(text.iter().copied().filter(|byte| !b" \t".contains(byte)));
    ["[[track", "shooter=", "points=[["]
        .iter()
        .any(|key| memchr::memmem::find(&unspaced, key.as_bytes()).is_some())
}

/// Sets `output_clash` on each input whose output an earlier one has.
fn mark_output_clashes(inputs: &mut [BatchInput]) {
    let mut owners: HashMap<PathBuf, PathBuf> = HashMap::new();
    let has_output = |input: &BatchInput| match input.kind {
        FileKind::Level => true,
        FileKind::Contest => input.packed.is_none(),
        FileKind::Replay | FileKind::Run => false,
    };
    for input in inputs.iter_mut().filter(|input| has_output(input)) {
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        let key = if ignores_case {
            input.output.to_string_lossy().to_lowercase().into()
        } else {
            input.output.clone()
        };
        let owner = owners.entry(key).or_insert_with(|| input.path.clone());
        input.output_clash = (*owner != input.path).then(|| owner.clone());
    }
}
