//! Reports what happened to the player's files, such as a failed save, in a toast and on the
//! terminal.

use std::io::Write;

use bevy::prelude::*;
use zuma_tools::storage::{
    printable_path,
    user::{Notice, Profile},
    warnings,
};

use crate::{
    app::AppSystems,
    locale::{Locale, Phrase, phrase},
    ui::toasts::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_notices, show_warnings).in_set(AppSystems::Act));
}

fn describe(notice: Notice) -> Phrase {
    match notice {
        Notice::Unreadable(error) => phrase!("file-left-alone", cause = Phrase::from(error)),
        Notice::NotSaved(error) => phrase!("file-not-saved", cause = Phrase::from(error)),
        Notice::NotRecorded(error) => phrase!("file-not-recorded", cause = Phrase::from(error)),
        Notice::Rewritten(path) => phrase!("file-rewritten", path = printable_path(&path)),
        Notice::MovedAside { from, to } => {
            phrase!("file-moved-aside", from = printable_path(&from), to = printable_path(&to))
        }
        Notice::EndlessScoreCounted(score) => phrase!("endless-banked", score = score),
    }
}

fn show_notices(profile: Res<Profile>, mut toasts: ResMut<Toasts>) {
    for phrase in profile.take_notices().into_iter().map(describe) {
        print_in_english(&phrase);
        toasts.add(phrase);
    }
}

/// Shows the warnings about files that opened in spite of a fault.
fn show_warnings(mut toasts: ResMut<Toasts>) {
    for warning in warnings::take() {
        print_to_terminal(&format!("warning: {warning}"));
        toasts.add(warning.into());
    }
}

/// Prints the notices that arose after the window had closed, or because it never opened.
pub(crate) fn print_remaining(profile: &Profile) {
    profile.take_notices().into_iter().for_each(|notice| print_in_english(&describe(notice)));
}

/// Prints a phrase on the terminal, in English like the rest of the command line's text.
pub(crate) fn print_in_english(phrase: &Phrase) {
    print_to_terminal(&Locale::default().text(phrase));
}

/// Prints a line to standard error, where the player can read it again or copy a path from it.
pub(crate) fn print_to_terminal(message: &str) {
    // Writing fails if the game was started without a terminal, which is harmless.
    _ = writeln!(std::io::stderr(), "{message}");
}
