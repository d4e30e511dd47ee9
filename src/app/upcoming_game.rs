//! Lets a screen announce the game that it will show next.

use bevy::prelude::*;

use super::{ShownGame, Viewport};

/// A game that will replace this entity's [`ShownGame`]. The view bakes its ground in advance, so
/// that the screen does not go black at the change.
#[derive(Component, Default)]
pub(crate) struct UpcomingGame(pub Option<(ShownGame, Viewport)>);
