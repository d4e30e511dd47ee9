//! [`Mechanic`]: how one part of the arcade game, such as gems or the tide, plugs into the
//! simulation. It plays the role of a Bevy plugin.

use std::ops::Range;

use bevy_ecs::prelude::*;

use super::ArcadeConfig;
use crate::{rng::Rng, sim::registry::Registry};

pub(in crate::sim) struct Mechanic {
    /// Whether a game has the mechanic. If not, it gets none of the mechanic's state or systems.
    pub is_enabled: fn(&ArcadeConfig) -> bool,
    /// The streams of the game's seed that belong to this mechanic. No two mechanics share one, so
    /// adding a mechanic never changes the random numbers of another.
    pub rng_streams: Range<u64>,
    /// Declares the mechanic's state and systems. Runs when a schedule is built.
    pub register: fn(&mut Registry),
    /// Inserts the mechanic's initial state. Runs for each new game.
    pub load: fn(&mut World, &ArcadeConfig, RngStreams),
}

impl Mechanic {
    pub fn load_into(&self, world: &mut World, config: &ArcadeConfig, seed: u32) {
        let streams = RngStreams { seed: seed.into(), unused: self.rng_streams.clone() };
        (self.load)(world, config, streams);
    }
}

/// Every mechanic is a `static`, so its address identifies it.
impl PartialEq for Mechanic {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Hands out a mechanic's random generators for one game.
pub(in crate::sim) struct RngStreams {
    seed: u64,
    unused: Range<u64>,
}

impl RngStreams {
    pub fn next_rng(&mut self) -> Rng {
        let stream = self.unused.next().expect("a mechanic declares every stream that it takes");
        Rng::new(self.seed, stream)
    }
}
