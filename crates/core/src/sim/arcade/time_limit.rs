//! The mechanic of a timed level: it has the ending checked in the step in which the time is up.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Mechanic};
use crate::{
    game::Steps,
    level::Goal,
    sim::{registry::Phase, state::CurrentStep},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| matches!(config.level.goal, Goal::Timed(_)),
    rng_streams: 0..0,
    register: |registry| _ = registry.reaction(Phase::Outcome, wake_at_time_limit),
    load: |_, _, _| {},
};

fn wake_at_time_limit(config: Res<ArcadeConfig>, mut step: ResMut<CurrentStep>) {
    if let Goal::Timed(seconds) = config.level.goal {
        step.log.wakeup.at(Steps::seconds(seconds.into()));
    }
}
