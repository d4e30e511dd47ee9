//! The mechanic of weapons: the power-ups that are loaded into the shooter, for the player to aim.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, InsertionPoint, LoadedWeapon, Mechanic, Shooter, track_query::TrackQuery,
};
use crate::{
    game::Steps,
    level::Weapon,
    sim::{BurstCause, SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| {
        config.level.powers.iter().any(|power| power.weapon().is_some()) || config.has_charms()
    },
    rng_streams: 0..0,
    register: |registry| _ = registry.reaction(Phase::Score, load_weapons),
    load: |_, _, _| {},
};

/// Loads the weapons whose power-ups went off in this step. Each replaces the one before it.
fn load_weapons(mut shooter: ResMut<Shooter>, config: Res<ArcadeConfig>, step: Res<CurrentStep>) {
    for event in step.log.entries() {
        if let SimEvent::PowerUsed { power, .. } = event
            && let Some(weapon) = power.weapon()
        {
            shooter.loaded_weapon = Some(LoadedWeapon::full(weapon, &config));
        }
    }
}

/// Destroys the ball that a cannon's or beam's shot touched, or for lightning every ball of its
/// colour. Returns whether the shot is used up.
pub(super) fn hit_ball(
    weapon: Weapon,
    place: InsertionPoint,
    tracks: &mut TrackQuery,
    config: &ArcadeConfig,
    log: &mut EventLog,
) -> bool {
    // The shot flies on if an earlier one in this step destroyed its ball, or lost the game by
    // pushing a ball to the end of the track.
    let Some(mut track) = tracks.get_mut(place.track).filter(|track| !track.is_lost()) else {
        return false;
    };
    let Some(index) = track.chain.index_of(place.ball) else { return false };
    let ball = track.chain.balls[index];
    log.push(SimEvent::WeaponStruck { weapon, at: ball.point });
    if weapon == Weapon::Lightning {
        tracks.for_each(|mut track| {
            track.blast(BurstCause::Power, config.physics.blast_delay, log, |board, mut report| {
                board.remove_colour(ball.board_colour(), &mut report);
            });
        });
    } else {
        track.blast(BurstCause::Power, Steps::ZERO, log, |board, mut report| {
            board.remove_cells(|cell| cell == ball.cell, &mut report);
        });
    }
    // The cannon's shots pierce.
    weapon != Weapon::Cannon
}
