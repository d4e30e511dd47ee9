//! Lets a screen announce the game that it will show next.

use bevy::prelude::*;

use super::{ShownGame, Viewport};

/// A game that will replace this entity's [`ShownGame`]. Its background picture is slow to render,
/// so that is done in advance, and the screen does not go black at the change.
#[derive(Component, Default)]
pub(crate) struct UpcomingGame(pub Option<(ShownGame, Viewport)>);
