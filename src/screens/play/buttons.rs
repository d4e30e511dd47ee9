//! The buttons over a running game: Pause, and in a turn-based game also Undo, Restart and Hint.

use bevy::prelude::*;

use super::Session;
use crate::{
    app::{Active, ShownGame},
    locale::phrase,
    ui::{
        input::Action,
        navigation::{Activity, Menu},
        widgets::{emit_action, icon_button, small_button, spawn_screen},
    },
    view::{AtTopEdge, art::icons::Icon, ui_style::row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::None), spawn_game_buttons.run_if(in_state(Activity::Play)));
}

fn spawn_game_buttons(mut commands: Commands, active: Active<&ShownGame>, session: Res<Session>) {
    let corner = |top: f32| Node {
        position_type: PositionType::Absolute,
        top: px(top),
        right: px(20),
        ..row(12.0)
    };
    spawn_screen(&mut commands, Menu::None, 0.0, |screen| {
        let pause = icon_button("pause", Icon::Pause, emit_action(Action::TogglePause));
        screen.spawn((corner(12.0), AtTopEdge, children![pause]));
        if !active.is_arcade() {
            let mut buttons = screen.spawn((
                corner(820.0),
                children![
                    small_button(phrase!("undo"), emit_action(Action::Undo)),
                    small_button(phrase!("restart"), emit_action(Action::Restart)),
                ],
            ));
            // A run's puzzle earns gems, so it gets no hints.
            if !session.is_expedition() {
                buttons.with_child(small_button(phrase!("hint"), emit_action(Action::Hint)));
            }
        }
    });
}
