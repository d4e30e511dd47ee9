//! One row of the Replays menu: a recording's summary, and the buttons to watch, keep, rename and
//! delete it.
//!
//! To keep a recording is to put it in the Kept folder, which unlike the Recent one is never
//! pruned.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::{input_focus::AutoFocus, math::CompassOctant, prelude::*, text::EditableText};
use zuma_tools::storage::{
    FileError,
    user::{Profile, ReplayFolder, ReplayLibrary},
};

use super::{
    browser::ReplayBrowser,
    listed_replay::{ListedReplay, ReplaySummary},
};
use crate::{
    locale::{Phrase, phrase},
    screens::menus::common::preview_frame,
    ui::{
        navigation::Navigator,
        toasts::Toasts,
        widgets::{
            Activate, ButtonLabels, PrimaryButton, blank_button, set_focus_order, small_button,
            text_field,
        },
    },
    view::ui_style::{self, label, row},
};

pub(super) const HEIGHT: f32 = 72.0;
const THUMBNAIL_WIDTH: f32 = 104.0;
const LONGEST_TITLE: usize = 32;

/// The recording whose row gets the focus back.
#[derive(Resource, Default)]
pub(super) struct LastWatchedReplay(pub Option<PathBuf>);

pub(super) fn spawn_row(
    list: &mut ChildSpawnerCommands,
    (path, modified): (PathBuf, SystemTime),
    browser: &ReplayBrowser,
    library: &ReplayLibrary,
    has_focus: bool,
) {
    let replay = ListedReplay::read(&path);
    list.spawn(Node { height: px(HEIGHT), ..row(10.0) }).with_children(|line| {
        if browser.renaming.as_ref() == Some(&path) {
            return spawn_rename_form(line, path);
        }
        spawn_summary(line, path.clone(), modified, replay.clone())
            .insert_if(AutoFocus, || has_focus);
        let slot =
            || Node { min_width: px(124), flex_direction: FlexDirection::Column, ..default() };
        if replay.is_ok() && browser.shelf != ReplayFolder::Best {
            line.spawn((slot(), children![keep_button(path.clone(), library)]));
            if browser.shelf == ReplayFolder::Kept {
                let row_path = path.clone();
                let rename = move |_: On<Activate>, mut browser: ResMut<ReplayBrowser>| {
                    browser.renaming = Some(row_path.clone());
                };
                line.spawn(small_button(phrase!("rename"), rename));
            }
        }
        line.spawn((slot(), children![delete_button(path)]));
    });
}

/// Spawns the wide button that plays the recording, or that says why its file cannot be read.
fn spawn_summary<'a>(
    line: &'a mut ChildSpawnerCommands,
    path: PathBuf,
    modified: SystemTime,
    replay: Result<ListedReplay, FileError>,
) -> EntityCommands<'a> {
    let time = jiff::Timestamp::try_from(modified).unwrap_or_default();
    let date = time.to_zoned(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
    let readable = replay.clone().ok();
    let unreadable = || ReplaySummary { title: phrase!("replay-unreadable"), ..default() };
    let ReplaySummary { number, title, result, is_won, score, length } =
        readable.as_ref().map_or_else(unreadable, ListedReplay::summary);
    let cell = |words, width: f32, colour| {
        (Node { width: px(width), ..default() }, label(words, 23.0, colour))
    };
    let frame = Node {
        height: percent(100),
        flex_grow: 1.0,
        padding: UiRect::horizontal(px(6)),
        border_radius: BorderRadius::all(px(14)),
        justify_content: JustifyContent::Start,
        ..row(14.0)
    };
    let watch = move |_: On<Activate>,
                      mut navigator: Navigator,
                      mut watched: ResMut<LastWatchedReplay>,
                      mut toasts: ResMut<Toasts>| {
        match &replay {
            Ok(replay) => {
                watched.0 = Some(path.clone());
                replay.watch(&mut navigator);
            }
            Err(error) => toasts.add(error.into()),
        }
    };
    let mut summary = line.spawn(blank_button(title.name(), frame, watch));
    summary.with_children(|summary| {
        match &readable {
            Some(replay) => replay.spawn_thumbnail(summary, THUMBNAIL_WIDTH),
            None => _ = summary.spawn(preview_frame(THUMBNAIL_WIDTH)),
        }
        summary.spawn(cell(number, 50.0, ui_style::GOLD));
        summary.spawn(cell(title, 316.0, ui_style::CREAM));
        summary.spawn(cell(result, 154.0, if is_won { ui_style::MINT } else { ui_style::MUTED }));
        summary.spawn(cell(score, 100.0, ui_style::GOLD));
        summary.spawn(cell(length, 64.0, ui_style::MUTED));
        summary.spawn(cell(Phrase::Verbatim(date), 184.0, ui_style::MUTED));
    });
    summary
}

