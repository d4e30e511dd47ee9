//! Tests of content hashes, of exporting and installing a pack, and of the files that it carries.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use zuma_core::game::GameMode;

use super::*;
use crate::storage::{MediaFolder, pack::PackedFile, read, user::UserFolders};

const LEVEL: &str = include_str!("../../../../tests/fixtures/level.toml");
const VERSION_3: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/version-3");

fn item(name: &str, text: &str) -> CollectionItem {
    let folder = MediaFolder::Disk(PathBuf::new());
    CollectionItem::new(PackedFile { name: name.to_owned(), bytes: text.as_bytes().into(), folder })
}

#[test]
fn a_best_score_belongs_to_the_content_and_survives_a_rename() {
    let hash = |name, text: &str| {
        item(name, text).header().unwrap().mode().unwrap().content_hash().unwrap()
    };
    let renamed = format!("# Mine\n{}", LEVEL.replace("Fixture", "Ring"));
    assert_eq!(hash("a.toml", LEVEL), hash("b.toml", &renamed));
    assert_ne!(hash("a.toml", LEVEL), hash("a.toml", &LEVEL.replace("tempo = 1.4", "tempo = 1")));
    assert_eq!(hash("a.in", "One\n9 2 2\nAA\nA\nB\n"), hash("b.in", "Two\n9 2 2\nAA\nA 9\nB 3\n"));
}

#[test]
fn a_pack_is_exported_and_installed_once_in_another_home() {
    let home = tempfile::tempdir().unwrap();
    let folders = folders_in(home.path());
    let items = vec![item("z.toml", LEVEL), item("a.in", "Pair: one shot\n9 2 2\nAA\nA\nB\n")];
    let made = Collection { path: PathBuf::new(), name: "../Gift".to_owned(), author: None, items };
    let zip = made.export(home.path()).unwrap();
    assert_eq!(zip, home.path().join("gift.zip"));
    for _ in 0..2 {
        Collection::open(&zip).unwrap().install(&folders).unwrap();
    }
    let (all, errors) = Collection::all(&folders);
    let [mine, gift] = &all[..] else { panic!("{all:?}") };
    assert!(
        errors.is_empty() && mine.items.is_empty() && gift.path.parent() == Some(&folders.packs())
    );
    assert_eq!(Vec::from_iter(gift.items.iter().map(|it| it.title.as_str())), ["Fixture", "Pair"]);
    let mode = gift.items[1].header().unwrap().mode();
    assert!(matches!(mode, Some(GameMode::CustomPuzzle { par: 1, .. })), "{mode:?}");
}

fn folders_in(home: &Path) -> UserFolders {
    UserFolders { config: home.join("config"), data: home.join("data") }
}

fn files_of(item: &CollectionItem) -> Vec<Arc<[u8]>> {
    item.level().unwrap().look.files().map(|file| file.bytes().unwrap().clone()).collect()
}

#[test]
fn a_pack_carries_the_files_that_its_levels_name_and_only_then_is_version_2() {
    let home = tempfile::tempdir().unwrap();
    let manifest_of = |zip: &Path| {
        let mut zip = zip::ZipArchive::new(fs::File::open(zip).unwrap()).unwrap();
        std::io::read_to_string(zip.by_name("pack.toml").unwrap()).unwrap()
    };
    let painted = Collection::open(&Path::new(VERSION_3).join("levels")).unwrap();
    let zip = painted.export(home.path()).unwrap();
    assert!(manifest_of(&zip).starts_with("version = 2"));
    let installed = Collection::open(&zip).unwrap().install(&folders_in(home.path())).unwrap();
    fs::remove_file(zip).unwrap();
    assert!(installed.items.iter().map(files_of).eq(painted.items.iter().map(files_of)));

    let plain = Collection { items: vec![item("a.toml", LEVEL)], ..painted };
    assert!(manifest_of(&plain.export(home.path()).unwrap()).starts_with("version = 1"));
}

#[test]
fn a_pack_is_not_made_without_a_file_or_with_two_of_one_name() {
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let level = LEVEL.replace("version = 1", "version = 3\nmusic = 'a.ogg'");
    let items = [("a.toml", &first), ("b.toml", &second)].map(|(name, folder)| {
        let folder = MediaFolder::Disk(folder.path().to_owned());
        CollectionItem::new(PackedFile { folder, ..item(name, &level).file })
    });
    let pack =
        Collection { path: "gift".into(), name: "Gift".into(), author: None, items: items.into() };
    let refusal = || pack.export(first.path()).unwrap_err().to_string();
    assert_eq!(refusal(), "gift: a.ogg: there is no such file beside the level");
    fs::write(first.path().join("a.ogg"), "one").unwrap();
    fs::write(second.path().join("a.ogg"), "two").unwrap();
    assert_eq!(refusal(), "gift: its levels name two different files a.ogg: rename one");
}

#[test]
fn a_replay_finds_its_files_once_their_pack_is_installed() {
    let home = tempfile::tempdir().unwrap();
    let folders = folders_in(home.path());
    let found = || {
        let path = Path::new(VERSION_3).join("replays/painted.won.replay");
        let mut header = read::replay(&path).unwrap().header;
        find_replay_media(&mut header, Some(&path), &folders);
        header.setup.level().unwrap().look.files().filter(|file| file.bytes().is_some()).count()
    };
    assert_eq!(found(), 0);
    Collection::open(&Path::new(VERSION_3).join("pack-2.zip")).unwrap().install(&folders).unwrap();
    assert_eq!(found(), 3);
}
