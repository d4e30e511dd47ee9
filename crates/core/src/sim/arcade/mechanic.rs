//! What a part of the arcade game tells the simulation about itself.

use std::ops::Range;

use bevy_ecs::prelude::*;

use super::ArcadeConfig;
use crate::{level::Level, rng::Rng, sim::registry::Registry};

pub(in crate::sim) struct Mechanic {
    /// Whether a level has it. One that has not gets none of its state or systems.
    pub is_on: fn(&Level) -> bool,
    /// Its own streams of the seed, so that no mechanic changes what another draws.
    pub streams: Range<u64>,
    /// Names its state and its systems.
    pub register: fn(&mut Registry),
    /// Puts its state into a new game.
    pub load: fn(&mut World, &ArcadeConfig, Streams),
}

impl Mechanic {
    pub fn load_into(&self, world: &mut World, config: &ArcadeConfig, seed: u32) {
        (self.load)(world, config, Streams { seed: seed.into(), left: self.streams.clone() });
    }
}

/// Each is a `static`, and so is known by its address.
impl PartialEq for Mechanic {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A mechanic's random streams, on one game's seed.
pub(in crate::sim) struct Streams {
    seed: u64,
    left: Range<u64>,
}

impl Streams {
    pub fn take(&mut self) -> Rng {
        Rng::new(self.seed, self.left.next().expect("a mechanic names every stream that it takes"))
    }
}
