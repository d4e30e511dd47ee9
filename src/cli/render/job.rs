//! [`RenderJob`]: one run of the renderer for the command line, with its checks and its progress bar.

use std::{panic::resume_unwind, path::Path, sync::Arc, thread};

use bevy::prelude::{App, Entity};
use zuma_core::game::Replay;
use zuma_tools::storage::{FileError, MediaFolder, printable_path, signals};

use super::options::RenderOptions;
use crate::{
    cli::{Failure, source, terminal},
    platform::adapter::Adapter,
    video::{
        self, Format, Progress, ProgressFile, Resolution, VideoError, VideoGame, VideoPart,
        VideoSpec,
    },
};

pub(super) struct RenderJob<'a> {
    out: &'a Path,
    options: &'a RenderOptions,
    pub spec: VideoSpec,
}

impl<'a> RenderJob<'a> {
    /// Fails if the options do not suit `out`.
    pub fn new(out: &'a Path, options: &'a RenderOptions) -> Result<Self, Failure> {
        Ok(Self { out, options, spec: options.spec(options.checked_format(out)?) })
    }

    /// Verifies a replay. `file` names it in error messages.
    pub fn game(&self, file: &Path, replay: Arc<Replay>) -> Result<VideoGame, FileError> {
        check_spares_own_pictures(file, &replay, self.out)?;
        VideoGame::new(replay).map_err(|desync| source::desync_error(file, &desync))
    }

    /// One replay alone, with the cuts and the caption that the options give.
    pub fn part(&self, file: &Path, replay: Arc<Replay>) -> Result<VideoPart, FileError> {
        let game = self.game(file, replay)?;
        let cuts = self.options.cuts(&self.spec, &game.playback);
        let cuts = cuts.map_err(|cause| FileError::in_english(file, cause))?;
        Ok(VideoPart { games: vec![game], cuts, caption: self.options.caption_lines() })
    }

    /// `setup` may add plugins to the renderer's app, and components to the games' entities.
    pub fn render(
        &self,
        parts: Vec<VideoPart>,
        setup: impl FnOnce(&mut App, &[Entity]),
    ) -> Result<(), Failure> {
        self.check_machine().map_err(Failure::because)?;
        signals::listen();
        let file = self.options.progress_file.as_deref().map(ProgressFile::at);
        let bar = terminal::progress_bar(0, "frames");
        let result =
            video::render(parts, &self.spec, setup, self.out, &|Progress { done, all }| {
                bar.set_length(all.into());
                bar.set_position(done.into());
                file.as_ref().map_or(Ok(()), |file| file.report(done.into(), all.into()))
            });
        bar.finish_and_clear();
        if let (Some(_), Err(VideoError::TooLarge(sizes))) = (&file, &result) {
            terminal::print(&serde_json::to_vec(sizes).map_err(Failure::because)?)?;
        }
        let resolution @ Resolution { size, fps } = result.map_err(|it| it.in_file(self.out))?;
        if resolution != self.spec.resolution() {
            let (out, width, height) = (printable_path(self.out), size.x, size.y);
            terminal::print_to_stderr(format_args!(
                "note: {out}: to fit, it is {width}x{height} at {fps} frames a second"
            ));
        }
        Ok(())
    }

    /// Looks for a graphics adapter and for `ffmpeg`, so that neither is reported as a failure to
    /// write OUT. Each takes a tenth of a second, so they are asked at once.
    fn check_machine(&self) -> Result<(), String> {
        let needs_ffmpeg = self.spec.format == Format::Mp4;
        let ffmpeg = needs_ffmpeg.then(|| thread::spawn(video::require_ffmpeg));
        let adapter = Adapter::for_offscreen();
        ffmpeg.map_or(Ok(()), |it| it.join().unwrap_or_else(|panic| resume_unwind(panic)))?;
        adapter.map(drop)
    }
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
