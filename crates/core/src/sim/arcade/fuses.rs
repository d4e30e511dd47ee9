//! The mechanic of fuses. A fuse burns down while its ball can be hit, and then makes its chain
//! surge forward. Bursting the ball in time earns points.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, BallModifier, ChainBall, Mechanic, Score,
    chain::Surge,
    track_query::{TrackMut, TrackQuery},
};
use crate::{
    game::Steps,
    level::Attack,
    sim::{
        Bonus, SimEvent, conditional::RunAgain, registry::Phase, state::CurrentStep,
        wakeup::WakeReason,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |ArcadeConfig { level, .. }| {
        level.modifier_shares.fuse > 0
            || level.boss.as_ref().is_some_and(|boss| boss.uses_attack(Attack::Fuse))
    },
    rng_streams: 0..0,
    register: |registry| {
        registry.reaction(Phase::Impact, award_burst_fuses).repeating_system(
            WakeReason::RolledOrChanged,
            Phase::Impact,
            burn_fuses,
        );
    },
    load: |_, _, _| {},
};

fn award_burst_fuses(
    config: Res<ArcadeConfig>,
    mut score: ResMut<Score>,
    mut step: ResMut<CurrentStep>,
) {
    let balls = step.log.pending_bursts().iter().flat_map(|burst| &burst.balls);
    for at in Vec::from_iter(balls.filter(|ball| ball.has_fuse()).map(|ball| ball.point)) {
        score.award(Bonus::Fuse, config.physics.fuses.points, at, &mut step.log);
    }
}

/// Takes a step off the fuse of each ball that shots can reach. A fuse that runs out leaves a plain
/// ball, and starts a surge: a short run of the chain at high speed.
fn burn_fuses(
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) -> RunAgain {
    let mut is_any_lit = false;
    tracks.for_each(|TrackMut { chain, .. }| {
        let first_fuse = chain.balls.iter().position(ChainBall::has_fuse);
        is_any_lit |= first_fuse.is_some();
        for index in first_fuse.map_or(0..0, |first| first..chain.balls.len()) {
            let ball = &chain.balls[index];
            let Some(BallModifier::Fuse(time_left)) = ball.modifier else { continue };
            if !chain.is_exposed(ball.pos) {
                continue;
            }
            let time_left = time_left - Steps(1);
            if time_left == Steps::ZERO {
                step.log.push(SimEvent::FuseBlew(ball.point));
                // The surge stops before the danger zone, the last stretch of the track, so that it
                // never loses a game by itself.
                let limit = chain.path().end() - chain.shape.danger_zone;
                chain.surge = Some(Surge { cells_left: config.physics.fuses.surge_cells, limit });
            }
            chain.balls[index].modifier =
                (time_left > Steps::ZERO).then_some(BallModifier::Fuse(time_left));
        }
    });
    RunAgain(is_any_lit)
}
