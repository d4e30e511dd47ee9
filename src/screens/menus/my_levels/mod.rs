//! My levels: the player's own, and the installed packs.

mod card;
mod shelves;

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
    window::WindowFocused,
};
use zuma_core::{game::Header, text::shortened};
use zuma_tools::{
    packs::Collection,
    storage::{
        FileError,
        user::{Folders, Profile},
    },
};

use self::shelves::{name_of, spawn_pager, spawn_shelves};
use super::parts::masthead;
use crate::{
    app::AppSystems,
    editor::model::Project,
    locale::{Phrase, phrase},
    platform::window::KeepAwake,
    screens::exports::opens_folder,
    ui::{
        launch::{LaunchOptions, NextGame},
        navigation::{Menu, Navigator, PendingLaunch},
        toasts::Toasts,
        widgets::{Activate, banner, small_button, spawn_hall},
    },
    view::{
        art::ink::Ink,
        theme::{self, column, label, row},
    },
};

const CARDS: usize = 8;
const SHELVES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    let systems = (read_again, finish_reading, fill.run_if(resource_changed::<MyLevels>)).chain();
    app.init_resource::<MyLevels>()
        .add_systems(OnEnter(Menu::MyLevels), spawn)
        .add_systems(Update, systems.in_set(AppSystems::Act).run_if(in_state(Menu::MyLevels)));
}

/// It is kept while one of its games is played.
#[derive(Resource, Default)]
pub(super) struct MyLevels {
    /// The player's own first.
    collections: Vec<Collection>,
    /// A folder that the command line named, which is played where it is.
    guest: Option<Collection>,
    open: PathBuf,
    /// The item that was last started, whose page is shown.
    item: usize,
    shelf_page: usize,
    /// Remove has been pressed once.
    is_removing: bool,
    reading: Option<Task<(Vec<Collection>, Vec<FileError>)>>,
}

#[derive(Component)]
struct Contents;

impl MyLevels {
    fn collection(&self) -> Option<&Collection> {
        self.collections.iter().find(|it| it.path == self.open).or(self.collections.first())
    }

    /// The item after the one that this game is of.
    pub fn after(&self, header: &Header) -> Option<usize> {
        let items = &self.collection()?.items;
        (items.get(self.item)?.own? == header.own()? && self.item + 1 < items.len())
            .then_some(self.item + 1)
    }

    fn read(&mut self, profile: &Profile) {
        let folders = profile.folders.clone();
        self.reading = Some(IoTaskPool::get().spawn(async move { Collection::all(&folders) }));
    }
}

/// Starts an item of the open collection.
pub(super) fn starts_own(index: usize) -> impl Fn(On<Activate>, ResMut<MyLevels>, Navigator) {
    move |_, mut levels, mut navigator| {
        levels.bypass_change_detection().item = index;
        let Some(item) = levels.collection().and_then(|it| it.items.get(index)).cloned() else {
            return;
        };
        navigator.load(move || match item.header() {
            Ok(header) => Ok(NextGame::new(header, LaunchOptions::default()).into()),
            Err(problem) => Err(Phrase::verbatim(FileError::new(item.file.name.as_ref(), problem))),
        });
    }
}

fn spawn(
    mut commands: Commands,
    mut levels: ResMut<MyLevels>,
    mut pending: ResMut<PendingLaunch>,
    profile: Res<Profile>,
) {
    if let Some(pack) = pending.pack.take() {
        (levels.open, levels.item) = (pack.path.clone(), 0);
        levels.guest = Some(pack).filter(|pack| !pack.path.starts_with(profile.folders.packs()));
    }
    levels.read(&profile);
    let begins = |is_puzzle| {
        move |_: On<Activate>, mut navigator: Navigator| navigator.launch(Project::new(is_puzzle))
    };
    let new = (
        row(10.0),
        children![
            small_button(phrase!("new-level"), begins(false)),
            small_button(phrase!("new-puzzle"), begins(true))
        ],
    );
    spawn_hall(&mut commands, Menu::MyLevels, |screen| {
        screen.spawn(column(16.0)).with_children(|page| {
            page.spawn(masthead(banner(phrase!("my-levels"), Ink::GOLD, 54.0), new));
            page.spawn((
                Contents,
                Node { width: px(1480), height: px(740), column_gap: px(24), ..default() },
            ));
        });
    });
}

