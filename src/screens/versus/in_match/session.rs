//! [`MatchSession`]: the match that is being played, and putting each of its rounds on screen.

use bevy::prelude::*;
use zuma_core::{game::Order, versus::Side};
use zuma_tools::{
    storage::user::Profile,
    versus::{LiveMatch, net::NetError},
};

use crate::{
    app::{Audience, MatchStanding, ShownGame, Viewport, set_active_game, set_second_game},
    screens::{
        shooter_input::ShooterControls,
        step_clock::StepClock,
        versus::next_match::{MatchKind, NextMatch},
    },
    ui::{
        navigation::{Activity, Menu},
        toasts::Toasts,
    },
};

/// This resource exists during `Activity::Match`. The arrays have an item for each side.
#[derive(Resource)]
pub(super) struct MatchSession {
    pub live: LiveMatch,
    pub kind: MatchKind,
    pub round: RoundState,
    /// What the rounds that are over add up to.
    pub totals: [AttackTotals; 2],
    /// Set once the connection has failed. The match then stands still.
    pub failure: Option<NetError>,
    /// The handicaps of the rematch that this player has asked for over a network.
    pub wanted_rematch: Option<[u8; 2]>,
}

/// What starts afresh with each round.
#[derive(Default)]
pub(super) struct RoundState {
    /// The orders that each field's next step will take.
    pub orders: [Vec<Order>; 2],
    pub controls: [ShooterControls; 2],
    pub step_clock: StepClock,
    /// Whether the match has been told that both fields are on screen.
    pub is_shown: bool,
    /// How long the round has been waiting for the other computer.
    pub waiting_seconds: f32,
    /// The time since the round was decided, once it is.
    pub seconds_since_end: Option<f32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct AttackTotals {
    pub sent: u32,
    pub cancelled: u32,
}

impl MatchSession {
    /// Whether the match goes on while `menu` is open. One over a network cannot be paused.
    pub fn runs_under(&self, menu: Menu) -> bool {
        match menu {
            Menu::None => true,
            Menu::MatchResults => false,
            _ => self.kind.is_over_network(),
        }
    }

    /// Shows the next round. Returns false if the match is over.
    pub fn begin_round(&mut self, commands: &mut Commands) -> bool {
        let Some(headers) = self.live.next_round() else { return false };
        self.round = default();
        let replay = self.live.replay();
        for (side, header) in Side::BOTH.into_iter().zip(headers) {
            let is_played_here = self.kind.is_played_here(side);
            let audience = if is_played_here { Audience::Player } else { Audience::Spectator };
            let mut game = ShownGame::new(header, audience);
            game.is_muted = !is_played_here;
            game.standing = Some(MatchStanding::of(replay, replay.rounds.len() - 1, side));
            if side == self.kind.own_side().unwrap_or(Side::Left) {
                commands.queue(set_active_game(game, Viewport::of_side(side)));
            } else {
                commands.queue(set_second_game(
                    game,
                    (Viewport::of_side(side), DespawnOnExit(Activity::Match)),
                ));
            }
        }
        true
    }
}

pub(super) fn start_session(world: &mut World) {
    let Some(NextMatch { mut live, kind }) = world.remove_resource() else { return };
    live.record_in(world.resource::<Profile>());
    let mut session = MatchSession {
        live,
        kind,
        round: default(),
        totals: default(),
        failure: None,
        wanted_rematch: None,
    };
    session.begin_round(&mut world.commands());
    world.flush();
    world.insert_resource(session);
}

/// Dropping the match tells the other computer that the player has left.
pub(super) fn end_session(world: &mut World) {
    if world.remove_resource::<MatchSession>().is_some() {
        world.resource_mut::<Toasts>().pinned = None;
    }
}
