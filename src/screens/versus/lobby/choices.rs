//! [`LobbyChoices`]: the track and the handicaps of the next match between two people.

use bevy::prelude::*;
use zuma_core::{
    game::PlayerName,
    versus::{Contestant, MatchSetup, Side},
};
use zuma_tools::versus;

use crate::screens::versus::next_match::new_seed;

/// This resource lasts while the program runs, so the same two players find their choices again.
#[derive(Resource, Default)]
pub(in crate::screens::versus) struct LobbyChoices {
    /// An index into the built-in tracks.
    pub track: usize,
    pub handicaps: [u8; 2],
}

impl LobbyChoices {
    /// A match with these choices, on a new seed.
    pub fn new_match(&self, names: [Option<PlayerName>; 2]) -> MatchSetup {
        let data = versus::built_in();
        let contestants = Side::BOTH.map(|side| Contestant {
            name: names[side.index()].clone(),
            handicap: self.handicaps[side.index()],
            ..default()
        });
        MatchSetup::new(
            data.tracks[self.track].clone(),
            new_seed(),
            data.rules.clone(),
            contestants,
        )
    }
}
