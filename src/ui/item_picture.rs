//! The small picture of one of the player's own levels or puzzles, or of one from a pack.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::formats::puzzle::PuzzleDocument;
use zuma_tools::{media::parse_level_for_thumbnail, packs::CollectionItem};

use super::widgets::{async_image, ui_picture};
use crate::{
    app::canvas::SCREEN_SIZE,
    locale::phrase,
    view::{
        AsyncPicture,
        art::balls,
        ui_style::{self, label, row},
    },
};

/// The width of a puzzle's ball, and the margin around its rows, as shares of the picture's width.
const BALL_SHARE: f32 = 0.115;
const MARGIN_SHARE: f32 = 0.07;

/// Spawns a frame of the screen's shape, `width` screen units wide, with the item's picture.
pub(crate) fn spawn_item_picture(
    parent: &mut ChildSpawnerCommands,
    item: &CollectionItem,
    width: f32,
) {
    let mut frame =
        parent.spawn((frame_node(width), BackgroundColor(Color::BLACK.with_alpha(0.6))));
    let bytes = item.content_hash.map_or(&[][..], |_| &item.file.bytes);
    if item.is_puzzle()
        && let Ok(puzzle) = PuzzleDocument::parse(bytes)
    {
        let room = frame_size(width) - MARGIN_SHARE * width;
        frame.with_child(ui_picture(move |scale| {
            balls::ball_rows(&puzzle.contest.balls, BALL_SHARE * width * scale, room * scale)
        }));
        return;
    }
    match parse_level_for_thumbnail(bytes, &item.file.folder).map(Arc::new) {
        Ok(level) => frame
            .with_child((frame_node(width), async_image(AsyncPicture::Thumbnail { level, width }))),
        Err(_) => frame.with_child(label(phrase!("own-flawed"), 22.0, ui_style::WARNING)),
    };
}

fn frame_size(width: f32) -> Vec2 {
    SCREEN_SIZE * width / SCREEN_SIZE.x
}

fn frame_node(width: f32) -> Node {
    Node {
        width: px(width),
        height: px(frame_size(width).y),
        border_radius: BorderRadius::all(px(8)),
        flex_shrink: 0.0,
        ..row(0.0)
    }
}
