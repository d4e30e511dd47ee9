//! Buttons, headers and previews that several menus share.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::{Contest, GameHeader, GameMode, Order, Progress},
    level::{Level, Medal},
};

use crate::{
    app::canvas::SCREEN_SIZE,
    campaign,
    locale::{Phrase, phrase},
    screens::play::Session,
    ui::{
        navigation::{Activity, Menu, Navigator},
        widgets::{
            Activate, BackButton, async_image, button, creature, icon, medal, medal_or_shade,
            small_button, ui_picture,
        },
    },
    view::{
        AsyncPicture,
        art::{balls, icons::Icon, outline_style::OutlineStyle, rig::Rig},
        ui_style::{self, column, label, pill, rounded_panel, row},
    },
};

pub(super) fn go_back(_: On<Activate>, mut navigator: Navigator) {
    navigator.back();
}

/// Closes a menu about one replay, which the results, the viewer and the Daily's table all open.
pub(super) fn go_back_to_game_or_table(
    _: On<Activate>,
    activity: Res<State<Activity>>,
    mut navigator: Navigator,
) {
    navigator.open(match activity.get() {
        Activity::Play => Menu::Results,
        Activity::Title => Menu::DailyTable,
        Activity::Watch | Activity::Edit | Activity::Match => Menu::None,
    });
}

/// An observer for a button that undoes some shots and returns to the game.
pub(crate) fn undoes_shots(shots: usize) -> impl Fn(On<Activate>, ResMut<Session>, Navigator) {
    move |_, mut session, mut navigator| {
        (0..shots).for_each(|_| session.order(Order::Undo));
        navigator.open(Menu::None);
    }
}

/// A column of buttons, all as wide as the widest.
pub(crate) fn button_column() -> Node {
    Node { min_width: px(340), align_items: AlignItems::Stretch, ..column(12.0) }
}

/// The button that leaves a game: for the editor if `has_editor`, and else for the menu that lists
/// games of the mode in `header`, the game's description.
pub(super) fn leave_button(header: &GameHeader, has_editor: bool) -> impl Bundle + use<> {
    let (words, menu) = match header.mode() {
        _ if has_editor => (phrase!("editor-return"), Menu::None),
        Some(GameMode::Custom(_) | GameMode::CustomPuzzle { .. }) => {
            (phrase!("my-levels"), Menu::MyLevels)
        }
        Some(GameMode::Level(_) | GameMode::Hard(_) | GameMode::Challenge(_)) => {
            (phrase!("level-map"), Menu::Map)
        }
        Some(GameMode::Puzzle(_)) => (phrase!("all-puzzles"), Menu::Puzzles),
        Some(GameMode::Endless(_)) => (phrase!("all-tracks"), Menu::Endless),
        Some(GameMode::Marathon { .. }) => (phrase!("marathons"), Menu::Marathons),
        Some(GameMode::Daily(_)) => (phrase!("daily-calendar"), Menu::Daily),
        Some(GameMode::Expedition { .. }) | None => (phrase!("main-menu"), Menu::Main),
    };
    button(
        words,
        move |_: On<Activate>, mut navigator: Navigator| {
            if has_editor { navigator.return_to_editor() } else { navigator.leave_to(menu) }
        },
    )
}

/// The top row of a full-screen menu: a Back button on the left, then `middle` and `right`.
pub(crate) fn menu_header(middle: impl Bundle, right: impl Bundle) -> impl Bundle {
    let side =
        |justify_content| Node { flex_basis: px(0), flex_grow: 1.0, justify_content, ..row(6.0) };
    (
        Node { width: px(1480), ..row(0.0) },
        children![
            (
                side(JustifyContent::Start),
                children![(small_button(phrase!("back"), go_back), BackButton)]
            ),
            middle,
            (side(JustifyContent::End), children![right]),
        ],
    )
}

