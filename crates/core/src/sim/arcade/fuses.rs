//! Fuses: they burn down, and make their chain surge unless their ball bursts first.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Bursts, Coat, Mechanic, Score,
    lane::{Lane, Lanes},
    roll::Surge,
};
use crate::{
    game::Steps,
    level::Attack,
    sim::{Bonus, SimEvent, events::EventLog, registry::Phase},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| {
        level.coats.fuse > 0 || level.boss.as_ref().is_some_and(|boss| boss.has(Attack::Fuse))
    },
    streams: 0..0,
    register: |registry| _ = registry.systems(Phase::Impact, (pay, burn)),
    load: |_, _, _| {},
};

fn pay(
    bursts: Res<Bursts>,
    config: Res<ArcadeConfig>,
    mut score: ResMut<Score>,
    mut log: ResMut<EventLog>,
) {
    let balls = bursts.0.iter().flat_map(|burst| &burst.balls);
    for ball in balls.filter(|ball| matches!(ball.coat, Some(Coat::Fuse(_)))) {
        score.award(Bonus::Fuse, config.physics.fuses.points, ball.point, &mut log);
    }
}

fn burn(mut lanes: Lanes, config: Res<ArcadeConfig>, mut log: ResMut<EventLog>) {
    lanes.for_each(|Lane { chain, .. }| {
        for index in 0..chain.balls.len() {
            let ball = &chain.balls[index];
            let Some(Coat::Fuse(left)) = ball.coat else { continue };
            if !chain.is_exposed(ball.pos) {
                continue;
            }
            let left = left - Steps(1);
            if left == Steps::ZERO {
                log.push(SimEvent::FuseBlew(ball.point));
                // It stops short of the danger zone, so that a surge never loses a game by itself.
                let limit = chain.path().end() - chain.danger_zone();
                chain.surge = Some(Surge { cells: config.physics.fuses.surge_cells, limit });
            }
            chain.balls[index].coat = (left > Steps::ZERO).then_some(Coat::Fuse(left));
        }
    });
}
