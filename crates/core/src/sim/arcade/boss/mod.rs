//! A boss: it moves behind an endless chain, hinders the player, and is hurt through gaps.

mod arms;
mod attacks;
mod body;
mod hazards;
mod hits;

use bevy_ecs::prelude::*;

pub use self::{
    arms::Arm,
    attacks::Threat,
    body::Body,
    hazards::{Cloud, Web},
};
use super::{ArcadeConfig, Mechanic, Score, Target, roll::Drive};
use crate::{
    game::Steps,
    level::Boss,
    rng::Rng,
    sim::{
        BossEvent, SimEvent, Simulation, checksum::Checksummer, events::EventLog, registry::Phase,
        state::CurrentStep,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| level.boss.is_some(),
    streams: 6..7,
    register: |registry| {
        registry
            .resource::<Fight>()
            .component::<Body>()
            .component::<Arm>()
            .component::<Web>()
            .component::<Cloud>()
            .checksum(add_to_checksum)
            .systems(Phase::Move, (keep_time, body::roam, arms::wave, hazards::entangle))
            .systems(
                Phase::Impact,
                (
                    hits::take,
                    arms::take_hits,
                    hazards::disperse,
                    attacks::strike,
                    attacks::announce,
                ),
            );
    },
    load: |world, config, mut streams| {
        let (Some(boss), physics) = (&config.level.boss, &config.physics.bosses) else { return };
        world.insert_resource(Fight {
            boss: boss.clone(),
            hearts: boss.hearts,
            shielded_until: physics.entrance,
            hurt_at: None,
            open_until: None,
            threat: None,
            next_attack: physics.entrance + Steps::seconds(1),
            attacks_made: 0,
            rng: streams.take(),
        });
        for (index, route) in boss.routes.iter().enumerate() {
            world.spawn((
                Body::new(index, route[0], physics.entrance),
                Target::new(route[0], physics.radius),
            ));
        }
        arms::spawn(world, boss, config);
        // Its surges keep the chain long, and a gap is the only way to it.
        world.resource_mut::<Drive>().keeps_gaps = true;
    },
};

#[derive(Resource, Clone)]
pub struct Fight {
    pub boss: Boss,
    /// Those that are left.
    pub hearts: u8,
    /// No shot does anything before this.
    pub shielded_until: Steps,
    /// When it last lost a heart.
    pub hurt_at: Option<Steps>,
    /// All the octopus's arms are down, until this.
    pub open_until: Option<Steps>,
    /// The attack that is announced.
    pub threat: Option<Threat>,
    next_attack: Steps,
    attacks_made: usize,
    rng: Rng,
}

impl Fight {
    /// Counted from 0. Each has a third of the hearts.
    pub fn phase(&self) -> usize {
        let lost = usize::from(self.boss.hearts - self.hearts.max(1));
        lost * Boss::PHASES / usize::from(self.boss.hearts)
    }

    pub fn is_shielded(&self, now: Steps) -> bool {
        now < self.shielded_until
    }
}

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    if let Some(fight) = simulation.resource::<Fight>() {
        sum.add(fight.hearts.into());
        sum.add(fight.rng.fingerprint());
    }
}

fn keep_time(
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut score: ResMut<Score>,
    mut log: ResMut<EventLog>,
) {
    if step.now == config.physics.bosses.entrance {
        log.push(SimEvent::Boss(BossEvent::Began));
    }
    score.is_overtime = step.now > Steps::seconds(config.level.par.into());
}
