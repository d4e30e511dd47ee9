//! The HUD of a Versus round, which replaces that of its two fields: a plate above each field, the
//! pillar and the crest between them, and the banners at the round's start and end.
//!
//! All of it follows from the two shown games, so a seek or a video frame needs no state.

mod banner;
mod divider;
mod plate;

use bevy::prelude::*;

use crate::app::AppSystems;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (plate::respawn_plates, plate::update_plates).chain(),
        (divider::respawn_divider, divider::update_clock).chain(),
        (banner::respawn_banner, banner::animate_banner).chain(),
    );
    app.add_systems(Update, systems.chain().in_set(AppSystems::Present));
}
