//! The title screen's menu. It keeps to the edges, and leaves the middle to the bot's game.

use bevy::prelude::*;
use zuma_core::game::Mode;
use zuma_tools::storage::user::{Profile, Unfinished};

use super::parts::stack;
use crate::{
    app::canvas::MIDDLE,
    campaign::Entry,
    editor::model::Project,
    locale::{Phrase, phrase},
    ui::{
        launch::NextGame,
        navigation::{Menu, Navigator},
        widgets::{
            Activate, IdleAnimation, Motion, Prominent, button, drawing, heading, opens, overlay,
            pin, small_button, spawn_screen, spawn_slab,
        },
    },
    view::{
        art::{ink::Ink, svg::svg},
        theme::{self, column, label, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Main), spawn);
}

fn spawn(mut commands: Commands, profile: Res<Profile>) {
    let unfinished = profile.unfinished();
    let foot = Node {
        position_type: PositionType::Absolute,
        bottom: px(16),
        align_items: AlignItems::Start,
        ..column(18.0)
    };
    let ledge = Node { padding: UiRect::axes(px(32), px(14)), ..row(10.0) };
    spawn_screen(&mut commands, Menu::Main, 0.0, |screen| {
        screen.spawn((
            pin(vec2(MIDDLE.x, 92.0)),
            Motion::slide_from(0.0, -180.0),
            children![logo()],
        ));
        screen.spawn(workshop());
        screen.spawn((foot, Motion::slide_from(0.0, 120.0))).with_children(|foot| {
            let is_fresh = unfinished.is_empty();
            foot.spawn(row(10.0)).with_children(|games| {
                for (place, game) in unfinished.into_iter().enumerate() {
                    spawn_continue(games, game).insert_if(Prominent, || place == 0);
                }
            });
            spawn_slab(foot, ledge).with_children(|ledge| spawn_buttons(ledge, is_fresh));
        });
    });
}

/// The ways to the player's own levels.
fn workshop() -> impl Bundle {
    let edit = |_: On<Activate>, mut navigator: Navigator| navigator.launch(Project::new(false));
    (
        Node { position_type: PositionType::Absolute, top: px(20), right: px(24), ..row(12.0) },
        Motion::slide_from(0.0, -120.0),
        children![
            button(phrase!("my-levels"), opens(Menu::MyLevels)),
            button(phrase!("editor"), edit)
        ],
    )
}

fn logo() -> impl Bundle {
    let name = heading(phrase!("game-name"), Ink { outline_width: 6.0, ..Ink::GOLD }, 102.0);
    (
        row(0.0),
        IdleAnimation::Bob { phase: 0.0 },
        children![drawing(svg!("menus/wings"), 1.0), (overlay(), children![name])],
    )
}

fn spawn_buttons(ledge: &mut ChildSpawnerCommands, is_fresh: bool) {
    ledge.spawn(Node { min_width: px(190), ..stack() }).with_children(|wide| {
        wide.spawn(button(phrase!("play"), opens(Menu::Map))).insert_if(Prominent, || is_fresh);
    });
    ledge.spawn(button(phrase!("puzzles"), opens(Menu::Puzzles)));
    ledge.spawn(button(phrase!("endless"), opens(Menu::Endless)));
    ledge.spawn(button(phrase!("daily"), opens(Menu::Daily)));
    ledge.spawn(Node { width: px(24), ..default() });
    ledge.spawn(small_button(phrase!("replays"), opens(Menu::Replays)));
    ledge.spawn(small_button(phrase!("help"), opens(Menu::Help)));
    ledge.spawn(small_button(phrase!("settings"), opens(Menu::Settings)));
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    ledge.spawn(small_button(phrase!("quit"), quit));
}

fn spawn_continue<'a>(
    parent: &'a mut ChildSpawnerCommands,
    game: Unfinished,
) -> EntityCommands<'a> {
    let header = &game.replay.header;
    let number = Entry::of(header).map(Entry::number).unwrap_or_default();
    let title = Phrase::title(&header.title, 20);
    let what = match header.mode() {
        Mode::Levels => phrase!("continue-levels", number = number, title = title),
        Mode::Hard => phrase!("continue-hard", number = number),
        Mode::Challenge => phrase!("continue-challenge", number = number),
        Mode::Daily => phrase!("continue-daily", title = title),
        Mode::Puzzles => phrase!("continue-puzzles", number = number),
        Mode::Endless => phrase!("continue-endless", score = game.replay.score()),
        Mode::Other => phrase!("continue-other", title = title),
    };
    let resume = move |_: On<Activate>, mut navigator: Navigator| {
        let path = game.path.clone();
        navigator.load(move || match NextGame::continued(path) {
            Ok(next) => Ok(next.into()),
            Err(cause) => Err(phrase!("continue-failed", cause = cause)),
        });
    };
    let mut button = parent.spawn(small_button(phrase!("continue"), resume));
    button.insert(what.name()).with_child(label(what, 18.0, theme::GOLD));
    button
}
