//! Exporting the work, and any of the player's other levels, as a pack.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, text::EditableText};
use zuma_core::{level::Level, text::shortened};
use zuma_tools::{
    packs::{Collection, Item},
    storage::{
        pack::PackedFile,
        shown,
        user::{Folders, Profile, free_name},
    },
};

use super::{
    Editor, EditorSystems,
    controls::{Panel, Shows, chip_node, glyph, labelled, refill, square_node, words},
};
use crate::{
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        notices::print_to_terminal,
        open_folder::show_folder,
        widgets::{
            Activate, BackButton, PrimaryButton, SelectAllOnFocus, SelectedOption, blank_button,
            button, open_menu, spawn_panel, text_field,
        },
    },
    view::{
        art::svg::svg,
        theme::{self, column, label, row},
    },
};

const PER_PAGE: usize = 12;
const WIDTH: f32 = 900.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Share), spawn)
        .add_systems(Update, fill.in_set(EditorSystems::Show).run_if(in_state(Menu::Share)));
}

#[derive(Resource)]
struct Sharing {
    /// The work, and then the others that can be played.
    items: Vec<Item>,
    choice: Choice,
}

#[derive(Clone, Default, PartialEq)]
struct Choice {
    /// In the order that they were picked, which is the pack's.
    picked: Vec<usize>,
    page: usize,
    result: Option<Phrase>,
}

#[derive(Component)]
struct PackName;

#[derive(Component)]
struct PackAuthor;

/// The work as it is now, saved or not, and the other files of its folder and of My levels.
fn candidates(editor: &Editor, profile: &Profile) -> Vec<Item> {
    let (project, own) = (&editor.project, profile.folders.levels());
    let extension = if project.puzzle().is_some() { "in" } else { "toml" };
    let path = project.path.clone().unwrap_or_else(|| free_name(&own, project.name(), extension));
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut items = vec![Item::of(PackedFile { name, bytes: project.bytes().into() })];
    for folder in path.parent().into_iter().chain([own.as_path()]) {
        for item in Collection::open(folder).into_iter().flat_map(|it| it.items) {
            if items.iter().all(|other| other.file.name != item.file.name) {
                items.push(item);
            }
        }
    }
    items.retain(|item| {
        item.own.is_some() && (item.is_puzzle() || Level::parse(&item.file.bytes).is_ok())
    });
    items
}

fn spawn(mut commands: Commands, editor: Res<Editor>, profile: Res<Profile>) {
    let items = candidates(&editor, &profile);
    let has_flaws = editor.design().is_some_and(|design| !design.flaws.is_empty());
    let choice = match has_flaws {
        true => Choice { result: Some(phrase!("share-flawed")), ..default() },
        false => Choice { picked: Vec::from_iter(0..items.len().min(1)), ..default() },
    };
    commands.insert_resource(Sharing { items, choice });
    let author =
        editor.design().and_then(|design| design.keys.author.as_deref()).unwrap_or_default();
    spawn_panel(&mut commands, Menu::Share, phrase!("share"), |panel| {
        panel.spawn(row(30.0)).with_children(|fields| {
            labelled(fields, phrase!("share-name"), |row| {
                row.spawn((
                    PackName,
                    text_field(Name::new("share-name"), editor.project.name(), 330.0, 28),
                    SelectAllOnFocus,
                ));
            });
            labelled(fields, phrase!("key-author"), |row| {
                row.spawn((PackAuthor, text_field(Name::new("share-author"), author, 300.0, 28)));
            });
        });
        panel.spawn((Node { width: px(WIDTH), ..column(10.0) }, Shows::<Choice>::default()));
        panel.spawn((
            row(14.0),
            children![
                (button(phrase!("share-export"), export), PrimaryButton),
                button(phrase!("export-open-folder"), show_folder(Folders::shared)),
                (button(phrase!("back"), open_menu(Menu::None)), BackButton)
            ],
        ));
    });
}

fn fill(mut commands: Commands, panel: Panel<Choice>, sharing: Res<Sharing>) {
    let Sharing { items, choice } = &*sharing;
    refill(&mut commands, panel, choice.clone(), |panel| {
        panel.spawn(row(12.0)).with_children(|line| {
            line.spawn(label(
                phrase!("share-pick", count = choice.picked.len()),
                21.0,
                theme::MUTED,
            ));
            let pages = items.len().div_ceil(PER_PAGE);
            let turn = move |_: On<Activate>, mut sharing: ResMut<Sharing>| {
                sharing.choice.page = (sharing.choice.page + 1) % pages
            };
            if pages > 1 {
                line.spawn((
                    blank_button(Name::new("page-on"), square_node(), turn),
                    children![glyph(svg!("editor/play"))],
                ));
            }
        });
        panel
            .spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), width: px(WIDTH), ..row(6.0) })
            .with_children(|grid| {
                for (index, item) in
                    items.iter().enumerate().skip(choice.page * PER_PAGE).take(PER_PAGE)
                {
                    let toggle = move |_: On<Activate>, mut sharing: ResMut<Sharing>| {
                        let Choice { picked, result, .. } = &mut sharing.choice;
                        if picked.extract_if(.., |it| *it == index).count() == 0 {
                            picked.push(index);
                        }
                        *result = None;
                    };
                    let place = choice.picked.iter().position(|&it| it == index);
                    let title = place.map(|place| format!("{}. ", place + 1)).unwrap_or_default()
                        + &shortened(&item.title, 22);
                    let node = Node { width: px(292), ..chip_node() };
                    grid.spawn((
                        blank_button(Name::new(format!("share-{index}")), node, toggle),
                        children![words(Phrase::Verbatim(title))],
                    ))
                    .insert_if(SelectedOption, || place.is_some());
                }
            });
        if let Some(result) = choice.result.clone() {
            let wrapping = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            panel.spawn((result.name(), label(result, 22.0, theme::GOLD))).insert(wrapping);
        }
    });
}

fn export(
    _: On<Activate>,
    mut sharing: ResMut<Sharing>,
    name: Single<&EditableText, With<PackName>>,
    author: Single<&EditableText, With<PackAuthor>>,
    profile: Res<Profile>,
) {
    let [name, author] = [*name, *author].map(|field| field.value().to_string().trim().to_owned());
    let items: Vec<_> =
        sharing.choice.picked.iter().map(|&index| sharing.items[index].clone()).collect();
    let pack = Collection {
        path: PathBuf::from(&name),
        name,
        author: Some(author).filter(|it| !it.is_empty()),
        items,
    };
    sharing.choice.result = Some(match pack.items.is_empty() || pack.name.is_empty() {
        true => phrase!("share-nothing"),
        false => pack
            .export(&profile.folders.shared())
            .map_or_else(Phrase::verbatim, |path| exported(&path)),
    });
}

fn exported(path: &Path) -> Phrase {
    print_to_terminal(&format!("Exported {}", shown(path)));
    phrase!("share-done", path = shown(path))
}
