//! The pause menu of a game that is being played. An Expedition has its own.

use bevy::prelude::*;

use super::{
    common::{button_column, leave_button},
    new_game::restart_paused_game,
};
use crate::{
    app::{Active, AppSystems, ShownGame},
    locale::phrase,
    screens::play::{Session, is_expedition_game},
    ui::{
        input::WindowFocus,
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, PrimaryButton, button, open_menu, spawn_panel},
    },
    view::ui_style,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn_pause_menu.run_if(not(is_expedition_game)))
        .add_systems(Update, hide_while_unfocused.in_set(AppSystems::Present));
}

/// Marks the pause menu of a level that reloads when its file is saved. The menu hides while the
/// player is in another window, so that they can see the level as they edit it.
#[derive(Component)]
struct HideWhileUnfocused;

fn spawn_pause_menu(
    mut commands: Commands,
    active: Active<&ShownGame>,
    session: Res<Session>,
    navigator: Navigator,
) {
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    let buttons = children![
        (button(phrase!("resume"), open_menu(Menu::None)), PrimaryButton, BackButton),
        button(phrase!("restart"), restart_paused_game),
        button(phrase!("settings"), open_menu(Menu::Settings)),
        button(phrase!("help"), open_menu(Menu::Help)),
        leave_button(&active.header, navigator.has_editor()),
        button(phrase!("quit"), quit),
    ];
    spawn_panel(&mut commands, Menu::Pause, phrase!("paused"), |panel| {
        panel.spawn((button_column(), buttons));
    })
    .insert_if(HideWhileUnfocused, || session.options.source.is_some());
}

fn hide_while_unfocused(
    mut menu: Single<&mut Node, With<HideWhileUnfocused>>,
    focus: Res<WindowFocus>,
) {
    ui_style::set_shown(&mut menu, focus.is_player_present);
}
