//! The card of one level or puzzle in My levels: its picture, name, stars and best score, and the
//! buttons that edit, duplicate, delete or restore it.

use bevy::{input_focus::AutoFocus, prelude::*};
use zuma_core::game::{GameMode, Progress};
use zuma_tools::packs::Collection;

use super::{
    browser::starts_item,
    item_actions::{CollectionKind, spawn_action_buttons},
};
use crate::{
    locale::{Phrase, phrase},
    ui::{
        item_picture::spawn_item_picture,
        widgets::{self, blank_button},
    },
    view::ui_style::{self, column, label},
};

const WIDTH: f32 = 280.0;
const PICTURE_WIDTH: f32 = WIDTH - 20.0;

pub(super) fn spawn_item_card(
    grid: &mut ChildSpawnerCommands,
    collection: &Collection,
    kind: CollectionKind,
    index: usize,
    is_deleting: bool,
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
                    spawn_item_picture(tile, item, PICTURE_WIDTH);
                    tile.spawn(label(Phrase::user_name(&item.title, 20), 24.0, ui_style::CREAM));
                    tile.spawn(widgets::stars(stars, 25.0));
                    tile.spawn((
                        Node { height: px(24), ..default() },
                        label(best.unwrap_or_default(), 20.0, ui_style::GOLD),
                    ));
                });
            spawn_action_buttons(card, collection, kind, index, is_deleting);
        });
}
