//! What several menus have.

use std::sync::Arc;

use bevy::prelude::*;
use zuma_core::{
    game::{Contest, Header, Order, Progress, Setup, Steps},
    level::Level,
    sim::Simulation,
};

use crate::{
    app::canvas::SIZE,
    campaign::Entry,
    locale::phrase,
    screens::play::Session,
    ui::{
        launch::NextGame,
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, artwork, button, icon, painting, small_button},
    },
    view::{
        art::{balls, ground::thumbnail, icons::Icon, ink::Ink, rig::Rig},
        theme::{self, column, label, pill, plate, row},
    },
};

/// By then the chain has rushed in.
const PREVIEW_AT: Steps = Steps::seconds(7);
/// In pixels.
const SMALL_PREVIEW: f32 = 250.0;

pub(super) fn go_back(_: On<Activate>, mut navigator: Navigator) {
    navigator.back();
}

pub(super) fn starts(entry: Entry) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| navigator.launch(NextGame::of_entry(entry))
}

pub(super) fn undoes(shots: usize) -> impl Fn(On<Activate>, ResMut<Session>, Navigator) {
    move |_, mut session, mut navigator| {
        (0..shots).for_each(|_| session.order(Order::Undo));
        navigator.open(Menu::None);
    }
}

/// Buttons one under another, all as wide as the widest.
pub(super) fn stack() -> Node {
    Node { min_width: px(340), align_items: AlignItems::Stretch, ..column(12.0) }
}

/// The button that leaves a game for the menu that it belongs to.
pub(super) fn way_out(header: &Header, has_editor: bool) -> impl Bundle + use<> {
    let (words, menu) = match Entry::of(header) {
        _ if has_editor => (phrase!("editor-return"), Menu::None),
        None if header.own().is_some() => (phrase!("my-levels"), Menu::MyLevels),
        Some(Entry::Level(_) | Entry::Hard(_) | Entry::Challenge(_)) => {
            (phrase!("level-map"), Menu::Map)
        }
        Some(Entry::Puzzle(_)) => (phrase!("all-puzzles"), Menu::Puzzles),
        Some(Entry::Endless(_)) => (phrase!("all-tracks"), Menu::Endless),
        Some(Entry::Daily(_)) | None => (phrase!("main-menu"), Menu::Main),
    };
    button(
        words,
        move |_: On<Activate>, mut navigator: Navigator| {
            if has_editor { navigator.return_to_editor() } else { navigator.leave_to(menu) }
        },
    )
}

/// The top line of a whole screen: the way back, and two more things.
pub(super) fn masthead(middle: impl Bundle, right: impl Bundle) -> impl Bundle {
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

/// How many of these games' stars have been earned.
pub(super) fn star_count(games: &[Entry], progress: &Progress) -> impl Bundle + use<> {
    let earned: u32 = games.iter().map(|game| u32::from(progress.stars(&game.key()))).sum();
    let count = phrase!("stars-earned", earned = earned, all = 3 * games.len());
    (plate(pill()), children![icon(Icon::Star, Ink::GOLD, 28.0), label(count, 26.0, theme::CREAM)])
}

/// A game's best score, and apart from it the best on the old scale.
pub(super) fn spawn_bests(parent: &mut ChildSpawnerCommands, entry: Entry, progress: &Progress) {
    if let Some(score) = progress.new.best(&entry.key()) {
        parent.spawn(label(phrase!("best", score = score), 25.0, theme::GOLD));
    }
    if let Some(score) = progress.old.best(&entry.key()) {
        parent.spawn(label(phrase!("best-old", score = score), 19.0, theme::MUTED));
    }
}

/// The empty place of a [`preview`].
pub(super) fn preview_frame(width: f32) -> impl Bundle {
    (preview_node(width), BackgroundColor(Color::BLACK.with_alpha(0.6)))
}

fn preview_node(width: f32) -> Node {
    Node {
        width: px(width),
        height: px(width * SIZE.y / SIZE.x),
        border_radius: BorderRadius::all(px(8)),
        flex_shrink: 0.0,
        ..row(0.0)
    }
}

/// A level in small.
pub(super) fn preview(level: Arc<Level>, width: f32) -> impl Bundle {
    let picture = painting(move |scale| {
        let mut simulation = Simulation::new(&Setup::arcade(level.clone()));
        (0..PREVIEW_AT.0).for_each(|_| simulation.step(&[]));
        // A small one gets twice the pixels that are shown, which the sampler averages.
        let pixels = width * scale;
        thumbnail(
            &level,
            &simulation,
            if pixels < SMALL_PREVIEW { 2.0 * pixels } else { pixels } / SIZE.x,
        )
    });
    (preview_frame(width), children![(preview_node(width), picture)])
}

/// A turn-based board in small, with balls of `size`.
pub(super) fn board_preview(contest: Arc<Contest>, size: f32, room: Vec2) -> impl Bundle {
    artwork(move |scale| balls::lines(&contest.balls, size * scale, room * scale))
}

/// The shooter, facing up, `zoom` times as large as in a game.
pub(super) fn scarab(zoom: f32) -> impl Bundle {
    (
        artwork(move |scale| Rig::Scarab.picture(zoom * scale)),
        UiTransform::from_rotation(Rot2::degrees(-90.0)),
    )
}
