//! Power-ups that are loaded into the shooter, and aimed.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Armed, Mechanic, Projectile, Seam, Shooter, lane::Lanes};
use crate::{
    game::Steps,
    level::Weapon,
    sim::{Burst, Cause, SimEvent, events::EventLog, physics::Physics, registry::Phase},
    track::Angle,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| level.powers.iter().any(|power| power.weapon().is_some()),
    streams: 0..0,
    register: |registry| _ = registry.systems(Phase::Score, arm),
    load: |_, _, _| {},
};

/// What leaves the shooter in the place of `ball`.
pub(super) fn volley(
    weapon: Weapon,
    ball: &Projectile,
    aim: Angle,
    physics: &Physics,
) -> Vec<Projectile> {
    let turns: &[i32] = if weapon == Weapon::Cannon { &[-1, 0, 1] } else { &[0] };
    let shot = |(place, turn)| {
        let mut shot = ball.clone();
        (shot.serial.1, shot.weapon) = (place, Some(weapon));
        shot.direction = aim.turned(turn * physics.weapons.fan).direction();
        shot
    };
    (0..).zip(turns.iter().copied()).map(shot).collect()
}

/// A new one takes the place of one that is still loaded.
fn arm(mut shooter: ResMut<Shooter>, config: Res<ArcadeConfig>, log: Res<EventLog>) {
    for event in log.entries() {
        if let SimEvent::PowerUsed { power, .. } = event
            && let Some(weapon) = power.weapon()
        {
            let shots = if weapon == Weapon::Beam { config.physics.weapons.beam_shots } else { 1 };
            shooter.armed = Some(Armed { weapon, shots });
        }
    }
}

/// What a weapon other than the wild ball does to the ball that it touched. Tells whether it is spent.
pub(super) fn strike(
    weapon: Weapon,
    seam: Seam,
    lanes: &mut Lanes,
    bursts: &mut Vec<Burst>,
    log: &mut EventLog,
) -> bool {
    let Some(mut lane) = lanes.get(seam.track).filter(|lane| !lane.is_lost()) else { return false };
    // If an earlier shot took the ball, this one flies on.
    let Some(ball) = lane.chain.index_of(seam.ball).map(|index| lane.chain.balls[index]) else {
        return false;
    };
    log.push(SimEvent::WeaponStruck { weapon, at: ball.point });
    if weapon == Weapon::Lightning {
        let delay = lane.chain.config.physics.blast_delay;
        lanes.for_each(|mut lane| {
            lane.blast(Cause::Power, delay, bursts, |board, mut report| {
                board.wipe(ball.on_board(), &mut report)
            });
        });
    } else {
        lane.blast(Cause::Power, Steps::ZERO, bursts, |board, mut report| {
            board.bomb(|cell| cell == ball.cell, &mut report)
        });
    }
    weapon != Weapon::Cannon
}
