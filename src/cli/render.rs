//! `zuma render FILE OUT`

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::math::{UVec2, uvec2};
use clap::Args;

use super::{Exit, Failure, ReadingFlags, source, terminal};
use crate::{
    app::{ActiveGame, Audience, graphics},
    game::{Replay, Steps},
    sim::replay::Playback,
    storage::{FileError, read::Kind, signals},
    video::{self, Clip, Format},
};

const SIDES: RangeInclusive<u32> = 64..=4096;
/// Browsers slow a GIF down if its delays are under two hundredths of a second.
const FASTEST_GIF: u32 = 50;
/// A level is shown once its chain has rushed in.
const LEVEL_MOMENT: Steps = Steps::seconds(7);

#[derive(Args)]
#[command(
    override_usage = "zuma render [OPTIONS] <FILE> <OUT>\n       zuma render [OPTIONS] --last <OUT>"
)]
pub(super) struct Arguments {
    /// A replay or a contest file; for a .png, also a level
    // With `--last` this holds OUT. Clap's own optional first argument breaks on a flag between the two.
    #[arg(required_unless_present = "last")]
    file: Option<PathBuf>,
    /// A .gif, an .mp4 (which needs ffmpeg) or a .png
    #[arg(required_unless_present = "last", conflicts_with = "last")]
    out: Option<PathBuf>,
    /// Take the newest recording for FILE
    #[arg(long)]
    last: bool,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    readings: ReadingFlags,
}

#[derive(Args, Default)]
pub(super) struct Options {
    /// The frame's size [default: 640x360 for a GIF, otherwise 1280x720]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<UVec2>,
    /// Frames a second [default: 25 for a GIF, 30 for an MP4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=120))]
    fps: Option<u32>,
    /// Where the clip starts
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    from: Option<Steps>,
    /// Where the clip ends
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    to: Option<Steps>,
    /// The few seconds around the highest-scoring shot
    #[arg(long, conflicts_with_all = ["from", "to", "at"])]
    best: bool,
    /// The moment that a .png shows [default: the start, or 7 s into an arcade game]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with_all = ["from", "to", "fps", "speed"])]
    at: Option<Steps>,
    /// How much faster than real time, from 0.25 to 16 [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = |text: &str| number(text, 0.25..=16.0))]
    speed: Option<f64>,
}

fn number(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|value| range.contains(value))
        .ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

fn seconds(text: &str) -> Result<Steps, String> {
    number(text, 0.0..=Replay::MAX_LENGTH.as_seconds().into()).map(Steps::from_seconds)
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    sides.ok_or_else(|| {
        format!(
            "expected a size such as 640x360, with sides from {} to {}",
            SIDES.start(),
            SIDES.end()
        )
    })
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let Arguments { file, out, options, readings, .. } = arguments;
    let (file, out) = match (file, out) {
        (file, Some(out)) => (file, out),
        (Some(out), None) => (None, out),
        (None, None) => {
            return Err(Failure::because(
                "OUT is missing: write `zuma render --last clip.gif`, say",
            ));
        }
    };
    let format = options.format(&out)?;
    let file = file.map_or_else(source::newest, Ok)?;
    if Kind::of(&file) == Kind::Level && format != Format::Png {
        let cause = "a level renders only to a .png; `zuma batch LEVEL --out DIR` records the bot playing it";
        return Err(FileError::because(&file, cause).into());
    }
    let replay = source::replay(&file, readings.into(), options.at.unwrap_or(LEVEL_MOMENT))?;
    render(&file, replay, &out, &options).map(|()| Exit::Fine)
}

/// `file` is what errors call the replay.
pub(super) fn render(
    file: &Path,
    replay: Replay,
    out: &Path,
    options: &Options,
) -> Result<(), Failure> {
    let mut active = ActiveGame::new(replay.header.clone(), Audience::Spectator);
    let playback = active
        .jump(|simulation| Playback::new(Arc::new(replay), simulation))
        .map_err(|desync| source::out_of_step(file, &desync))?;
    let clip = options
        .clip(options.format(out)?, &playback, active.is_arcade())
        .map_err(|cause| FileError::because(file, cause))?;
    graphics::require_adapter().map_err(Failure::because)?;
    signals::listen();
    let bar = terminal::progress(clip.frames().into(), "frames");
    let result = video::render(active, playback, clip, out, || bar.inc(1));
    bar.finish_and_clear();
    Ok(result?)
}

impl Options {
    /// OUT's format, if these options suit it and the machine can write it.
    fn format(&self, out: &Path) -> Result<Format, Failure> {
        let cause = match Format::of(out) {
            None => "OUT must end in .gif, .mp4 or .png".to_owned(),
            Some(Format::Png) if self.from.or(self.to).is_some() => {
                "a .png is one frame: choose it with --at".to_owned()
            }
            Some(Format::Gif | Format::Mp4) if self.at.is_some() => {
                "--at is for a .png; a clip has --from and --to".to_owned()
            }
            Some(Format::Gif) if self.fps > Some(FASTEST_GIF) => {
                format!("a GIF has at most {FASTEST_GIF} frames a second")
            }
            Some(Format::Mp4) if self.size.is_some_and(|size| size % 2 != UVec2::ZERO) => {
                "H.264 needs an even width and height".to_owned()
            }
            Some(Format::Mp4) => {
                return video::require_ffmpeg().map(|()| Format::Mp4).map_err(Failure::because);
            }
            Some(format) => return Ok(format),
        };
        Err(FileError::because(out, cause).into())
    }

    fn clip(&self, format: Format, playback: &Playback, is_arcade: bool) -> Result<Clip, String> {
        let end = playback.end();
        let (from, to) = match (self.best, format) {
            (true, _) => {
                let (from, to) = playback
                    .best_clip()
                    .ok_or("no shot in it cleared anything, so it has no best shot")?;
                (
                    if format == Format::Png {
                        Steps((from.0 + to.0) / 2 + 6).min(to)
                    } else {
                        from
                    },
                    to,
                )
            }
            (_, Format::Png) => (
                self.at.unwrap_or(if is_arcade { LEVEL_MOMENT.min(end) } else { Steps::ZERO }),
                end,
            ),
            _ => (self.from.unwrap_or_default(), self.to.unwrap_or(end).min(end)),
        };
        if from > end {
            return Err(format!(
                "it is only {:.1} s long, so there is nothing at {:.1} s",
                end.as_seconds(),
                from.as_seconds()
            ));
        }
        if from >= to && format != Format::Png {
            return Err(format!(
                "there is nothing between {:.1} s and {:.1} s",
                from.as_seconds(),
                to.as_seconds()
            ));
        }
        let (size, fps) =
            if format == Format::Gif { (uvec2(640, 360), 25) } else { (uvec2(1280, 720), 30) };
        Ok(Clip {
            format,
            size: self.size.unwrap_or(size),
            fps: self.fps.unwrap_or(fps),
            from,
            to,
            speed: self.speed.unwrap_or(1.0),
        })
    }
}
