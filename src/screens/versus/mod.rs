//! Versus in the window: the menus that lead to a match, and the match itself.
//!
//! A match is against a boss of the ladder, between two players at one computer (the sofa), or over
//! a network, where one player hosts and the other joins.

mod host;
mod hub;
mod in_match;
mod join;
mod ladder;
mod lobby;
mod next_match;
mod sofa;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hub::plugin,
        ladder::plugin,
        lobby::plugin,
        sofa::plugin,
        host::plugin,
        join::plugin,
        in_match::plugin,
    ));
}
