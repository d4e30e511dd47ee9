//! One recording in the list: what it is, and the buttons to watch, keep, rename and delete it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use bevy::{input_focus::AutoFocus, math::CompassOctant, prelude::*, text::EditableText};
use zuma_core::{
    game::{Replay, Setup},
    rules::Outcome,
};
use zuma_tools::storage::{
    FileError, read,
    user::{Library, Profile, Shelf},
};

use super::Browsing;
use crate::{
    campaign::Entry,
    locale::{Phrase, phrase},
    screens::menus::parts::{board_preview, preview, preview_frame},
    ui::{
        navigation::Navigator,
        toasts::Toasts,
        widgets::{Activate, ButtonWords, Prominent, route_focus, small_button, text_field, tile},
    },
    view::theme::{self, label, row},
};

pub(super) const HEIGHT: f32 = 72.0;
const THUMBNAIL: f32 = 104.0;
const LONGEST_TITLE: usize = 32;

/// The recording whose row gets the focus back.
#[derive(Resource, Default)]
pub(super) struct Watched(pub Option<PathBuf>);

pub(super) fn spawn_row(
    list: &mut ChildSpawnerCommands,
    (path, written): (PathBuf, SystemTime),
    browsing: &Browsing,
    library: &Library,
    has_focus: bool,
) {
    let replay = read::replay(&path).map(Arc::new);
    list.spawn(Node { height: px(HEIGHT), ..row(10.0) }).with_children(|line| {
        if let Ok(replay) = &replay
            && browsing.renaming.as_ref() == Some(&path)
        {
            return spawn_renaming(line, path, replay.clone());
        }
        spawn_summary(line, path.clone(), written, replay.clone())
            .insert_if(AutoFocus, || has_focus);
        let slot =
            || Node { min_width: px(124), flex_direction: FlexDirection::Column, ..default() };
        if let Some(replay) = replay.ok().filter(|_| browsing.shelf != Shelf::Best) {
            line.spawn((slot(), children![keep_button(path.clone(), replay, library)]));
            if browsing.shelf == Shelf::Kept {
                let own = path.clone();
                let rename = move |_: On<Activate>, mut browsing: ResMut<Browsing>| {
                    browsing.renaming = Some(own.clone());
                };
                line.spawn(small_button(phrase!("rename"), rename));
            }
        }
        line.spawn((slot(), children![delete_button(path)]));
    });
}

fn spawn_summary<'a>(
    line: &'a mut ChildSpawnerCommands,
    path: PathBuf,
    written: SystemTime,
    replay: Result<Arc<Replay>, FileError>,
) -> EntityCommands<'a> {
    let time = jiff::Timestamp::try_from(written).unwrap_or_default();
    let date = time.to_zoned(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
    let known = replay.clone().ok();
    let unreadable = || [phrase!("replay-unreadable"), default(), default(), default()];
    let [title, result, score, length] = known.as_deref().map_or_else(unreadable, columns);
    let number = known.as_ref().and_then(|it| Entry::of(&it.header)).map(Entry::number);
    let is_won = known.as_ref().is_some_and(|replay| replay.outcome() == Some(Outcome::Won));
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
                      mut watched: ResMut<Watched>,
                      mut toasts: ResMut<Toasts>| {
        match &replay {
            Ok(replay) => {
                watched.0 = Some(path.clone());
                navigator.watch(replay.clone());
            }
            Err(error) => toasts.add(Phrase::verbatim(error)),
        }
    };
    let mut summary = line.spawn(tile(title.name(), frame, watch));
    summary.with_children(|summary| {
        match known.as_ref().map(|replay| &replay.header.game) {
            Some(Setup::Arcade { level, .. }) => summary.spawn(preview(level.clone(), THUMBNAIL)),
            Some(Setup::Turns { contest, .. }) => summary.spawn((
                preview_frame(THUMBNAIL),
                children![board_preview(contest.clone(), 16.0, vec2(THUMBNAIL - 6.0, 50.0))],
            )),
            None => summary.spawn(preview_frame(THUMBNAIL)),
        };
        summary.spawn(cell(Phrase::Verbatim(number.unwrap_or_default()), 50.0, theme::GOLD));
        summary.spawn(cell(title, 316.0, theme::CREAM));
        summary.spawn(cell(result, 154.0, if is_won { theme::MINT } else { theme::MUTED }));
        summary.spawn(cell(score, 100.0, theme::GOLD));
        summary.spawn(cell(length, 64.0, theme::MUTED));
        summary.spawn(cell(Phrase::Verbatim(date), 184.0, theme::MUTED));
    });
    summary
}

