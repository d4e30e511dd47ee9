//! Renders a reel: clips of several games in one video, each under a caption.

use std::{io, path::Path};

use bevy::prelude::*;
use zuma_core::sim::replay::Playback;
use zuma_tools::storage::{AtomicFile, FileError, FileOperation};

use super::{
    Clip, Format, gif::Gif, mp4::Mp4, palette::Palette, render_frames, renderer::OffscreenRenderer,
};
use crate::{
    app::{ShownGame, Viewport},
    locale::Phrase,
    view::ui_style::{self, column, label, rounded_panel},
};

/// One game's part of a reel. The clips of a reel differ only in their cuts.
pub(crate) struct ReelPart {
    pub game: ShownGame,
    pub playback: Playback,
    pub clip: Clip,
    /// A heading, and any further lines.
    pub caption: Vec<Phrase>,
}

enum Encoder<'a> {
    Gif(Box<Gif<'a, &'a mut std::fs::File>>),
    Mp4(Box<Mp4>),
}

impl Encoder<'_> {
    /// `draft` is the file that a GIF has been going into, and that an MP4 goes into now.
    fn finish(self, draft: &Path) -> io::Result<()> {
        match self {
            Self::Gif(gif) => gif.finish(),
            Self::Mp4(mp4) => mp4.finish(draft),
        }
    }
}

#[derive(Component)]
struct Caption;

/// Renders the parts into the GIF or MP4 `out`, like [`render`](super::render).
pub(crate) fn render_reel(
    parts: Vec<ReelPart>,
    out: &Path,
    on_frame: impl Fn() -> io::Result<()>,
) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let clips = Vec::from_iter(parts.iter().map(|part| part.clip.clone()));
        let mut parts = parts.into_iter().zip(&clips);
        let Some((first, mut clip)) = parts.next() else { return Ok(()) };
        let mut draft = AtomicFile::new(out)?;
        let draft_path = draft.file.path().to_owned();
        let spawn_first_caption =
            |app: &mut App, _: Entity| set_caption(app.world_mut(), first.caption);
        let mut renderer = OffscreenRenderer::new(
            first.game,
            Viewport::default(),
            spawn_first_caption,
            first.playback,
            clip,
        )?;
        let mut encoder = if clip.format == Format::Gif {
            let palette = Palette::of(&renderer.palette_samples()?);
            Encoder::Gif(Box::new(Gif::new(draft.file.as_file_mut(), clip, palette)?))
        } else {
            Encoder::Mp4(Box::new(Mp4::new(out, clip)?))
        };
        loop {
            render_frames(&mut renderer, clip, &on_frame, |frame| match &mut encoder {
                Encoder::Gif(gif) => gif.add(&frame.rgba),
                Encoder::Mp4(mp4) => mp4.add(frame),
            })?;
            let Some((part, next_clip)) = parts.next() else { break };
            clip = next_clip;
            set_caption(renderer.world_mut(), part.caption);
            renderer.replace_game(part.game, part.playback, clip)?;
            if let Encoder::Gif(gif) = &mut encoder {
                gif.replace_palette(Palette::of(&renderer.palette_samples()?));
            }
        }
        encoder.finish(&draft_path)?;
        renderer.finish()?;
        draft.finish()
    };
    write().map_err(|error| FileError::io(out, FileOperation::Write, &error))
}

/// Replaces the caption at the bottom of the frame.
fn set_caption(world: &mut World, lines: Vec<Phrase>) {
    let old = Vec::from_iter(world.query_filtered::<Entity, With<Caption>>().iter(world));
    old.into_iter().for_each(|caption| _ = world.despawn(caption));
    if lines.is_empty() {
        return;
    }
    let frame = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::bottom(px(16)),
        justify_content: JustifyContent::End,
        ..column(0.0)
    };
    let plate = Node { padding: UiRect::axes(px(26), px(10)), ..column(2.0) };
    world.spawn((Caption, frame, GlobalZIndex(1))).with_children(|frame| {
        frame.spawn(rounded_panel(plate)).with_children(|plate| {
            for (index, line) in lines.into_iter().enumerate() {
                let colour = if index == 0 { ui_style::CREAM } else { ui_style::GOLD };
                plate.spawn(label(line, 28.0, colour));
            }
        });
    });
}
