//! The levels and puzzles that are not built in: the player's own, and the installed packs.

mod own;

use std::{
    fs,
    path::{Path, PathBuf},
};

use zuma_core::{
    formats::{Problem, fingerprint, level::LevelDocument, puzzle::PuzzleDocument},
    game::{ContentHash, GameMode, Header},
    level::Level,
    rules::Ruleset,
};

pub use self::own::{header_of_file, puzzle_header};
use crate::storage::{
    FileError,
    pack::{Pack, PackedFile},
    read::Kind,
    user::{Folders, free_name, slug},
    write,
};

/// A pack that has been looked through.
#[derive(Clone, Debug)]
pub struct Collection {
    pub path: PathBuf,
    pub name: String,
    pub author: Option<String>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub file: PackedFile,
    pub title: String,
    /// What progress knows it by. `None` if it cannot be read.
    pub own: Option<ContentHash>,
}

impl Collection {
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let collection = Self::of(path, Pack::read(path)?);
        if collection.items.is_empty() {
            return Err(FileError::because(path, "it holds no level (.toml) and no puzzle (.in)"));
        }
        Ok(collection)
    }

    fn of(path: &Path, Pack { name, author, files }: Pack) -> Self {
        Self {
            path: path.to_owned(),
            name,
            author,
            items: files.into_iter().map(Item::of).collect(),
        }
    }

    /// The player's own, which may be none, and then each pack by name. Tells of those that are damaged.
    pub fn all(folders: &Folders) -> (Vec<Self>, Vec<FileError>) {
        let (own, mut errors) = (folders.levels(), Vec::new());
        let mine = own
            .exists()
            .then(|| Pack::read(&own).map_err(|error| errors.push(error)).ok())
            .flatten();
        let paths =
            fs::read_dir(folders.packs()).into_iter().flatten().flatten().map(|entry| entry.path());
        let packs = paths.filter(|path| Pack::is_at(path));
        let mut all: Vec<_> = packs
            .filter_map(|path| Self::open(&path).map_err(|error| errors.push(error)).ok())
            .collect();
        all.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.path.cmp(&b.path)));
        all.insert(0, Self::of(&own, mine.unwrap_or_default()));
        (all, errors)
    }

    fn zip(&self) -> Result<Vec<u8>, FileError> {
        let files = self.items.iter().map(|item| item.file.clone()).collect();
        let pack = Pack { name: self.name.clone(), author: self.author.clone(), files };
        pack.to_zip().map_err(|problem| FileError::new(&self.path, problem))
    }

    /// Keeps a copy among the player's packs, as one zip that is named after all that it holds.
    pub fn install(self, folders: &Folders) -> Result<Self, FileError> {
        if self.path.starts_with(folders.packs()) || self.path == folders.levels() {
            return Ok(self);
        }
        let zip = self.zip()?;
        let path = folders.packs().join(format!(
            "{}_{:08x}.zip",
            slug(&self.name),
            fingerprint(&zip) as u32
        ));
        write::with_folder(&path, &zip)?;
        Ok(Self { path, ..self })
    }

    /// Writes a new zip into a folder.
    pub fn export(&self, folder: &Path) -> Result<PathBuf, FileError> {
        let path = free_name(folder, &self.name, "zip");
        write::with_folder(&path, &self.zip()?).map(|()| path)
    }
}

impl Item {
    pub fn of(file: PackedFile) -> Self {
        let read = || match Kind::of(Path::new(&file.name)) {
            _ if file.bytes.len() as u64 > Level::MAX_BYTES => None,
            Kind::Level => {
                let keys = LevelDocument::parse(&file.bytes).ok()?.level_data().ok()?;
                Some((ContentHash(keys.fingerprint()), Some(keys.name)))
            }
            _ => {
                let contest = PuzzleDocument::parse(&file.bytes).ok()?.contest;
                Some((
                    ContentHash(contest.fingerprint()),
                    contest.name_and_lesson().0.map(str::to_owned),
                ))
            }
        };
        let (own, title) = read().unzip();
        Self { own, title: title.flatten().unwrap_or_else(|| file.name.clone()), file }
    }

    pub fn is_puzzle(&self) -> bool {
        Kind::of(Path::new(&self.file.name)) != Kind::Level
    }

    /// A puzzle is solved first, which can take a few seconds.
    pub fn header(&self) -> Result<Header, Problem> {
        let own = self.own.filter(|_| !self.is_puzzle());
        if self.file.bytes.len() as u64 > Level::MAX_BYTES {
            Err(Problem::new("a file of a pack may have up to 1 MiB".to_owned()))
        } else if self.is_puzzle() {
            own::solved(PuzzleDocument::parse(&self.file.bytes)?, &self.title, Ruleset::default())
        } else {
            let header = Header::of_level(Level::parse(&self.file.bytes)?.into());
            Ok(Header { mode_key: own.map(|hash| GameMode::Custom(hash).into()), ..header })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = include_str!("../../../../tests/fixtures/level.toml");

    fn item(name: &str, text: &str) -> Item {
        Item::of(PackedFile { name: name.to_owned(), bytes: text.as_bytes().into() })
    }

    #[test]
    fn a_best_score_belongs_to_the_content_and_survives_a_rename() {
        let own = |name, text: &str| {
            item(name, text).header().unwrap().mode().unwrap().content_hash().unwrap()
        };
        let renamed = format!("# Mine\n{}", LEVEL.replace("Fixture", "Ring"));
        assert_eq!(own("a.toml", LEVEL), own("b.toml", &renamed));
        assert_ne!(own("a.toml", LEVEL), own("a.toml", &LEVEL.replace("tempo = 1.4", "tempo = 1")));
        assert_eq!(
            own("a.in", "One\n9 2 2\nAA\nA\nB\n"),
            own("b.in", "Two\n9 2 2\nAA\nA 9\nB 3\n")
        );
    }

    #[test]
    fn a_pack_is_exported_and_installed_once_in_another_home() {
        let home = tempfile::tempdir().unwrap();
        let folders =
            Folders { config: home.path().join("config"), data: home.path().join("data") };
        let items = vec![item("z.toml", LEVEL), item("a.in", "Pair: one shot\n9 2 2\nAA\nA\nB\n")];
        let made =
            Collection { path: PathBuf::new(), name: "../Gift".to_owned(), author: None, items };
        let zip = made.export(home.path()).unwrap();
        assert_eq!(zip, home.path().join("gift.zip"));
        for _ in 0..2 {
            Collection::open(&zip).unwrap().install(&folders).unwrap();
        }
        let (all, errors) = Collection::all(&folders);
        let [mine, gift] = &all[..] else { panic!("{all:?}") };
        assert!(
            errors.is_empty()
                && mine.items.is_empty()
                && gift.path.parent() == Some(&folders.packs())
        );
        assert_eq!(
            Vec::from_iter(gift.items.iter().map(|it| it.title.as_str())),
            ["Fixture", "Pair"]
        );
        let mode = gift.items[1].header().unwrap().mode();
        assert!(matches!(mode, Some(GameMode::CustomPuzzle { par: 1, .. })), "{mode:?}");
    }
}
