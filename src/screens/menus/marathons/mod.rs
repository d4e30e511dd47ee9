//! The screens of the marathons, which are the Boss Rush and the gauntlet: their menu, and the
//! results screen after each of their games.

mod menu;
mod results;
mod run_widgets;
mod stage_board;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, results::plugin));
}
