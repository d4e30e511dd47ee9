//! The Awards menus: a page of achievements, and a page of lifetime statistics.

mod achievements;
mod statistics;
mod tabs;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((achievements::plugin, statistics::plugin, tabs::plugin));
}
