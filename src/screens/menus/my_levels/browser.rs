//! [`LevelBrowser`] holds what the My levels menu lists and has selected, and starts its games.
//!
//! A collection is the player's own folder or a pack (a shared folder or zip). Its items are levels
//! and puzzles.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};
use zuma_core::game::GameHeader;
use zuma_tools::{
    editing::deleted_files,
    packs::Collection,
    storage::{FileError, user::Profile, warnings},
};

use crate::ui::{
    launch::{LaunchOptions, NextGame},
    navigation::Navigator,
    widgets::Activate,
};

/// The state of the My levels menu. It is kept while a game is played, so that the results screen
/// can offer the next item. Any change rebuilds the menu.
#[derive(Resource, Default)]
pub(in crate::screens::menus) struct LevelBrowser {
    /// The player's own folder first, then the installed packs, the deleted levels if there are any,
    /// and `external_pack`.
    pub(super) collections: Vec<Collection>,
    /// A folder named on the command line, which is played where it is and not installed.
    pub(super) external_pack: Option<Collection>,
    /// The path of the collection whose items are shown.
    pub(super) selected_path: PathBuf,
    /// The index of the item that has the focus. The page with this item is shown.
    pub(super) selected_item: usize,
    /// The page of the list of collections.
    pub(super) sidebar_page: usize,
    /// Whether Remove has been pressed once, and waits for a second press.
    pub(super) is_removing: bool,
    /// Whether the selected item's card asks whether to delete it.
    pub(super) is_deleting: bool,
    /// Reads the collections from disk, and lists those that are damaged.
    pub(super) load_task: Option<Task<(Vec<Collection>, Vec<FileError>)>>,
}

impl LevelBrowser {
    pub(super) fn selected_collection(&self) -> Option<&Collection> {
        let selected =
            self.collections.iter().find(|collection| collection.path == self.selected_path);
        selected.or(self.collections.first())
    }

    /// The index of the next item, if the game that `header` describes is of the selected item, and
    /// that is not the last.
    pub fn item_after(&self, header: &GameHeader) -> Option<usize> {
        let (items, next) = (&self.selected_collection()?.items, self.selected_item + 1);
        let is_selected =
            items.get(self.selected_item)?.content_hash? == header.mode()?.content_hash()?;
        (is_selected && next < items.len()).then_some(next)
    }

    pub(super) fn start_loading(&mut self, profile: &Profile) {
        let folders = profile.folders.clone();
        self.load_task = Some(IoTaskPool::get().spawn(async move {
            let (mut collections, mut errors) = Collection::all(&folders);
            match deleted_files(&folders.deleted()) {
                Ok(deleted) => collections.extend(deleted),
                Err(error) => errors.push(error),
            }
            (collections, errors)
        }));
    }
}

/// An observer for a button that starts an item of the selected collection.
pub(in crate::screens::menus) fn starts_item(
    index: usize,
) -> impl Fn(On<Activate>, ResMut<LevelBrowser>, Navigator) {
    move |_, mut browser, mut navigator| {
        browser.bypass_change_detection().selected_item = index;
        let Some(collection) = browser.selected_collection() else { return };
        let Some(item) = collection.items.get(index).cloned() else { return };
        warnings::check_encoding(&collection.path.join(&item.file.name), &item.file.bytes);
        navigator.load(move || match item.header() {
            Ok(header) => Ok(NextGame::new(header, LaunchOptions::default()).into()),
            Err(fault) => Err(FileError::new(item.file.name.as_ref(), fault).into()),
        });
    }
}
