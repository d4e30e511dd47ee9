//! The charms' pictures, and the colour of each family.

use bevy::prelude::*;
use zuma_core::charm::{Charm, CharmFamily};

use super::{art_assets::ArtAssets, math::smoothstep, picture::Picture};

/// The asset path of a charm's drawing. A replay may hold a charm that this release lacks, and that
/// one gets its family's.
pub(crate) fn charm_drawing_path(charm: &Charm, art: &ArtAssets) -> String {
    let own = format!("art/charms/{}.svg", charm.id);
    if art.has_drawing(&own) { own } else { family_drawing_path(charm.family) }
}

pub(super) fn family_drawing_path(family: CharmFamily) -> String {
    format!("art/charms/family-{family}.svg")
}

/// A soft white disc, `pixels` wide, that is tinted to light a charm from behind.
pub(crate) fn halo(pixels: f32) -> Picture {
    const SOLID_SHARE: f32 = 0.45;
    let alpha = |point: Vec2| smoothstep(1.0, SOLID_SHARE, 2.0 * point.length());
    Picture::from_fn(Vec2::ONE, pixels, |point| Vec3::ONE.extend(alpha(point)))
}

/// The colour of the rim of a family's drawings, for the light of its effects.
pub(crate) fn family_tint(family: CharmFamily) -> Color {
    match family {
        CharmFamily::Gaps => Color::srgb_u8(0x40, 0xD8, 0xD8),
        CharmFamily::Chains => Color::srgb_u8(0xFF, 0x88, 0x30),
        CharmFamily::Colours => Color::srgb_u8(0xC0, 0x70, 0xF8),
        CharmFamily::Powers => Color::srgb_u8(0x58, 0x98, 0xFF),
        CharmFamily::Shooter => Color::srgb_u8(0x78, 0xD0, 0x40),
        CharmFamily::Risk => Color::srgb_u8(0xFF, 0x48, 0x48),
        CharmFamily::Burden => Color::srgb_u8(0xA0, 0x98, 0xA8),
    }
}
