//! [`MediaSlot`]: the keys of a level that name a picture or a piece of music.

use zuma_core::{
    formats::level::LevelData,
    level::{Look, MediaFile, MediaKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaSlot {
    /// A picture in place of the ground.
    Background,
    /// A picture above the balls.
    Foreground,
    Music,
}

impl MediaSlot {
    pub const ALL: [Self; 3] = [Self::Background, Self::Foreground, Self::Music];

    pub fn kind(self) -> MediaKind {
        match self {
            Self::Background | Self::Foreground => MediaKind::Picture,
            Self::Music => MediaKind::Music,
        }
    }

    /// The file that `data` names here, as a path from the level's folder.
    pub fn file(self, data: &LevelData) -> Option<&str> {
        match self {
            Self::Background => data.background.as_deref(),
            Self::Foreground => data.foreground.as_deref(),
            Self::Music => data.music.as_deref(),
        }
    }

    pub(super) fn loaded_file(self, look: &Look) -> Option<&MediaFile> {
        match self {
            Self::Background => look.background.as_ref(),
            Self::Foreground => look.foreground.as_ref(),
            Self::Music => look.music.as_ref(),
        }
    }

    /// Names a file here, or none. The key for drawing the track goes with the background.
    pub fn set_file(self, data: &mut LevelData, file: Option<String>) {
        match self {
            Self::Background => {
                data.draw_track = data.draw_track.filter(|_| file.is_some());
                data.background = file;
            }
            Self::Foreground => data.foreground = file,
            Self::Music => data.music = file,
        }
    }
}
