//! The screens around the game.

mod help;
mod map;
mod puzzles;
mod replays;
mod settings;
mod title;

use bevy::prelude::*;

use super::{Screen, go_back, ui::Ui};
use crate::view::{
    art::{icons::Icon, ink::Ink},
    theme::{self, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((map::plugin, replays::plugin))
        .add_systems(OnEnter(Screen::Title), title::build)
        .add_systems(OnEnter(Screen::Puzzles), puzzles::build)
        .add_systems(OnEnter(Screen::Settings), settings::build)
        .add_systems(OnEnter(Screen::Help), help::build);
}

/// The top line of a campaign's screen: the way back, its name, and the stars earned.
fn masthead(ui: &mut Ui, name: &str, stars: usize, games: usize) {
    let mut line =
        ui.add(Node { width: px(1480), justify_content: JustifyContent::SpaceBetween, ..row(0.0) });
    line.small_button("Back", go_back).wide(150.0);
    line.heading(name, Ink::GOLD, 54.0);
    let mut count = line.add(row(6.0)).wide(150.0);
    count.icon(Icon::Star, Ink::GOLD, 30.0);
    count.label(format!("{stars} / {}", 3 * games), 26.0, theme::CREAM);
}
