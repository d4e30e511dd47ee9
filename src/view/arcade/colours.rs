//! The colours that several of the real-time game's mechanics share.

use bevy::prelude::*;

pub(super) const DUST: Color = Color::srgba(0.85, 0.76, 0.62, 0.8);
pub(super) const FLAME: Color = Color::srgb(1.0, 0.58, 0.14);
pub(super) const GEM: Color = Color::srgb(1.0, 0.62, 0.86);
pub(super) const ICE: Color = Color::srgb(0.62, 0.9, 1.0);
/// The glint of a mirror, and the glow of a shot that has bounced off one.
pub(super) const MIRROR_LIGHT: Color = Color::srgb(0.72, 0.88, 1.0);
