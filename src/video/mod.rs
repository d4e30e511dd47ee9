//! Replays to GIF, MP4 and PNG, through the game's own view, off screen.

mod gif;
mod mp4;
mod palette;
mod studio;

use std::{
    io::{self, Write},
    path::Path,
    sync::mpsc::sync_channel,
    thread,
};

use bevy::math::UVec2;

pub(crate) use self::mp4::require_ffmpeg;
use self::{gif::Gif, mp4::Mp4, palette::Palette, studio::Studio};
use crate::{
    app::ActiveGame,
    game::Steps,
    sim::replay::Playback,
    sound::Cue,
    storage::{Draft, FileError, read},
};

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

/// Which moments of a replay to show, and how.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clip {
    pub format: Format,
    pub size: UVec2,
    pub fps: u32,
    pub from: Steps,
    pub to: Steps,
    pub speed: f64,
}

impl Clip {
    pub fn frames(&self) -> u32 {
        let frames = f64::from((self.to - self.from).0) / self.steps_per_frame();
        if self.format == Format::Png { 1 } else { ((frames - 1e-6).ceil() as u32).max(1) }
    }

    fn steps_per_frame(&self) -> f64 {
        self.speed * f64::from(Steps::PER_SECOND) / f64::from(self.fps)
    }

    /// The step, with a fraction, that a frame shows.
    fn moment(&self, frame: u32) -> f64 {
        f64::from(self.from.0) + f64::from(frame) * self.steps_per_frame()
    }
}

/// One picture, and the sounds since the one before.
struct VideoFrame {
    rgba: Vec<u8>,
    cues: Vec<(Option<Steps>, Cue)>,
}

/// Writes a clip, whole or not at all. `done` is called once for each frame.
pub(crate) fn render(
    active: ActiveGame,
    playback: Playback,
    clip: Clip,
    out: &Path,
    done: impl Fn(),
) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let mut draft = Draft::new(out)?;
        let mut studio = Studio::new(active, playback, clip)?;
        match clip.format {
            Format::Png => {
                studio.cue_up(clip.from)?;
                write_png(
                    draft.file.as_file_mut(),
                    &studio.shoot(clip.moment(0))?.rgba,
                    clip.size,
                )?;
            }
            Format::Gif => {
                let palette = Palette::of(&studio.samples()?);
                let mut gif = Gif::new(draft.file.as_file_mut(), clip, palette)?;
                stream(&mut studio, clip, done, |frame| gif.add(&frame.rgba))?;
                gif.finish()?;
            }
            Format::Mp4 => {
                let mut mp4 = Mp4::new(out, clip)?;
                stream(&mut studio, clip, done, |frame| mp4.add(&frame))?;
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
    studio: &mut Studio,
    clip: Clip,
    done: impl Fn(),
    encode: impl FnMut(VideoFrame) -> io::Result<()> + Send,
) -> io::Result<()> {
    studio.cue_up(clip.from)?;
    let (sender, frames) = sync_channel(2);
    thread::scope(|scope| {
        let encoder = scope.spawn(|| frames.into_iter().try_for_each(encode));
        for frame in 0..clip.frames() {
            // Only a failed encoder stops listening, and its error is the one to report.
            if sender.send(studio.shoot(clip.moment(frame))?).is_err() {
                break;
            }
            done();
        }
        drop(sender);
        encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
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
