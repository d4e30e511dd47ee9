//! The list of recordings.

mod row;

use std::path::PathBuf;

use bevy::{prelude::*, text::EditableText};
use zuma_tools::storage::user::{Profile, RECENT_CAP, Shelf, slug};

use self::row::{Watched, spawn_row};
use super::parts::go_back;
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{
            Activate, BackButton, Prominent, page_button, small_button, spawn_panel, text_field,
        },
    },
    view::theme::{self, column, label, row},
};

const ROWS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_search, turn_page, list.run_if(resource_changed::<Browsing>)).chain();
    app.insert_resource(Browsing {
        shelf: Shelf::Recent,
        page: 0,
        search: String::new(),
        renaming: None,
    })
    .init_resource::<Watched>()
    .add_systems(OnEnter(Menu::Replays), spawn)
    .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Replays)));
}

/// It is kept while a replay is watched. Any change to it lists the files again.
#[derive(Resource)]
struct Browsing {
    shelf: Shelf,
    /// It comes round at both ends.
    page: isize,
    search: String,
    /// The recording whose row asks for its new name.
    renaming: Option<PathBuf>,
}

#[derive(Component)]
struct Search;

#[derive(Component)]
struct Tab(Shelf);

#[derive(Component)]
struct PageLabel;

#[derive(Component)]
struct List;

fn spawn(mut commands: Commands, mut browsing: ResMut<Browsing>) {
    browsing.renaming = None;
    let top =
        Node { min_width: px(1380), justify_content: JustifyContent::SpaceBetween, ..row(24.0) };
    let list = Node {
        height: px(ROWS as f32 * (row::HEIGHT + 8.0)),
        align_self: AlignSelf::Stretch,
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::Start,
        ..column(8.0)
    };
    let search = (
        row(12.0),
        children![
            label(phrase!("find"), 22.0, theme::MUTED),
            (text_field(Name::new("find"), &browsing.search, 220.0, 40), Search),
        ],
    );
    spawn_panel(&mut commands, Menu::Replays, phrase!("replays"), |panel| {
        panel.spawn((top, children![tabs(), search, pager()]));
        panel.spawn((List, list));
        panel.spawn(label(phrase!("replays-stay", count = RECENT_CAP), 19.0, theme::MUTED));
    });
}

fn tabs() -> impl Bundle {
    let tab = |words, shelf| {
        let choose = move |_: On<Activate>, mut browsing: ResMut<Browsing>| {
            (browsing.shelf, browsing.page) = (shelf, 0);
        };
        (small_button(words, choose), Tab(shelf))
    };
    (
        row(10.0),
        children![
            tab(phrase!("shelf-recent"), Shelf::Recent),
            tab(phrase!("shelf-best"), Shelf::Best),
            tab(phrase!("shelf-kept"), Shelf::Kept),
        ],
    )
}

fn pager() -> impl Bundle {
    (
        row(10.0),
        children![
            page_button("page-back", -1),
            (PageLabel, label(default(), 22.0, theme::CREAM)),
            page_button("page-on", 1),
            (small_button(phrase!("back"), go_back), BackButton),
        ],
    )
}

fn follow_search(field: Single<&EditableText, With<Search>>, mut browsing: ResMut<Browsing>) {
    let typed = field.value().to_string();
    if typed != browsing.search {
        (browsing.search, browsing.page) = (typed, 0);
    }
}

fn turn_page(actions: Res<Actions>, mut browsing: ResMut<Browsing>) {
    for action in &actions.pressed {
        if let Action::TurnPage(way) = *action {
            browsing.page += way as isize;
        }
    }
}

fn list(
    mut commands: Commands,
    (browsing, profile): (Res<Browsing>, Res<Profile>),
    list: Single<Entity, With<List>>,
    mut page_label: Single<&mut Phrase, With<PageLabel>>,
    tabs: Query<(Entity, &Tab)>,
    mut watched: ResMut<Watched>,
) {
    let watched = watched.0.take();
    for (tab, &Tab(shelf)) in &tabs {
        match shelf == browsing.shelf {
            true => commands.entity(tab).insert_if_new(Prominent),
            false => commands.entity(tab).remove::<Prominent>(),
        };
    }
    // A file's name has its date and its title, so no file is opened to search.
    let (mut files, wanted) = (profile.library.list(browsing.shelf), slug(&browsing.search));
    files.retain(|(path, _)| {
        path.file_stem().is_some_and(|it| it.to_string_lossy().contains(&wanted))
    });
    let pages = files.len().div_ceil(ROWS).max(1);
    let page = browsing.page.rem_euclid(pages as isize) as usize;
    page_label.set_if_neq(phrase!("page", page = page + 1, pages = pages));

    commands.entity(*list).despawn_children().with_children(|list| {
        if files.is_empty() {
            let words = if wanted.is_empty() {
                phrase!("replays-none")
            } else {
                phrase!("replays-none-found")
            };
            list.spawn((
                Node { flex_grow: 1.0, ..row(0.0) },
                children![label(words, 26.0, theme::MUTED)],
            ));
        }
        for file in files.into_iter().skip(page * ROWS).take(ROWS) {
            let has_focus = watched.as_ref() == Some(&file.0);
            spawn_row(list, file, &browsing, &profile.library, has_focus);
        }
    });
}
