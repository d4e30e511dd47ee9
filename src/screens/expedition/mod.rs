//! Expedition's screens: the camp where a run starts, its map, drafts, shops and shrines, the menus
//! over its games, and its end.
//!
//! The run itself is the profile's. These screens show a copy of it, and hand each choice back at
//! once, so an animation never stands between a choice and its being saved.

mod camp;
pub(super) mod card;
mod charm_widgets;
mod gem_counter;
mod give_up;
mod in_game;
mod map;
mod music;
mod offers;
mod past_runs;
mod pictures;
mod run_end;
mod run_screen;
mod shown_run;
mod status_bar;
mod totems;
mod words;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        camp::plugin,
        gem_counter::plugin,
        in_game::plugin,
        map::plugin,
        music::plugin,
        past_runs::plugin,
        run_end::plugin,
        run_screen::plugin,
        shown_run::plugin,
    ));
}
