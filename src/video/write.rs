//! Renders a video's parts into a file of each format.

use std::{
    io::{self, Write},
    path::Path,
};

use bevy::{
    math::UVec2,
    prelude::{App, Entity},
};
use zuma_tools::storage::AtomicFile;

use super::{
    error::{TooLarge, VideoError},
    estimate::Footage,
    gif::Gif,
    gif_size,
    mp4::{Ground, Mp4, budget},
    palette::Palette,
    part::VideoPart,
    quantities::FileSize,
    renderer::Renderer,
    spec::{Format, Resolution, VideoSpec},
};

/// The share of the time in which a GIF's camera usually moves.
const USUAL_CAMERA_MOTION: f64 = 0.3;

/// How many frames are rendered. It starts again when a GIF is rendered at another size.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub done: u32,
    pub all: u32,
}

type OnProgress<'a> = &'a dyn Fn(Progress) -> io::Result<()>;

/// Renders `parts`, which is not empty, into the file `out`, which is written whole or not at all.
/// `on_progress` is called after each frame, and cancels the render by returning an error.
///
/// `setup` may add plugins to the renderer's app, and components to the games' entities.
pub(crate) fn render(
    parts: Vec<VideoPart>,
    spec: &VideoSpec,
    setup: impl FnOnce(&mut App, &[Entity]),
    out: &Path,
    on_progress: OnProgress,
) -> Result<Resolution, VideoError> {
    let has_camera = parts.iter().flat_map(|part| &part.games).any(|game| game.has_camera(spec));
    let footage = Footage {
        seconds: spec.pace.seconds(parts.iter().flat_map(|part| &part.cuts)),
        is_arcade: parts[0].games[0].game.is_arcade(),
        camera_motion: has_camera.then_some(USUAL_CAMERA_MOTION),
    };
    // These two fail before the slow start of the renderer.
    let mut draft = AtomicFile::new(out)?;
    let least = budget::least_size(footage.seconds);
    if let Some(limit) = spec.max_size.filter(|&limit| spec.format == Format::Mp4 && limit < least)
    {
        return Err(TooLarge { limit, least }.into());
    }
    let mut renderer = Renderer::new(parts, spec, setup)?;
    let mut resolution = spec.resolution();
    match (spec.format, spec.max_size) {
        (Format::Png, _) => {
            renderer.load(0)?;
            write_png(draft.file.as_file_mut(), &renderer.render_first_frame()?, spec.size)?;
        }
        (Format::Mp4, _) => {
            let ground = if has_camera { Ground::Moving } else { Ground::Still };
            resolution = write_mp4(&mut renderer, spec, ground, draft.file.path(), on_progress)?;
        }
        (Format::Gif, None) => _ = write_gif(&mut renderer, resolution, &draft, on_progress)?,
        (Format::Gif, Some(limit)) => {
            let estimate = footage.estimated_size(Format::Gif, resolution);
            (draft, resolution) = gif_size::best_within(limit, resolution, estimate, |tried| {
                let draft = AtomicFile::new(out)?;
                let size = write_gif(&mut renderer, tried, &draft, on_progress)?;
                Ok((draft, size))
            })?;
        }
    }
    renderer.finish()?;
    draft.finish()?;
    Ok(resolution)
}

/// Returns a function that reports one more of the renderer's frames.
fn frame_counter<'a>(
    renderer: &Renderer,
    on_progress: OnProgress<'a>,
) -> impl FnMut() -> io::Result<()> + use<'a> {
    let mut progress = Progress { done: 0, all: renderer.frame_count() };
    move || {
        progress.done += 1;
        on_progress(progress)
    }
}

fn write_mp4(
    renderer: &mut Renderer,
    spec: &VideoSpec,
    ground: Ground,
    out: &Path,
    on_progress: OnProgress,
) -> Result<Resolution, VideoError> {
    let (mut mp4, mut count_frame) =
        (Mp4::new(out, spec, ground)?, frame_counter(renderer, on_progress));
    for part in 0..renderer.part_count() {
        renderer.load(part)?;
        renderer.render_part(&mut count_frame, |frame| mp4.add(frame))?;
    }
    let all = renderer.frame_count();
    mp4.finish(out, || on_progress(Progress { done: all, all }))
}

/// A GIF does not fade at its cuts, because each frame of a fade would be stored in full.
fn write_gif(
    renderer: &mut Renderer,
    resolution: Resolution,
    draft: &AtomicFile,
    on_progress: OnProgress,
) -> io::Result<FileSize> {
    renderer.set_resolution(resolution);
    let (file, mut count_frame) = (draft.file.as_file(), frame_counter(renderer, on_progress));
    let load = |renderer: &mut Renderer, part| {
        renderer.load(part)?;
        renderer.palette_samples().map(|samples| Palette::of(&samples))
    };
    let mut gif = Gif::new(file, resolution, load(renderer, 0)?)?;
    for part in 0..renderer.part_count() {
        if part > 0 {
            gif.replace_palette(load(renderer, part)?);
        }
        renderer.render_part(&mut count_frame, |frame| gif.add(&frame.pixels.into_rgba()?))?;
    }
    gif.finish()?;
    Ok(FileSize(file.metadata()?.len()))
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
