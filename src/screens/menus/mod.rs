//! The menus. Each has a variant of `Menu`, and a file or folder here whose plugin spawns it on
//! entering that state. `common`, `credits`, `doors` and `worlds` hold parts that several menus share,
//! and `bake_ahead` and `return_focus` apply to all of them.

mod awards;
mod bake_ahead;
mod common;
mod credits;
mod daily;
mod doors;
mod endless;
mod finale;
mod gate;
mod help;
mod map;
mod marathons;
mod my_levels;
mod new_game;
mod no_win_hint;
mod pause;
mod puzzles;
mod race;
mod replays;
mod results;
mod return_focus;
mod settings;
mod story;
mod title;
mod unfinished;
mod worlds;

use bevy::prelude::*;

pub(super) use self::{
    bake_ahead::BakeAhead,
    common::{button_column, menu_header, preview, undoes_shots},
    unfinished::describe_run,
    worlds::spawn_boss,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        map::plugin,
        my_levels::plugin,
        puzzles::plugin,
        endless::plugin,
        daily::plugin,
        replays::plugin,
        settings::plugin,
        help::plugin,
        pause::plugin,
        no_win_hint::plugin,
        results::plugin,
        gate::plugin,
        finale::plugin,
    ))
    .add_plugins((
        awards::plugin,
        marathons::plugin,
        story::plugin,
        unfinished::plugin,
        bake_ahead::plugin,
        new_game::plugin,
        race::plugin,
        return_focus::plugin,
    ));
}
