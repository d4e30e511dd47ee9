//! The pause menu.

use bevy::prelude::*;

use super::parts::{stack, way_out};
use crate::{
    app::{ActiveGame, AppSystems},
    locale::phrase,
    screens::play::Session,
    ui::{
        input::{Action, WindowFocus},
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, Prominent, button, emits, opens, spawn_panel},
    },
    view::theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Pause), spawn)
        .add_systems(Update, keep_out_of_the_way.in_set(AppSystems::Present));
}

/// Whoever is in an editor wants to see the level, not this.
#[derive(Component)]
struct OverEditedLevel;

fn spawn(
    mut commands: Commands,
    active: Res<ActiveGame>,
    session: Res<Session>,
    navigator: Navigator,
) {
    let quit = |_: On<Activate>, mut navigator: Navigator| navigator.quit();
    let buttons = children![
        (button(phrase!("resume"), opens(Menu::None)), Prominent, BackButton),
        button(phrase!("restart"), emits(Action::Restart)),
        button(phrase!("settings"), opens(Menu::Settings)),
        button(phrase!("help"), opens(Menu::Help)),
        way_out(&active.header, navigator.has_editor()),
        button(phrase!("quit"), quit),
    ];
    spawn_panel(&mut commands, Menu::Pause, phrase!("paused"), |panel| {
        panel.spawn((stack(), buttons));
    })
    .insert_if(OverEditedLevel, || session.extras.source.is_some());
}

fn keep_out_of_the_way(
    mut menu: Single<&mut Node, With<OverEditedLevel>>,
    focus: Res<WindowFocus>,
) {
    theme::reveal(&mut menu, focus.is_at_window);
}
