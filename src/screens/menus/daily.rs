//! Today's Challenge, and the last few days' scores.

use bevy::prelude::*;
use jiff::civil::Date;
use zuma_core::game::Progress;
use zuma_tools::storage::user::Profile;

use super::parts::{go_back, preview, starts};
use crate::{
    campaign::Entry,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{BackButton, Prominent, button, spawn_panel},
    },
    view::theme::{self, column, label, row},
};

const DAYS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Daily), spawn);
}

fn spawn(mut commands: Commands, profile: Res<Profile>) {
    let today = Entry::today();
    let Some(level) = today.level() else { return };
    spawn_panel(&mut commands, Menu::Daily, Phrase::authored(&level.name), |panel| {
        panel.spawn(label(phrase!("daily-aim"), 23.0, theme::CREAM));
        let (halves, days) =
            (Node { align_items: AlignItems::Start, ..row(36.0) }, days(&profile.progress()));
        let table = Node { width: px(300), align_items: AlignItems::Stretch, ..column(8.0) };
        let mut halves = panel.spawn((halves, children![preview(level, 720.0)]));
        if !days.is_empty() {
            halves.with_children(|it| {
                _ = it.spawn(table).with_children(|it| spawn_days(it, today, days))
            });
        }
        panel.spawn(label(phrase!("daily-proof"), 20.0, theme::MUTED));
        panel.spawn((
            row(12.0),
            children![
                (button(phrase!("daily-play"), starts(today)), Prominent),
                (button(phrase!("back"), go_back), BackButton),
            ],
        ));
    });
}

/// The last days that were played, each with its best score.
fn days(progress: &Progress) -> Vec<(Date, u32)> {
    // Dates sort as their keys do.
    let played =
        progress.new.scores.iter().rev().filter_map(|(key, scores)| match Entry::of_key(key)? {
            Entry::Daily(date) => Some((date, *scores.first()?)),
            _ => None,
        });
    played.take(DAYS).collect()
}

fn spawn_days(table: &mut ChildSpawnerCommands, today: Entry, days: Vec<(Date, u32)>) {
    table.spawn(label(phrase!("daily-bests"), 18.0, theme::GOLD));
    for (date, score) in days {
        let (day, colour) = match Entry::Daily(date) == today {
            true => (phrase!("daily-today"), theme::CREAM),
            false => (Phrase::verbatim(date), theme::MUTED),
        };
        table.spawn((
            Node { justify_content: JustifyContent::SpaceBetween, ..row(0.0) },
            children![label(day, 24.0, colour), label(Phrase::number(score), 24.0, colour)],
        ));
    }
}