/// A plate with the stars earned in these games, out of all that they offer.
pub(super) fn star_counter(games: &[GameMode], progress: &Progress) -> impl Bundle + use<> {
    let earned: u32 = games.iter().map(|&mode| u32::from(progress.stars(mode))).sum();
    let count = phrase!("stars-earned", earned = earned, all = 3 * games.len());
    (
        rounded_panel(pill()),
        children![icon(Icon::Star, OutlineStyle::GOLD, 28.0), label(count, 26.0, ui_style::CREAM)],
    )
}

/// A plate with how many of these games have each medal as their best.
pub(super) fn medal_counter(games: &[GameMode], progress: &Progress) -> impl Bundle + use<> {
    let counts = Medal::ALL.map(|which| {
        let count = games.iter().filter(|&&mode| progress.medal(mode) == Some(which)).count();
        let count = label(Phrase::verbatim(count), 26.0, ui_style::CREAM);
        (row(2.0), children![medal(which, 40.0), count])
    });
    (rounded_panel(pill()), Children::spawn(SpawnIter(counts.into_iter())))
}

/// Spawns a mode's three medals over the scores that earn them. Those not yet earned are in shade.
pub(super) fn spawn_medal_scores(
    parent: &mut ChildSpawnerCommands,
    mode: GameMode,
    progress: &Progress,
    medal_size: f32,
) {
    let Some(scores) = campaign::medal_scores(mode) else { return };
    parent.spawn(row(14.0)).with_children(|medals| {
        for which in Medal::ALL {
            let is_earned = progress.medal(mode) >= Some(which);
            let ink = if is_earned { ui_style::GOLD } else { ui_style::CREAM };
            let score = label(Phrase::number(scores.needed_for(which)), 20.0, ink);
            medals.spawn((
                column(0.0),
                children![medal_or_shade(which, is_earned, medal_size), score],
            ));
        }
    });
}

/// Spawns the labels of a mode's best score, and of those that cannot be compared with it: the best
/// on an earlier version of its level, and the best under the old scoring.
pub(super) fn spawn_best_scores(
    parent: &mut ChildSpawnerCommands,
    mode: GameMode,
    progress: &Progress,
) {
    if let Some(score) = progress.current_records.best(mode) {
        parent.spawn(label(phrase!("best", score = score), 25.0, ui_style::GOLD));
    }
    if let Some(score) = progress.v2_records.best(mode) {
        parent.spawn(label(phrase!("best-earlier-level", score = score), 19.0, ui_style::MUTED));
    }
    if let Some(score) = progress.v1_records.best(mode) {
        parent.spawn(label(phrase!("best-old", score = score), 19.0, ui_style::MUTED));
    }
}

/// The dark frame of a [`preview`], for other pictures of the same size.
pub(super) fn preview_frame(width: f32) -> impl Bundle {
    (preview_node(width), BackgroundColor(Color::BLACK.with_alpha(0.6)))
}

/// The node of a [`preview`], which has the screen's shape.
pub(super) fn preview_node(width: f32) -> Node {
    Node {
        width: px(width),
        height: px(width * SCREEN_SIZE.y / SCREEN_SIZE.x),
        border_radius: BorderRadius::all(px(8)),
        flex_shrink: 0.0,
        ..row(0.0)
    }
}

/// A small picture of a level, with its chain on the track.
pub(crate) fn preview(level: Arc<Level>, width: f32) -> impl Bundle {
    (preview_node(width), async_image(AsyncPicture::Thumbnail { level, width }))
}

/// A small picture of a turn-based game's starting board, with its balls wrapped into rows that fit
/// `max_size`. A `Contest` holds that board and the shots to fire at it.
pub(super) fn board_preview(contest: Arc<Contest>, ball_width: f32, max_size: Vec2) -> impl Bundle {
    ui_picture(move |scale| balls::ball_rows(&contest.balls, ball_width * scale, max_size * scale))
}

/// The shooter, facing up, `zoom` times as large as in a game.
pub(super) fn scarab(zoom: f32) -> impl Bundle {
    (creature(Rig::Scarab, zoom), UiTransform::from_rotation(Rot2::degrees(-90.0)))
}
