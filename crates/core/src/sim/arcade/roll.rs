//! The mechanic that every arcade game starts from: it spawns the tracks, and rolls their chains.
//!
//! A track has a `Board`, the rules' row of cells, each one ball long, and a `Chain`, the same
//! balls with smooth positions. The *rolling group* is the hindmost row of touching balls. Each
//! time that it has covered a whole cell, the board *rolls*, which moves the group on by one cell,
//! and a new ball comes through the *gate* at the track's start. A roll onto the last cell is
//! *fatal*: it loses the game.

use std::mem;

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Chain, Mechanic, Projectile,
    draw_back::close_gaps,
    roll_speed::{RollModifiers, target_speed},
    track_query::{TrackMut, TrackQuery},
};
use crate::{
    game::Steps,
    rules::{Board, Cell},
    sim::{
        SimEvent, Simulation,
        checksum::Checksummer,
        registry::Phase,
        state::{CurrentStep, TrackBoard},
        wakeup::{WakeReason, Wakeup},
    },
    track::TrackPos,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |_| true,
    // One stream for each track's queue.
    rng_streams: 10..20,
    register: |registry| {
        registry
            .component::<Chain>()
            .resource::<RollModifiers>()
            .checksum(add_to_checksum)
            .systems(Phase::Roll, roll_chains);
    },
    load: |world, config, mut streams| {
        world.insert_resource(RollModifiers::default());
        for (track, path) in config.level.paths().enumerate() {
            let chain = Chain::new(config, track, streams.next_rng());
            world.spawn((TrackBoard(Board::new(path.cells(), &[])), chain));
        }
    },
};

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    for chain in simulation.chains() {
        sum.add(chain.queue.len() as u32);
        chain.balls.iter().for_each(|ball| sum.add(ball.pos.0 as u32));
    }
}

/// Moves the balls of every chain by one step, and reports whether any still wait behind a gate.
fn roll_chains(
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    modifiers: Res<RollModifiers>,
    projectiles: Query<(), With<Projectile>>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, ref mut has_balls_to_come, .. } = *step;
    let first_step = Steps(config.tuning.opening_steps.into());
    if now == first_step {
        log.push(SimEvent::RushBegan);
    }
    *has_balls_to_come = false;
    tracks.for_each(|mut track| {
        let is_rolling = now >= first_step && !track.chain.pause.count_down();
        let is_shot_in_air = || !projectiles.is_empty();
        let distance = if is_rolling {
            advance_roll(track.chain, &modifiers, now, &config, is_shot_in_air)
        } else {
            TrackPos::ZERO
        };
        track.chain.begin_moving(distance);
        close_gaps(&mut track, &modifiers, &config, log);
        // Checked before the board rolls, since a forward roll wakes fewer systems.
        if track.board.is_changed() {
            log.wakeup.this_step(WakeReason::BallsChanged);
        }
        roll_board(&mut track, &config, &mut log.wakeup);
        track.chain.ease_balls(&config.physics);
        // The multiplier counts the time in which there is a ball to shoot at.
        if track.chain.update_exposure() {
            log.wakeup.this_step(WakeReason::Event);
        }
        *has_balls_to_come |= !track.chain.queue.is_empty();
    });
}

/// Accelerates the rolling group towards its target speed, and returns how far it moves.
fn advance_roll(
    chain: &mut Chain,
    modifiers: &RollModifiers,
    now: Steps,
    config: &ArcadeConfig,
    is_shot_in_air: impl Fn() -> bool,
) -> TrackPos {
    let front = chain.rolling_front();
    chain.surge.take_if(|surge| surge.cells_left == 0 || TrackPos::from_cell(front) >= surge.limit);
    let shortfall = (target_speed(chain, front, *modifiers, now, config) - chain.speed).0;
    // The sign makes the speed reach its target, which the division alone would round away.
    chain.speed += TrackPos(shortfall / config.physics.roll.inertia + shortfall.signum());

    let mut progress = chain.roll_progress + take_movement(chain);
    if front == Cell(0) {
        progress = progress.max(TrackPos::ZERO);
    }
    let is_next_roll_fatal = front.right() == Cell(chain.path().cells());
    if !is_next_roll_fatal {
        chain.fatal_roll_delay = Steps::ZERO;
    } else if progress >= TrackPos::CELL
        && is_shot_in_air()
        && chain.fatal_roll_delay < Steps(config.tuning.last_chance_steps.into())
    {
        // A shot in the air may still save the game, so the chain waits at the brink.
        chain.fatal_roll_delay += Steps(1);
        progress = TrackPos::CELL - TrackPos(1);
    }
    progress - mem::replace(&mut chain.roll_progress, progress)
}

/// How far the rolling group moves in this step: by its speed, or back by a part of a charm's push.
/// The push bypasses the group's inertia, so that it covers exactly the cells that it promises.
fn take_movement(chain: &mut Chain) -> TrackPos {
    const PUSH_PERCENT: i32 = 12;
    const SLOWEST_PUSH: TrackPos = TrackPos::CELL.percent(4);
    const FASTEST_PUSH: TrackPos = TrackPos::CELL.percent(25);
    if chain.push_left == TrackPos::ZERO {
        return chain.speed;
    }
    let push = chain.push_left.percent(PUSH_PERCENT).clamp(SLOWEST_PUSH, FASTEST_PUSH);
    let push = push.min(chain.push_left);
    // A group that is rolling back already keeps the push for later.
    if chain.speed < -push {
        return chain.speed;
    }
    chain.push_left -= push;
    -push
}

/// Rolls the board if its rolling group has moved by a whole cell, forward or back.
#[inline]
fn roll_board(track: &mut TrackMut, config: &ArcadeConfig, wakeup: &mut Wakeup) {
    track.chain.has_new_ball = false;
    if track.chain.roll_progress >= TrackPos::CELL {
        track.chain.roll_progress -= TrackPos::CELL;
        roll_forward(track, config);
        wakeup.this_step(WakeReason::RolledOrChanged);
    } else if track.chain.roll_progress < TrackPos::ZERO {
        track.chain.roll_progress += TrackPos::CELL;
        if track.chain.rolling_count() > 0 {
            track.roll_back(0);
            wakeup.this_step(WakeReason::BallsChanged);
        }
    }
}

/// Rolls the board by one cell, with a new ball on cell 1 if any is waiting. The cell counts
/// against the opening rush and any surge, which are runs at high speed.
fn roll_forward(track: &mut TrackMut, config: &ArcadeConfig) {
    track.chain.rush_cells_left = track.chain.rush_cells_left.saturating_sub(1);
    if let Some(surge) = &mut track.chain.surge {
        surge.cells_left = surge.cells_left.saturating_sub(1);
    }
    if let Some(colour) = track.chain.queue.take(config) {
        track.apply_rule(None, |board, mut report| board.push_from_gate(colour, &mut report));
        let chain = &mut *track.chain;
        let ball = chain.new_ball(colour, Cell(1), TrackPos::CELL + chain.roll_progress);
        chain.balls.insert(0, ball);
        chain.find_groups();
        chain.has_new_ball = true;
    } else {
        track.apply_rule(None, |board, mut report| board.roll(&mut report));
    }
}
