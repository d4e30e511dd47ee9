//! The mechanic of power-ups. Now and then a ball is marked with one, which goes off when that ball
//! bursts. The power-ups that load a weapon into the shooter are in `weapons.rs`.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, BallId, ChainBall, Mechanic, roll_speed::RollModifiers, track_query::TrackQuery,
};
use crate::{
    game::Steps,
    level::Power,
    rng::Rng,
    sim::{BurstCause, SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
    track::{Length, Point},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| !config.level.powers.is_empty() || config.has_charms(),
    rng_streams: 2..3,
    register: |registry| {
        registry
            .resource::<Powers>()
            .reaction(Phase::Impact, trigger_powers)
            .reaction(Phase::Impact, update_timers);
    },
    load: |world, config, mut streams| {
        world.insert_resource(Powers {
            marks: Vec::new(),
            slow_until: Steps::ZERO,
            reverse_until: Steps::ZERO,
            next_mark_after: Steps(config.tuning.power_interval_steps.into()),
            rng: streams.next_rng(),
        });
    },
};

#[derive(Resource, Clone)]
pub struct Powers {
    /// A mark stays in this list until it fades, even if its ball has gone.
    pub marks: Vec<PowerMark>,
    /// The last step in which the chains roll slowly.
    slow_until: Steps,
    /// The last step in which the chains roll backward.
    pub(super) reverse_until: Steps,
    /// A new ball is marked in the step after this one.
    next_mark_after: Steps,
    rng: Rng,
}

/// A power-up on a ball. It does not change which balls match.
#[derive(Clone, Copy, Debug)]
pub struct PowerMark {
    pub track: usize,
    pub ball: BallId,
    pub power: Power,
    pub fades_at: Steps,
}

impl Powers {
    /// How much longer the chains roll slowly.
    pub fn slow_left(&self, now: Steps) -> Steps {
        self.slow_until - now
    }

    /// How much longer the chains roll backward.
    pub fn reverse_left(&self, now: Steps) -> Steps {
        self.reverse_until - now
    }

    pub fn mark_on(&self, track: usize, ball: &ChainBall) -> Option<&PowerMark> {
        self.marks.iter().find(|mark| (mark.track, mark.ball) == (track, ball.id))
    }

    /// Puts one of `choices` on a plain, unmarked ball that can be hit, and returns its point.
    pub(super) fn mark_random_ball(
        &mut self,
        choices: &[Power],
        tracks: &TrackQuery,
        config: &ArcadeConfig,
        now: Steps,
        log: &mut EventLog,
    ) -> Option<Point> {
        let mut candidates = Vec::new();
        for chain in tracks.chains() {
            let can_be_marked = |ball: &&ChainBall| {
                self.mark_on(chain.track, ball).is_none()
                    && chain.is_exposed(ball.pos)
                    && ball.modifier.is_none()
            };
            let balls = chain.balls.iter().filter(can_be_marked);
            candidates.extend(balls.map(|ball| (chain.track, ball)));
        }
        let power = self.rng.pick(choices)?;
        let (track, ball) = self.rng.pick(&candidates)?;
        let fades_at = now + Steps(config.tuning.power_mark_steps.into());
        self.marks.push(PowerMark { track, ball: ball.id, power, fades_at });
        log.push(SimEvent::PowerAppeared(ball.point));
        Some(ball.point)
    }
}

/// Sets off the power-ups on the balls that burst in this step.
fn trigger_powers(
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut powers: ResMut<Powers>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let tuning = &config.tuning;
    // This step counts as the first of a duration.
    let last_of = |duration: u16| now + Steps(duration.into()) - Steps(1);
    // A bomb or a wipe appends bursts, whose power-ups this loop then sets off too.
    let mut next = 0;
    while let Some(burst) = log.pending_bursts().get(next) {
        let with_power = |ball: &ChainBall| Some((powers.mark_on(burst.track, ball)?.power, *ball));
        let marked_balls = Vec::from_iter(burst.balls.iter().filter_map(with_power));
        let delay = burst.delay;
        let blast_delay = delay + config.physics.blast_delay;
        for (power, ball) in marked_balls {
            log.push(SimEvent::PowerUsed { power, at: ball.point, delay });
            match power {
                Power::Slow => powers.slow_until = last_of(tuning.slow_steps),
                Power::Reverse => powers.reverse_until = last_of(tuning.reverse_steps),
                Power::Bomb => tracks.for_each(|mut track| {
                    let reach = Length::units(tuning.bomb_radius.into());
                    let balls = track.chain.balls.iter();
                    let near = balls.filter(|other| other.point.is_within(reach, ball.point));
                    let cells = Vec::from_iter(near.map(|other| other.cell));
                    track.blast(BurstCause::Power, blast_delay, log, |board, mut report| {
                        board.remove_cells(|cell| cells.contains(&cell), &mut report);
                    });
                }),
                Power::Wipe => tracks.for_each(|mut track| {
                    track.blast(BurstCause::Power, blast_delay, log, |board, mut report| {
                        board.remove_colour(ball.colour, &mut report);
                    });
                }),
                // The weapons mechanic loads these when it sees the event.
                Power::Cannon | Power::Beam | Power::Wild | Power::Lightning => {}
            }
        }
        next += 1;
    }
}

/// Starts and ends Slow and Reverse, removes faded marks, and marks a new ball when it is time.
fn update_timers(
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut powers: ResMut<Powers>,
    mut modifiers: ResMut<RollModifiers>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    powers.marks.retain(|mark| mark.fades_at > now);
    modifiers.is_slow = now < powers.slow_until;
    modifiers.is_reversing = now < powers.reverse_until;
    if now > powers.next_mark_after {
        let mean_interval = u32::from(config.tuning.power_interval_steps);
        powers.next_mark_after = now + Steps(mean_interval / 2 + powers.rng.below(mean_interval));
        powers.mark_random_ball(&config.level.powers, &tracks, &config, now, log);
    }
    let ends = [powers.slow_until, powers.reverse_until, powers.next_mark_after + Steps(1)];
    let ends = ends.into_iter().chain(powers.marks.iter().map(|mark| mark.fades_at));
    ends.filter(|&end| end > now).for_each(|end| log.wakeup.at(end));
}
