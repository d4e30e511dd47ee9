//! The flags of `zuma render` that decide its picture and sound, and their checks.

use std::{
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use bevy::math::{UVec2, uvec2};
use clap::Args;
use zuma_core::{
    game::{Language, Percent, Replay, Settings, Steps},
    text::is_visible_line,
};
use zuma_tools::storage::FileError;

use crate::{
    audio::Cue,
    cli::Failure,
    locale::{Phrase, language_of},
    video::{FileSize, Format, FrameShape, Lufs, MAX_CAPTION_LENGTH, Pace, VideoSpec, VideoStyle},
};

const SIDE_PIXELS: RangeInclusive<u32> = 64..=4096;
/// Browsers slow a GIF down if its delays are under two hundredths of a second.
const MAX_GIF_FPS: u32 = 50;
const REEL_SECONDS: RangeInclusive<f64> = 2.0..=600.0;
/// The game's sound has sharp peaks, which leave no room for more.
const LOUDNESS: RangeInclusive<f64> = -40.0..=-10.0;
const MEGABYTES: RangeInclusive<f64> = 0.01..=100_000.0;

#[derive(Args, Default)]
pub(in crate::cli) struct RenderOptions {
    /// The frame's size [default: 640x360 for a GIF, otherwise 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub(super) size: Option<UVec2>,
    /// The frame's shape, at the default size. Square and upright follow the action
    #[arg(long, conflicts_with = "size")]
    pub(super) shape: Option<FrameShape>,
    /// Show the whole field in a square or upright frame too
    #[arg(long)]
    pub(super) whole: bool,
    /// Frames a second [default: 25 for a GIF, 30 for an MP4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=120))]
    pub(super) fps: Option<u32>,
    /// Where the clip starts
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) from: Option<Steps>,
    /// Where the clip ends
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) to: Option<Steps>,
    /// The highest-scoring shot, from 2 s before its hit to 2 s after its last burst
    #[arg(long, conflicts_with_all = ["from", "to", "at"])]
    pub(super) best: bool,
    /// A reel of the game's best moments
    #[arg(long, conflicts_with_all = ["from", "to", "at", "best"])]
    pub(super) highlights: bool,
    /// A reel of at most this many seconds, from the best moments that fit
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| parse_number(text, REEL_SECONDS), conflicts_with_all = ["from", "to", "at", "best", "shot"])]
    pub(super) length: Option<f64>,
    /// End a won game on its result card
    #[arg(long, conflicts_with = "at")]
    pub(super) result: bool,
    /// A .png of that shot of a contest file, before and after, counted from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "to", "at", "best", "highlights", "result", "fps", "speed"])]
    pub(super) shot: Option<NonZeroUsize>,
    /// The moment that a .png shows [default: the start, or 7 s into an arcade game]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, conflicts_with_all = ["from", "to", "fps", "speed"])]
    pub(super) at: Option<Steps>,
    /// How much faster than real time, from 0.25 to 16 [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = |text: &str| parse_number(text, 0.25..=16.0))]
    pub(super) speed: Option<f64>,
    /// Leave out the HUD and the aim guide
    #[arg(long)]
    pub(super) no_hud: bool,
    /// Give a built-in puzzle letters and cell numbers, as a contest file has
    #[arg(long)]
    pub(super) letters: bool,
    /// The language of the words in the picture: en or hu [default: en]
    #[arg(long, value_name = "CODE", value_parser = |code: &str| Language::from_tag(code).ok_or("expected en or hu"))]
    pub(super) language: Option<Language>,
    /// The music's volume in an .mp4, from 0 to 100 [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub(super) music: Option<u8>,
    /// The sound effects' volume in an .mp4, from 0 to 100 [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub(super) effects: Option<u8>,
    /// Bring an .mp4's sound to this loudness, such as -14, with its peaks under -1 dBTP
    #[arg(long, value_name = "LUFS", allow_negative_numbers = true, value_parser = |text: &str| parse_number(text, LOUDNESS).map(Lufs))]
    pub(super) loudness: Option<Lufs>,
    /// Lower the quality, size and frame rate until the .gif or .mp4 fits in this many megabytes
    #[arg(long, value_name = "MB", value_parser = |text: &str| parse_number(text, MEGABYTES).map(FileSize::from_megabytes))]
    pub(super) max_size: Option<FileSize>,
    /// A line of text at the bottom of the picture
    #[arg(long, value_name = "TEXT", value_parser = parse_caption)]
    pub(super) caption: Option<String>,
    /// The progress file through which the window follows and cancels its export.
    // The flag keeps its name, because a running window may start a newer `zuma render`.
    #[arg(long = "ticket", hide = true)]
    pub(super) progress_file: Option<PathBuf>,
}

