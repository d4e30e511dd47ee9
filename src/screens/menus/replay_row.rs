//! One recording in the list: what it is, and the buttons to watch and keep it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use bevy::{input_focus::AutoFocus, prelude::*};

use crate::{
    game::Replay,
    locale::{Phrase, phrase},
    rules::Outcome,
    screens::{
        navigation::Navigator,
        toasts::Toasts,
        widgets::{Activate, ButtonWords, small_button, tile},
    },
    storage::{
        FileError, read,
        user::{Library, Profile, Shelf},
    },
    text::shortened,
    view::theme::{self, label, row},
};

/// The recording whose row gets the focus back.
#[derive(Resource, Default)]
pub(super) struct Watched(pub Option<PathBuf>);

pub(super) fn spawn_row(
    list: &mut ChildSpawnerCommands,
    path: PathBuf,
    written: SystemTime,
    shelf: Shelf,
    library: &Library,
    has_focus: bool,
) {
    let replay = read::replay(&path).map(Arc::new);
    let time = jiff::Timestamp::try_from(written).unwrap_or_default();
    let date = time.to_zoned(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string();
    let [title, result, score, length] = match &replay {
        Ok(replay) => columns(replay),
        Err(_) => [phrase!("replay-unreadable"), default(), default(), default()],
    };
    let is_won = replay.as_ref().is_ok_and(|replay| replay.outcome() == Some(Outcome::Won));
    let cell = |words, width: f32, colour| {
        (Node { width: px(width), ..default() }, label(words, 23.0, colour))
    };
    let frame = Node {
        height: px(58),
        flex_grow: 1.0,
        padding: UiRect::horizontal(px(22)),
        border_radius: BorderRadius::all(px(16)),
        justify_content: JustifyContent::Start,
        ..row(0.0)
    };
    let keep = replay.clone().ok().filter(|_| shelf != Shelf::Best);
    let own = path.clone();
    let watch = move |_: On<Activate>,
                      mut navigator: Navigator,
                      mut watched: ResMut<Watched>,
                      mut toasts: ResMut<Toasts>| {
        match &replay {
            Ok(replay) => {
                watched.0 = Some(own.clone());
                navigator.watch(replay.clone());
            }
            Err(error) => toasts.add(Phrase::verbatim(error)),
        }
    };
    let mut line = list.spawn(row(10.0));
    let tile = (
        tile(title.name(), frame, watch),
        children![
            cell(title, 350.0, theme::CREAM),
            cell(result, 150.0, if is_won { theme::MINT } else { theme::MUTED }),
            cell(score, 140.0, theme::GOLD),
            cell(length, 100.0, theme::MUTED),
            cell(Phrase::Verbatim(date), 200.0, theme::MUTED),
        ],
    );
    line.with_children(|line| _ = line.spawn(tile).insert_if(AutoFocus, || has_focus));
    if let Some(replay) = keep {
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
        let slot = Node { min_width: px(124), flex_direction: FlexDirection::Column, ..default() };
        line.with_child((slot, children![small_button(words, toggle)]));
    }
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
    let title = Phrase::Verbatim(shortened(&replay.header.title, 28));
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
