//! From the paths on the command line to the files to run, and the name of each one's output.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use zuma_core::{formats::encoding::decode, game::Contest};

use super::{
    packs,
    pairing::{Naming, Pairing, or_here, output_name},
    walk::{Entry, walk},
};
use crate::storage::{
    FileError,
    read::{self, Kind},
    shown,
};

pub struct Input {
    pub path: PathBuf,
    pub kind: Kind,
    /// Its path below the folder that all the inputs share.
    pub name: PathBuf,
    /// The output's path within an output folder.
    pub output: PathBuf,
    /// An earlier input with the same output.
    pub(super) rival: Option<PathBuf>,
    /// Why it could not be reached.
    pub(super) error: Option<FileError>,
    /// What it holds, if it is in a pack.
    pub(super) packed: Option<Arc<[u8]>>,
}

#[derive(Default)]
pub struct Found {
    pub inputs: Vec<Input>,
    /// Files in the folders that are none of ours, not counting the answers.
    pub passed_over: usize,
    pub pairing: Pairing,
}

impl Found {
    /// Passes over the levels and replays.
    pub fn keep_contests(&mut self) {
        let all = self.inputs.len();
        self.inputs.retain(|input| input.kind == Kind::Contest);
        self.passed_over += all - self.inputs.len();
    }
}

impl Input {
    pub fn usable(&self, needs_own_output: bool) -> Result<(), FileError> {
        match (&self.error, &self.rival) {
            (Some(error), _) => Err(error.clone()),
            (_, Some(rival)) if needs_own_output => {
                let (rival, output) = (shown(rival), shown(&self.output));
                Err(FileError::because(
                    &self.path,
                    format!("it would share {output} with {rival}: rename one"),
                ))
            }
            _ => Ok(()),
        }
    }
}

/// The files in natural order, each once. Outputs mirror the folders below the paths' common one.
pub fn find(paths: &[PathBuf]) -> Found {
    let (packs, paths): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| packs::is_pack(path));
    let paths = paths.as_slice();
    let homes: Vec<PathBuf> = paths.iter().map(|path| home(path)).collect();
    let existing =
        || homes.iter().zip(paths).filter(|(_, path)| path.exists()).map(|(home, _)| home);
    let shared = existing().next().and_then(|first| {
        first.ancestors().find(|folder| existing().all(|home| home.starts_with(folder)))
    });
    let (mut found, mut seen, mut others) = (Found::default(), HashMap::new(), HashSet::new());
    for Entry { path, real, root, is_named, is_special, error } in walk(paths) {
        if !is_named && (is_special || (!is_ours(&path, &found.pairing) && !path.is_dir())) {
            others.extend((read::extension(&path) != "out").then_some(path));
            continue;
        }
        let names: &mut Vec<PathBuf> = seen.entry(real).or_default();
        if !names.is_empty() && !has_own_answer(&path, names, &found.pairing) {
            continue;
        }
        names.push(path.clone());
        let below_shared = shared
            .and_then(|shared| homes[root].strip_prefix(shared).ok())
            .unwrap_or(Path::new(""));
        let within = match path.strip_prefix(&paths[root]) {
            Ok(within) if !is_named => within,
            _ => Path::new(path.file_name().unwrap_or_default()),
        };
        let kind = Kind::of(&path);
        let name = below_shared.join(within);
        let output =
            if kind == Kind::Contest { output_name(&name) } else { name.with_extension("replay") };
        found.inputs.push(Input { path, kind, name, output, rival: None, error, packed: None });
    }
    for input in found.inputs.iter().filter(|input| input.kind == Kind::Contest) {
        if !others.is_empty()
            && let Ok(answer) = found.pairing.answer_to(&input.path)
        {
            others.remove(&answer);
        }
    }
    found.passed_over = others.len();
    found.inputs.sort_by(|a, b| natural_order(&a.path, &b.path));
    found.inputs.extend(packs.iter().flat_map(|pack| packs::inputs(pack)));
    name_rivals(&mut found.inputs);
    found
}

/// `2.in` before `10.in`, whatever the case.
pub fn natural_order(a: &Path, b: &Path) -> std::cmp::Ordering {
    natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(b))
}

/// The real folder that a path is, or is in.
fn home(path: &Path) -> PathBuf {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let folder = or_here(folder);
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

/// Whether one more name of a file stands beside an answer that its `others` are not held to.
fn has_own_answer(path: &Path, others: &[PathBuf], pairing: &Pairing) -> bool {
    let answer = |input: &Path| pairing.answer_to(input).ok()?.canonicalize().ok();
    answer(path).is_some_and(|own| others.iter().all(|other| answer(other).as_ref() != Some(&own)))
}

fn is_ours(path: &Path, pairing: &Pairing) -> bool {
    // macOS leaves a `._NAME` beside every file that it copies or zips.
    if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) {
        return false;
    }
    // One that cannot be read may be ours, and must not pass a check unseen.
    let may_be = |is_one: fn(&[u8]) -> bool| read::opening(path).map_or(true, |it| is_one(&it));
    let naming = Naming::of(path);
    match read::extension(path).as_str() {
        _ if naming == Naming::Sure || (naming == Naming::Likely && pairing.has_answer(path)) => {
            true
        }
        "replay" => true,
        "txt" => may_be(Contest::starts_like_one),
        "toml" => may_be(|opening| {
            let keys = ["[[track", "shooter ="].map(str::as_bytes);
            decode(opening)
                .is_ok_and(|text| keys.iter().any(|key| memchr::memmem::find(&text, key).is_some()))
        }),
        _ => naming == Naming::Bare && pairing.has_answer(path) && may_be(Contest::starts_like_one),
    }
}

fn name_rivals(inputs: &mut [Input]) {
    let mut owners: HashMap<PathBuf, PathBuf> = HashMap::new();
    for input in inputs.iter_mut().filter(|input| input.kind != Kind::Replay) {
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        let key = if ignores_case {
            input.output.to_string_lossy().to_lowercase().into()
        } else {
            input.output.clone()
        };
        let owner = owners.entry(key).or_insert_with(|| input.path.clone());
        input.rival = (*owner != input.path).then(|| owner.clone());
    }
}
