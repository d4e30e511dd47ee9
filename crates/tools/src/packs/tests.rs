//! Tests of content hashes, and of exporting and installing a pack.

use std::path::PathBuf;

use zuma_core::game::GameMode;

use super::*;
use crate::storage::{pack::PackedFile, user::UserFolders};

const LEVEL: &str = include_str!("../../../../tests/fixtures/level.toml");

fn item(name: &str, text: &str) -> CollectionItem {
    CollectionItem::new(PackedFile { name: name.to_owned(), bytes: text.as_bytes().into() })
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
    let folders =
        UserFolders { config: home.path().join("config"), data: home.path().join("data") };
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
