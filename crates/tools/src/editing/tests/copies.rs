//! Save as, Duplicate, Delete and Restore, the names of new files, and a level's own pictures.

use std::{collections::BTreeSet, fs};

use tempfile::tempdir;

use super::*;
use crate::packs::Collection;

fn picture(colour: &str) -> String {
    let page = r#"xmlns="http://www.w3.org/2000/svg" width="16" height="9""#;
    format!(r#"<svg {page}><rect width="16" height="9" fill="{colour}"/></svg>"#)
}

/// The level `a.toml` in `folder`, saved with a background of this colour in `art.svg`.
fn painted_level(folder: &Path, colour: &str) -> TestEditor {
    let elsewhere = tempdir().unwrap();
    let source = elsewhere.path().join("art.svg");
    fs::write(&source, picture(colour)).unwrap();
    fs::write(folder.join("a.toml"), VERSION_1_LEVEL).unwrap();
    let mut editor = TestEditor::with_file(&folder.join("a.toml"));
    assert_eq!(editor.project.import(MediaSlot::Background, &source), Ok(folder.join("art.svg")));
    editor.project.save(folder).unwrap();
    editor
}

fn background(level: &Level) -> Option<String> {
    String::from_utf8(level.look.background.as_ref()?.bytes()?.to_vec()).ok()
}

/// The name and the background of each level in `folder`.
fn levels_in(folder: &Path) -> BTreeSet<(String, Option<String>)> {
    let items = Collection::open(folder).into_iter().flat_map(|collection| collection.items);
    items.map(|item| (item.title.clone(), background(&item.level().unwrap()))).collect()
}

#[test]
fn a_renamed_level_tells_its_former_name_until_it_is_saved() {
    let (folder, mut editor) = (tempdir().unwrap(), TestEditor::with_crossing_tracks());
    editor.rename("Snail");
    assert_eq!(editor.project.former_name(), None, "there is no file to overwrite");
    let first = editor.project.save(folder.path()).unwrap();
    let first_text = editor.text().to_owned();

    editor.rename("Fast snail");
    assert_eq!(editor.project.former_name(), Some("Snail"));
    let second = editor.project.save_as(folder.path(), "Fast snail", |_| {}).unwrap();
    assert!(editor.project.former_name().is_none() && !editor.project.is_unsaved());

    editor.edit(|_, data| data.tempo = Some(3.0));
    assert_eq!(editor.project.save(folder.path()), Ok(second));
    assert_eq!(fs::read_to_string(first).unwrap(), first_text);
}

#[test]
fn copies_get_free_names_and_keep_their_own_pictures() {
    let (own, other) = (tempdir().unwrap(), tempdir().unwrap());
    let name = painted_level(own.path(), "red").project.name().to_owned();
    let mut editor = painted_level(other.path(), "blue");
    assert_eq!(editor.project.duplicate(own.path(), |_| {}), Ok(format!("{name} 2")));
    assert_eq!(editor.project.path(), Some(&*other.path().join("a.toml")));
    editor.project.save_as(own.path(), &name, |_| {}).unwrap();
    assert_eq!(background(&editor.level().baked), Some(picture("blue")));

    let level = |number: &str, colour| (format!("{name}{number}"), Some(picture(colour)));
    let expected = [level("", "red"), level(" 2", "blue"), level(" 3", "blue")];
    assert_eq!(levels_in(own.path()), expected.into());
    assert_eq!(levels_in(other.path()), [level("", "blue")].into());
    assert_eq!(fs::read_dir(own.path()).unwrap().count(), 5, "the copies share one picture");
}

#[test]
fn a_copy_from_a_zip_takes_its_picture_along() {
    let (own, other) = (tempdir().unwrap(), tempdir().unwrap());
    painted_level(own.path(), "red");
    painted_level(other.path(), "blue");
    let zip = Collection::open(other.path()).unwrap().export(other.path()).unwrap();
    let item = &Collection::open(&zip).unwrap().items[0];
    Project::open_copy(&item.file, own.path()).unwrap().save(own.path()).unwrap();
    let copy = (format!("{} 2", item.title), Some(picture("blue")));
    assert_eq!(levels_in(own.path()), [(item.title.clone(), Some(picture("red"))), copy].into());
}

#[test]
fn an_import_is_undone_redone_and_follows_changes_to_its_file() {
    let folder = tempdir().unwrap();
    let mut editor = painted_level(folder.path(), "red");
    editor.project.step_history(HistoryStep::Undo);
    assert_eq!(editor.text(), VERSION_1_LEVEL);
    editor.project.step_history(HistoryStep::Redo);
    assert_eq!(background(&editor.level().baked), Some(picture("red")));

    let revision = editor.project.revision();
    editor.project.reload_media();
    assert_eq!(editor.project.revision(), revision);
    fs::write(folder.path().join("art.svg"), picture("yellow")).unwrap();
    editor.project.reload_media();
    assert_eq!(background(&editor.level().baked), Some(picture("yellow")));

    fs::remove_file(folder.path().join("art.svg")).unwrap();
    editor.project.reload_media();
    assert_eq!(editor.level().flaws.len(), 1);
    editor.edit(|_, data| MediaSlot::Background.set_file(data, None));
    assert_eq!(editor.level().flaws, []);
}

#[test]
fn a_file_that_is_damaged_or_of_the_wrong_kind_is_not_imported() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let mut project = Project::new(ProjectKind::Level).with_home(folder.path());
    let cut_short = b"\x89PNG\r\n\x1a\n".to_vec();
    let files = [
        (MediaSlot::Foreground, "a.png", cut_short),
        (MediaSlot::Music, "a.svg", picture("red").into()),
    ];
    for (slot, name, bytes) in files {
        let path = elsewhere.path().join(name);
        fs::write(&path, bytes).unwrap();
        assert_eq!(project.import(slot, &path).unwrap_err().path, path);
    }
    assert!(!project.is_unsaved() && fs::read_dir(folder.path()).unwrap().next().is_none());
}

