//! Each shown game's HUD: the plates along the top, a boss's health and speech, and a level's title
//! card.
//!
//! `state` reads the game into a `HudState`. `layout` and `panels` build the tree of nodes, and
//! `labels`, `bars`, `boss_health`, `sections` and `strip` each keep one kind of node up to date.

mod bars;
mod boss_health;
mod boss_phrases;
mod charm_tray;
mod earned_medal;
mod goal_progress;
mod labels;
mod layout;
mod lead_bar;
mod panels;
mod power_ups;
mod score_target;
mod sections;
mod shown_score;
mod speech;
mod speech_bubble;
mod state;
mod strip;
mod tip;
mod title_card;
mod top_edge;
mod versus;
mod widgets;

use bevy::prelude::*;

pub(crate) use self::{
    charm_tray::CHARM_ROW_HEIGHT,
    layout::{hud_height_under_camera, hud_zoom},
    lead_bar::{RACE_COLOURS, lead_bar},
    shown_score::ShownScore,
    top_edge::AtTopEdge,
    widgets::carved_plate,
};
use crate::app::{AppSystems, ShownGame};

pub(super) fn plugin(app: &mut App) {
    let read_games = (
        tip::record_followed_hints,
        shown_score::update_shown_scores,
        state::update_states,
        power_ups::update_power_ups,
        earned_medal::announce_medals,
    );
    let update_nodes = (
        labels::update_labels,
        bars::update_bars,
        lead_bar::update_lead_bars,
        boss_health::animate_rubies,
        earned_medal::animate_medals,
        speech_bubble::animate_bubbles,
        sections::update_sections,
        charm_tray::animate_slots,
        charm_tray::update_counters,
    );
    app.register_required_components::<ShownGame, state::HudState>()
        .register_required_components::<ShownGame, earned_medal::ReachedMedal>()
        .register_required_components::<ShownGame, ShownScore>()
        .register_required_components::<ShownGame, tip::FollowedHints>()
        .register_required_components::<ShownGame, power_ups::ActivePowerUps>()
        .add_systems(
            Update,
            (read_games.chain(), panels::respawn_panels, charm_tray::respawn_trays, update_nodes)
                .chain()
                .in_set(AppSystems::Present),
        )
        .add_plugins((strip::plugin, title_card::plugin, top_edge::plugin, versus::plugin));
}