/// The player may be back from the file manager.
fn read_again(
    mut events: MessageReader<WindowFocused>,
    mut levels: ResMut<MyLevels>,
    profile: Res<Profile>,
) {
    if events.read().any(|event| event.focused) && levels.reading.is_none() {
        levels.read(&profile);
    }
}

fn finish_reading(
    mut levels: ResMut<MyLevels>,
    mut toasts: ResMut<Toasts>,
    mut awake: ResMut<KeepAwake>,
) {
    let Some(task) = &mut levels.bypass_change_detection().reading else { return };
    awake.renew();
    let Some((mut collections, errors)) = check_ready(task) else { return };
    errors.into_iter().for_each(|error| toasts.add(Phrase::verbatim(error)));
    collections.extend(levels.guest.clone());
    // With none of their own, a player has come for a pack.
    let first = collections.iter().position(|it| !it.items.is_empty()).unwrap_or_default();
    let open = collections.iter().position(|it| it.path == levels.open).unwrap_or(first);
    (levels.open, levels.shelf_page) = (collections[open].path.clone(), open / SHELVES);
    (levels.collections, levels.reading, levels.is_removing) = (collections, None, false);
}

fn fill(
    mut commands: Commands,
    contents: Single<Entity, With<Contents>>,
    levels: Res<MyLevels>,
    profile: Res<Profile>,
) {
    let Some(open) = levels.collection().filter(|_| levels.reading.is_none()) else { return };
    let stack = |gap| Node {
        justify_content: JustifyContent::Start,
        align_items: AlignItems::Stretch,
        ..column(gap)
    };
    commands.entity(*contents).despawn_children().with_children(|contents| {
        contents
            .spawn(Node { width: px(300), ..stack(8.0) })
            .with_children(|it| spawn_shelves(it, &levels, &profile));
        contents.spawn(Node { flex_grow: 1.0, ..stack(10.0) }).with_children(|right| {
            let (pages, is_own) =
                (open.items.len().div_ceil(CARDS).max(1), open.path == profile.folders.levels());
            let page = (levels.item / CARDS).min(pages - 1);
            right.spawn(Node { height: px(52), ..row(12.0) }).with_children(|line| {
                let by = open
                    .author
                    .as_ref()
                    .map(|author| phrase!("hud-author", author = shortened(author, 28)));
                line.spawn(label(name_of(open, is_own), 32.0, theme::GOLD));
                line.spawn((
                    Node { flex_grow: 1.0, ..default() },
                    label(by.unwrap_or_default(), 22.0, theme::MUTED),
                ));
                spawn_pager(line, "page", (page, pages), |levels, page| levels.item = page * CARDS);
                if is_own {
                    line.spawn(small_button(
                        phrase!("export-open-folder"),
                        opens_folder(Folders::levels),
                    ));
                }
                if open.path.is_file() && open.path.starts_with(profile.folders.packs()) {
                    line.spawn(small_button(
                        if levels.is_removing {
                            phrase!("pack-remove-sure")
                        } else {
                            phrase!("pack-remove")
                        },
                        remove,
                    ));
                }
            });
            right
                .spawn(Node {
                    flex_wrap: FlexWrap::Wrap,
                    width: px(1156),
                    column_gap: px(12),
                    row_gap: px(14),
                    ..default()
                })
                .with_children(|grid| {
                    for index in (page * CARDS..open.items.len()).take(CARDS) {
                        card::spawn(
                            grid,
                            open,
                            index,
                            index == levels.item.min(open.items.len() - 1),
                            &profile.progress(),
                        );
                    }
                });
            if open.items.is_empty() {
                right.spawn((
                    Node { flex_grow: 1.0, ..row(0.0) },
                    children![label(phrase!("my-levels-none"), 28.0, theme::CREAM)],
                ));
            }
        });
    });
}

/// Its stars stay, and are there again if the pack comes back.
fn remove(
    _: On<Activate>,
    mut levels: ResMut<MyLevels>,
    profile: Res<Profile>,
    mut toasts: ResMut<Toasts>,
) {
    if std::mem::replace(&mut levels.is_removing, true) {
        if let Err(error) = std::fs::remove_file(&levels.open) {
            toasts.add(Phrase::verbatim(FileError::io(&levels.open, "remove", &error)));
        }
        levels.item = 0;
        levels.read(&profile);
    }
}
