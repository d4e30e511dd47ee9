//! Converts a level's look to and from the wire types of a replay's header.

use super::v3::{StoredFile, StoredLook};
use crate::level::{Located, Look, MediaFile, MediaHash, ParsedLevel};

impl From<&Look> for StoredLook {
    fn from(look: &Look) -> Self {
        let stored = |file: &MediaFile| StoredFile {
            name: file.name().to_owned(),
            hash: file.hash().map(|hash| hash.to_string()),
        };
        Self {
            scene: look.scene.clone(),
            background: look.background.as_ref().map(stored),
            draw_track: look.draws_track,
            foreground: look.foreground.as_ref().map(stored),
            music: look.music.as_ref().map(stored),
            boss_name: look.boss_name.clone(),
        }
    }
}

impl StoredLook {
    /// Adds the keys to `level`, so that they are validated as a level file's are.
    pub(super) fn add_keys_to(&self, level: &mut ParsedLevel) {
        let name = |file: &StoredFile| Located::nowhere(file.name.clone());
        level.scene = self.scene.clone().map(Located::nowhere);
        level.background = self.background.as_ref().map(name);
        level.draw_track = Some(self.draw_track);
        level.foreground = self.foreground.as_ref().map(name);
        level.music = self.music.as_ref().map(name);
        if let Some(boss) = &mut level.boss {
            boss.value.name = self.boss_name.clone().map(Located::nowhere);
        }
    }

    /// Gives the validated files their hashes. `None` if a hash is not a hexadecimal number.
    pub(super) fn add_hashes_to(&self, look: &mut Look) -> Option<()> {
        let stored = [&self.background, &self.foreground, &self.music].into_iter().flatten();
        for (file, stored) in look.files_mut().zip(stored) {
            let hash = stored.hash.as_ref().map(|digits| u64::from_str_radix(digits, 16));
            file.hash = hash.transpose().ok()?.map(MediaHash);
        }
        Some(())
    }
}