fn keep_button(path: PathBuf, library: &ReplayLibrary) -> impl Bundle + use<> {
    let words = keep_label(library, &path);
    let toggle = move |press: On<Activate>,
                       profile: Res<Profile>,
                       mut words: ButtonLabels,
                       mut toasts: ResMut<Toasts>| {
        if let Err(error) = toggle_kept(&profile.library, &path) {
            toasts.add(error.into());
        }
        words.set(press.entity, keep_label(&profile.library, &path));
    };
    small_button(words, toggle)
}

/// The Delete button, which takes a second press.
fn delete_button(path: PathBuf) -> impl Bundle {
    let delete = move |press: On<Activate>,
                       (profile, mut browser): (Res<Profile>, ResMut<ReplayBrowser>),
                       mut words: ButtonLabels,
                       mut toasts: ResMut<Toasts>,
                       mut has_asked: Local<bool>| {
        if !std::mem::replace(&mut *has_asked, true) {
            return words.set(press.entity, phrase!("delete-really"));
        }
        match profile.library.delete(&path) {
            Ok(()) => browser.set_changed(),
            Err(error) => toasts.add(error.into()),
        }
    };
    small_button(phrase!("delete"), delete)
}

fn spawn_rename_form(line: &mut ChildSpawnerCommands, path: PathBuf) {
    line.spawn(label(phrase!("rename-to"), 23.0, ui_style::MUTED));
    let field = line.spawn_empty().id();
    let save = move |_: On<Activate>,
                     fields: Query<&EditableText>,
                     (profile, mut browser): (Res<Profile>, ResMut<ReplayBrowser>),
                     mut toasts: ResMut<Toasts>| {
        let typed = fields.get(field).map(|field| field.value().to_string()).unwrap_or_default();
        if !typed.trim().is_empty()
            && let Err(error) = profile.library.rename(&path, typed.trim())
        {
            toasts.add(error.into());
        }
        browser.renaming = None;
    };
    let save = line.spawn((small_button(phrase!("rename-save"), save), PrimaryButton)).id();
    let cancel = |_: On<Activate>, mut browser: ResMut<ReplayBrowser>| browser.renaming = None;
    line.spawn(small_button(phrase!("cancel"), cancel));
    line.commands()
        .entity(field)
        .insert((text_field(Name::new("new-name"), "", 480.0, LONGEST_TITLE), AutoFocus));
    // Enter moves the focus down from a text field, so make that lead to Save.
    set_focus_order(&mut line.commands(), vec![field, save], CompassOctant::South);
}

fn keep_label(library: &ReplayLibrary, path: &Path) -> Phrase {
    if library.is_kept(path) { phrase!("unkeep") } else { phrase!("keep") }
}

fn toggle_kept(library: &ReplayLibrary, path: &Path) -> Result<(), FileError> {
    match library.is_kept(path) {
        true => library.unkeep(path),
        false => library.keep(path).map(drop),
    }
}
