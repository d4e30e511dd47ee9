//! The menus, a file each, and the parts that several have.

mod credits;
mod daily;
mod endless;
mod finale;
mod gate;
mod help;
mod map;
mod my_levels;
mod parts;
mod pause;
mod puzzles;

mod replays;

mod results;
mod settings;
mod stuck;
mod title;
mod worlds;

use bevy::prelude::*;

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
        stuck::plugin,
        results::plugin,
        gate::plugin,
        finale::plugin,
    ));
}
