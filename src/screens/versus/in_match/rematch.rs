//! Starts a rematch. Over a network both players must ask for it, and the host chooses the
//! handicaps.

use bevy::prelude::*;
use zuma_core::versus::{MatchSetup, Side};
use zuma_tools::storage::user::Profile;

use super::session::MatchSession;
use crate::{
    screens::versus::{
        lobby::LobbyChoices,
        next_match::{MatchKind, NextMatch, new_seed},
    },
    ui::{navigation::Navigator, widgets::Activate},
};

/// The last match's setup with other handicaps, on a new seed.
fn setup_again(session: &MatchSession, handicaps: [u8; 2]) -> MatchSetup {
    let mut setup = MatchSetup { seed: new_seed(), ..session.live.replay().setup.clone() };
    for (contestant, handicap) in setup.contestants.iter_mut().zip(handicaps) {
        contestant.handicap = handicap;
    }
    setup
}

/// An observer for a button that asks for a rematch with these handicaps. The ladder has its own.
pub(super) fn asks_for_rematch(
    handicaps: [u8; 2],
) -> impl Fn(On<Activate>, Commands, ResMut<MatchSession>, ResMut<LobbyChoices>, Res<Profile>, Navigator)
{
    move |_, mut commands, mut session, mut choices, profile, mut navigator| match session.kind {
        MatchKind::Ladder(rung) => {
            NextMatch::on_ladder(rung, &profile).start(&mut commands, &mut navigator);
        }
        MatchKind::Sofa(devices) => {
            choices.handicaps = handicaps;
            NextMatch::on_sofa(setup_again(&session, handicaps), devices)
                .start(&mut commands, &mut navigator);
        }
        MatchKind::Network(_) => {
            if session.wanted_rematch.replace(handicaps).is_none()
                && let Some(peer) = session.live.peer_mut()
            {
                peer.ask_for_rematch();
            }
        }
    }
}

/// The host starts once both have asked, and the guest once the host has offered the match.
pub(super) fn start_when_agreed(mut commands: Commands, mut session: ResMut<MatchSession>) {
    let Some(handicaps) = session.wanted_rematch.filter(|_| session.failure.is_none()) else {
        return;
    };
    let own_setup = setup_again(&session, handicaps);
    let Some(peer) = session.live.peer_mut() else { return };
    let agreed = match peer.own_side() {
        Side::Left => peer.has_asked_for_rematch().then_some(own_setup),
        Side::Right => peer.take_offer(),
    };
    let Some(setup) = agreed else { return };
    commands.queue(move |world: &mut World| {
        let session = world.remove_resource::<MatchSession>();
        let Some(peer) = session.and_then(|session| session.live.into_peer()) else { return };
        let next = match peer.own_side() {
            Side::Left => NextMatch::as_host(setup, peer),
            Side::Right => NextMatch::over_network(setup, peer),
        };
        _ = world.run_system_cached_with(start, next);
    });
}

fn start(In(next): In<NextMatch>, mut commands: Commands, mut navigator: Navigator) {
    next.start(&mut commands, &mut navigator);
}
