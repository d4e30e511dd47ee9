//! From the paths on the command line to the files to run, and the name of each one's output.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    formats::{contest::Contest, text::decode},
    storage::{
        FileError,
        read::{self, Kind},
        shown,
    },
};

pub(crate) struct Input {
    pub path: PathBuf,
    pub kind: Kind,
    /// The output's path within an output folder.
    pub output: PathBuf,
    /// An earlier input with the same output.
    rival: Option<PathBuf>,
    /// Why it could not be reached.
    error: Option<FileError>,
}

#[derive(Default)]
pub(crate) struct Found {
    pub inputs: Vec<Input>,
    /// Files in the folders that are none of ours, not counting the `.out` answers.
    pub passed_over: usize,
}

impl Input {
    pub(super) fn usable(&self, needs_own_output: bool) -> Result<(), FileError> {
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
pub(crate) fn find(paths: &[PathBuf]) -> Found {
    let homes: Vec<PathBuf> = paths.iter().map(|path| home(path)).collect();
    let existing =
        || homes.iter().zip(paths).filter(|(_, path)| path.exists()).map(|(home, _)| home);
    let shared = existing().next().and_then(|first| {
        first.ancestors().find(|folder| existing().all(|home| home.starts_with(folder)))
    });
    let (mut found, mut seen) = (Found::default(), HashSet::new());
    for (root, home) in paths.iter().zip(&homes) {
        let below_shared =
            shared.and_then(|shared| home.strip_prefix(shared).ok()).unwrap_or(Path::new(""));
        for entry in WalkDir::new(root).follow_links(true) {
            let (path, depth, error) = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) if entry.depth() > 0 && !entry.file_type().is_file() => {
                    found.passed_over += 1;
                    continue;
                }
                Ok(entry) => (entry.path().to_owned(), entry.depth(), None),
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    // A link back into the walk holds nothing new.
                    let Some(cause) = error.io_error() else { continue };
                    (path.clone(), error.depth(), Some(FileError::io(&path, "read", cause)))
                }
            };
            let within = match path.strip_prefix(root) {
                Ok(within) if depth > 0 => within,
                _ => Path::new(path.file_name().unwrap_or_default()),
            };
            if depth > 0 && !is_ours(&path) && !path.is_dir() {
                found.passed_over += usize::from(read::extension(&path) != "out");
            } else if seen.insert(home.join(within)) {
                let kind = Kind::of(&path);
                let extension = if kind == Kind::Contest { "out" } else { "replay" };
                let output = below_shared.join(within).with_extension(extension);
                found.inputs.push(Input { path, kind, output, rival: None, error });
            }
        }
    }
    found.inputs.sort_by(|a, b| natural_order(&a.path, &b.path));
    name_rivals(&mut found.inputs);
    found
}

/// `2.in` before `10.in`, whatever the case.
pub(crate) fn natural_order(a: &Path, b: &Path) -> std::cmp::Ordering {
    natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(b))
}

/// The real folder that a path is, or is in.
fn home(path: &Path) -> PathBuf {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}

fn is_ours(path: &Path) -> bool {
    // macOS leaves a `._NAME` beside every file that it copies or zips.
    if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._")) {
        return false;
    }
    match read::extension(path).as_str() {
        "in" | "replay" => true,
        "txt" => Contest::starts_like_one(&read::opening(path)),
        "toml" => decode(&read::opening(path)).is_ok_and(|text| {
            ["[[track", "shooter ="]
                .iter()
                .any(|key| memchr::memmem::find(&text, key.as_bytes()).is_some())
        }),
        _ => false,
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
