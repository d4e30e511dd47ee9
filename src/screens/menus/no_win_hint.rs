//! The dialog that a hint opens when it finds no win. It offers to undo to a position that can be
//! won.

use bevy::prelude::*;

use super::common::{button_column, undoes_shots};
use crate::{
    locale::phrase,
    screens::play::NoWinFound,
    ui::{
        navigation::Menu,
        widgets::{BackButton, PrimaryButton, button, open_menu, spawn_panel},
    },
    view::ui_style::{self, label},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::NoWinHint), spawn_no_win_dialog);
}

fn spawn_no_win_dialog(mut commands: Commands, no_win: Res<NoWinFound>) {
    let message =
        if no_win.is_proven { phrase!("hint-hopeless") } else { phrase!("hint-undecided") };
    spawn_panel(&mut commands, Menu::NoWinHint, phrase!("hint"), |panel| {
        panel.spawn(label(message, 28.0, ui_style::CREAM));
        if let Some(shots) = no_win.shots_to_undo {
            panel.spawn(label(
                phrase!("hint-winnable-before", shots = shots),
                22.0,
                ui_style::MUTED,
            ));
        }
        panel.spawn(button_column()).with_children(|buttons| {
            if let Some(shots) = no_win.shots_to_undo {
                buttons.spawn((
                    button(phrase!("hint-undo", shots = shots), undoes_shots(shots)),
                    PrimaryButton,
                ));
            }
            buttons
                .spawn((button(phrase!("play-on"), open_menu(Menu::None)), BackButton))
                .insert_if(PrimaryButton, || no_win.shots_to_undo.is_none());
        });
    });
}
