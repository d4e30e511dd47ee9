//! What a hint says when it finds no win, with its offer to undo.

use bevy::prelude::*;

use super::parts::{stack, undoes};
use crate::{
    locale::phrase,
    screens::play::Stuck,
    ui::{
        navigation::Menu,
        widgets::{BackButton, Prominent, button, opens, spawn_panel},
    },
    view::theme::{self, label},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Stuck), spawn);
}

fn spawn(mut commands: Commands, stuck: Res<Stuck>) {
    let verdict =
        if stuck.is_proven { phrase!("hint-hopeless") } else { phrase!("hint-undecided") };
    spawn_panel(&mut commands, Menu::Stuck, phrase!("hint"), |panel| {
        panel.spawn(label(verdict, 28.0, theme::CREAM));
        if let Some(shots) = stuck.undo {
            panel.spawn(label(phrase!("hint-winnable-before", shots = shots), 22.0, theme::MUTED));
        }
        panel.spawn(stack()).with_children(|buttons| {
            if let Some(shots) = stuck.undo {
                buttons
                    .spawn((button(phrase!("hint-undo", shots = shots), undoes(shots)), Prominent));
            }
            buttons
                .spawn((button(phrase!("play-on"), opens(Menu::None)), BackButton))
                .insert_if(Prominent, || stuck.undo.is_none());
        });
    });
}
