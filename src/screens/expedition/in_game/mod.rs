//! What a run adds to the play screen: its lives and gems beside the field, lessons, and a pause menu and a
//! results card of its own, neither of which can start the game anew.

mod leaving;
mod lessons;
mod overlay;
mod pause;
mod results;

use bevy::prelude::*;

use crate::{
    app::AppSystems,
    screens::play::is_expedition_game,
    ui::navigation::{Activity, Menu},
};

pub(super) fn plugin(app: &mut App) {
    let spawn_overlay = overlay::spawn_overlay.run_if(in_state(Activity::Play));
    let show_lessons =
        lessons::show_lessons.run_if(in_state(Activity::Play)).run_if(is_expedition_game);
    app.add_systems(OnEnter(Menu::None), spawn_overlay.run_if(is_expedition_game))
        .add_systems(OnEnter(Menu::Pause), pause::spawn_pause_menu.run_if(is_expedition_game))
        .add_systems(OnEnter(Menu::Results), results::spawn_results.run_if(is_expedition_game))
        .add_systems(Update, show_lessons.in_set(AppSystems::Prepare))
        .add_systems(Update, overlay::add_gems_of_game.in_set(AppSystems::Layout));
}
