//! The list of collections, and turning the pages of a list.

use bevy::prelude::*;
use zuma_core::text::shortened;
use zuma_tools::{
    packs::Collection,
    storage::user::{Folders, Profile},
};

use super::{MyLevels, SHELVES};
use crate::{
    locale::{Phrase, phrase},
    screens::exports::opens_folder,
    ui::widgets::{Activate, Chosen, icon_button, small_button, tile},
    view::{
        art::icons::Icon,
        theme::{self, column, label, row},
    },
};

pub(super) fn name_of(collection: &Collection, is_own: bool) -> Phrase {
    if is_own {
        phrase!("my-levels-own")
    } else {
        Phrase::Verbatim(shortened(&collection.name, 20))
    }
}

pub(super) fn spawn_shelves(
    shelves: &mut ChildSpawnerCommands,
    levels: &MyLevels,
    profile: &Profile,
) {
    let progress = profile.progress();
    for (index, collection) in
        levels.collections.iter().enumerate().skip(levels.shelf_page * SHELVES).take(SHELVES)
    {
        let stars = collection
            .items
            .iter()
            .filter_map(|item| item.own)
            .map(|own| u32::from(progress.stars(&own.key())));
        let count =
            phrase!("pack-count", count = collection.items.len(), stars = stars.sum::<u32>());
        let (name, path) = (name_of(collection, index == 0), collection.path.clone());
        let open = move |_: On<Activate>, mut levels: ResMut<MyLevels>| {
            (levels.open, levels.item, levels.is_removing) = (path.clone(), 0, false)
        };
        let node = Node { height: px(76), border_radius: BorderRadius::all(px(14)), ..column(0.0) };
        shelves
            .spawn((
                tile(name.name(), node, open),
                children![label(name, 25.0, theme::CREAM), label(count, 19.0, theme::GOLD)],
            ))
            .insert_if(Chosen, || collection.path == levels.open);
    }
    let pages = levels.collections.len().div_ceil(SHELVES);
    shelves.spawn(row(10.0)).with_children(|it| {
        spawn_pager(it, "shelf", (levels.shelf_page, pages), |levels, page| {
            levels.shelf_page = page
        })
    });
    shelves
        .spawn(label(phrase!("pack-drop"), 20.0, theme::MUTED))
        .insert(TextLayout::justify(Justify::Center));
    shelves.spawn(small_button(phrase!("pack-folder"), opens_folder(Folders::packs)));
}

pub(super) fn spawn_pager(
    line: &mut ChildSpawnerCommands,
    name: &str,
    (page, pages): (usize, usize),
    turn: fn(&mut MyLevels, usize),
) {
    let button = |line: &mut ChildSpawnerCommands, way: &str, icon, by: usize| {
        let turns = move |_: On<Activate>, mut levels: ResMut<MyLevels>| {
            turn(&mut levels, (page + by) % pages)
        };
        line.spawn(icon_button("", icon, turns)).insert(Name::new(format!("{name}-{way}")));
    };
    if pages > 1 {
        button(line, "back", Icon::ShotBack, pages - 1);
        line.spawn(label(phrase!("page", page = page + 1, pages = pages), 22.0, theme::CREAM));
        button(line, "on", Icon::ShotOn, 1);
    }
}
