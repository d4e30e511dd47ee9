//! A match's pause button and pause menu. Over a network the match goes on behind the menu.

use bevy::prelude::*;

use super::session::MatchSession;
use crate::{
    locale::phrase,
    screens::menus::button_column,
    ui::{
        input::{Action, Actions, WindowFocus},
        navigation::{Menu, Navigator},
        widgets::{
            Activate, BackButton, PrimaryButton, button, emit_action, icon_button, open_menu,
            spawn_panel, spawn_screen,
        },
    },
    view::{
        art::icons::Icon,
        ui_style::{self, full_width_row, label},
    },
};

/// The button is at the foot of the pillar between the fields, where nobody aims.
pub(super) fn spawn_button(mut commands: Commands) {
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        let pause = icon_button("pause", Icon::Pause, emit_action(Action::TogglePause));
        screen.spawn((full_width_row(840.0), children![pause]));
    });
}

pub(super) fn toggle_pause(
    (actions, menu): (Res<Actions>, Res<State<Menu>>),
    mut navigator: Navigator,
) {
    match menu.get() {
        _ if !actions.pressed.contains(&Action::TogglePause) || navigator.is_change_pending() => {}
        Menu::None => navigator.open(Menu::MatchPause),
        Menu::MatchPause => navigator.open(Menu::None),
        _ => {}
    }
}

pub(super) fn pause_if_interrupted(
    (focus, session): (Res<WindowFocus>, Res<MatchSession>),
    mut navigator: Navigator,
) {
    if focus.was_interrupted() && !session.kind.is_over_network() && !navigator.is_change_pending()
    {
        navigator.open(Menu::MatchPause);
    }
}

pub(super) fn spawn_pause_menu(mut commands: Commands, session: Res<MatchSession>) {
    let (menu, goes_on) = (session.kind.menu(), session.kind.is_over_network());
    let leave = move |_: On<Activate>, mut navigator: Navigator| navigator.leave_to(menu);
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    let title = if goes_on { phrase!("versus") } else { phrase!("paused") };
    spawn_panel(&mut commands, Menu::MatchPause, title, |panel| {
        if goes_on {
            panel.spawn(label(phrase!("versus-no-pause"), 24.0, ui_style::WARNING));
        }
        panel.spawn(button_column()).with_children(|buttons| {
            let resume = button(phrase!("resume"), open_menu(Menu::None));
            buttons.spawn((resume, PrimaryButton, BackButton));
            buttons.spawn(button(phrase!("settings"), open_menu(Menu::Settings)));
            buttons.spawn(button(phrase!("help"), open_menu(Menu::Help)));
            buttons.spawn(button(phrase!("versus-leave"), leave));
            buttons.spawn(button(phrase!("quit"), quit));
        });
    });
}
