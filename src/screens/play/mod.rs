//! Playing a game (`Activity::Play`): turning input into orders, stepping the simulation, recording
//! the game and counting its result.
//!
//! An order is one input to the simulation, such as aim or fire. An arcade game runs in real time,
//! and a turn-based one waits for each shot.

mod arcade_input;
mod awards;
mod buttons;
mod hint;
mod pause;
mod race;
mod reload;
mod result;
mod retry;
mod session;
mod step;
mod turn_input;

use bevy::prelude::*;

pub(super) use self::{
    hint::NoWinFound,
    session::{Session, SessionResult, is_expedition_game},
};
use crate::{
    app::AppSystems,
    ui::navigation::{Activity, Menu},
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || in_state(Activity::Play);
    app.configure_sets(
        Update,
        (
            PlaySystems::Control
                .in_set(AppSystems::Act)
                .run_if(is_playing())
                .run_if(in_state(Menu::None)),
            PlaySystems::Act
                .in_set(AppSystems::Act)
                .after(PlaySystems::Control)
                .run_if(is_playing()),
            PlaySystems::Step.in_set(AppSystems::Step).run_if(is_playing()),
            PlaySystems::Conclude
                .in_set(AppSystems::Step)
                .after(PlaySystems::Step)
                .run_if(is_playing()),
        ),
    )
    .add_plugins((
        session::plugin,
        arcade_input::plugin,
        turn_input::plugin,
        buttons::plugin,
        hint::plugin,
        pause::plugin,
        reload::plugin,
        step::plugin,
        result::plugin,
        awards::plugin,
        race::plugin,
    ));
}

/// The parts of a frame of play, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PlaySystems {
    /// Turns input into orders. Runs only while no menu is open.
    Control,
    /// Handles what must also work under a menu, such as Restart.
    Act,
    /// Steps the simulation.
    Step,
    /// Counts the result of a game that has ended, and opens the results screen.
    Conclude,
}
