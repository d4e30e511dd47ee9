//! The buttons under a card in My levels, which edit, duplicate, delete or restore its file.

use std::path::{Path, PathBuf};

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_tools::{
    editing::{Project, delete_file, restore_file},
    packs::Collection,
    storage::{
        FileError,
        user::{Profile, UserFolders},
    },
};

use super::browser::LevelBrowser;
use crate::{
    editor::keep_campaign_look,
    locale::{Phrase, phrase},
    ui::{
        navigation::Navigator,
        toasts::Toasts,
        widgets::{Activate, blank_button, drawing, small_button},
    },
    view::{art::ArtAssets, ui_style::row},
};

const ICON_BUTTON_SIZE: f32 = 52.0;

/// Decides what can be done with a collection's files.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CollectionKind {
    Own,
    Deleted,
    /// A pack that is a folder, whose files can be edited where they are.
    Folder,
    /// A file in a zip is never changed: the editor gets a copy of it.
    Zip,
}

impl CollectionKind {
    pub fn of(collection: &Collection, folders: &UserFolders) -> Self {
        match &collection.path {
            path if *path == folders.levels() => Self::Own,
            path if *path == folders.deleted() => Self::Deleted,
            path if path.is_dir() => Self::Folder,
            _ => Self::Zip,
        }
    }
}

/// With `is_deleting`, the buttons ask whether to delete the item.
pub(super) fn spawn_action_buttons(
    card: &mut ChildSpawnerCommands,
    collection: &Collection,
    kind: CollectionKind,
    index: usize,
    is_deleting: bool,
) {
    let item = &collection.items[index];
    let (path, title) = (collection.path.join(&item.file.name), Phrase::quoted(&item.title));
    let name = |action: &str| Name::new(format!("{action}-{index}"));
    let asks = |asked: bool| {
        move |_: On<Activate>, mut browser: ResMut<LevelBrowser>| {
            (browser.selected_item, browser.is_deleting) = (index, asked);
        }
    };
    card.spawn(row(5.0)).with_children(|line| match kind {
        CollectionKind::Own if is_deleting => {
            let delete = changes_files(path, move |path, folders, _| {
                delete_file(path, &folders.deleted())?;
                Ok(phrase!("deleted-notice", name = title.clone()))
            });
            widen(line.spawn(small_button(phrase!("own-delete"), delete)), name("confirm-delete"));
            widen(
                line.spawn((small_button(phrase!("own-keep"), asks(false)), AutoFocus)),
                name("keep"),
            );
        }
        CollectionKind::Own => {
            widen(line.spawn(small_button(phrase!("own-edit"), edits(path.clone()))), name("edit"));
            let duplicate = changes_files(path, |path, folders, art| {
                let project = Project::open(path)?;
                let keep_look = |data: &mut _| keep_campaign_look(project.level(), art, data);
                let copy = project.duplicate(&folders.levels(), keep_look)?;
                Ok(phrase!("editor-duplicated", name = Phrase::quoted(&copy)))
            });
            line.spawn(blank_button(name("duplicate"), icon_node(), duplicate))
                .with_child(drawing("art/editor/duplicate.svg", 1.0));
            line.spawn(blank_button(name("delete"), icon_node(), asks(true)))
                .with_child(drawing("art/editor/delete.svg", 1.0));
        }
        CollectionKind::Deleted => {
            let restore = changes_files(path, |path, folders, _| {
                let name = restore_file(path, &folders.levels())?;
                Ok(phrase!("restored-notice", name = Phrase::quoted(&name)))
            });
            widen(line.spawn(small_button(phrase!("own-restore"), restore)), name("restore"));
        }
        CollectionKind::Folder => {
            widen(line.spawn(small_button(phrase!("own-edit"), edits(path))), name("edit"));
        }
        CollectionKind::Zip => {
            let file = item.file.clone();
            let edit_copy =
                move |_: On<Activate>, profile: Res<Profile>, mut navigator: Navigator| {
                    let (file, folder) = (file.clone(), profile.folders.levels());
                    navigator.load(move || Ok(Project::open_copy(&file, &folder)?.into()));
                };
            widen(line.spawn(small_button(phrase!("own-edit-copy"), edit_copy)), name("edit"));
        }
    });
}

/// Names a button, and lets it fill its row.
fn widen(mut button: EntityCommands, name: Name) {
    button.insert(name).entry::<Node>().and_modify(|mut node| node.flex_grow = 1.0);
}

fn icon_node() -> Node {
    Node {
        width: px(ICON_BUTTON_SIZE),
        height: px(ICON_BUTTON_SIZE),
        border_radius: BorderRadius::all(px(14)),
        ..row(0.0)
    }
}

/// An observer for a button that opens a file in the editor.
fn edits(path: PathBuf) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| {
        let path = path.clone();
        navigator.load(move || Ok(Project::open(&path)?.into()));
    }
}

/// An observer for a button that runs `change` on a file, reports how it went, and lists the files
/// anew.
fn changes_files(
    path: PathBuf,
    change: impl Fn(&Path, &UserFolders, &ArtAssets) -> Result<Phrase, FileError>,
) -> impl Fn(On<Activate>, Res<Profile>, Res<ArtAssets>, ResMut<LevelBrowser>, ResMut<Toasts>) {
    move |_, profile, art, mut browser, mut toasts| {
        if browser.load_task.is_none() {
            toasts.add(change(&path, &profile.folders, &art).unwrap_or_else(Phrase::from));
            browser.start_loading(&profile);
        }
    }
}
