//! The sidebar of My levels, which lists the collections, and the pager that it shares with the
//! cards.
//!
//! A collection is the player's own folder of levels and puzzles, or a pack of them.

use bevy::prelude::*;
use zuma_core::game::GameMode;
use zuma_tools::{
    packs::Collection,
    storage::user::{Profile, UserFolders},
};

use super::{browser::LevelBrowser, item_actions::CollectionKind};
use crate::{
    locale::{Phrase, phrase},
    ui::{
        open_folder::show_folder,
        widgets::{Activate, SelectedOption, blank_button, icon_button, small_button},
    },
    view::{
        art::icons::Icon,
        ui_style::{self, column, label, row},
    },
};

pub(super) const COLLECTIONS_PER_PAGE: usize = 6;

pub(super) fn collection_name(collection: &Collection, kind: CollectionKind) -> Phrase {
    match kind {
        CollectionKind::Own => phrase!("my-levels-own"),
        CollectionKind::Deleted => phrase!("my-levels-deleted"),
        CollectionKind::Folder | CollectionKind::Zip => Phrase::user_name(&collection.name, 20),
    }
}

pub(super) fn spawn_sidebar(
    sidebar: &mut ChildSpawnerCommands,
    browser: &LevelBrowser,
    profile: &Profile,
) {
    let progress = profile.progress();
    for collection in browser
        .collections
        .iter()
        .skip(browser.sidebar_page * COLLECTIONS_PER_PAGE)
        .take(COLLECTIONS_PER_PAGE)
    {
        let stars = collection
            .items
            .iter()
            .filter_map(|item| item.content_hash)
            .map(|hash| u32::from(progress.stars(GameMode::Custom(hash))));
        let count =
            phrase!("pack-count", count = collection.items.len(), stars = stars.sum::<u32>());
        let kind = CollectionKind::of(collection, &profile.folders);
        let (name, path) = (collection_name(collection, kind), collection.path.clone());
        let select = move |_: On<Activate>, mut browser: ResMut<LevelBrowser>| {
            (browser.selected_path, browser.selected_item, browser.is_removing) =
                (path.clone(), 0, false);
            browser.is_deleting = false;
        };
        let node = Node { height: px(76), border_radius: BorderRadius::all(px(14)), ..column(0.0) };
        sidebar
            .spawn((
                blank_button(name.name(), node, select),
                children![label(name, 25.0, ui_style::CREAM), label(count, 19.0, ui_style::GOLD)],
            ))
            .insert_if(SelectedOption, || collection.path == browser.selected_path);
    }
    let pages = browser.collections.len().div_ceil(COLLECTIONS_PER_PAGE);
    sidebar.spawn(row(10.0)).with_children(|line| {
        spawn_pager(line, "shelf", (browser.sidebar_page, pages), |browser, page| {
            browser.sidebar_page = page
        })
    });
    sidebar
        .spawn(label(phrase!("pack-drop"), 20.0, ui_style::MUTED))
        .insert(TextLayout::justify(Justify::Center));
    sidebar.spawn(small_button(phrase!("pack-folder"), show_folder(UserFolders::packs)));
}

/// Spawns "page 1 of 3" between two arrows, which wrap round at the ends. A single page gets no
/// pager.
pub(super) fn spawn_pager(
    line: &mut ChildSpawnerCommands,
    name: &str,
    (page, pages): (usize, usize),
    set_page: fn(&mut LevelBrowser, usize),
) {
    let button = |line: &mut ChildSpawnerCommands, suffix: &str, icon, offset: usize| {
        let turn_page = move |_: On<Activate>, mut browser: ResMut<LevelBrowser>| {
            browser.is_deleting = false;
            set_page(&mut browser, (page + offset) % pages)
        };
        line.spawn(icon_button("", icon, turn_page)).insert(Name::new(format!("{name}-{suffix}")));
    };
    if pages > 1 {
        button(line, "back", Icon::PreviousShot, pages - 1);
        line.spawn(label(phrase!("page", page = page + 1, pages = pages), 22.0, ui_style::CREAM));
        button(line, "on", Icon::NextShot, 1);
    }
}
