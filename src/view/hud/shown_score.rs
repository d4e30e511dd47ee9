//! [`ShownScore`]: a game's score as it is on screen, which lags behind the simulation's.

use bevy::prelude::*;

use crate::{
    app::Games,
    view::{arcade::pending_win_points, effects::Effects},
};

/// The points of an arcade game, or the shots fired in a turn-based one. The simulation awards
/// points at once, and this adds them when their animation does.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct ShownScore(pub u32);

pub(super) fn update_shown_scores(mut games: Games<(&Effects, &mut ShownScore)>) {
    for (frame, (effects, mut shown)) in games.iter_mut() {
        let pending = frame.simulation().arcade().map_or(0, |game| {
            effects.pending_points(&frame).saturating_add(pending_win_points(&frame, &game))
        });
        shown.set_if_neq(ShownScore(frame.simulation().score().saturating_sub(pending)));
    }
}
