//! The chains: their tempo, and the roll ticks that it leads to.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Bursts, Chain, Mechanic, Projectile,
    draw_back::draw_back,
    lane::{Lane, Lanes},
};
use crate::{
    game::Steps,
    rules::{Board, Cell},
    sim::{
        SimEvent, Simulation,
        checksum::Checksummer,
        events::EventLog,
        outcome::Objective,
        registry::Phase,
        state::{Cells, CurrentStep, TrackIndex},
    },
    track::TrackPos,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 10..20,
    register: |registry| {
        registry
            .component::<Chain>()
            .resource::<Drive>()
            .scratch::<Bursts>()
            .checksum(add_to_checksum)
            .systems(Phase::Roll, (glide, draw_back, tick))
            .systems(Phase::Outcome, report_queues);
    },
    load: |world, config, mut streams| {
        world.insert_resource(Drive::default());
        world.insert_resource(Bursts::default());
        for (track, path) in config.level.paths().enumerate() {
            let chain = Chain::new(config, track, streams.take());
            world.spawn((TrackIndex(track), Cells(Board::new(path.cells(), &[])), chain));
        }
    },
};

/// How other mechanics change the chains' roll.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Drive {
    pub is_slow: bool,
    pub is_reversing: bool,
    pub is_recoiling: bool,
    /// A gap near the gate must not be hurried shut.
    pub keeps_gaps: bool,
}

/// What the tide does to a rolling group that is under water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    Flood,
    Ebb,
}

/// A burst of speed, for so many cells or until the rolling group's front is at `limit`.
#[derive(Clone, Copy)]
pub struct Surge {
    pub(super) cells: u32,
    pub(super) limit: TrackPos,
}

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    for chain in simulation.on_tracks::<Chain>() {
        sum.add(chain.queue.len() as u32);
        chain.balls.iter().for_each(|ball| sum.add(ball.pos.0 as u32));
    }
}

fn report_queues(chains: Query<&Chain>, mut objective: ResMut<Objective>) {
    objective.has_balls_to_come = chains.iter().any(|chain| !chain.queue.is_empty());
}

/// The speed of so many hundredths of a cell a second.
fn per_second(hundredths: i32) -> TrackPos {
    TrackPos(TrackPos::CELL.percent(hundredths).0 / Steps::PER_SECOND as i32)
}

/// The speed that the rolling group, whose front is on that cell, tends to.
fn tempo(chain: &Chain, front: Cell, drive: Drive) -> TrackPos {
    let ArcadeConfig { level, tuning, physics } = &chain.config;
    let (tide, physics) = (&physics.tide, &physics.roll);
    if drive.is_recoiling {
        return -physics.recoil_speed;
    }
    if drive.is_reversing {
        return -per_second(100 * i32::from(tuning.reverse_speed));
    }
    if chain.surge.is_some() {
        return physics.surge_speed;
    }

    let gained = if level.is_endless() {
        (chain.queue.made() / physics.balls_per_percent).min(physics.most_gain)
    } else {
        0
    };
    let cruise = per_second(level.tempo.into()).percent(100 + gained as i32);
    let front = TrackPos::of(front) + chain.phase;
    let start = chain.path().end().percent(physics.catch_up_percent);
    let share = if drive.keeps_gaps { 0 } else { catch_up_share(chain, start) };
    let lag = ((start - front).0 * 100 / start.0).max(0) * share / 100;
    let danger = chain.danger_at(front);
    // The tempo has fallen all the way by the middle of the danger zone.
    let percent = 100
        + (i32::from(tuning.catch_up) - 100) * physics.catch_up_gain / 100 * lag / 100
        - (100 - i32::from(tuning.danger_tempo)) * (2 * danger).min(100) / 100;
    let is_dragged = chain.drag == Some(Drag::Flood) && danger == 0;
    let percent = if is_dragged { percent * tide.flood_percent / 100 } else { percent };
    let cruise =
        cruise.percent(if drive.is_slow { percent / physics.slow_divisor } else { percent });
    if chain.drag == Some(Drag::Ebb) {
        return -cruise.percent(tide.ebb_percent);
    }
    let rush = per_second(
        (physics.rush_per_cell * chain.rush as i32).min(100 * i32::from(tuning.rush_speed)),
    );
    cruise.max(rush).clamp(TrackPos(1), physics.top_speed)
}

