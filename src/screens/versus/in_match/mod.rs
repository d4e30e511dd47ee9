//! Playing a Versus match (`Activity::Match`): its rounds, its players' input, its pause menu and
//! its results.

mod controls;
mod pause;
mod rematch;
mod results;
mod rounds;
mod session;

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    app::AppSystems,
    ui::navigation::{Activity, Menu},
};

pub(super) fn plugin(app: &mut App) {
    let act = (
        (controls::give_orders, pause::pause_if_interrupted).run_if(in_state(Menu::None)),
        pause::toggle_pause,
    );
    let step = (
        rounds::poll_connection,
        rounds::step_round,
        rounds::conclude_round,
        rematch::start_when_agreed.run_if(in_state(Menu::MatchResults)),
    );
    let systems = (
        act.chain().in_set(AppSystems::Act),
        step.chain().in_set(AppSystems::Step),
        results::update_rematch_note.in_set(AppSystems::Present),
    );
    app.add_systems(OnEnter(Activity::Match), session::start_session)
        .add_systems(OnExit(Activity::Match), session::end_session)
        .add_systems(OnEnter(Menu::None), pause::spawn_button.run_if(in_state(Activity::Match)))
        .add_systems(OnEnter(Menu::MatchPause), pause::spawn_pause_menu)
        .add_systems(OnEnter(Menu::MatchResults), results::spawn_results)
        // A rematch removes the session in the middle of a frame, so each system checks for itself.
        .add_systems(Update, systems.distributive_run_if(resource_exists::<session::MatchSession>))
        .add_systems(Last, session::end_session.after(ExitSystems).run_if(on_message::<AppExit>));
}
