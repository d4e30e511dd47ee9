//! The observers of the buttons that lead from a game back to its run.

use bevy::prelude::*;
use zuma_core::expedition::Choice;
use zuma_tools::storage::user::Profile;

use crate::{
    app::{Active, ShownGame},
    screens::{expedition::run_end::menu_of_latest_run, play::Session},
    ui::{navigation::Navigator, widgets::Activate},
};

/// Shows the run as it stands. An unfinished game waits on its map.
pub(super) fn return_to_run(
    _: On<Activate>,
    mut commands: Commands,
    profile: Res<Profile>,
    mut navigator: Navigator,
) {
    navigator.leave_to(menu_of_latest_run(&mut commands, &profile));
}

/// Leaves a puzzle unsolved.
pub(super) fn skip_puzzle(
    _: On<Activate>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    (active, profile): (Active<&ShownGame>, Res<Profile>),
    mut navigator: Navigator,
) {
    session.seal(active.simulation(), &profile);
    // The run refuses this if the puzzle has just been solved, and has moved on already.
    _ = profile.expeditions().choose(Choice::Leave);
    navigator.leave_to(menu_of_latest_run(&mut commands, &profile));
}
