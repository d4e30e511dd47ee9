//! The menus, a file each, and the parts that several have.

mod help;
mod map;
mod parts;
mod pause;
mod puzzles;
mod replay_row;
mod replays;
mod report;
mod results;
mod settings;
mod stuck;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        map::plugin,
        puzzles::plugin,
        replays::plugin,
        settings::plugin,
        help::plugin,
        pause::plugin,
        stuck::plugin,
        results::plugin,
    ));
}
