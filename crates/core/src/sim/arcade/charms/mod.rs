//! The mechanics of charms, whose data is in `crate::charm`. A game without charms has neither.
//!
//! At the end of a step, [`TRIGGERS`] counts the step's events for each rule, and queues the
//! effects that are due. [`EFFECTS`] carries them out in a later step, before the power-ups, so
//! that a ball which a charm bursts sets off its power-up. What an effect does is reported as
//! events again, which is how one charm feeds another.

mod configure;
mod darts;
mod effects;
mod modifiers;
mod state;
mod triggers;

pub use self::state::{CharmCounter, Charms, Dart};
#[cfg(test)]
pub(super) use self::triggers::MAX_ACTS_PER_SHOT;
use super::Mechanic;
use crate::sim::{Simulation, checksum::Checksummer, registry::Phase};

pub(super) static EFFECTS: Mechanic = Mechanic {
    is_enabled: |config| config.has_charms(),
    rng_streams: 0..0,
    register: |registry| {
        registry
            .resource::<Charms>()
            .checksum(add_to_checksum)
            .systems(Phase::Move, modifiers::set_tempo)
            .systems(Phase::Flight, (modifiers::turn_shots_wild, triggers::note_landing))
            .systems(Phase::Impact, (darts::fly_darts, effects::carry_out_effects));
    },
    load: |world, config, _| world.insert_resource(Charms::new(config.charms.clone())),
};

pub(super) static TRIGGERS: Mechanic = Mechanic {
    is_enabled: |config| config.has_charms(),
    rng_streams: 0..0,
    register: |registry| {
        registry.systems(Phase::Score, (triggers::count_triggers, modifiers::report_modifiers));
    },
    load: |_, _, _| {},
};

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    let Some(charms) = simulation.resource::<Charms>() else { return };
    sum.add(simulation.gems());
    charms.rules.iter().for_each(|rule| sum.add(rule.count));
}
