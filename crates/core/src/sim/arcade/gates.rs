//! Gates that close once the score fills the level's quota.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Armed, Mechanic, Score, Shooter, lane::Lanes, roll::Drive};
use crate::{
    game::Steps,
    level::{Goal, Weapon},
    sim::{SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| matches!(level.goal, Goal::Quota(_)),
    streams: 0..0,
    register: |registry| {
        _ = registry.resource::<Gates>().systems(Phase::Score, (close, arm_for_the_last))
    },
    load: |world, _, _| world.insert_resource(Gates { closed_at: None, has_armed: false }),
};

#[derive(Resource, Clone)]
pub struct Gates {
    pub closed_at: Option<Steps>,
    has_armed: bool,
}

fn close(
    mut gates: ResMut<Gates>,
    mut lanes: Lanes,
    mut drive: ResMut<Drive>,
    score: Res<Score>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut log: ResMut<EventLog>,
) {
    let is_full = matches!(config.level.goal, Goal::Quota(quota) if score.total() >= quota);
    if is_full && gates.closed_at.is_none() {
        gates.closed_at = Some(step.now);
        lanes.for_each(|lane| lane.chain.queue.close());
        log.push(SimEvent::GatesClosed);
    }
    drive.is_recoiling = gates.closed_at.is_some_and(|at| step.now < at + config.physics.recoil);
}

/// The last few balls are mostly single, and would take two shots each with nothing at stake.
fn arm_for_the_last(
    mut gates: ResMut<Gates>,
    lanes: Lanes,
    config: Res<ArcadeConfig>,
    mut shooter: ResMut<Shooter>,
    mut log: ResMut<EventLog>,
) {
    if gates.closed_at.is_none() || gates.has_armed {
        return;
    }
    let left: usize = lanes.chains().map(|chain| chain.balls.len()).sum();
    if (1..=usize::from(config.physics.last_balls)).contains(&left) {
        gates.has_armed = true;
        shooter.armed = Some(Armed { weapon: Weapon::Beam, shots: left as u8 });
        log.push(SimEvent::LastBalls);
    }
}
