//! `zuma render FILE OUT`: checks the options, and turns them into the [`Clip`] that `video`
//! renders.
//!
//! Whatever FILE is, it is first read as a replay. Times are in [`Steps`] of the simulation. A flaw
//! is a limit or a rule that a level's file breaks.

mod run_reel;

use std::{
    io,
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    math::{UVec2, uvec2},
    prelude::{App, Entity},
};
use clap::Args;
use zuma_core::{
    formats::level::LevelDocument,
    game::{Language, Percent, Replay, Settings, Steps},
    rules::Outcome,
    sim::replay::Playback,
};
use zuma_tools::{
    editing::EditedLevel,
    media::MediaLoader,
    storage::{
        FileError, MediaFolder,
        read::{self, FileKind},
        signals,
    },
};

use super::{Exit, Failure, ReadingFlags, source, terminal};
use crate::{
    app::{Audience, ShownGame, Viewport},
    audio::Cue,
    editor::{FlawPicture, overlay},
    locale::{Locale, language_of},
    platform::adapter::Adapter,
    video::{self, Clip, ClipStyle, Format, FrameShape, ProgressFile},
};

const SIDE_PIXELS: RangeInclusive<u32> = 64..=4096;
/// Browsers slow a GIF down if its delays are under two hundredths of a second.
const MAX_GIF_FPS: u32 = 50;
/// The moment that a PNG of an arcade game shows by default, when the chain has rushed in.
const DEFAULT_STILL_TIME: Steps = Steps::seconds(7);
/// A PNG of the best shot is taken this long after the middle of its clip, to show the burst.
const BEST_STILL_DELAY: Steps = Steps(6);

#[derive(Args)]
#[command(
    override_usage = "zuma render [OPTIONS] <FILE> <OUT>\n       zuma render [OPTIONS] --last <OUT>"
)]
pub(super) struct RenderArgs {
    /// A replay, an Expedition run or a contest file; for a .png, also a level
    // With `--last` this holds OUT. Clap's `allow_missing_positional` would be the natural way, but
    // it fails when a flag stands between FILE and OUT.
    #[arg(required_unless_present = "last")]
    file: Option<PathBuf>,
    /// A .gif, an .mp4 (which needs ffmpeg) or a .png
    #[arg(required_unless_present = "last", conflicts_with = "last")]
    out: Option<PathBuf>,
    /// Take the newest recording for FILE
    #[arg(long)]
    last: bool,
    /// Draw a level with its flaws and the numbers of its points, even if it is faulty
    #[arg(long, conflicts_with_all = ["last", "at", "best"])]
    flaws: bool,
    /// Take this game of a run, counted from 1, instead of making a reel of them all
    #[arg(long, value_name = "N", conflicts_with_all = ["last", "flaws"])]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    options: RenderOptions,
    #[command(flatten)]
    readings: ReadingFlags,
}

