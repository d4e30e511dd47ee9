//! Power-ups: marking balls, and what a marked ball does when it bursts.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, BallId, Bursts, ChainBall, Mechanic, lane::Lanes, roll::Drive};
use crate::{
    game::Steps,
    level::{Power, Tuning},
    rng::Rng,
    sim::{Burst, Cause, SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
    track::Length,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| !level.powers.is_empty(),
    streams: 2..3,
    register: |registry| {
        registry.resource::<Powers>().systems(Phase::Impact, (set_off, keep_time));
    },
    load: |world, config, mut streams| {
        world.insert_resource(Powers {
            marks: Vec::new(),
            slow: Steps::ZERO,
            reverse: Steps::ZERO,
            until_next_mark: Steps(config.tuning.power_every.into()),
            rng: streams.take(),
        });
    },
};

#[derive(Resource, Clone)]
pub struct Powers {
    /// A mark whose ball has gone stays until it fades.
    pub marks: Vec<Mark>,
    /// How long the chain still rolls slowly.
    pub slow: Steps,
    /// How long it still rolls backward.
    pub reverse: Steps,
    until_next_mark: Steps,
    rng: Rng,
}

/// A power-up on a ball. Matching never sees it.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub track: usize,
    pub ball: BallId,
    pub power: Power,
    pub fades_at: Steps,
}

impl Powers {
    pub fn mark_on(&self, track: usize, ball: &ChainBall) -> Option<&Mark> {
        self.marks.iter().find(|mark| (mark.track, mark.ball) == (track, ball.id))
    }
}

fn set_off(
    mut lanes: Lanes,
    config: Res<ArcadeConfig>,
    mut powers: ResMut<Powers>,
    mut bursts: ResMut<Bursts>,
    mut log: ResMut<EventLog>,
) {
    let tuning = &config.tuning;
    // A blast adds bursts, whose marked balls go off in their turn.
    let mut next = 0;
    while let Some(burst) = bursts.0.get(next) {
        let marked = |ball: &ChainBall| Some((powers.mark_on(burst.track, ball)?.power, *ball));
        let (marked, delay) = (Vec::from_iter(burst.balls.iter().filter_map(marked)), burst.delay);
        for (power, ball) in marked {
            log.push(SimEvent::PowerUsed { power, at: ball.point, delay });
            match power {
                Power::Slow => powers.slow = Steps(tuning.slow_lasts.into()),
                Power::Reverse => powers.reverse = Steps(tuning.reverse_lasts.into()),
                Power::Bomb | Power::Wipe => {
                    let delay = delay + config.physics.blast_delay;
                    blast(&mut lanes, power, ball, tuning, delay, &mut bursts.0);
                }
                // `weapons` loads them.
                Power::Cannon | Power::Beam | Power::Wild | Power::Lightning => {}
            }
        }
        next += 1;
    }
}

fn blast(
    lanes: &mut Lanes,
    power: Power,
    source: ChainBall,
    tuning: &Tuning,
    delay: Steps,
    bursts: &mut Vec<Burst>,
) {
    let reach = Length::units(tuning.bomb_reach.into());
    lanes.for_each(|mut lane| {
        let near = lane.chain.balls.iter().filter(|ball| ball.point.is_within(reach, source.point));
        let near: Vec<_> = near.map(|ball| ball.cell).collect();
        lane.blast(Cause::Power, delay, bursts, |board, mut report| match power {
            Power::Bomb => board.bomb(|cell| near.contains(&cell), &mut report),
            _ => board.wipe(source.colour, &mut report),
        });
    });
}

/// Runs the timers down, fades old marks, and now and then makes a new one.
fn keep_time(
    lanes: Lanes,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut powers: ResMut<Powers>,
    mut drive: ResMut<Drive>,
    mut log: ResMut<EventLog>,
) {
    powers.slow.count_down();
    powers.reverse.count_down();
    powers.marks.retain(|mark| mark.fades_at > step.now);
    drive.is_slow = powers.slow > Steps::ZERO;
    drive.is_reversing = powers.reverse > Steps::ZERO;
    if !powers.until_next_mark.count_down() {
        hand_out(&mut powers, &lanes, &config, step.now, &mut log);
    }
}

/// Marks a ball that can be hit.
fn hand_out(
    powers: &mut Powers,
    lanes: &Lanes,
    config: &ArcadeConfig,
    now: Steps,
    log: &mut EventLog,
) {
    let every = u32::from(config.tuning.power_every);
    powers.until_next_mark = Steps(every / 2 + powers.rng.below(every));
    let mut candidates = Vec::new();
    for chain in lanes.chains() {
        let is_open = |ball: &&ChainBall| {
            powers.mark_on(chain.track, ball).is_none()
                && chain.is_exposed(ball.pos)
                && ball.coat.is_none()
        };
        candidates.extend(chain.balls.iter().filter(is_open).map(|ball| (chain.track, ball)));
    }
    if let Some(power) = powers.rng.pick(&config.level.powers)
        && let Some((track, ball)) = powers.rng.pick(&candidates)
    {
        let fades_at = now + Steps(config.tuning.power_lasts.into());
        powers.marks.push(Mark { track, ball: ball.id, power, fades_at });
        log.push(SimEvent::PowerAppeared(ball.point));
    }
}
