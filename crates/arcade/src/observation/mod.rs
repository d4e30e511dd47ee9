//! [`Observation`]: a game at one step. It has what is on the field, and nothing that is still to
//! come.

mod ball;
mod boss;
mod objects;
mod shooter;

use serde::Serialize;
use zuma_core::{
    level::Goal,
    sim::arcade::{ArcadeState, Gates, Powers},
};

pub use self::{
    ball::Ball,
    boss::{Arm, Boss, BossBody, Guard, MarkedBall, Missile, Pressure, Threat},
    objects::{Pool, Spot},
    shooter::{Shooter, Shot, Weapon},
};

/// What is on the field, without the balls and attacks that are still to come. Unlike a player's
/// view, it includes the balls in tunnels and under ink. It serialises as the `state` of the agent
/// protocol.
///
/// Here and in its parts, a time is a number of steps from now, and a velocity is per step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Observation {
    /// How many steps have been played.
    pub step: u32,
    /// The points so far.
    pub score: u32,
    /// What new points are multiplied by.
    pub multiplier: u32,
    /// How full the multiplier's bar is, in percent. `None` if the level has no bar.
    pub multiplier_bar: Option<i32>,
    /// The balls still to clear, with those behind the gates. `None` while the chain has no end.
    pub balls_left: Option<usize>,
    /// Whether the score has reached the level's quota, so that no more balls come.
    pub gates_closed: bool,
    /// The score that closes the gates, once it has begun to fall after par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quota: Option<u32>,
    /// How much longer the Slow power-up lasts.
    pub slow: u32,
    /// How much longer the Reverse power-up lasts.
    pub reverse: u32,
    /// The player's shooter.
    pub shooter: Shooter,
    /// For each track, its balls in order from the gate to the pit.
    pub chains: Vec<Vec<Ball>>,
    /// The shots in the air, the oldest first.
    pub shots: Vec<Shot>,
    /// The gems, which earn points when they are hit.
    pub gems: Vec<Spot>,
    /// The pools of a level with a tide.
    pub pools: Vec<Pool>,
    /// A boss's webs, which slow a shooter that is in one.
    pub webs: Vec<Spot>,
    /// A boss's clouds of ink, each of which stops a shot.
    pub clouds: Vec<Spot>,
    /// `None` in a level without a boss.
    pub boss: Option<Boss>,
}

/// What is on the field of `game`.
pub fn observe(game: &ArcadeState<'_>) -> Observation {
    let (simulation, level) = (game.simulation, &game.config.level);
    let (now, powers) = (simulation.now(), simulation.resource::<Powers>());
    let gates = simulation.resource::<Gates>();
    let gates_closed = gates.is_some_and(|gates| gates.closed_at.is_some());
    let has_fallen = |&quota: &u32| matches!(level.goal, Goal::Quota(whole) if quota < whole);
    // Looking for entities takes time, so those that only a boss makes are skipped without one.
    let boss = level.boss.as_ref().and_then(|_| boss::observe(simulation));
    Observation {
        step: now.0,
        score: game.score.total(),
        multiplier: game.score.multiplier,
        multiplier_bar: game.multiplier_progress(),
        balls_left: (level.goal == Goal::Clear || gates_closed).then(|| game.balls_left()),
        gates_closed,
        quota: gates.map(|gates| gates.quota).filter(has_fallen),
        slow: powers.map_or(0, |powers| powers.slow_left(now).0),
        reverse: powers.map_or(0, |powers| powers.reverse_left(now).0),
        shooter: shooter::observe(game),
        chains: game.chains.iter().map(|chain| ball::observe_chain(chain, powers, now)).collect(),
        shots: shooter::shots(simulation),
        gems: objects::gems(game),
        pools: objects::pools(game),
        webs: if boss.is_some() { objects::webs(game) } else { Vec::new() },
        clouds: if boss.is_some() { objects::clouds(simulation) } else { Vec::new() },
        boss,
    }
}
