//! The card of one level or puzzle in My levels: its picture, name, stars and best score, and a
//! button to edit it.

use std::sync::Arc;

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::{
    formats::puzzle::PuzzleDocument,
    game::{GameMode, Progress},
    level::Level,
};
use zuma_tools::{
    editing::Project,
    packs::{Collection, CollectionItem},
};

use super::browser::starts_item;
use crate::{
    locale::{Phrase, phrase},
    screens::menus::common::{board_preview, preview, preview_frame},
    ui::{
        navigation::Navigator,
        widgets::{self, Activate, blank_button, small_button},
    },
    view::ui_style::{self, column, label},
};

const WIDTH: f32 = 280.0;
const PICTURE_WIDTH: f32 = WIDTH - 20.0;

pub(super) fn spawn_item_card(
    grid: &mut ChildSpawnerCommands,
    collection: &Collection,
    index: usize,
    has_focus: bool,
    progress: &Progress,
) {
    let item = &collection.items[index];
    let mode = item.content_hash.map(GameMode::Custom);
    let stars = mode.map_or(0, |mode| progress.stars(mode));
    let best = mode
        .and_then(|mode| progress.current_records.best(mode).or(progress.v1_records.best(mode)))
        .map(|best| match item.is_puzzle() {
            true => phrase!("best-shots", shots = best),
            false => phrase!("best", score = best),
        });
    let node = Node { height: px(266), border_radius: BorderRadius::all(px(14)), ..column(3.0) };
    grid.spawn(Node { width: px(WIDTH), align_items: AlignItems::Stretch, ..column(5.0) })
        .with_children(|card| {
            card.spawn(blank_button(Name::new(format!("own-{index}")), node, starts_item(index)))
                .insert_if(AutoFocus, || has_focus)
                .with_children(|tile| {
                    spawn_picture(tile, item);
                    tile.spawn(label(Phrase::user_name(&item.title, 20), 24.0, ui_style::CREAM));
                    tile.spawn(widgets::stars(stars, 25.0));
                    tile.spawn((
                        Node { height: px(24), ..default() },
                        label(best.unwrap_or_default(), 20.0, ui_style::GOLD),
                    ));
                });
            // A file in a zip is never changed: the editor gets a copy of it.
            let file = item.file.clone();
            let path = collection.path.is_dir().then(|| collection.path.join(&file.name));
            let words = if path.is_some() { phrase!("own-edit") } else { phrase!("own-edit-copy") };
            let edit = move |_: On<Activate>, mut navigator: Navigator| {
                let (path, file) = (path.clone(), file.clone());
                let open_copy = move || Project::open_copy(file.name.as_ref(), &file.bytes);
                navigator.load(move || {
                    path.map_or_else(open_copy, |path| Project::open(&path))
                        .map(Into::into)
                        .map_err(Phrase::from)
                });
            };
            card.spawn(small_button(words, edit)).insert(Name::new(format!("edit-{index}")));
        });
}

fn spawn_picture(tile: &mut ChildSpawnerCommands, item: &CollectionItem) {
    let bytes = item.content_hash.map_or(&[][..], |_| &item.file.bytes);
    if let Ok(level) = Level::parse(bytes) {
        tile.spawn(preview(Arc::new(level), PICTURE_WIDTH));
    } else if let Ok(puzzle) = PuzzleDocument::parse(bytes) {
        let balls =
            board_preview(Arc::new(puzzle.contest), 30.0, vec2(PICTURE_WIDTH - 16.0, 124.0));
        tile.spawn((preview_frame(PICTURE_WIDTH), children![balls]));
    } else {
        tile.spawn((
            preview_frame(PICTURE_WIDTH),
            children![label(phrase!("own-flawed"), 22.0, ui_style::WARNING)],
        ));
    }
}
