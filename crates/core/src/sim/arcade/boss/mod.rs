//! The mechanic of a boss fight. The boss moves behind an endless chain and hinders the player, who
//! must open gaps to shoot at it.

mod arms;
mod attacks;
mod body;
mod hazards;
mod hits;

use bevy_ecs::prelude::*;

pub use self::{
    arms::OctopusArm,
    attacks::PendingAttack,
    body::BossBody,
    hazards::{InkCloud, Web},
};
use super::{ArcadeConfig, Mechanic, Score, ShotTarget, roll_speed::RollModifiers};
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
    is_enabled: |config| config.level.boss.is_some(),
    rng_streams: 6..7,
    register: |registry| {
        registry
            .resource::<BossFight>()
            .component::<BossBody>()
            .component::<OctopusArm>()
            .component::<Web>()
            .component::<InkCloud>()
            .checksum(add_to_checksum)
            .systems(
                Phase::Move,
                (update_fight_clock, body::move_bodies, arms::move_arms, hazards::update_webs),
            )
            .systems(
                Phase::Impact,
                (
                    hits::resolve_body_hits,
                    arms::resolve_arm_hits,
                    hazards::remove_clouds,
                    attacks::land_attack,
                    attacks::announce_attack,
                ),
            );
    },
    load: |world, config, mut streams| {
        let Some(boss) = &config.level.boss else { return };
        let params = &config.physics.bosses;
        world.insert_resource(BossFight {
            boss: boss.clone(),
            hearts: boss.hearts,
            shielded_until: params.entrance_duration,
            hurt_at: None,
            arms_rise_at: None,
            pending_attack: None,
            next_attack_at: params.entrance_duration + params.first_attack_delay,
            attacks_in_phase: 0,
            rng: streams.next_rng(),
        });
        for (index, route) in boss.routes.iter().enumerate() {
            world.spawn((
                BossBody::new(index, route[0], params.entrance_duration),
                ShotTarget::new(route[0], params.radius),
            ));
        }
        arms::spawn_arms(world, boss, config);
        // A short chain usually rolls faster, to catch up. Here that would close the gaps that are
        // the only way to the boss, and the surge after each lost heart already keeps the chain
        // long.
        world.resource_mut::<RollModifiers>().is_catch_up_disabled = true;
    },
};

/// The state of a boss fight. The boss's bodies and arms are entities.
#[derive(Resource, Clone)]
pub struct BossFight {
    /// The boss as the level describes it.
    pub boss: Boss,
    /// How many hearts the boss has left.
    pub hearts: u8,
    /// Before this step, shots do not harm the boss or its arms.
    pub shielded_until: Steps,
    /// When the boss last lost a heart.
    pub hurt_at: Option<Steps>,
    /// Set while all the octopus's arms are down and his head can be hurt: when they rise again.
    pub arms_rise_at: Option<Steps>,
    /// The attack that has been announced and has not landed yet.
    pub pending_attack: Option<PendingAttack>,
    next_attack_at: Steps,
    /// How many attacks the boss has announced in this phase.
    attacks_in_phase: usize,
    rng: Rng,
}

impl BossFight {
    /// The fight's phase, from 0. Each phase lasts for a third of the boss's hearts.
    pub fn phase(&self) -> usize {
        let hearts_lost = usize::from(self.boss.hearts - self.hearts.max(1));
        hearts_lost * Boss::PHASES / usize::from(self.boss.hearts)
    }

    pub fn is_shielded(&self, now: Steps) -> bool {
        now < self.shielded_until
    }
}

fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    if let Some(fight) = simulation.resource::<BossFight>() {
        sum.add(fight.hearts.into());
        sum.add(fight.rng.fingerprint());
    }
}

/// Reports the end of the boss's entrance. Once the level's par, its time to beat, has passed,
/// starts the overtime, in which only hits on the boss earn points.
fn update_fight_clock(
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut score: ResMut<Score>,
    mut log: ResMut<EventLog>,
) {
    if step.now == config.physics.bosses.entrance_duration {
        log.push(SimEvent::Boss(BossEvent::FightBegan));
    }
    score.is_overtime = step.now > Steps::seconds(config.level.par_seconds.into());
}
