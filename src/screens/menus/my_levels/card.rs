//! One level or puzzle of a collection: its picture, its stars and best, and a way to edit it.

use std::sync::Arc;

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{formats::puzzle::PuzzleDocument, game::Progress, level::Level, text::shortened};
use zuma_tools::{
    packs::{Collection, Item},
    storage::FileError,
};

use super::starts_own;
use crate::{
    editor::model::Project,
    locale::{Phrase, phrase},
    screens::menus::parts::{board_preview, preview, preview_frame},
    ui::{
        navigation::Navigator,
        widgets::{self, Activate, small_button, tile},
    },
    view::theme::{self, column, label},
};

const WIDTH: f32 = 280.0;
const PICTURE: f32 = WIDTH - 20.0;

pub(super) fn spawn(
    grid: &mut ChildSpawnerCommands,
    collection: &Collection,
    index: usize,
    has_focus: bool,
    progress: &Progress,
) {
    let item = &collection.items[index];
    let key = item.own.map(|own| own.key()).unwrap_or_default();
    let best =
        progress.new.best(&key).or(progress.old.best(&key)).map(|best| match item.is_puzzle() {
            true => phrase!("best-shots", shots = best),
            false => phrase!("best", score = best),
        });
    let node = Node { height: px(266), border_radius: BorderRadius::all(px(14)), ..column(3.0) };
    grid.spawn(Node { width: px(WIDTH), align_items: AlignItems::Stretch, ..column(5.0) })
        .with_children(|card| {
            card.spawn(tile(Name::new(format!("own-{index}")), node, starts_own(index)))
                .insert_if(AutoFocus, || has_focus)
                .with_children(|tile| {
                    spawn_picture(tile, item);
                    tile.spawn(label(
                        Phrase::Verbatim(shortened(&item.title, 20)),
                        24.0,
                        theme::CREAM,
                    ));
                    tile.spawn(widgets::stars(progress.stars(&key), 25.0));
                    tile.spawn((
                        Node { height: px(24), ..default() },
                        label(best.unwrap_or_default(), 20.0, theme::GOLD),
                    ));
                });
            // What is in a zip is never changed.
            let (file, is_puzzle) = (item.file.clone(), item.is_puzzle());
            let path = collection.path.is_dir().then(|| collection.path.join(&file.name));
            let words = if path.is_some() { phrase!("own-edit") } else { phrase!("own-edit-copy") };
            let edit = move |_: On<Activate>, mut navigator: Navigator| {
                let (path, file) = (path.clone(), file.clone());
                let copy = move || {
                    Project::of(&file.bytes, is_puzzle)
                        .map_err(|problem| FileError::new(file.name.as_ref(), problem))
                };
                navigator.load(move || {
                    path.map_or_else(copy, |path| Project::open(&path))
                        .map(Into::into)
                        .map_err(Phrase::verbatim)
                });
            };
            card.spawn(small_button(words, edit)).insert(Name::new(format!("edit-{index}")));
        });
}

fn spawn_picture(tile: &mut ChildSpawnerCommands, item: &Item) {
    let bytes = item.own.map_or(&[][..], |_| &item.file.bytes);
    if let Ok(level) = Level::parse(bytes) {
        tile.spawn(preview(Arc::new(level), PICTURE));
    } else if let Ok(puzzle) = PuzzleDocument::parse(bytes) {
        let balls = board_preview(Arc::new(puzzle.contest), 30.0, vec2(PICTURE - 16.0, 124.0));
        tile.spawn((preview_frame(PICTURE), children![balls]));
    } else {
        tile.spawn((
            preview_frame(PICTURE),
            children![label(phrase!("own-flawed"), 22.0, theme::ALARM)],
        ));
    }
}
