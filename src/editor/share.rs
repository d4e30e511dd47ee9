//! The editor's Share dialog, which exports the project and any of the player's other levels and
//! puzzles as a pack.
//!
//! A pack is a named, ordered set of levels and puzzles in one `.zip`. A level with flaws breaks
//! the format's rules and cannot be played, so it cannot go into one.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, text::EditableText};
use zuma_core::level::Level;
use zuma_tools::{
    editing::Project,
    packs::{Collection, CollectionItem},
    storage::{
        FileError, MediaFolder,
        pack::PackedFile,
        printable_path,
        user::{Profile, UserFolders},
    },
};

use super::{
    controls::{PanelRebuilder, RebuildKey, icon, spawn_labelled_row, square_node, text},
    schedule::EditorSystems,
    state::Editor,
};
use crate::{
    locale::{Phrase, phrase},
    ui::{
        item_picture::spawn_item_picture,
        navigation::Menu,
        notices::print_to_terminal,
        open_folder::show_folder,
        widgets::{
            Activate, BackButton, PrimaryButton, SelectAllOnFocus, SelectedOption, blank_button,
            button, open_menu, spawn_panel, text_field,
        },
    },
    view::ui_style::{self, column, label, row},
};

const COLUMNS: u16 = 5;
const ITEMS_PER_PAGE: usize = 2 * COLUMNS as usize;
const LIST_WIDTH: f32 = 1200.0;
const ITEM_WIDTH: f32 = 232.0;
const PICTURE_WIDTH: f32 = ITEM_WIDTH - 18.0;
/// How many characters of a level's title fit on its button.
const TITLE_CHARACTERS: usize = 18;
/// The longest name of a pack or of its author.
const MAX_NAME_CHARACTERS: usize = 28;

pub(super) fn plugin(app: &mut App) {
    let systems = (export_pack.run_if(on_message::<ExportPackPressed>), rebuild_item_list).chain();
    app.add_message::<ExportPackPressed>()
        .add_systems(OnEnter(Menu::Share), spawn_share_dialog)
        .add_systems(Update, systems.in_set(EditorSystems::Display).run_if(in_state(Menu::Share)));
}

#[derive(Resource)]
struct ShareDialog {
    /// What can go into the pack. The open project comes first, unless it has flaws.
    items: Vec<CollectionItem>,
    list: ShareListState,
}

#[derive(Clone, Default, PartialEq)]
struct ShareListState {
    /// Indices into the items, in the order that they were picked, which is the pack's order.
    picked: Vec<usize>,
    page: usize,
    message: Option<ShareMessage>,
}

#[derive(Clone, PartialEq)]
enum ShareMessage {
    ProjectHasFlaws,
    NeedsNameAndLevel,
    Exported(PathBuf),
    ExportFailed(FileError),
}

impl From<ShareMessage> for Phrase {
    fn from(message: ShareMessage) -> Self {
        match message {
            ShareMessage::ProjectHasFlaws => phrase!("share-flawed"),
            ShareMessage::NeedsNameAndLevel => phrase!("share-nothing"),
            ShareMessage::Exported(path) => phrase!("share-done", path = printable_path(&path)),
            ShareMessage::ExportFailed(error) => error.into(),
        }
    }
}

/// The export waits for `Update`, so that the fields hold all that was typed before the press.
#[derive(Message)]
struct ExportPackPressed;

#[derive(Component)]
struct PackNameField;

#[derive(Component)]
struct PackAuthorField;

fn spawn_share_dialog(mut commands: Commands, editor: Res<Editor>, profile: Res<Profile>) {
    let items = shareable_items(&editor.project, &profile.folders.levels());
    let mut list = ShareListState::default();
    if editor.level().is_some_and(|level| !level.flaws.is_empty()) {
        list.message = Some(ShareMessage::ProjectHasFlaws);
    } else if !items.is_empty() {
        list.picked.push(0);
    }
    commands.insert_resource(ShareDialog { items, list });

    let name_field = |name: &'static str, value: &str, width| {
        let value = String::from_iter(value.chars().take(MAX_NAME_CHARACTERS));
        text_field(Name::new(name), &value, width, MAX_NAME_CHARACTERS)
    };
    let author = editor.level().and_then(|level| level.data.author.as_deref()).unwrap_or_default();
    let export = |_: On<Activate>, mut pressed: MessageWriter<ExportPackPressed>| {
        pressed.write(ExportPackPressed);
    };
    spawn_panel(&mut commands, Menu::Share, phrase!("share"), |panel| {
        panel.spawn(row(30.0)).with_children(|fields| {
            spawn_labelled_row(fields, phrase!("share-name"), |row| {
                let field = name_field("share-name", editor.project.name(), 330.0);
                row.spawn((PackNameField, field, SelectAllOnFocus));
            });
            spawn_labelled_row(fields, phrase!("key-author"), |row| {
                row.spawn((PackAuthorField, name_field("share-author", author, 300.0)));
            });
        });
        panel.spawn((
            Node { width: px(LIST_WIDTH), ..column(10.0) },
            RebuildKey::<ShareListState>::default(),
        ));
        panel.spawn((
            row(14.0),
            children![
                (button(phrase!("share-export"), export), PrimaryButton),
                button(phrase!("export-open-folder"), show_folder(UserFolders::pack_exports)),
                (button(phrase!("back"), open_menu(Menu::None)), BackButton),
            ],
        ));
    });
}

