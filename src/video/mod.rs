//! `zuma render`'s engine: draws a replay with the game's own view, without a window, and encodes
//! the frames as a GIF, an MP4 or a PNG.

mod camera;
mod clip;
mod ffmpeg;
mod gif;
mod mp4;
mod palette;
mod progress_file;
pub(crate) mod readback;
mod reel;
mod renderer;
mod result_card;

use std::{
    io::{self, Write},
    path::Path,
    sync::mpsc::sync_channel,
    thread,
};

use bevy::{
    math::UVec2,
    prelude::{App, Entity},
};
use zuma_core::sim::replay::Playback;
use zuma_tools::storage::{AtomicFile, FileError, FileOperation, read};

use self::{clip::FramePlan, gif::Gif, mp4::Mp4, palette::Palette, renderer::OffscreenRenderer};
pub(crate) use self::{
    clip::{Clip, ClipStyle, FrameShape},
    mp4::require_ffmpeg,
    progress_file::ProgressFile,
    reel::{ReelPart, render_reel},
};
use crate::{
    app::{ShownGame, Viewport},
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

/// One rendered frame, ready for an encoder.
struct VideoFrame {
    rgba: Vec<u8>,
    /// The sounds since the frame before, each with its age in seconds.
    cues: Vec<(f64, Cue)>,
}

/// Renders `clip` into the file `out`, which is written whole or not at all. `on_frame` is called
/// after each frame, and cancels the render by returning an error.
///
/// `setup` may add plugins to the renderer's app, and components to the game's entity.
pub(crate) fn render(
    game: ShownGame,
    viewport: Viewport,
    setup: impl FnOnce(&mut App, Entity),
    playback: Playback,
    clip: &Clip,
    out: &Path,
    on_frame: impl Fn() -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let mut draft = AtomicFile::new(out)?;
        let mut renderer = OffscreenRenderer::new(game, viewport, setup, playback, clip)?;
        match clip.format {
            Format::Png => {
                let rgba = renderer.render_still(clip.cuts[0].0)?;
                write_png(draft.file.as_file_mut(), &rgba, clip.size)?;
            }
            Format::Gif => {
                let palette = Palette::of(&renderer.palette_samples()?);
                let mut gif = Gif::new(draft.file.as_file_mut(), clip, palette)?;
                render_frames(&mut renderer, clip, on_frame, |frame| gif.add(&frame.rgba))?;
                gif.finish()?;
            }
            Format::Mp4 => {
                let mut mp4 = Mp4::new(out, clip)?;
                render_frames(&mut renderer, clip, on_frame, |frame| mp4.add(frame))?;
                mp4.finish(draft.file.path())?;
            }
        }
        renderer.finish()?;
        draft.finish()
    };
    write().map_err(|error| FileError::io(out, FileOperation::Write, &error))
}

/// Renders every frame of the clip and hands it to `encode`, which runs on another thread while the
/// next frame is drawn. The queue between them is short, so memory stays flat.
fn render_frames(
    renderer: &mut OffscreenRenderer,
    clip: &Clip,
    on_frame: impl Fn() -> io::Result<()>,
    encode: impl FnMut(VideoFrame) -> io::Result<()> + Send,
) -> io::Result<()> {
    thread::scope(|scope| {
        let (sender, frames) = sync_channel(2);
        let encoder = scope.spawn(|| frames.into_iter().try_for_each(encode));
        for FramePlan { moment, cut_to, brightness } in clip.frame_plans() {
            cut_to.into_iter().for_each(|step| renderer.seek(step));
            let mut frame = renderer.render_frame(moment)?;
            if brightness < 1.0 {
                frame.dim(brightness);
            }
            // Only a failed encoder stops listening, and its error is the one to report.
            if sender.send(frame).is_err() {
                break;
            }
            on_frame()?;
        }
        drop(sender);
        encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

impl VideoFrame {
    /// Fades the picture towards black. `brightness` is from 0 to 1.
    fn dim(&mut self, brightness: f32) {
        let channels =
            self.rgba.as_chunks_mut::<4>().0.iter_mut().flat_map(|pixel| &mut pixel[..3]);
        channels.for_each(|channel| *channel = (f32::from(*channel) * brightness) as u8);
    }
}

/// Writes RGBA pixels as an opaque PNG.
pub(crate) fn write_png(to: &mut impl Write, rgba: &[u8], size: UVec2) -> io::Result<()> {
    use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
    let rgb: Vec<u8> = rgba.as_chunks::<4>().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut buffered = io::BufWriter::new(to);
    PngEncoder::new(&mut buffered)
        .write_image(&rgb, size.x, size.y, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    buffered.flush()
}
