//! Keeps the second field of a watched Versus round at the step of the first.

use bevy::prelude::*;
use zuma_core::sim::replay::Playback;

use crate::app::{Active, ActiveGame, ShownGame};

/// The replay of a game that is shown beside the viewer's own. It is never the longer of the two.
#[derive(Component)]
pub(super) struct SecondPlayback(pub Playback);

pub(super) fn follow_active_game(
    active: Active<&ShownGame>,
    second: Single<(&mut ShownGame, &SecondPlayback), Without<ActiveGame>>,
) {
    let (mut game, SecondPlayback(playback)) = second.into_inner();
    game.follow(&active, playback);
}
