//! The Daily menu: today's track and medals, the player's streak, and the calendar.
//!
//! A Challenge is three minutes on one track, played for score. The Daily is the one that everyone
//! gets on the same date.

mod calendar;
mod send;
mod table;

use bevy::prelude::*;
use jiff::civil::Date;
use zuma_core::game::{DailyHistory, GameMode, Progress};
use zuma_tools::storage::user::Profile;

pub(super) use self::{send::open_send_dialog, table::opens_table};
use super::{
    bake_ahead::BakeAhead,
    common::{go_back, preview, spawn_best_scores, spawn_medal_scores},
    new_game::starts_game,
};
use crate::{
    campaign,
    locale::{Phrase, phrase},
    ui::{
        navigation::Menu,
        widgets::{BackButton, PrimaryButton, button, carving, spawn_panel},
    },
    view::ui_style::{self, column, label, rounded_panel, row},
};

const PREVIEW_WIDTH: f32 = 560.0;
const MEDAL_SIZE: f32 = 88.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((calendar::plugin, send::plugin, table::plugin))
        .add_systems(OnEnter(Menu::Daily), spawn_daily_menu);
}

fn spawn_daily_menu(mut commands: Commands, profile: Res<Profile>) {
    let (today, progress) = (campaign::today(), profile.progress());
    let (mode, history) = (GameMode::Daily(today), DailyHistory::of(&progress));
    let Some(level) = campaign::level_of(mode) else { return };
    spawn_panel(&mut commands, Menu::Daily, Phrase::level_text(&level.name), |panel| {
        panel.spawn(label(phrase!("daily-aim"), 23.0, ui_style::CREAM));
        let halves = Node { align_items: AlignItems::Stretch, ..row(36.0) };
        panel.spawn(halves).with_children(|halves| {
            let left = Node { justify_content: JustifyContent::SpaceBetween, ..column(8.0) };
            halves.spawn(left).with_children(|left| {
                left.spawn(preview(level, PREVIEW_WIDTH));
                left.spawn(row(32.0)).with_children(|line| spawn_results(line, mode, &progress));
                left.spawn(streak_plate(&history, today));
            });
            calendar::spawn_calendar(halves, &history, today);
        });
        panel.spawn(label(phrase!("daily-proof"), 20.0, ui_style::MUTED));
        panel.spawn((
            row(12.0),
            children![
                (
                    button(phrase!("daily-play"), starts_game(mode)),
                    BakeAhead::BuiltIn(mode),
                    PrimaryButton
                ),
                button(phrase!("table-open"), opens_table(today)),
                (button(phrase!("back"), go_back), BackButton),
            ],
        ));
    });
}

/// Spawns today's three medals, and the player's best score beside them.
fn spawn_results(line: &mut ChildSpawnerCommands, mode: GameMode, progress: &Progress) {
    spawn_medal_scores(line, mode, progress, MEDAL_SIZE);
    if progress.all_records().iter().any(|records| records.best(mode).is_some()) {
        line.spawn(column(2.0)).with_children(|bests| spawn_best_scores(bests, mode, progress));
    }
}

/// The sun on the plate shines once today's Daily has been played.
fn streak_plate(history: &DailyHistory, today: Date) -> impl Bundle + use<> {
    let (days, is_played) = (history.streak(today), history.contains(today));
    let streak = match days {
        0 => phrase!("daily-no-streak"),
        _ => phrase!("daily-streak", days = days),
    };
    let note = match history.longest_streak() {
        _ if days > 0 && !is_played => phrase!("daily-keep-streak"),
        0 => phrase!("daily-first-streak"),
        longest => phrase!("daily-longest-streak", days = longest),
    };
    let color = if is_played { Color::WHITE } else { Color::srgb(0.5, 0.5, 0.56) };
    (
        rounded_panel(Node { width: px(PREVIEW_WIDTH), height: px(80), ..row(14.0) }),
        children![
            (ImageNode { color, ..default() }, carving("art/modes/daily.svg", 0.72)),
            (
                Node { align_items: AlignItems::Start, ..column(0.0) },
                children![
                    (streak.name(), label(streak, 29.0, ui_style::GOLD)),
                    label(note, 20.0, ui_style::MUTED),
                ],
            ),
        ],
    )
}
