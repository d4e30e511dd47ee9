//! Gathers the pictures and the music that a pack's levels name, for writing the pack as a zip.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

use zuma_core::{formats::level::LevelDocument, level::Look};

use super::{PackedFile, limits::SizeCounter};
use crate::storage::{FileFault, PackError, read::FileKind};

/// Each file once, by its path within the pack. Fails if one of them cannot be read.
pub(super) fn named_by(files: &[PackedFile]) -> Result<BTreeMap<String, Vec<u8>>, FileFault> {
    let (mut media, mut total) = (BTreeMap::<String, Vec<u8>>::new(), SizeCounter::default());
    // Many levels may share one large file, and unpacking it is slow.
    let mut already_read = HashSet::new();
    for level in files {
        let Some(look) = look_of(level) else { continue };
        for file in look.files() {
            let name = [folder_of(&level.name), file.name()].concat();
            if !already_read.insert((&level.folder, name.clone())) {
                continue;
            }
            let bytes = match level.folder.read(file) {
                Ok(bytes) => bytes,
                Err(fault) => return Err(PackError::Media { name, fault }.into()),
            };
            match media.get(&name) {
                Some(other) if *other == bytes => {}
                Some(_) => return Err(PackError::MediaNameClash { name }.into()),
                None => {
                    total.add(1, bytes.len() as u64)?;
                    media.insert(name, bytes);
                }
            }
        }
    }
    Ok(media)
}

/// `None` for a puzzle, and for a level whose keys cannot be read.
fn look_of(file: &PackedFile) -> Option<Look> {
    let bytes =
        file.contents().ok().filter(|_| FileKind::of(Path::new(&file.name)) == FileKind::Level)?;
    let document = LevelDocument::parse(bytes).ok()?;
    // Baking is slow, and most levels name no file.
    let has_look = document.level_data().ok()?.has_look();
    Some(has_look.then(|| document.preview())?.ok()?.0.look)
}

/// A path within a pack, up to and with its last `/`.
pub(super) fn folder_of(name: &str) -> &str {
    name.rfind('/').map_or("", |slash| &name[..=slash])
}
