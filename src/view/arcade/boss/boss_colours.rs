//! The colours that a boss fight's drawing and its effects share.

use bevy::prelude::*;
use zuma_core::level::BossKind;

use crate::view::arcade::colours::FLAME;

pub(super) const SHIELD: Color = Color::srgb(0.5, 0.88, 1.0);
/// Whatever warns of an attack.
pub(super) const THREAT: Color = Color::srgb(1.0, 0.2, 0.14);
/// The octopus's ink.
pub(super) const INK: Color = Color::srgb(0.24, 0.1, 0.42);

/// The colour of the shards that fly off a boss, and of the rings of its roar.
pub(super) fn body_colour(kind: BossKind) -> Color {
    match kind {
        BossKind::Spider => Color::srgb(0.66, 0.36, 0.9),
        BossKind::Scorpion => Color::srgb(0.25, 0.55, 1.0),
        BossKind::Owl => Color::srgb(0.88, 0.95, 1.0),
        BossKind::Dragons => FLAME,
        BossKind::Octopus => Color::srgb(1.0, 0.4, 0.58),
        BossKind::Moth => Color::srgb(0.62, 0.95, 0.85),
    }
}
