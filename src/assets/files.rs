//! The files of the `assets` folder: the copy that is built into the program, or the checkout's.

use std::{
    borrow::Cow,
    io,
    path::{Path, PathBuf},
};

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        file::FileAssetReader,
        memory::{self, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{Dir, DirEntry, File};
use walkdir::WalkDir;

/// `build.rs` has this compiled again when a file is added to the folder.
#[cfg(not(feature = "dev"))]
static BUILT_IN: Option<Dir> = Some(include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets"));
/// A `dev` build embeds nothing, so that editing an asset causes no rebuild.
#[cfg(feature = "dev")]
static BUILT_IN: Option<Dir> = None;

/// Serves the built-in copy as the default asset source. Without one, Bevy's own default source
/// reads the checkout.
pub(super) fn plugin(app: &mut App) {
    let Some(built_in) = &BUILT_IN else { return };
    let root = memory::Dir::default();
    for file in files_under(built_in) {
        root.insert_asset(file.path(), file.contents());
    }
    serve(app, root);
}

/// Makes files in memory the default asset source. Call it before adding Bevy's `AssetPlugin`.
pub(super) fn serve(app: &mut App, root: memory::Dir) {
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// Reads a file at once, for code that runs without an `App`. `path` is relative to `assets`.
pub(crate) fn read(path: impl AsRef<Path>) -> io::Result<Cow<'static, [u8]>> {
    let contents = match &BUILT_IN {
        Some(built_in) => built_in
            .get_file(&path)
            .map(|file| Cow::Borrowed(file.contents()))
            .ok_or_else(|| io::ErrorKind::NotFound.into()),
        None => std::fs::read(checkout_folder().join(&path)).map(Cow::Owned),
    };
    contents.map_err(|error| {
        io::Error::new(error.kind(), format!("assets/{}: {error}", path.as_ref().display()))
    })
}

/// The sorted paths of all files in a folder and its subfolders, relative to `assets`.
pub(crate) fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = match &BUILT_IN {
        Some(built_in) => {
            let paths = files_under(built_in).into_iter().map(File::path);
            paths.filter(|path| path.starts_with(&folder)).map(Path::to_owned).collect()
        }
        None => {
            let root = checkout_folder();
            let entries = WalkDir::new(root.join(folder)).into_iter().flatten();
            entries
                .filter(|entry| entry.file_type().is_file())
                .filter_map(|entry| Some(entry.path().strip_prefix(&root).ok()?.to_owned()))
                .collect()
        }
    };
    // Hidden files are an editor's or the system's, such as `.fern.svg.swp` and `._fern.svg`.
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    paths.retain(|path| !path.file_name().is_some_and(is_hidden));
    paths.sort();
    paths
}

/// Bevy finds the checkout by `BEVY_ASSET_ROOT`, or by the `CARGO_MANIFEST_DIR` that Cargo sets.
fn checkout_folder() -> PathBuf {
    FileAssetReader::get_base_path().join("assets")
}

fn files_under(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    let files = folder.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(subfolder) => files_under(subfolder),
        DirEntry::File(file) => vec![file],
    });
    files.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_on_disk_is_listed_and_can_be_read() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
        let listed = files_in("art");
        let entries = WalkDir::new(root.join("art")).into_iter().map(Result::unwrap);
        let drawings = entries.filter(|it| it.path().extension().is_some_and(|it| it == "svg"));
        assert_eq!(listed.len(), drawings.count());
        for path in listed {
            assert_eq!(*read(&path).unwrap(), *std::fs::read(root.join(&path)).unwrap());
        }
    }

    #[test]
    fn a_missing_file_is_named_in_the_error() {
        let error = read("art/missing.svg").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
        assert!(error.to_string().starts_with("assets/art/missing.svg: "), "{error}");
    }
}
