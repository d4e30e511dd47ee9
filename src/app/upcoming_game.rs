//! Lets a screen announce the game that it will show next.

use bevy::prelude::*;

use super::{ShownGame, Viewport};

/// A game that will replace this entity's [`ShownGame`], or is likely to. Its background picture is
/// slow to render, so that is done in advance, and the player need not wait at the change.
#[derive(Component, Default)]
pub(crate) struct UpcomingGame(pub Option<(ShownGame, Viewport)>);
