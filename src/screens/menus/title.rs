//! The title screen's menu. It keeps to the edges, so that the demo game shows in the middle.

use bevy::prelude::*;
use zuma_core::game::ContinueSlot;
use zuma_tools::{
    editing::{Project, ProjectKind},
    storage::user::{Profile, UnfinishedGame},
};

use super::common::button_column;
use crate::{
    app::canvas::SCREEN_CENTRE,
    locale::{Phrase, phrase},
    ui::{
        launch::NextGame,
        navigation::{Menu, Navigator},
        widgets::{
            Activate, IdleAnimation, NodeAnimation, PrimaryButton, button, centred_at, drawing,
            fill_parent, heading, open_menu, small_button, spawn_framed_box, spawn_screen,
        },
    },
    view::{
        art::outline_style::OutlineStyle,
        ui_style::{self, column, label, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Main), spawn_title_menu);
}

fn spawn_title_menu(mut commands: Commands, profile: Res<Profile>) {
    let unfinished = profile.unfinished();
    let footer = Node {
        position_type: PositionType::Absolute,
        bottom: px(16),
        align_items: AlignItems::Start,
        ..column(18.0)
    };
    let button_bar = Node { padding: UiRect::axes(px(32), px(14)), ..row(10.0) };
    spawn_screen(&mut commands, Menu::Main, 0.0, |screen| {
        screen.spawn((
            centred_at(vec2(SCREEN_CENTRE.x, 92.0)),
            NodeAnimation::slide_from(0.0, -180.0),
            children![logo()],
        ));
        screen.spawn(editor_buttons());
        screen.spawn((footer, NodeAnimation::slide_from(0.0, 120.0))).with_children(|footer| {
            let has_no_saved_game = unfinished.is_empty();
            footer.spawn(row(10.0)).with_children(|games| {
                for (index, game) in unfinished.into_iter().enumerate() {
                    spawn_continue_button(games, game).insert_if(PrimaryButton, || index == 0);
                }
            });
            spawn_framed_box(footer, button_bar)
                .with_children(|button_bar| spawn_buttons(button_bar, has_no_saved_game));
        });
    });
}

/// The buttons for My levels and the editor, in the top right corner.
fn editor_buttons() -> impl Bundle {
    let edit = |_: On<Activate>, mut navigator: Navigator| {
        navigator.launch(Project::new(ProjectKind::Level))
    };
    (
        Node { position_type: PositionType::Absolute, top: px(20), right: px(24), ..row(12.0) },
        NodeAnimation::slide_from(0.0, -120.0),
        children![
            button(phrase!("my-levels"), open_menu(Menu::MyLevels)),
            button(phrase!("editor"), edit)
        ],
    )
}

fn logo() -> impl Bundle {
    let name = heading(
        phrase!("game-name"),
        OutlineStyle { outline_width: 6.0, ..OutlineStyle::GOLD },
        102.0,
    );
    (
        row(0.0),
        IdleAnimation::Bob { phase: 0.0 },
        children![drawing("art/menus/wings.svg", 1.0), (fill_parent(), children![name])],
    )
}

fn spawn_buttons(button_bar: &mut ChildSpawnerCommands, has_no_saved_game: bool) {
    button_bar.spawn(Node { min_width: px(190), ..button_column() }).with_children(|wide| {
        wide.spawn(button(phrase!("play"), open_menu(Menu::Map)))
            .insert_if(PrimaryButton, || has_no_saved_game);
    });
    button_bar.spawn(button(phrase!("puzzles"), open_menu(Menu::Puzzles)));
    button_bar.spawn(button(phrase!("endless"), open_menu(Menu::Endless)));
    button_bar.spawn(button(phrase!("daily"), open_menu(Menu::Daily)));
    button_bar.spawn(Node { width: px(24), ..default() });
    button_bar.spawn(small_button(phrase!("replays"), open_menu(Menu::Replays)));
    button_bar.spawn(small_button(phrase!("help"), open_menu(Menu::Help)));
    button_bar.spawn(small_button(phrase!("settings"), open_menu(Menu::Settings)));
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    button_bar.spawn(small_button(phrase!("quit"), quit));
}

/// Spawns the button that resumes an unfinished game. Each group of modes (a `ContinueSlot`) keeps
/// one such game, and the button names it.
fn spawn_continue_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    game: UnfinishedGame,
) -> EntityCommands<'a> {
    let header = &game.replay.header;
    let number = header.number();
    let title = Phrase::title(&header.title, 20);
    let description = match header.continue_slot() {
        ContinueSlot::Adventure => phrase!("continue-levels", number = number, title = title),
        ContinueSlot::Hard => phrase!("continue-hard", number = number),
        ContinueSlot::Challenge => phrase!("continue-challenge", number = number),
        ContinueSlot::Daily => phrase!("continue-daily", title = title),
        ContinueSlot::Puzzles => phrase!("continue-puzzles", number = number),
        ContinueSlot::Endless => phrase!("continue-endless", score = game.replay.score()),
        ContinueSlot::Other => phrase!("continue-other", title = title),
    };
    let resume = move |_: On<Activate>, mut navigator: Navigator| {
        let path = game.path.clone();
        navigator.load(move || match NextGame::continued(path) {
            Ok(next) => Ok(next.into()),
            Err(cause) => Err(phrase!("continue-failed", cause = cause)),
        });
    };
    let mut button = parent.spawn(small_button(phrase!("continue"), resume));
    button.insert(description.name()).with_child(label(description, 18.0, ui_style::GOLD));
    button
}
