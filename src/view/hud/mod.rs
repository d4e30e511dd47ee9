//! Each shown game's HUD: the panels along the top, a level's title card, and a boss's speech bubble.
//!
//! `state` reads the game into a `HudState`. `panels` builds the tree of nodes, and `labels`,
//! `bars`, `hearts`, `sections` and `placement` each keep one kind of node up to date.

mod bars;
mod boss_phrases;
mod goal_progress;
mod hearts;
mod labels;
mod panels;
mod placement;
mod power_ups;
mod score_target;
mod sections;
mod speech_bubble;
mod state;
mod tip;
mod title_card;

use bevy::prelude::*;

use super::game_ui;
use crate::app::{AppSystems, ShownGame};

pub(super) fn plugin(app: &mut App) {
    let update_nodes = (
        labels::update_labels,
        bars::update_bars,
        hearts::update_hearts,
        sections::update_sections,
        placement::place_panels.run_if(game_ui::needs_placing),
    );
    app.register_required_components::<ShownGame, state::HudState>()
        .register_required_components::<ShownGame, power_ups::ActivePowerUps>()
        .add_observer(panels::spawn_panels)
        .add_systems(
            Update,
            (state::update_states, power_ups::update_power_ups, update_nodes)
                .chain()
                .in_set(AppSystems::Present),
        )
        .add_plugins((speech_bubble::plugin, title_card::plugin));
}
