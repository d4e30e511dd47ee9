//! The multiplier: it climbs with good shots, and falls with waste and waiting.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Mechanic, Score, lane::Lanes};
use crate::{
    game::Steps,
    sim::{
        Bonus, Cause, SimEvent,
        events::EventLog,
        physics::{self, Physics},
        registry::Phase,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| Physics::of(level.version).multiplier.is_some(),
    streams: 0..0,
    register: |registry| _ = registry.resource::<Multiplier>().systems(Phase::Score, charge),
    load: |world, _, _| world.insert_resource(Multiplier::default()),
};

/// A charge that hovers at a stage would cross it again and again.
const QUIET: Steps = Steps::seconds(8);

#[derive(Resource, Clone, Default)]
pub struct Multiplier {
    charge: i32,
    /// How far it is towards the next, in percent.
    pub progress: i32,
    /// How long there has been a ball to shoot at and no burst.
    waited: Steps,
    /// The last climb that was announced, and for how long another to the same is not.
    announced: (u32, Steps),
}

fn worth(event: &SimEvent, rules: &physics::Multiplier) -> i32 {
    match event {
        SimEvent::Burst(burst) => match burst.cause {
            Cause::Shot { .. } => rules.clear,
            Cause::Link | Cause::Meeting => rules.link,
            Cause::Power | Cause::Crumble => 0,
        },
        SimEvent::Bonus { kind: Bonus::Gap(gaps), .. } => rules.gap * *gaps as i32,
        SimEvent::Bonus { kind: Bonus::Gem, .. } => rules.gem,
        SimEvent::Bonus { kind: Bonus::Bank | Bonus::Fuse | Bonus::Boss, .. }
        | SimEvent::PowerUsed { .. } => rules.feat,
        SimEvent::Cracked(_) => rules.crack,
        SimEvent::Wedged(_) => rules.wedge,
        SimEvent::Missed => rules.miss,
        _ => 0,
    }
}

fn charge(
    mut multiplier: ResMut<Multiplier>,
    mut score: ResMut<Score>,
    lanes: Lanes,
    config: Res<ArcadeConfig>,
    mut log: ResMut<EventLog>,
) {
    let Some(rules) = &config.physics.multiplier else { return };
    let mut change: i32 = log.entries().iter().map(|event| worth(event, rules)).sum();
    if change > 0 {
        multiplier.waited = Steps::ZERO;
    } else if lanes.chains().any(|chain| chain.balls.iter().any(|ball| chain.is_exposed(ball.pos)))
    {
        multiplier.waited += Steps(1);
        change += if multiplier.waited > rules.patience { rules.drain } else { 0 };
    }
    multiplier.charge =
        (multiplier.charge + change).clamp(0, rules.stage * rules.highest as i32 - 1);
    multiplier.progress = multiplier.charge % rules.stage * 100 / (rules.stage - 1);
    let now = 1 + (multiplier.charge / rules.stage) as u32;
    let is_news = !multiplier.announced.1.count_down() || now > multiplier.announced.0;
    if std::mem::replace(&mut score.multiplier, now) < now && is_news {
        multiplier.announced = (now, QUIET);
        log.push(SimEvent::MultiplierRose(now));
    }
}