/// In percent. While balls lie far ahead, a gap near the gate must buy time, and not snap shut.
fn catch_up_share(chain: &Chain, start: TrackPos) -> i32 {
    let Some(fade) = chain.config.physics.roll.catch_up_fades_percent else { return 100 };
    let (none_at, front) =
        (chain.path().end().percent(fade), chain.balls.last().map_or(start, |ball| ball.pos));
    ((none_at - front).0 * 100 / (none_at - start).0).clamp(0, 100)
}

/// Moves the rolling group along, between two ticks.
fn glide(
    mut lanes: Lanes,
    config: Res<ArcadeConfig>,
    drive: Res<Drive>,
    step: Res<CurrentStep>,
    projectiles: Query<(), With<Projectile>>,
    mut log: ResMut<EventLog>,
) {
    let opening = Steps(config.tuning.opening.into());
    if step.now == opening {
        log.push(SimEvent::RushBegan);
    }
    lanes.for_each(|Lane { chain, .. }| {
        chain.remember_positions();
        if step.now < opening || chain.hold.count_down() {
            return;
        }
        let front = chain.rolling_front();
        chain.surge =
            chain.surge.filter(|surge| surge.cells > 0 && TrackPos::of(front) < surge.limit);
        let lack = (tempo(chain, front, *drive) - chain.speed).0;
        chain.speed += TrackPos(lack / config.physics.roll.inertia + lack.signum());
        let (rolling, mut phase) = (chain.rolling(), chain.phase + chain.speed);
        if rolling == 0 {
            phase = phase.max(TrackPos::ZERO);
        }
        let is_fatal = front.right() == Cell(chain.path().cells());
        if !is_fatal {
            chain.reprieve = Steps::ZERO;
        } else if phase >= TrackPos::CELL
            && !projectiles.is_empty()
            && chain.reprieve < Steps(config.tuning.fatal_wait.into())
        {
            chain.reprieve += Steps(1);
            phase = TrackPos::CELL - TrackPos(1);
        }
        let moved = phase - std::mem::replace(&mut chain.phase, phase);
        chain.balls[..rolling].iter_mut().for_each(|ball| ball.pos += moved);
    });
}

/// A whole cell of phase is one roll of the rules, forward or back.
fn tick(mut lanes: Lanes, config: Res<ArcadeConfig>) {
    lanes.for_each(|mut lane| {
        lane.chain.was_fed = false;
        if lane.chain.phase >= TrackPos::CELL {
            lane.chain.phase -= TrackPos::CELL;
            lane.chain.rush = lane.chain.rush.saturating_sub(1);
            lane.chain
                .surge
                .iter_mut()
                .for_each(|surge| surge.cells = surge.cells.saturating_sub(1));
            match lane.chain.queue.take(&config) {
                Some(colour) => {
                    lane.apply(None, |board, mut report| board.feed(colour, &mut report));
                    let ball =
                        lane.chain.new_ball(colour, Cell(1), TrackPos::CELL + lane.chain.phase);
                    lane.chain.balls.insert(0, ball);
                    lane.chain.was_fed = true;
                }
                None => _ = lane.apply(None, |board, mut report| board.roll(&mut report)),
            }
        } else if lane.chain.phase < TrackPos::ZERO {
            lane.chain.phase += TrackPos::CELL;
            if lane.chain.rolling() > 0 {
                lane.roll_back(0);
            }
        }
        lane.chain.settle();
    });
}
