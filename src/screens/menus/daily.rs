//! The Daily menu: a preview of today's Challenge, and the best scores of the last days played.
//!
//! A Challenge is three minutes on one track, played for score. The Daily is the one that everyone
//! gets on the same date.

use bevy::prelude::*;
use jiff::civil::Date;
use zuma_core::game::{GameMode, Progress};
use zuma_tools::storage::user::Profile;

use super::{
    bake_ahead::BakeAhead,
    common::{go_back, preview},
    new_game::starts_game,
};
use crate::{
    campaign,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{BackButton, PrimaryButton, button, spawn_panel},
    },
    view::ui_style::{self, column, label, row},
};

/// How many days the table of best scores lists.
const DAYS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Daily), spawn_daily_menu);
}

fn spawn_daily_menu(mut commands: Commands, profile: Res<Profile>) {
    let today = campaign::todays_daily();
    let Some(level) = campaign::level_of(today) else { return };
    spawn_panel(&mut commands, Menu::Daily, Phrase::level_text(&level.name), |panel| {
        panel.spawn(label(phrase!("daily-aim"), 23.0, ui_style::CREAM));
        let (halves, days) = (
            Node { align_items: AlignItems::Start, ..row(36.0) },
            recent_bests(&profile.progress()),
        );
        let table = Node { width: px(300), align_items: AlignItems::Stretch, ..column(8.0) };
        let mut halves = panel.spawn((halves, children![preview(level, 720.0)]));
        if !days.is_empty() {
            halves.with_children(|halves| {
                halves.spawn(table).with_children(|table| spawn_days(table, today, days));
            });
        }
        panel.spawn(label(phrase!("daily-proof"), 20.0, ui_style::MUTED));
        panel.spawn((
            row(12.0),
            children![
                (
                    button(phrase!("daily-play"), starts_game(today)),
                    BakeAhead::BuiltIn(today),
                    PrimaryButton
                ),
                (button(phrase!("back"), go_back), BackButton),
            ],
        ));
    });
}

/// The last days that were played, the newest first, each with its best score.
fn recent_bests(progress: &Progress) -> Vec<(Date, u32)> {
    // The map's keys sort Dailies by date.
    let played = progress.current_records.scores.iter().rev().filter_map(|(key, scores)| match key
        .known(
    )? {
        GameMode::Daily(date) => Some((date, *scores.first()?)),
        _ => None,
    });
    played.take(DAYS).collect()
}

fn spawn_days(table: &mut ChildSpawnerCommands, today: GameMode, days: Vec<(Date, u32)>) {
    table.spawn(label(phrase!("daily-bests"), 18.0, ui_style::GOLD));
    for (date, score) in days {
        let (day, colour) = match GameMode::Daily(date) == today {
            true => (phrase!("daily-today"), ui_style::CREAM),
            false => (Phrase::verbatim(date), ui_style::MUTED),
        };
        table.spawn((
            Node { justify_content: JustifyContent::SpaceBetween, ..row(0.0) },
            children![label(day, 24.0, colour), label(Phrase::number(score), 24.0, colour)],
        ));
    }
}
