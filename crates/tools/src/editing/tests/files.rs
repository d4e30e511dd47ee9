//! Opening, saving, conflicts with other programs, and the recovery of unsaved work.

use std::{fs, path::PathBuf};

use tempfile::{TempDir, tempdir};
use zuma_core::formats::level::LevelDocument;

use super::*;

/// Every level and puzzle that comes with the game.
fn shipped_files() -> Vec<PathBuf> {
    let is_editable = |path: &PathBuf| match path.extension().and_then(|it| it.to_str()) {
        Some("toml") => true,
        Some("in") => path.parent().unwrap().ends_with("puzzles"),
        _ => false,
    };
    let entries = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../levels"));
    let files: Vec<_> =
        entries.into_iter().map(|entry| entry.unwrap().into_path()).filter(is_editable).collect();
    assert!(files.len() > 100);
    files
}

/// A temporary folder with one file, `a.toml`, and that file's path.
fn level_file(contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.toml");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

/// Renames the level in `file` to "Recovered", and autosaves that into the folder `autosaves`.
fn autosave_a_change(file: &Path, autosaves: &Path) -> Autosave {
    let mut editor = TestEditor::with_file(file);
    editor.rename("Recovered");
    let autosave = Autosave::new(autosaves).unwrap();
    autosave.write(&editor.project).unwrap();
    autosave
}

#[test]
fn every_shipped_level_and_puzzle_opens_and_saves_unchanged() {
    let folder = tempdir().unwrap();
    for file in shipped_files() {
        let copy = folder.path().join(file.file_name().unwrap());
        fs::copy(&file, &copy).unwrap();
        let mut project = Project::open(&copy).unwrap();
        assert_eq!(project.unreadable_line(), None);
        assert!(project.level().is_none_or(|level| level.flaws.is_empty()));
        project.save(folder.path()).unwrap();
        assert_eq!(fs::read(&copy).unwrap(), fs::read(&file).unwrap(), "{file:?}");
    }
}

#[test]
fn every_shipped_level_can_be_made_from_a_new_one() {
    for file in shipped_files().iter().filter(|file| file.extension().unwrap() == "toml") {
        let original = LevelDocument::parse(&fs::read(file).unwrap()).unwrap();
        let mut editor = TestEditor::with_new_level();
        editor.set_data(original.level_data().unwrap());
        assert!(Level::parse(editor.project.bytes()) == original.bake(), "{file:?}");
    }
}

#[test]
fn a_new_level_is_saved_under_its_name() {
    let (folder, mut editor) = (tempdir().unwrap(), TestEditor::with_crossing_tracks());
    assert_eq!(editor.project.save(folder.path()), Ok(folder.path().join("my-level.toml")));
    assert!(!editor.project.is_unsaved());
}

#[test]
fn both_versions_survive_a_conflict_whichever_is_chosen() {
    let theirs = format!("# Theirs\n{VERSION_1_LEVEL}");
    for chooses_mine in [true, false] {
        let (folder, path) = level_file(VERSION_1_LEVEL);
        let mut editor = TestEditor::with_file(&path);
        editor.rename("Mine");
        let mine = editor.text().to_owned();
        fs::write(&path, &theirs).unwrap();
        assert_eq!(editor.project.save(folder.path()), Err(SaveError::ChangedElsewhere));
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);

        let (kept_path, chosen, other) = match chooses_mine {
            true => (editor.project.overwrite(), &mine, &theirs),
            false => (editor.project.reload(), &theirs, &mine),
        };
        let kept_path = kept_path.unwrap().unwrap();
        assert_eq!(kept_path, folder.path().join("a.kept-1.toml"));
        assert_eq!(&fs::read_to_string(kept_path).unwrap(), other);
        assert_eq!(&fs::read_to_string(&path).unwrap(), chosen);
        assert!(editor.text() == chosen && !editor.project.is_unsaved());
    }
}