/// The project as it is now, saved or not, and then the other files in its folder and in
/// `own_levels`. Files that cannot be played are left out.
fn shareable_items(project: &Project, own_levels: &Path) -> Vec<CollectionItem> {
    let path = project.save_path(own_levels);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (bytes, folder) = (project.bytes().into(), MediaFolder::beside(&path));
    let mut items = vec![CollectionItem::new(PackedFile { name, bytes, folder })];
    let folders = path.parent().into_iter().chain([own_levels]);
    for item in folders.flat_map(Collection::open).flat_map(|collection| collection.items) {
        if items.iter().all(|other| other.file.name != item.file.name) {
            items.push(item);
        }
    }
    items.retain(|item| {
        item.content_hash.is_some() && (item.is_puzzle() || Level::parse(&item.file.bytes).is_ok())
    });
    items
}

fn rebuild_item_list(mut panel: PanelRebuilder<ShareListState>, dialog: Res<ShareDialog>) {
    let ShareDialog { items, list } = &*dialog;
    panel.rebuild_if_changed(list.clone(), |panel| {
        panel.spawn(row(12.0)).with_children(|header| {
            header.spawn(label(
                phrase!("share-pick", count = list.picked.len()),
                21.0,
                ui_style::MUTED,
            ));
            if items.len() > ITEMS_PER_PAGE {
                header.spawn((
                    blank_button(Name::new("share-next-page"), square_node(), show_next_page),
                    children![icon("art/editor/play.svg")],
                ));
            }
        });
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::min_content(
                COLUMNS.min(items.len() as u16).max(1),
            ),
            row_gap: px(8),
            column_gap: px(8),
            ..default()
        };
        panel.spawn(grid).with_children(|grid| {
            let on_page = items.iter().enumerate().skip(list.page * ITEMS_PER_PAGE);
            for (index, item) in on_page.take(ITEMS_PER_PAGE) {
                let place_in_pack = list.picked.iter().position(|&picked| picked == index);
                let has_namesake = items.iter().filter(|it| it.title == item.title).count() > 1;
                spawn_item_button(grid, index, item, place_in_pack, has_namesake);
            }
        });
        if let Some(message) = list.message.clone().map(Phrase::from) {
            let wrapping = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            panel.spawn((message.name(), label(message, 22.0, ui_style::GOLD))).insert(wrapping);
        }
    });
}

/// A click adds the item to the end of the pack, or takes it out. An item whose title another one has
/// too goes by its file's name.
fn spawn_item_button(
    grid: &mut ChildSpawnerCommands,
    index: usize,
    item: &CollectionItem,
    place_in_pack: Option<usize>,
    has_namesake: bool,
) {
    let toggle = move |_: On<Activate>, mut dialog: ResMut<ShareDialog>| {
        let ShareListState { picked, message, .. } = &mut dialog.list;
        match picked.iter().position(|&other| other == index) {
            Some(place) => _ = picked.remove(place),
            None => picked.push(index),
        }
        *message = None;
    };
    let title = Phrase::user_name(
        if has_namesake { &item.file.name } else { &item.title },
        TITLE_CHARACTERS,
    );
    let title = match place_in_pack {
        Some(place) => phrase!("share-picked", place = place + 1, title = title),
        None => title,
    };
    let node = Node {
        width: px(ITEM_WIDTH),
        padding: UiRect::vertical(px(6)),
        border_radius: BorderRadius::all(px(14)),
        ..column(4.0)
    };
    grid.spawn(blank_button(Name::new(format!("share-{index}")), node, toggle))
        .with_children(|button| spawn_item_picture(button, item, PICTURE_WIDTH))
        .with_child(text(title))
        .insert_if(SelectedOption, || place_in_pack.is_some());
}

fn show_next_page(_: On<Activate>, mut dialog: ResMut<ShareDialog>) {
    dialog.list.page = (dialog.list.page + 1) % dialog.items.len().div_ceil(ITEMS_PER_PAGE);
}

fn export_pack(
    mut dialog: ResMut<ShareDialog>,
    name: Single<&EditableText, With<PackNameField>>,
    author: Single<&EditableText, With<PackAuthorField>>,
    profile: Res<Profile>,
) {
    let [name, author] = [*name, *author].map(|field| field.value().to_string().trim().to_owned());
    let items = Vec::from_iter(dialog.list.picked.iter().map(|&index| dialog.items[index].clone()));
    if name.is_empty() || items.is_empty() {
        dialog.list.message = Some(ShareMessage::NeedsNameAndLevel);
        return;
    }
    let author = Some(author).filter(|author| !author.is_empty());
    let pack = Collection { path: PathBuf::from(&name), name, author, items };
    dialog.list.message = Some(match pack.export(&profile.folders.pack_exports()) {
        Ok(path) => {
            print_to_terminal(&format!("Exported {}", printable_path(&path)));
            ShareMessage::Exported(path)
        }
        Err(error) => ShareMessage::ExportFailed(error),
    });
}
