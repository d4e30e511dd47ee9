//! The pictures and the music that levels name: checking, loading, importing and decoding them.
//!
//! The files are a stranger's data. [`check`] and each decoder compare what a file states about itself
//! with the limits before they decode anything.

mod import;
mod loader;
mod music;
mod picture;
mod svg;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use zuma_core::{
    formats::fingerprint,
    level::{MediaContents, MediaFault, MediaHash, MediaKind},
};

pub use self::{
    import::{copy_files, import, store},
    loader::{MediaLoader, parse_level, parse_level_for_thumbnail, read_level},
    music::MusicDecoder,
    picture::{MAX_PICTURE_SIDE, decode_picture},
};

/// Succeeds if the game can show or play `bytes` within its limits.
pub fn check(kind: MediaKind, bytes: Vec<u8>) -> Result<MediaContents, MediaFault> {
    let bytes: Arc<[u8]> = bytes.into();
    match kind {
        MediaKind::Picture => picture::check(&bytes)?,
        MediaKind::Music => music::check(&bytes)?,
    }
    Ok(contents(bytes))
}

fn contents(bytes: Arc<[u8]>) -> MediaContents {
    MediaContents { hash: MediaHash(fingerprint(&bytes)), bytes }
}

fn damaged(error: impl ToString) -> MediaFault {
    MediaFault::Damaged(error.to_string())
}