#[derive(Args, Default)]
pub(super) struct RenderOptions {
    /// The frame's size [default: 640x360 for a GIF, otherwise 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<UVec2>,
    /// The frame's shape, at the default size. Square and upright follow the action
    #[arg(long, conflicts_with = "size")]
    shape: Option<FrameShape>,
    /// Show the whole field in a square or upright frame too
    #[arg(long)]
    whole: bool,
    /// Frames a second [default: 25 for a GIF, 30 for an MP4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=120))]
    fps: Option<u32>,
    /// Where the clip starts
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    from: Option<Steps>,
    /// Where the clip ends
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    to: Option<Steps>,
    /// The few seconds around the highest-scoring shot
    #[arg(long, conflicts_with_all = ["from", "to", "at"])]
    best: bool,
    /// A reel of the game's best moments
    #[arg(long, conflicts_with_all = ["from", "to", "at", "best"])]
    highlights: bool,
    /// End a won game on its result card
    #[arg(long, conflicts_with = "at")]
    result: bool,
    /// A .png of that shot of a contest file, before and after, counted from 1
    #[arg(long, value_name = "N", conflicts_with_all = ["from", "to", "at", "best", "highlights", "result", "fps", "speed"])]
    shot: Option<NonZeroUsize>,
    /// The moment that a .png shows [default: the start, or 7 s into an arcade game]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, conflicts_with_all = ["from", "to", "fps", "speed"])]
    at: Option<Steps>,
    /// How much faster than real time, from 0.25 to 16 [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = |text: &str| parse_number(text, 0.25..=16.0))]
    speed: Option<f64>,
    /// Leave out the HUD and the aim guide
    #[arg(long)]
    no_hud: bool,
    /// Give a built-in puzzle letters and cell numbers, as a contest file has
    #[arg(long)]
    letters: bool,
    /// The language of the words in the picture: en or hu [default: en]
    #[arg(long, value_name = "CODE", value_parser = |code: &str| Language::from_tag(code).ok_or("expected en or hu"))]
    language: Option<Language>,
    /// The music's volume in an .mp4, from 0 to 100 [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=100))]
    music: Option<u8>,
    /// The sound effects' volume in an .mp4, from 0 to 100 [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=100))]
    effects: Option<u8>,
    /// The progress file through which the window follows and cancels its export.
    // The flag keeps its name, because a running window may start a newer `zuma render`.
    #[arg(long = "ticket", hide = true)]
    progress_file: Option<PathBuf>,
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

pub(super) fn run(arguments: RenderArgs) -> Result<Exit, Failure> {
    let RenderArgs { file, out, mut options, readings, flaws, game, .. } = arguments;
    // With `--last`, the only path is OUT, though clap has put it in `file`.
    let (file, out) = match (file, out) {
        (file, Some(out)) => (file, out),
        (Some(out), None) => (None, out),
        (None, None) => {
            return Err(Failure::because(
                "OUT is missing: write `zuma render --last clip.gif`, say",
            ));
        }
    };
    let format = options.checked_format(&out)?;
    let file = file.map_or_else(source::newest, Ok)?;
    if FileKind::of(&file) == FileKind::Level && format != Format::Png {
        let cause = "a level renders only to a .png; `zuma batch LEVEL --out DIR` records the bot playing it";
        return Err(FileError::in_english(&file, cause).into());
    }
    if FileKind::of(&file) == FileKind::Run && !flaws {
        return run_reel::render_run(&file, game, &out, options, format).map(|()| Exit::Success);
    }
    if game.is_some() {
        return Err(FileError::in_english(&file, "--game is for an Expedition run (.run)").into());
    }
    // A picture of a level has no action for the camera to follow.
    options.whole |= FileKind::of(&file) == FileKind::Level && options.shape.is_none();
    if flaws {
        return render_flaws(&file, &out, &options).map(|()| Exit::Success);
    }
    let replay = source::replay(&file, readings.into(), options.at.unwrap_or(DEFAULT_STILL_TIME))?;
    render(&file, replay, &out, &options, None).map(|()| Exit::Success)
}

/// `--flaws`: draws a level with its flaws marked, and prints each flaw with its line.
fn render_flaws(file: &Path, out: &Path, options: &RenderOptions) -> Result<(), Failure> {
    if FileKind::of(file) != FileKind::Level {
        return Err(FileError::in_english(file, "--flaws is for an arcade level (.toml)").into());
    }
    let in_file = |problem| FileError::new(file, problem);
    let (document, unreadable) =
        LevelDocument::salvage(&read::game_file(file)?).map_err(in_file)?;
    let report = |problem| terminal::print_to_stderr(in_file(problem).report());
    unreadable.into_iter().for_each(report);
    let mut level = EditedLevel::new(document).map_err(in_file)?;
    let look = &mut Arc::make_mut(&mut level.baked).look;
    level.flaws.extend(MediaLoader::default().load(&MediaFolder::beside(file), look));
    level.document.problem_with(&level.flaws).into_iter().for_each(report);
    let flaws = FlawPicture::new(&level, &Locale::new(options.language.unwrap_or_default()));
    render(file, level.preview_replay(), out, options, Some(flaws))
}

/// Fails if `out` is a picture that the level in `file` names.
fn check_spares_own_pictures(file: &Path, replay: &Replay, out: &Path) -> Result<(), FileError> {
    let (Some(level), Ok(target)) = (replay.header.setup.level(), out.canonicalize()) else {
        return Ok(());
    };
    let folder = MediaFolder::beside(file);
    let mut own = level.look.files().filter_map(|it| folder.path_of(it)?.canonicalize().ok());
    if own.any(|path| path == target) {
        return Err(FileError::in_english(out, "the level shows this picture: choose another OUT"));
    }
    Ok(())
}

/// Renders `replay` into `out`. `file` names the replay in error messages. `flaws` holds what
/// `--flaws` draws over the level.
pub(super) fn render(
    file: &Path,
    replay: Replay,
    out: &Path,
    options: &RenderOptions,
    flaws: Option<FlawPicture>,
) -> Result<(), Failure> {
    check_spares_own_pictures(file, &replay, out)?;
    let mut game = ShownGame::new(replay.header.clone(), Audience::Spectator);
    let viewport =
        Viewport { field_view: flaws.as_ref().map(|flaws| flaws.view), ..Viewport::default() };
    if flaws.is_some() {
        game.audience = Audience::Backdrop;
    }
    let add_overlay = |app: &mut App, entity: Entity| {
        if let Some(flaws) = flaws {
            app.add_plugins(overlay::plugin).world_mut().entity_mut(entity).insert(flaws.overlay);
        }
    };
    let playback = game
        .jump(|simulation| Playback::new(Arc::new(replay), simulation))
        .map_err(|desync| source::desync_error(file, &desync))?;
    let clip = options
        .clip(options.checked_format(out)?, &playback)
        .map_err(|cause| FileError::in_english(file, cause))?;
    options.with_progress(clip.frames(), |on_frame| {
        video::render(game, viewport, add_overlay, playback, &clip, out, on_frame)
    })
}

impl RenderOptions {
    /// Calls `render` with the function that reports each of its `frames`.
    fn with_progress(
        &self,
        frames: u32,
        render: impl FnOnce(&dyn Fn() -> io::Result<()>) -> Result<(), FileError>,
    ) -> Result<(), Failure> {
        // Asked here, so that a missing adapter is not reported as a failure to write OUT.
        Adapter::for_offscreen().map_err(Failure::because)?;
        signals::listen();
        let progress = self.progress_file.as_deref().map(ProgressFile::at);
        let bar = terminal::progress_bar(frames.into(), "frames");
        let result = render(&|| {
            bar.inc(1);
            progress.as_ref().map_or(Ok(()), |file| file.report(bar.position(), frames.into()))
        });
        bar.finish_and_clear();
        Ok(result?)
    }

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

