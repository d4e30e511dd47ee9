//! The speed that a chain's rolling group should have: the level's tempo, changed by the group's
//! place on the track and by the other mechanics.
//!
//! The *rolling group* is the hindmost row of touching balls, and the *tempo* is a base speed in
//! hundredths of a cell a second. The group hurries near the *gate*, where balls enter, which is
//! *catching up*. It slows in the *danger zone* before the *pit*, where the game is lost. The
//! opening *rush* and a *surge* are short runs at high speed.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Chain, TideDrag};
use crate::{game::Steps, level::Goal, rules::Cell, sim::physics::RollParams, track::TrackPos};

/// How other mechanics change the roll of all chains.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct RollModifiers {
    /// The Slow power-up is active.
    pub is_slow: bool,
    /// What charms add to the speed, in percent. At -100 the chains stand still.
    pub charm_tempo_change: i32,
    /// What the rises of a Versus round and its handicap add to the speed, in percent.
    pub versus_tempo_change: i32,
    /// The Reverse power-up is active.
    pub is_reversing: bool,
    /// The gates have just closed, and the chains roll back.
    pub is_recoiling: bool,
    /// The chains do not roll faster near the gate, which would close the player's gaps there.
    pub is_catch_up_disabled: bool,
    /// The rolling group slows down while any ball of its chain is in the danger zone, even beyond a
    /// gap. The gaps to a boss then stay open for longer, when a hit is needed most.
    pub slows_for_any_danger: bool,
    /// Set while a hit on a boss knocks the chains back: their backward speed. Gaps close meanwhile.
    pub boss_knockback: Option<TrackPos>,
    /// What a boss's fury adds to the tempo, in percent.
    pub fury_gain_percent: i32,
}

/// The speed, per step, that the rolling group accelerates towards. `front` is the cell of its
/// foremost ball.
pub(super) fn target_speed(
    chain: &Chain,
    front: Cell,
    modifiers: RollModifiers,
    now: Steps,
    config: &ArcadeConfig,
) -> TrackPos {
    let ArcadeConfig { tuning, physics, .. } = config;
    let params = &physics.roll;
    if modifiers.is_recoiling {
        return -params.recoil_speed;
    }
    if let Some(speed) = modifiers.boss_knockback {
        return -speed;
    }
    if modifiers.is_reversing {
        return -speed_per_step(100 * i32::from(tuning.reverse_speed));
    }
    if chain.surge.is_some() {
        return params.surge_speed;
    }

    let front = TrackPos::from_cell(front) + chain.roll_progress;
    let danger =
        if modifiers.slows_for_any_danger { chain.danger() } else { chain.danger_at(front) };
    let mut percent = 100;
    if !modifiers.is_catch_up_disabled && (params.tail_catches_up || !chain.queue.is_empty()) {
        percent += catch_up_percent(chain, front, config);
    }
    // The slowing down before the pit is complete by the middle of the danger zone.
    percent -= (100 - i32::from(tuning.danger_tempo_percent)) * (2 * danger).min(100) / 100;
    percent = changed_by(percent, modifiers.charm_tempo_change);
    percent = changed_by(percent, modifiers.versus_tempo_change);
    if chain.tide_drag == Some(TideDrag::Flood) && danger == 0 {
        percent = percent * physics.tide.flood_percent / 100;
    }
    if modifiers.is_slow {
        percent /= params.slow_divisor;
    }
    percent = changed_by(percent, fury_gain_percent(chain, modifiers, config));
    let speed = base_speed(chain, now, config).percent(percent);
    if chain.tide_drag == Some(TideDrag::Ebb) {
        return -speed.percent(physics.tide.ebb_percent);
    }
    speed.max(rush_speed(chain, config)).clamp(TrackPos(1), params.top_speed)
}

/// The speed of the opening rush, which slows down as it runs out.
fn rush_speed(chain: &Chain, config: &ArcadeConfig) -> TrackPos {
    if chain.rush_cells_left == 0 {
        return TrackPos::ZERO;
    }
    let speed = config.physics.roll.rush_per_cell * chain.rush_cells_left as i32;
    speed_per_step(speed.min(100 * i32::from(config.tuning.rush_speed)))
}

fn changed_by(value: i32, percent: i32) -> i32 {
    if percent == 0 { value } else { value * (100 + percent) / 100 }
}

/// What a boss's fury adds to the speed. A chain with a gap gains less.
fn fury_gain_percent(chain: &Chain, modifiers: RollModifiers, config: &ArcadeConfig) -> i32 {
    match &config.physics.bosses.pressure {
        Some(params)
            if modifiers.fury_gain_percent > 0 && chain.rolling_count() < chain.balls.len() =>
        {
            modifiers.fury_gain_percent * params.gain_behind_gap_percent / 100
        }
        _ => modifiers.fury_gain_percent,
    }
}

/// Converts a speed in hundredths of a cell a second.
fn speed_per_step(hundredths: i32) -> TrackPos {
    TrackPos(TrackPos::CELL.percent(hundredths).0 / Steps::PER_SECOND as i32)
}

/// The level's tempo, with what an endless or a timed level has gained so far.
fn base_speed(chain: &Chain, now: Steps, config: &ArcadeConfig) -> TrackPos {
    let (params, tempo) = (&config.physics.roll, speed_per_step(config.level.tempo.into()));
    let gain_percent = match config.level.goal {
        Goal::Survive => (chain.queue.generated_count() / params.endless_balls_per_percent)
            .min(params.max_endless_gain_percent),
        Goal::Timed(seconds) => {
            params.timed_gain_percent * now.0 / Steps::seconds(seconds.into()).0
        }
        _ => return tempo,
    };
    tempo.percent(100 + gain_percent as i32)
}

/// The extra speed, in percent, of a rolling group whose `front` is near the gate. It is highest at
/// the gate, and falls to 0 at the end of the catch-up zone.
fn catch_up_percent(chain: &Chain, front: TrackPos, config: &ArcadeConfig) -> i32 {
    let params = &config.physics.roll;
    let zone_end = chain.shape.catch_up_end;
    if front >= zone_end {
        return 0;
    }
    let at_gate =
        (i32::from(config.tuning.catch_up_percent) - 100) * params.catch_up_gain_percent / 100;
    let nearness_percent = (zone_end - front).0 * 100 / zone_end.0;
    let strength_percent = nearness_percent * catch_up_fade(chain, zone_end, params) / 100;
    at_gate * strength_percent / 100
}

/// How much of the catching up applies, in percent. While other balls lie far ahead, a gap near the
/// gate should buy the player time, and so the group behind it does not hurry.
fn catch_up_fade(chain: &Chain, zone_end: TrackPos, params: &RollParams) -> i32 {
    let Some(fade_end) = params.catch_up_fade_end(chain.path()) else { return 100 };
    let foremost = chain.balls.last().map_or(zone_end, |ball| ball.pos);
    ((fade_end - foremost).0 * 100 / (fade_end - zone_end).0).clamp(0, 100)
}
