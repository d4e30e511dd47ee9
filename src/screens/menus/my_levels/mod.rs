//! The My levels menu: a sidebar of collections (the player's own folder and the installed packs),
//! and a card for each level or puzzle of the selected one.

mod browser;
mod card;
mod item_actions;
mod sidebar;

use std::path::PathBuf;

use bevy::{prelude::*, tasks::futures::check_ready, window::WindowFocused};
use zuma_tools::{
    editing::{Project, ProjectKind},
    storage::{
        FileError, FileOperation,
        user::{Profile, UserFolders},
    },
};

pub(super) use self::browser::{LevelBrowser, starts_item};
use self::{
    item_actions::CollectionKind,
    sidebar::{COLLECTIONS_PER_PAGE, collection_name, spawn_pager, spawn_sidebar},
};
use super::common::menu_header;
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    platform::window::IdleTimer,
    ui::{
        navigation::{Menu, Navigator, PendingLaunch},
        open_folder::show_folder,
        toasts::Toasts,
        widgets::{Activate, banner, small_button, spawn_wall_screen},
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

const CARD_COLUMNS: u16 = 4;
const CARDS_PER_PAGE: usize = 2 * CARD_COLUMNS as usize;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        reload_on_window_focus,
        finish_loading,
        rebuild_contents.run_if(resource_changed::<LevelBrowser>),
    )
        .chain();
    app.init_resource::<LevelBrowser>()
        .add_systems(OnEnter(Menu::MyLevels), spawn_my_levels_menu)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::MyLevels)));
}

/// The node that holds the sidebar and the cards.
#[derive(Component)]
struct BrowserContents;

fn spawn_my_levels_menu(
    mut commands: Commands,
    mut browser: ResMut<LevelBrowser>,
    mut pending: ResMut<PendingLaunch>,
    profile: Res<Profile>,
) {
    if let Some(pack) = pending.pack.take() {
        (browser.selected_path, browser.selected_item) = (pack.path.clone(), 0);
        browser.external_pack =
            Some(pack).filter(|pack| !pack.path.starts_with(profile.folders.packs()));
    }
    browser.start_loading(&profile);
    let opens_editor = |kind: ProjectKind| {
        move |_: On<Activate>, mut navigator: Navigator| navigator.launch(Project::new(kind))
    };
    let new_buttons = (
        row(10.0),
        children![
            small_button(phrase!("new-level"), opens_editor(ProjectKind::Level)),
            small_button(phrase!("new-puzzle"), opens_editor(ProjectKind::Puzzle))
        ],
    );
    spawn_wall_screen(&mut commands, Menu::MyLevels, |screen| {
        screen.spawn(column(16.0)).with_children(|page| {
            page.spawn(menu_header(
                banner(phrase!("my-levels"), OutlineStyle::GOLD, 54.0),
                new_buttons,
            ));
            page.spawn((
                BrowserContents,
                Node { width: px(1480), height: px(740), column_gap: px(24), ..default() },
            ));
        });
    });
}

/// Reads the collections again when the window gets the focus, because the player may have changed
/// them in a file manager.
fn reload_on_window_focus(
    mut events: MessageReader<WindowFocused>,
    mut browser: ResMut<LevelBrowser>,
    profile: Res<Profile>,
) {
    if events.read().any(|event| event.focused) && browser.load_task.is_none() {
        browser.start_loading(&profile);
    }
}

/// Takes the collections from the background task once it is done, and keeps the selection if that
/// collection still exists.
fn finish_loading(
    mut browser: ResMut<LevelBrowser>,
    mut toasts: ResMut<Toasts>,
    mut idle_timer: ResMut<IdleTimer>,
) {
    let Some(task) = &mut browser.bypass_change_detection().load_task else { return };
    idle_timer.reset();
    let Some((mut collections, errors)) = check_ready(task) else { return };
    errors.into_iter().for_each(|error| toasts.add(error.into()));
    collections.extend(browser.external_pack.clone());
    // By default, select the first collection that is not empty.
    let first =
        collections.iter().position(|collection| !collection.items.is_empty()).unwrap_or_default();
    let selected = collections
        .iter()
        .position(|collection| collection.path == browser.selected_path)
        .unwrap_or(first);
    (browser.selected_path, browser.sidebar_page) =
        (collections[selected].path.clone(), selected / COLLECTIONS_PER_PAGE);
    (browser.collections, browser.load_task, browser.is_removing) = (collections, None, false);
    browser.is_deleting = false;
}