    /// OUT's format, if these options suit it and the machine can write it.
    fn checked_format(&self, out: &Path) -> Result<Format, Failure> {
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
            Some(Format::Mp4) => {
                return video::require_ffmpeg().map(|()| Format::Mp4).map_err(Failure::because);
            }
            Some(format) => return Ok(format),
        };
        Err(FileError::in_english(out, cause).into())
    }

    /// The clip that these options select from a replay, or why it has none.
    fn clip(&self, format: Format, playback: &Playback) -> Result<Clip, String> {
        let (short_side, fps) = if format == Format::Gif { (360, 25) } else { (720, 30) };
        let volume = |volume: Option<u8>| Percent(volume.unwrap_or(100));
        let mut clip = Clip {
            format,
            size: self.size.unwrap_or(self.shape.unwrap_or(FrameShape::Wide).size(short_side)),
            fps: self.fps.unwrap_or(fps),
            cuts: if self.highlights {
                playback.highlight_reel()
            } else {
                vec![self.selected_steps(format, playback)?]
            },
            speed: self.speed.unwrap_or(1.0),
            style: ClipStyle {
                shows_whole_field: self.whole,
                hides_hud: self.no_hud,
                wants_letters: self.letters,
                language: self.language.unwrap_or_default(),
                is_slide: self.shot.is_some(),
                ..ClipStyle::default()
            },
            volumes: Cue::volumes(volume(self.music), volume(self.effects)),
        };
        if clip.cuts.is_empty() {
            return Err("no shot in it cleared anything, so it has no highlights".to_owned());
        }
        if self.result {
            if playback.replay.outcome() != Some(Outcome::Won) {
                return Err("the game was not won, so it has no result card".to_owned());
            }
            clip.add_result_card(playback.end());
        }
        Ok(clip)
    }

    /// The first and last step of the replay that the options select. A PNG shows the first.
    fn selected_steps(
        &self,
        format: Format,
        playback: &Playback,
    ) -> Result<(Steps, Steps), String> {
        let (end, is_arcade) = (playback.end(), playback.replay.header.setup.is_arcade());
        let best =
            || playback.best_clip().ok_or("no shot in it cleared anything, so it has no best shot");
        let (from, to) = match (self.shot, format) {
            (Some(_), _) if is_arcade => {
                return Err("--shot is for a contest file or a turn-based replay".to_owned());
            }
            (Some(shot), _) => {
                let missing =
                    || format!("it has no shot {shot}: the game fires {}", playback.shots.len());
                (*playback.shots.get(shot.get() - 1).ok_or_else(missing)?, end)
            }
            (_, Format::Png) if self.best => {
                let (from, to) = best()?;
                let middle = Steps((from.0 + to.0) / 2);
                ((middle + BEST_STILL_DELAY).min(to), to)
            }
            _ if self.best => best()?,
            (_, Format::Png) if is_arcade => (self.at.unwrap_or(DEFAULT_STILL_TIME.min(end)), end),
            (_, Format::Png) => (self.at.unwrap_or_default(), end),
            _ => (self.from.unwrap_or_default(), self.to.unwrap_or(end).min(end)),
        };
        let [start, stop, length] = [from, to, end].map(Steps::as_seconds);
        if from > end {
            return Err(format!(
                "it is only {length:.1} s long, so there is nothing at {start:.1} s"
            ));
        }
        if from >= to && format != Format::Png {
            return Err(format!("there is nothing between {start:.1} s and {stop:.1} s"));
        }
        Ok((from, to))
    }
}
