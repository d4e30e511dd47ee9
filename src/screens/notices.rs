//! What befell the player's files, told in the window and on the terminal.

use std::io::Write;

use bevy::prelude::*;
use zuma_tools::storage::{
    shown,
    user::{Notice, Profile},
};

use crate::{
    app::AppSystems,
    locale::{Locale, Phrase, phrase},
    ui::toasts::Toasts,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, tell.in_set(AppSystems::Act));
}

fn words(notice: Notice) -> Phrase {
    match notice {
        Notice::LeftAlone(error) => phrase!("file-left-alone", cause = error.to_string()),
        Notice::NotSaved(error) => phrase!("file-not-saved", cause = error.to_string()),
        Notice::NotRecorded(error) => phrase!("file-not-recorded", cause = error.to_string()),
        Notice::Rewritten(path) => phrase!("file-rewritten", path = shown(&path)),
        Notice::MovedAside { from, to } => {
            phrase!("file-moved-aside", from = shown(&from), to = shown(&to))
        }
        Notice::Banked(score) => phrase!("endless-banked", score = score),
    }
}

fn tell(profile: Res<Profile>, mut toasts: ResMut<Toasts>) {
    for phrase in profile.take_notices().into_iter().map(words) {
        tell_in_english(&phrase);
        toasts.add(phrase);
    }
}

/// Those that no window was there for.
pub(crate) fn tell_the_rest(profile: &Profile) {
    profile.take_notices().into_iter().for_each(|it| tell_in_english(&words(it)));
}

/// The terminal's language is the command line's.
pub(crate) fn tell_in_english(phrase: &Phrase) {
    tell_terminal(&Locale::default().text(phrase));
}

/// For what the player may want to read again, or copy a path from.
pub(crate) fn tell_terminal(message: &str) {
    // A game that was started without a terminal has nowhere to say it.
    _ = writeln!(std::io::stderr(), "{message}");
}
