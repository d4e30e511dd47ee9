//! [`NextMatch`]: a match that a menu has set up, and that the match's screen takes over.

use bevy::prelude::*;
use zuma_core::versus::{MatchSetup, Side};
use zuma_tools::{
    storage::user::Profile,
    versus::{self, LiveMatch, Seat, net::Peer},
};

use crate::ui::{
    input::InputDevice,
    navigation::{Menu, Navigator},
};

/// Who plays a match.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MatchKind {
    /// The player, on the left, against the boss on this rung of the ladder, counted from 0.
    Ladder(usize),
    /// Two players at this computer, each with a device.
    Sofa([InputDevice; 2]),
    /// The player, on this side, against someone at another computer.
    Network(Side),
}

impl MatchKind {
    /// The side of the player, if only one is at this computer.
    pub fn own_side(self) -> Option<Side> {
        match self {
            Self::Ladder(_) => Some(Side::Left),
            Self::Sofa(_) => None,
            Self::Network(side) => Some(side),
        }
    }

    pub fn is_played_here(self, side: Side) -> bool {
        self.own_side().is_none_or(|own| own == side)
    }

    pub fn is_over_network(self) -> bool {
        matches!(self, Self::Network(_))
    }

    /// The menu to which the player leaves the match.
    pub fn menu(self) -> Menu {
        match self {
            Self::Ladder(_) => Menu::Ladder,
            Self::Sofa(_) => Menu::Sofa,
            Self::Network(_) => Menu::Versus,
        }
    }
}

#[derive(Resource)]
pub(super) struct NextMatch {
    pub live: LiveMatch,
    pub kind: MatchKind,
}

/// A seed from the clock, so that every match deals new chains.
pub(super) fn new_seed() -> u32 {
    jiff::Timestamp::now().as_microsecond() as u32
}

impl NextMatch {
    pub fn on_ladder(rung: usize, profile: &Profile) -> Self {
        let data = versus::built_in();
        let setup = data.ladder_match(rung, profile.settings().player_name.clone(), new_seed());
        let seats = [Seat::Local, Seat::Bot(data.ladder[rung].bot)];
        Self { live: LiveMatch::new(setup, seats), kind: MatchKind::Ladder(rung) }
    }

    pub fn on_sofa(setup: MatchSetup, devices: [InputDevice; 2]) -> Self {
        let live = LiveMatch::new(setup, [Seat::Local, Seat::Local]);
        Self { live, kind: MatchKind::Sofa(devices) }
    }

    /// Offers `setup` to the guest.
    pub fn as_host(setup: MatchSetup, mut guest: Peer) -> Self {
        guest.offer(&setup);
        Self::over_network(setup, guest)
    }

    pub fn over_network(setup: MatchSetup, peer: Peer) -> Self {
        let kind = MatchKind::Network(peer.own_side());
        Self { live: LiveMatch::over_network(setup, peer), kind }
    }

    pub fn start(self, commands: &mut Commands, navigator: &mut Navigator) {
        commands.insert_resource(self);
        navigator.start_match();
    }
}
