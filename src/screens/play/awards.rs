//! Grants and announces achievements during a game, saves its statistics now and then, and gives
//! the HUD a marathon's clock or points.

use bevy::prelude::*;
use zuma_core::awards::Measure;
use zuma_tools::storage::user::Profile;

use super::{PlaySystems, Session, result::record_result, session::start_session};
use crate::{
    app::{Active, HudOptions, ShownGame},
    ui::{navigation::Activity, toasts::Toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Activity::Play), show_marathon_standing.after(start_session))
        .add_systems(Update, update_awards.in_set(PlaySystems::Conclude).after(record_result));
}

fn show_marathon_standing(session: Res<Session>, mut hud: Active<&mut HudOptions>) {
    hud.marathon = session.awards.as_ref().and_then(|awards| awards.standing);
}

fn update_awards(
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
    mut toasts: ResMut<Toasts>,
) {
    let is_recorded = session.is_recorded();
    let Session { awards: Some(awards), replay, result, .. } = &mut *session else { return };
    if let Some(stars) = result.as_ref().and_then(|result| result.stars) {
        awards.tally.figures.record(Measure::Stars, stars.into());
    }
    if is_recorded && awards.is_save_due(replay, active.simulation().now()) {
        awards.save(replay, &profile);
    }
    for achievement in awards.grant_achievements(&replay.header, &profile) {
        toasts.announce(achievement);
    }
}
