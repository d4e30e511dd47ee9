//! A game that the player plays, from its start to its end.

mod aiming;
mod buttons;
mod gliding;
mod hint;
mod pause;
mod pointing;
mod reload;
mod session;
mod step;
mod tally;

use bevy::prelude::*;

pub(super) use self::{hint::Stuck, session::Session, tally::Tally};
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
        aiming::plugin,
        gliding::plugin,
        pointing::plugin,
        buttons::plugin,
        hint::plugin,
        pause::plugin,
        reload::plugin,
        step::plugin,
        tally::plugin,
    ));
}

/// A frame of play, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum PlaySystems {
    /// Input becomes orders, while no menu is up.
    Control,
    /// What also goes on under a menu.
    Act,
    Step,
    Conclude,
}
