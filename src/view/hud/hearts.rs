//! The row of hearts that shows a boss's health in the HUD.

use bevy::prelude::*;

use super::{goal_progress::GoalProgress, state::HudState};
use crate::view::{game_ui::UiOf, ui_pictures::drawing};

/// A heart's scale, against its drawing.
const HEART_SCALE: f32 = 0.54;
/// The scales of all hearts add up to at most this, so that a long row still fits its panel.
const MAX_TOTAL_SCALE: f32 = 6.0;

/// The parent of the hearts, with the health that they show.
#[derive(Component, Default, PartialEq)]
pub(super) struct HeartRow {
    left: u8,
    total: u8,
}

/// Spawns a row's hearts anew whenever its boss's health changes.
pub(super) fn update_hearts(
    mut commands: Commands,
    states: Query<&HudState>,
    mut rows: Query<(Entity, &UiOf, &mut HeartRow)>,
) {
    for (entity, &UiOf(game), mut row) in &mut rows {
        let progress = states.get(game).ok().and_then(|state| state.progress);
        let Some(GoalProgress::Hearts { left, total }) = progress else { continue };
        if !row.set_if_neq(HeartRow { left, total }) {
            continue;
        }
        let scale = HEART_SCALE.min(MAX_TOTAL_SCALE / f32::from(total));
        commands.entity(entity).despawn_children().with_children(|row| {
            for index in 0..total {
                let path =
                    if index < left { "art/rules/heart.svg" } else { "art/rules/heart-lost.svg" };
                row.spawn(drawing(path, scale));
            }
        });
    }
}