fn parse_number(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

fn parse_seconds(text: &str) -> Result<Steps, String> {
    parse_number(text, 0.0..=Replay::MAX_LENGTH.as_seconds().into()).map(Steps::from_seconds)
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDE_PIXELS.contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    sides.ok_or_else(|| {
        format!(
            "expected a size such as 640x360, with sides from {} to {}",
            SIDE_PIXELS.start(),
            SIDE_PIXELS.end()
        )
    })
}

fn parse_caption(text: &str) -> Result<String, String> {
    is_visible_line(text, MAX_CAPTION_LENGTH)
        .then(|| text.to_owned())
        .ok_or_else(|| format!("expected one line of 1 to {MAX_CAPTION_LENGTH} visible characters"))
}

impl RenderOptions {
    /// The options of a video that `zuma play --record` makes, which follow the player's settings.
    pub fn from_settings(settings: &Settings, out: &Path) -> Self {
        let volume = |volume: Percent| (Format::of(out) == Some(Format::Mp4)).then_some(volume.0);
        let (music, effects) = (volume(settings.music), volume(settings.effects));
        Self {
            music,
            effects,
            letters: settings.letters,
            language: Some(language_of(settings)),
            ..Self::default()
        }
    }

    /// OUT's format, if these options suit it.
    pub(super) fn checked_format(&self, out: &Path) -> Result<Format, Failure> {
        let cause = match Format::of(out) {
            None => "OUT must end in .gif, .mp4 or .png".to_owned(),
            Some(Format::Png) if self.from.or(self.to).is_some() => {
                "a .png is one frame: choose it with --at".to_owned()
            }
            Some(Format::Gif | Format::Mp4) if self.at.is_some() => {
                "--at is for a .png; a clip has --from and --to".to_owned()
            }
            Some(Format::Png) if self.highlights => {
                "--highlights makes a .gif or an .mp4".to_owned()
            }
            Some(Format::Png) if self.length.is_some() => {
                "--length makes a .gif or an .mp4".to_owned()
            }
            Some(Format::Png) if self.max_size.is_some() => {
                "--max-size is for a .gif or an .mp4".to_owned()
            }
            Some(Format::Gif | Format::Png) if self.loudness.is_some() => {
                "only an .mp4 has sound for --loudness".to_owned()
            }
            Some(Format::Gif | Format::Mp4) if self.shot.is_some() => {
                "--shot makes a .png".to_owned()
            }
            Some(Format::Gif | Format::Png) if self.music.or(self.effects).is_some() => {
                "only an .mp4 has sound for --music and --effects".to_owned()
            }
            Some(Format::Gif) if self.fps > Some(MAX_GIF_FPS) => {
                format!("a GIF has at most {MAX_GIF_FPS} frames a second")
            }
            Some(Format::Mp4) if self.size.is_some_and(|size| size % 2 != UVec2::ZERO) => {
                "H.264 needs an even width and height".to_owned()
            }
            Some(format) => return Ok(format),
        };
        Err(FileError::in_english(out, cause).into())
    }

    pub(super) fn spec(&self, format: Format) -> VideoSpec {
        let (short_side, fps) = if format == Format::Gif { (360, 25) } else { (720, 30) };
        let volume = |volume: Option<u8>| Percent(volume.unwrap_or(100));
        VideoSpec {
            format,
            size: self.size.unwrap_or(self.shape.unwrap_or(FrameShape::Wide).size(short_side)),
            pace: Pace {
                fps: self.fps.unwrap_or(fps),
                speed: self.speed.unwrap_or(1.0),
                rounds_down: self.length.is_some(),
            },
            style: VideoStyle {
                shows_whole_field: self.whole,
                hides_hud: self.no_hud,
                wants_letters: self.letters,
                language: self.language.unwrap_or_default(),
                is_slide: self.shot.is_some(),
            },
            volumes: Cue::volumes(volume(self.music), volume(self.effects)),
            loudness: self.loudness,
            max_size: self.max_size,
        }
    }

    /// The lines that `--caption` gives: one, or none.
    pub(super) fn caption_lines(&self) -> Vec<Phrase> {
        self.caption.iter().map(Phrase::verbatim).collect()
    }
}
