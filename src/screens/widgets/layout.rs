//! The frames that a screen's nodes stand in.

use bevy::prelude::*;

use super::heading;
use crate::{
    locale::Phrase,
    screens::navigation::Menu,
    view::{
        art::ink::Ink,
        theme::{self, column, plate},
    },
};

/// A root that lasts as long as `menu`, with `content` on the field. `dim` darkens the game behind it.
pub(in crate::screens) fn spawn_screen<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    dim: f32,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let mut root = commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        BackgroundColor(Color::BLACK.with_alpha(dim)),
        GlobalZIndex(1),
        DespawnOnExit(menu),
    ));
    root.with_children(|root| _ = root.spawn(theme::on_screen()).with_children(content));
    root
}

/// A screen that is one plate in the middle, under a heading.
pub(in crate::screens) fn spawn_panel<'a>(
    commands: &'a mut Commands,
    menu: Menu,
    title: Phrase,
    content: impl FnOnce(&mut ChildSpawnerCommands),
) -> EntityCommands<'a> {
    let padding = UiRect::new(px(44), px(44), px(24), px(32));
    spawn_screen(commands, menu, 0.6, |screen| {
        let mut panel = screen.spawn(plate(Node { padding, ..column(14.0) }));
        panel.with_child(heading(title, Ink::GOLD, 56.0)).with_children(content);
    })
}
