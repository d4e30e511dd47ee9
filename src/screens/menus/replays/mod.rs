//! The Replays menu: the recent, best and kept recordings, a page at a time, with a search field.

mod browser;
mod listed_replay;
mod row;

use bevy::{prelude::*, text::EditableText};
use zuma_tools::storage::user::{MAX_RECENT_REPLAYS, Profile, ReplayFolder, slug};

use self::{
    browser::ReplayBrowser,
    row::{LastWatchedReplay, spawn_row},
};
use super::common::go_back;
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        input::{Action, Actions},
        navigation::Menu,
        widgets::{
            Activate, BackButton, PrimaryButton, page_button, small_button, spawn_panel, text_field,
        },
    },
    view::ui_style::{self, column, label, row},
};

const ROWS_PER_PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        read_search_field,
        handle_page_turns,
        rebuild_list.run_if(resource_changed::<ReplayBrowser>),
    )
        .chain();
    app.init_resource::<ReplayBrowser>()
        .init_resource::<LastWatchedReplay>()
        .add_systems(OnEnter(Menu::Replays), spawn_replays_menu)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::Replays)));
}

#[derive(Component)]
struct SearchField;

/// The tab of one shelf, which is a folder of recordings.
#[derive(Component)]
struct ShelfTab(ReplayFolder);

#[derive(Component)]
struct PageLabel;

#[derive(Component)]
struct ReplayList;

fn spawn_replays_menu(mut commands: Commands, mut browser: ResMut<ReplayBrowser>) {
    browser.renaming = None;
    let top =
        Node { min_width: px(1380), justify_content: JustifyContent::SpaceBetween, ..row(24.0) };
    let list = Node {
        height: px(ROWS_PER_PAGE as f32 * (row::HEIGHT + 8.0)),
        align_self: AlignSelf::Stretch,
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::Start,
        ..column(8.0)
    };
    let search = (
        row(12.0),
        children![
            label(phrase!("find"), 22.0, ui_style::MUTED),
            (text_field(Name::new("find"), &browser.search, 220.0, 40), SearchField),
        ],
    );
    spawn_panel(&mut commands, Menu::Replays, phrase!("replays"), |panel| {
        panel.spawn((top, children![tabs(), search, pager()]));
        panel.spawn((ReplayList, list));
        panel.spawn(label(
            phrase!("replays-stay", count = MAX_RECENT_REPLAYS),
            19.0,
            ui_style::MUTED,
        ));
    });
}

fn tabs() -> impl Bundle {
    let tab = |words, shelf| {
        let choose = move |_: On<Activate>, mut browser: ResMut<ReplayBrowser>| {
            (browser.shelf, browser.page) = (shelf, 0);
        };
        (small_button(words, choose), ShelfTab(shelf))
    };
    (
        row(10.0),
        children![
            tab(phrase!("shelf-recent"), ReplayFolder::Recent),
            tab(phrase!("shelf-best"), ReplayFolder::Best),
            tab(phrase!("shelf-kept"), ReplayFolder::Kept),
        ],
    )
}

fn pager() -> impl Bundle {
    (
        row(10.0),
        children![
            page_button("page-back", -1),
            (PageLabel, label(default(), 22.0, ui_style::CREAM)),
            page_button("page-on", 1),
            (small_button(phrase!("back"), go_back), BackButton),
        ],
    )
}

fn read_search_field(
    field: Single<&EditableText, With<SearchField>>,
    mut browser: ResMut<ReplayBrowser>,
) {
    let typed = field.value().to_string();
    if typed != browser.search {
        (browser.search, browser.page) = (typed, 0);
    }
}

fn handle_page_turns(actions: Res<Actions>, mut browser: ResMut<ReplayBrowser>) {
    for action in &actions.pressed {
        if let Action::TurnPage(direction) = *action {
            browser.page += direction as isize;
        }
    }
}

/// Highlights the chosen tab, and respawns the rows for this page of the files that match the
/// search.
fn rebuild_list(
    mut commands: Commands,
    (browser, profile): (Res<ReplayBrowser>, Res<Profile>),
    list: Single<Entity, With<ReplayList>>,
    mut page_label: Single<&mut Phrase, With<PageLabel>>,
    tabs: Query<(Entity, &ShelfTab)>,
    mut watched: ResMut<LastWatchedReplay>,
) {
    let watched = watched.0.take();
    for (tab, &ShelfTab(shelf)) in &tabs {
        match shelf == browser.shelf {
            true => commands.entity(tab).insert_if_new(PrimaryButton),
            false => commands.entity(tab).remove::<PrimaryButton>(),
        };
    }
    // A file's name holds its date and title, so searching opens no file.
    let (mut files, search_slug) = (profile.library.list(browser.shelf), slug(&browser.search));
    files.retain(|(path, _)| {
        path.file_stem().is_some_and(|stem| stem.to_string_lossy().contains(&search_slug))
    });
    let pages = files.len().div_ceil(ROWS_PER_PAGE).max(1);
    let page = browser.page.rem_euclid(pages as isize) as usize;
    page_label.set_if_neq(phrase!("page", page = page + 1, pages = pages));

    commands.entity(*list).despawn_children().with_children(|list| {
        if files.is_empty() {
            let words = if search_slug.is_empty() {
                phrase!("replays-none")
            } else {
                phrase!("replays-none-found")
            };
            list.spawn((
                Node { flex_grow: 1.0, ..row(0.0) },
                children![label(words, 26.0, ui_style::MUTED)],
            ));
        }
        for file in files.into_iter().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE) {
            let has_focus = watched.as_ref() == Some(&file.0);
            spawn_row(list, file, &browser, &profile.library, has_focus);
        }
    });
}