fn keep_button(path: PathBuf, replay: Arc<Replay>, library: &Library) -> impl Bundle + use<> {
    let words = keep_words(library, &path);
    let toggle = move |press: On<Activate>,
                       profile: Res<Profile>,
                       mut words: ButtonWords,
                       mut toasts: ResMut<Toasts>| {
        if let Err(error) = toggle_kept(&profile.library, &path, &replay) {
            toasts.add(Phrase::verbatim(error));
        }
        words.set(press.entity, keep_words(&profile.library, &path));
    };
    small_button(words, toggle)
}

/// It takes a second press.
fn delete_button(path: PathBuf) -> impl Bundle {
    let delete = move |press: On<Activate>,
                       (profile, mut browsing): (Res<Profile>, ResMut<Browsing>),
                       mut words: ButtonWords,
                       mut toasts: ResMut<Toasts>,
                       mut has_asked: Local<bool>| {
        if !std::mem::replace(&mut *has_asked, true) {
            return words.set(press.entity, phrase!("delete-really"));
        }
        match profile.library.delete(&path) {
            Ok(()) => browsing.set_changed(),
            Err(error) => toasts.add(Phrase::verbatim(error)),
        }
    };
    small_button(phrase!("delete"), delete)
}

fn spawn_renaming(line: &mut ChildSpawnerCommands, path: PathBuf, replay: Arc<Replay>) {
    line.spawn(label(phrase!("rename-to"), 23.0, theme::MUTED));
    let field = line.spawn_empty().id();
    let save = move |_: On<Activate>,
                     fields: Query<&EditableText>,
                     (profile, mut browsing): (Res<Profile>, ResMut<Browsing>),
                     mut toasts: ResMut<Toasts>| {
        let typed = fields.get(field).map(|it| it.value().to_string()).unwrap_or_default();
        if !typed.trim().is_empty()
            && let Err(error) = profile.library.rename(&path, &replay, typed.trim())
        {
            toasts.add(Phrase::verbatim(error));
        }
        browsing.renaming = None;
    };
    let save = line.spawn((small_button(phrase!("rename-save"), save), Prominent)).id();
    let cancel = |_: On<Activate>, mut browsing: ResMut<Browsing>| browsing.renaming = None;
    line.spawn(small_button(phrase!("cancel"), cancel));
    line.commands()
        .entity(field)
        .insert((text_field(Name::new("new-name"), "", 480.0, LONGEST_TITLE), AutoFocus));
    // Enter leaves a field downwards.
    route_focus(&mut line.commands(), vec![field, save], CompassOctant::South);
}

/// A replay's title, result, score and length.
fn columns(replay: &Replay) -> [Phrase; 4] {
    let result = match replay.outcome() {
        Some(Outcome::Won) => phrase!("replay-won"),
        Some(Outcome::Lost) => phrase!("replay-lost"),
        None if replay.can_go_on() => phrase!("replay-unfinished"),
        None => phrase!("replay-out-of-shots"),
    };
    let score = match replay.header.game.is_arcade() {
        true => Phrase::number(replay.score()),
        false => phrase!("shots", shots = replay.score()),
    };
    let title = Phrase::title(&replay.header.title, 28);
    [title, result, score, Phrase::Verbatim(replay.length().clock())]
}

fn keep_words(library: &Library, path: &Path) -> Phrase {
    if library.is_kept(path) { phrase!("unkeep") } else { phrase!("keep") }
}

fn toggle_kept(library: &Library, path: &Path, replay: &Replay) -> Result<(), FileError> {
    match library.is_kept(path) {
        true => library.release(path),
        false => library.keep(path, replay.to_string().as_bytes()).map(drop),
    }
}
