//! Finds the pictures and the music of a replay's level. The replay holds only their names and
//! hashes. A file is used only if it has that hash, so a replay cannot show a file that its author
//! never had.

use std::{cell::LazyCell, path::Path, sync::Arc};

use zuma_core::{
    formats::fingerprint,
    game::{GameHeader, Setup},
    level::{MediaFile, MediaHash},
};

use super::Collection;
use crate::{
    media,
    storage::{MediaFolder, MediaStore, user::UserFolders},
};

/// Looks among the player's stored copies, beside the replay if it has a `path`, and beside the
/// player's own and installed levels. A file that is not found is left out, and the level's theme
/// takes its place.
pub fn find_replay_media(header: &mut GameHeader, path: Option<&Path>, folders: &UserFolders) {
    let Setup::Arcade { level, .. } = &mut header.setup else { return };
    let is_wanted = |file: &MediaFile| file.hash().is_some() && file.bytes().is_none();
    if !level.look.files().any(is_wanted) {
        return;
    }
    let stores = [Some(folders.data.as_path()), path.and_then(Path::parent)];
    let beside_replay = path.map(MediaFolder::beside);
    let beside_levels = LazyCell::new(|| level_folders(folders));
    for file in Arc::make_mut(level).look.files_mut().filter(|file| is_wanted(file)) {
        let is_it = |bytes: &Vec<u8>| file.hash() == Some(MediaHash(fingerprint(bytes)));
        let read = |folder: &MediaFolder| folder.read(file).ok();
        let stored = stores.iter().flatten().filter_map(|it| MediaStore::within(it).read(file));
        let found = (stored.chain(beside_replay.iter().filter_map(read)).find(is_it))
            .or_else(|| beside_levels.iter().filter_map(read).find(is_it));
        if let Some(Ok(contents)) = found.map(|bytes| media::check(file.kind(), bytes)) {
            file.set_contents(contents);
        }
    }
}

/// The folders of the player's own levels, and of those in the installed packs.
fn level_folders(folders: &UserFolders) -> Vec<MediaFolder> {
    let items = Collection::all(folders).0.into_iter().flat_map(|collection| collection.items);
    let mut found: Vec<_> = items.map(|item| item.file.folder).collect();
    found.dedup();
    found
}