#[test]
fn a_reload_makes_no_copy_if_it_loses_nothing_or_fails() {
    let (folder, path) = level_file(VERSION_1_LEVEL);
    let mut editor = TestEditor::with_file(&path);
    fs::write(&path, format!("# Theirs\n{VERSION_1_LEVEL}")).unwrap();
    assert_eq!(editor.project.reload(), Ok(None));

    editor.rename("Mine");
    fs::write(&path, "version = 999").unwrap();
    assert!(editor.project.reload().is_err());
    assert!(editor.project.is_unsaved() && editor.project.name() == "Mine");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_has_grown_too_large_to_read_is_a_conflict_too() {
    let (folder, path) = level_file(VERSION_1_LEVEL);
    let mut project = Project::open(&path).unwrap();
    fs::write(&path, "#".repeat(Level::MAX_BYTES as usize + 1)).unwrap();
    assert_eq!(project.save(folder.path()), Err(SaveError::ChangedElsewhere));
}

#[test]
fn text_that_cannot_be_decoded_is_never_saved_damaged() {
    let windows_1250 = b"version = 2\nname = \"Csigah\xE1z\"\nshooter = [800, 450]\ntrack = []\n";
    let (folder, path) = level_file(windows_1250);
    let mut editor = TestEditor::with_file(&path);

    editor.click(Tool::Shooter, [700.0, 450.0]);
    editor.project.save(folder.path()).unwrap();
    let saved = b"version = 2\nname = \"Csigah\xE1z\"\nshooter = [700, 450]\ntrack = []\n";
    assert_eq!(fs::read(&path).unwrap(), saved);

    editor.rename("Csigah\u{fffd}zak");
    assert!(matches!(editor.project.save(folder.path()), Err(SaveError::File(_))));
    assert_eq!(fs::read(&path).unwrap(), saved);

    editor.rename("Csigaházak");
    editor.project.save(folder.path()).unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("Csigaházak"));
}

#[test]
fn work_is_recovered_once_its_editor_is_gone() {
    let (folder, path) = level_file(VERSION_1_LEVEL);
    let autosaves = folder.path().join("unsaved");
    let autosave = autosave_a_change(&path, &autosaves);
    assert!(RecoveredWork::find(&autosaves, None).is_none(), "its editor is still open");
    drop(autosave);

    assert!(RecoveredWork::find(&autosaves, Some(&folder.path().join("b.toml"))).is_none());
    fs::write(&path, format!("# Later\n{VERSION_1_LEVEL}")).unwrap();
    let RecoveredWork { mut project, autosave } =
        RecoveredWork::find(&autosaves, Some(&path)).unwrap();
    assert!(project.is_unsaved() && project.name() == "Recovered");
    assert_eq!(project.save(folder.path()), Err(SaveError::ChangedElsewhere));
    autosave.discard();
    assert_eq!(fs::read_dir(autosaves).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn work_is_recovered_however_the_path_is_spelled() {
    use std::os::unix::fs::symlink;

    let (folder, existing) = level_file(VERSION_1_LEVEL);
    let root = folder.path();
    fs::create_dir(root.join("sub")).unwrap();
    symlink(root, root.join("linked-folder")).unwrap();
    symlink(&existing, root.join("link-to-a.toml")).unwrap();
    let up_to_root = "../".repeat(std::env::current_dir().unwrap().components().count());
    let relative_root = Path::new(&up_to_root).join(root.strip_prefix("/").unwrap());
    let folders = [root.to_owned(), root.join("sub/.."), root.join("linked-folder"), relative_root];

    for name in ["a.toml", "not-saved-yet.toml", "new-folder/b.toml"] {
        let mut spellings = Vec::from_iter(folders.iter().map(|folder| folder.join(name)));
        spellings.extend((name == "a.toml").then(|| root.join("link-to-a.toml")));
        for first in &spellings {
            let autosaves = tempdir().unwrap();
            drop(autosave_a_change(first, autosaves.path()));
            for second in &spellings {
                let found = RecoveredWork::find(autosaves.path(), Some(second));
                let name = found.as_ref().map(|work| work.project.name());
                assert_eq!(name, Some("Recovered"), "{first:?}, then {second:?}");
            }
        }
    }
}