/// Respawns the sidebar, and beside it the selected collection's title row and its page of cards.
fn rebuild_contents(
    mut commands: Commands,
    contents: Single<Entity, With<BrowserContents>>,
    browser: Res<LevelBrowser>,
    profile: Res<Profile>,
) {
    let Some(collection) = browser.selected_collection().filter(|_| browser.load_task.is_none())
    else {
        return;
    };
    let stack = |gap| Node {
        justify_content: JustifyContent::Start,
        align_items: AlignItems::Stretch,
        ..column(gap)
    };
    commands.entity(*contents).despawn_children().with_children(|contents| {
        contents
            .spawn(Node { width: px(300), ..stack(8.0) })
            .with_children(|sidebar| spawn_sidebar(sidebar, &browser, &profile));
        contents.spawn(Node { flex_grow: 1.0, ..stack(10.0) }).with_children(|right| {
            let pages = collection.items.len().div_ceil(CARDS_PER_PAGE).max(1);
            let kind = CollectionKind::of(collection, &profile.folders);
            let page = (browser.selected_item / CARDS_PER_PAGE).min(pages - 1);
            right.spawn(Node { height: px(52), ..row(12.0) }).with_children(|line| {
                let author_line = collection
                    .author
                    .as_ref()
                    .map(|author| phrase!("hud-author", author = Phrase::user_name(author, 28)));
                line.spawn(label(collection_name(collection, kind), 32.0, ui_style::GOLD));
                line.spawn((
                    Node { flex_grow: 1.0, ..default() },
                    label(author_line.unwrap_or_default(), 22.0, ui_style::MUTED),
                ));
                spawn_pager(line, "page", (page, pages), |browser, page| {
                    browser.selected_item = page * CARDS_PER_PAGE
                });
                let open_folder = |folder: fn(&UserFolders) -> PathBuf| {
                    small_button(phrase!("export-open-folder"), show_folder(folder))
                };
                match kind {
                    CollectionKind::Own => _ = line.spawn(open_folder(UserFolders::levels)),
                    CollectionKind::Deleted => _ = line.spawn(open_folder(UserFolders::deleted)),
                    CollectionKind::Folder | CollectionKind::Zip => {}
                }
                if collection.path.is_file() && collection.path.starts_with(profile.folders.packs())
                {
                    line.spawn(small_button(
                        if browser.is_removing {
                            phrase!("pack-remove-sure")
                        } else {
                            phrase!("pack-remove")
                        },
                        remove_pack,
                    ));
                }
            });
            right
                .spawn(Node {
                    // Wrapping would lose a column at the window sizes that round widths up.
                    display: Display::Grid,
                    grid_template_columns: RepeatedGridTrack::min_content(CARD_COLUMNS),
                    column_gap: px(12),
                    row_gap: px(14),
                    ..default()
                })
                .with_children(|grid| {
                    for index in
                        (page * CARDS_PER_PAGE..collection.items.len()).take(CARDS_PER_PAGE)
                    {
                        let is_selected =
                            index == browser.selected_item.min(collection.items.len() - 1);
                        let is_deleting = is_selected && browser.is_deleting;
                        card::spawn_item_card(
                            grid,
                            collection,
                            kind,
                            index,
                            is_deleting,
                            is_selected && !is_deleting,
                            &profile.progress(),
                        );
                    }
                });
            if collection.items.is_empty() {
                right.spawn((
                    Node { flex_grow: 1.0, ..row(0.0) },
                    children![label(phrase!("my-levels-none"), 28.0, ui_style::CREAM)],
                ));
            }
        });
    });
}

/// Deletes the selected pack, at the second press. The stars earned in it stay, in case it is
/// installed again.
fn remove_pack(
    _: On<Activate>,
    mut browser: ResMut<LevelBrowser>,
    profile: Res<Profile>,
    mut toasts: ResMut<Toasts>,
) {
    if std::mem::replace(&mut browser.is_removing, true) {
        if let Err(error) = std::fs::remove_file(&browser.selected_path) {
            toasts.add(FileError::io(&browser.selected_path, FileOperation::Delete, &error).into());
        }
        browser.selected_item = 0;
        browser.start_loading(&profile);
    }
}
