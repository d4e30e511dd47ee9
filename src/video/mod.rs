//! Replays to GIF, MP4 and PNG, through the game's own view, off screen.

mod camera;
mod clip;
mod gif;
mod mp4;
mod palette;
mod readback;
mod result_card;
mod studio;
mod ticket;

use std::{
    io::{self, Write},
    path::Path,
    sync::mpsc::sync_channel,
    thread,
};

use bevy::math::UVec2;
use zuma_core::sim::replay::Playback;
use zuma_tools::storage::{Draft, FileError, read};

use self::{clip::Take, gif::Gif, mp4::Mp4, palette::Palette, studio::OffscreenRenderer};
pub(crate) use self::{
    clip::{Clip, Look, Shape},
    mp4::require_ffmpeg,
    ticket::ProgressFile,
};
use crate::{app::ActiveGame, audio::Cue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Gif,
    Mp4,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match read::extension(path).as_str() {
            "gif" => Some(Self::Gif),
            "mp4" => Some(Self::Mp4),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

/// One picture, and the sounds since the one before, each with how many seconds ago it was.
struct VideoFrame {
    rgba: Vec<u8>,
    cues: Vec<(f64, Cue)>,
}

/// Writes a clip, whole or not at all. `done` is called once for each frame, and its error ends it.
pub(crate) fn render(
    active: ActiveGame,
    playback: Playback,
    clip: &Clip,
    out: &Path,
    done: impl Fn() -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let mut draft = Draft::new(out)?;
        let mut studio = OffscreenRenderer::new(active, playback, clip)?;
        match clip.format {
            Format::Png => {
                let rgba = studio.still(clip.cuts[0].0)?;
                write_png(draft.file.as_file_mut(), &rgba, clip.size)?;
            }
            Format::Gif => {
                let palette = Palette::of(&studio.samples()?);
                let mut gif = Gif::new(draft.file.as_file_mut(), clip, palette)?;
                stream(&mut studio, clip, done, |frame| gif.add(&frame.rgba))?;
                gif.finish()?;
            }
            Format::Mp4 => {
                let mut mp4 = Mp4::new(out, clip)?;
                stream(&mut studio, clip, done, |frame| mp4.add(frame))?;
                mp4.finish(draft.file.path())?;
            }
        }
        studio.finish()?;
        draft.finish()
    };
    write().map_err(|error| FileError::io(out, "write", &error))
}

/// Encodes on another thread while the next frame is drawn. Only a few frames exist at a time.
fn stream(
    studio: &mut OffscreenRenderer,
    clip: &Clip,
    done: impl Fn() -> io::Result<()>,
    encode: impl FnMut(VideoFrame) -> io::Result<()> + Send,
) -> io::Result<()> {
    thread::scope(|scope| {
        let (sender, frames) = sync_channel(2);
        let encoder = scope.spawn(|| frames.into_iter().try_for_each(encode));
        for Take { moment, cut_to, light } in clip.takes() {
            cut_to.into_iter().for_each(|step| studio.cue_up(step));
            let mut frame = studio.shoot(moment)?;
            if light < 1.0 {
                frame.dim(light);
            }
            // Only a failed encoder stops listening, and its error is the one to report.
            if sender.send(frame).is_err() {
                break;
            }
            done()?;
        }
        drop(sender);
        encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

impl VideoFrame {
    fn dim(&mut self, light: f32) {
        let channels =
            self.rgba.as_chunks_mut::<4>().0.iter_mut().flat_map(|pixel| &mut pixel[..3]);
        channels.for_each(|channel| *channel = (f32::from(*channel) * light) as u8);
    }
}

pub(crate) fn write_png(to: &mut impl Write, rgba: &[u8], size: UVec2) -> io::Result<()> {
    use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
    let rgb: Vec<u8> = rgba.as_chunks::<4>().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let mut buffered = io::BufWriter::new(to);
    PngEncoder::new(&mut buffered)
        .write_image(&rgb, size.x, size.y, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    buffered.flush()
}
