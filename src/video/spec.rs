//! [`VideoSpec`]: a video's format, size, pace, style and sound, which are the same for all its parts.

use std::path::Path;

use bevy::math::{UVec2, uvec2};
use zuma_core::game::Language;
use zuma_tools::storage::read;

use super::{
    cut::Pace,
    quantities::{FileSize, Lufs},
};
use crate::{
    app::{ShownGame, canvas::Canvas},
    audio::Cue,
};

/// The kind of file that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Gif,
    Mp4,
    Png,
}

impl Format {
    /// The format that a file's extension asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match read::extension(path).as_str() {
            "gif" => Some(Self::Gif),
            "mp4" => Some(Self::Mp4),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

/// The aspect ratio of a video, as `--shape` names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum FrameShape {
    /// 16:9
    Wide,
    /// 1:1
    Square,
    /// 9:16
    Upright,
}

impl FrameShape {
    /// The size in pixels of a frame whose shorter side is `short`. The longer side is always even,
    /// as H.264 needs.
    pub fn size(self, short: u32) -> UVec2 {
        let long = (short * 16 / 9).next_multiple_of(2);
        match self {
            Self::Wide => uvec2(long, short),
            Self::Square => uvec2(short, short),
            Self::Upright => uvec2(short, long),
        }
    }
}

/// What the picture shows besides the game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct VideoStyle {
    /// Show the whole field in a square or upright frame too, instead of following the action.
    pub shows_whole_field: bool,
    pub hides_hud: bool,
    /// Give a built-in puzzle letters and cell numbers.
    pub wants_letters: bool,
    pub language: Language,
    /// Show one shot of a turn-based game, before and after, instead of the board.
    pub is_slide: bool,
}

/// Everything that decides a video, besides its games and their cuts.
#[derive(Clone, Debug)]
pub(crate) struct VideoSpec {
    pub format: Format,
    pub size: UVec2,
    pub pace: Pace,
    pub style: VideoStyle,
    /// The command to the audio mixer that sets the music's and the effects' volumes.
    pub volumes: Cue,
    /// The loudness that an MP4's sound is brought to.
    pub loudness: Option<Lufs>,
    /// To stay within this, the video may get a lower quality, size and frame rate.
    pub max_size: Option<FileSize>,
}

/// A video's size and frame rate, which a limit on its file's size may lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resolution {
    pub size: UVec2,
    pub fps: u32,
}

impl Resolution {
    /// The same shape with this shorter side, in even numbers of pixels, but never larger.
    pub(super) fn scaled_to(self, short_side: f64) -> Self {
        let scale = short_side / f64::from(self.size.min_element());
        let even = (self.size.as_dvec2() * scale / 2.0).round().as_uvec2() * 2;
        Self { size: even.min(self.size), ..self }
    }

    pub(super) fn pixels(self) -> f64 {
        self.size.as_dvec2().element_product()
    }
}

impl VideoSpec {
    pub fn resolution(&self) -> Resolution {
        Resolution { size: self.size, fps: self.pace.fps }
    }

    /// Whether the frame shows only a part of the screen, as a square or upright one does.
    fn is_close_up(&self) -> bool {
        self.size.x <= self.size.y && !self.style.shows_whole_field && !self.style.is_slide
    }

    /// The frame's canvas while it shows arcade games.
    pub fn canvas(&self) -> Canvas {
        if self.is_close_up() { Canvas::close_up(self.size) } else { Canvas::whole(self.size, 1.0) }
    }

    /// The frame's canvas while it shows `game`.
    pub fn canvas_for(&self, game: &ShownGame) -> Canvas {
        let is_board = self.is_close_up() && !game.is_arcade();
        if is_board { Canvas::board_close_up(self.size) } else { self.canvas() }
    }
}

#[cfg(test)]
impl VideoSpec {
    pub(super) fn for_tests(format: Format, size: UVec2) -> Self {
        use zuma_core::game::Percent;
        Self {
            format,
            size,
            pace: Pace::real_time(25),
            style: VideoStyle::default(),
            volumes: Cue::volumes(Percent(0), Percent(0)),
            loudness: None,
            max_size: None,
        }
    }
}