#[test]
fn a_deleted_level_is_restored_with_its_picture_and_its_unsaved_work() {
    let [own, other, deleted] = [(); 3].map(|()| tempdir().unwrap());
    let mut editor = painted_level(other.path(), "blue");
    let saved_name = editor.project.name().to_owned();
    editor.rename("Unsaved");
    editor.project.delete(deleted.path()).unwrap();
    assert!(!editor.project.has_file());
    drop(other);

    for item in deleted_files(deleted.path()).unwrap().unwrap().items {
        let restored = restore_file(&deleted.path().join(&item.file.name), own.path());
        assert_eq!(restored, Ok(item.title));
    }
    let expected = [saved_name, "Unsaved".to_owned()].map(|name| (name, Some(picture("blue"))));
    assert_eq!(levels_in(own.path()), expected.into());
    assert!(fs::read_dir(deleted.path()).unwrap().next().is_none());
}

#[test]
fn files_of_one_name_that_cannot_be_opened_are_all_deleted_and_restored() {
    let (own, deleted) = (tempdir().unwrap(), tempdir().unwrap());
    let (path, texts) = (own.path().join("a.toml"), ["version = 998", "version = 999"]);
    for text in texts {
        fs::write(&path, text).unwrap();
        delete_file(&path, deleted.path()).unwrap();
        assert!(!path.exists());
    }
    for item in deleted_files(deleted.path()).unwrap().unwrap().items {
        restore_file(&deleted.path().join(item.file.name), own.path()).unwrap();
    }
    let files = fs::read_dir(own.path()).unwrap().map(|entry| entry.unwrap().path());
    let restored = BTreeSet::from_iter(files.map(|path| fs::read_to_string(path).unwrap()));
    assert_eq!(restored, texts.map(str::to_owned).into());
}

#[test]
fn a_deleted_file_is_listed_whatever_its_name_or_else_there_is_an_error() {
    let (own, deleted) = (tempdir().unwrap(), tempdir().unwrap());
    for nothing in [deleted.path(), &deleted.path().join("missing")] {
        assert!(deleted_files(nothing).unwrap().is_none());
    }
    for name in ["a.txt", ".hidden.in", "pack.toml"] {
        let mut project = Project::open(&own.path().join(name)).unwrap();
        project.save(own.path()).unwrap();
        project.delete(deleted.path()).unwrap();
    }
    assert_eq!(deleted_files(deleted.path()).unwrap().unwrap().items.len(), 3);

    fs::File::create(deleted.path().join("huge.toml")).unwrap().set_len(1 << 30).unwrap();
    assert!(deleted_files(deleted.path()).is_err());
}

#[test]
fn each_new_level_and_puzzle_has_a_name_and_a_look_of_its_own() {
    let folder = tempdir().unwrap();
    let (mut names, mut looks) = (Vec::new(), BTreeSet::new());
    for kind in [[ProjectKind::Level; 3], [ProjectKind::Puzzle; 3]].concat() {
        let mut project = Project::new(kind).with_home(folder.path());
        assert!(!project.is_unsaved() && !project.can_step_history(HistoryStep::Undo));
        project.save(folder.path()).unwrap();
        names.push(project.name().to_owned());
        looks.insert(match project.content() {
            ProjectContent::Level(level) => level.baked.theme.to_string(),
            ProjectContent::Puzzle(puzzle) => format!("{:?}", puzzle.contest.balls),
        });
    }
    let expected =
        ["My level", "My level 2", "My level 3", "My puzzle", "My puzzle 2", "My puzzle 3"];
    assert_eq!((names, looks.len()), (expected.map(str::to_owned).into(), 6));
}
