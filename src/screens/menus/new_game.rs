//! Starts new games from the menus, and asks first when that would end a run that is under way.

use bevy::prelude::*;
use zuma_core::game::{GameMode, MarathonKind};
use zuma_tools::storage::user::Profile;

use super::common::button_column;
use crate::{
    locale::phrase,
    screens::play::Session,
    ui::{
        input::Action,
        launch::NextGame,
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, PrimaryButton, button, emit_action, open_menu, spawn_panel,
        },
    },
    view::ui_style::{self, label},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::ConfirmNewGame), spawn_confirmation);
}

/// What the player has asked for, while the confirmation is shown.
#[derive(Resource, Clone, Copy)]
enum NewGameRequest {
    /// Restart the paused game.
    Restart,
    /// Give up a marathon's run for a new one. Cancelling returns to the menu `from`.
    NewRun { kind: MarathonKind, from: Menu },
    /// Start `mode` in the place of an unfinished run. Cancelling returns to the menu `from`.
    Replace { mode: GameMode, from: Menu },
}

/// An observer for a button that starts a new game of a built-in mode. A Daily, a Challenge or an
/// endless run asks first if it would replace an unfinished one, which cannot be played again.
pub(super) fn starts_game(
    mode: GameMode,
) -> impl Fn(On<Activate>, Commands, Res<Profile>, Res<State<Menu>>, Navigator) {
    move |_, mut commands, profile, menu, mut navigator| {
        // Modes are grouped into slots, and each slot keeps one unfinished game to continue.
        let slots =
            || profile.unfinished().into_iter().map(|game| game.replay.header.continue_slot());
        let run_under_way = |&kind: &_| profile.awards().marathon(kind).under_way().is_some();
        if let Some(kind) = mode.marathon().filter(run_under_way) {
            commands.insert_resource(NewGameRequest::NewRun { kind, from: *menu.get() });
            navigator.open(Menu::ConfirmNewGame);
        } else if mode.is_for_score() && slots().any(|slot| slot == mode.continue_slot()) {
            commands.insert_resource(NewGameRequest::Replace { mode, from: *menu.get() });
            navigator.open(Menu::ConfirmNewGame);
        } else {
            launch(mode, &mut navigator);
        }
    }
}

/// An observer for a button that starts a new game without asking.
fn launches(mode: GameMode) -> impl Fn(On<Activate>, Navigator) {
    move |_, mut navigator| launch(mode, &mut navigator)
}

fn launch(mode: GameMode, navigator: &mut Navigator) {
    if let Some(game) = NextGame::built_in(mode) {
        navigator.launch(game);
    }
}

/// An observer for the pause menu's Restart, which asks first if the game has begun.
pub(super) fn restart_paused_game(
    _: On<Activate>,
    mut commands: Commands,
    session: Res<Session>,
    mut navigator: Navigator,
) {
    if let Some(kind) = session.marathon() {
        commands.insert_resource(NewGameRequest::NewRun { kind, from: Menu::Pause });
        navigator.open(Menu::ConfirmNewGame);
    } else if session.is_recorded() {
        commands.insert_resource(NewGameRequest::Restart);
        navigator.open(Menu::ConfirmNewGame);
    } else {
        navigator.launch(session.fresh_game());
    }
}

fn spawn_confirmation(mut commands: Commands, request: Res<NewGameRequest>) {
    let (warning, back_to) = match *request {
        NewGameRequest::Restart => (phrase!("new-game-ends-this"), Menu::Pause),
        NewGameRequest::NewRun { from, .. } => (phrase!("marathon-ends-run"), from),
        NewGameRequest::Replace { from, .. } => (phrase!("new-game-ends-unfinished"), from),
    };
    spawn_panel(&mut commands, Menu::ConfirmNewGame, phrase!("new-game"), |panel| {
        panel
            .spawn(label(warning, 25.0, ui_style::CREAM))
            .insert(TextLayout::justify(Justify::Center));
        panel.spawn(button_column()).with_children(|buttons| {
            let confirm = phrase!("new-game-confirm");
            match *request {
                NewGameRequest::Restart => {
                    buttons.spawn(button(confirm, emit_action(Action::Restart)))
                }
                NewGameRequest::NewRun { kind, .. } => {
                    buttons.spawn(button(confirm, launches(kind.first_stage())))
                }
                NewGameRequest::Replace { mode, .. } => {
                    buttons.spawn(button(confirm, launches(mode)))
                }
            };
            // Cancel has the focus, so that pressing Enter twice loses nothing.
            buttons.spawn((
                button(phrase!("cancel"), open_menu(back_to)),
                PrimaryButton,
                BackButton,
            ));
        });
    });
}
