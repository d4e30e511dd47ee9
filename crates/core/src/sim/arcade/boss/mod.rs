//! The mechanic of a boss fight. The boss moves behind an endless chain and hinders the player, who
//! must open gaps to shoot at it.
//!
//! Simulation 3 adds a second mechanic to it, [`PRESSURE_MECHANIC`], which makes the fight a race.

mod arms;
mod attacks;
mod body;
mod guards;
mod hazards;
mod hits;
mod missiles;
mod pressure;
mod reach;

use bevy_ecs::prelude::*;

pub use self::{
    arms::OctopusArm,
    attacks::PendingAttack,
    body::BossBody,
    guards::BossGuard,
    hazards::{InkCloud, Web},
    missiles::Missile,
    pressure::BossPressure,
    reach::UnhittableBoss,
};
use super::{ArcadeConfig, Mechanic, Score, ShotTarget, roll_speed::RollModifiers};
use crate::{
    game::Steps,
    level::{Boss, PhaseRule},
    rng::Rng,
    sim::{
        BossEvent, SimEvent, Simulation, checksum::Checksummer, registry::Phase,
        state::CurrentStep, wakeup::WakeReason,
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
            .systems(Phase::Move, (update_fight_clock, body::move_bodies, arms::move_arms))
            .repeating_system(WakeReason::Event, Phase::Move, hazards::update_webs)
            .reaction(Phase::Impact, hits::resolve_body_hits)
            .reaction(Phase::Impact, arms::resolve_arm_hits)
            .reaction(Phase::Impact, hazards::remove_clouds)
            .reaction(Phase::Impact, attacks::land_attack)
            .reaction(Phase::Impact, attacks::announce_attack);
    },
    load: |world, config, mut streams| {
        let Some(boss) = &config.level.boss else { return };
        let params = &config.physics.bosses;
        world.insert_resource(BossFight {
            boss: boss.clone(),
            hearts: boss.hearts,
            hearts_by_phase: boss.hearts_by_phase(config.level.version),
            phase_rules: params.pressure.is_some().then(|| boss.kind.phase_rules()),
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

/// What a fight gains in simulation 3: rising fury, knockbacks, missiles and guards. It follows
/// [`MECHANIC`], and reads that one's events.
pub(super) static PRESSURE_MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| config.level.boss.is_some() && config.physics.bosses.pressure.is_some(),
    rng_streams: 0..0,
    register: |registry| {
        registry
            .resource::<BossPressure>()
            .component::<Missile>()
            .component::<BossGuard>()
            .checksum(pressure::add_to_checksum)
            .systems(Phase::Move, (guards::move_guards, missiles::move_missiles))
            .systems(
                Phase::Impact,
                (
                    pressure::surge_after_attack,
                    pressure::knock_chains_back,
                    pressure::raise_fury,
                    guards::update_guards,
                    missiles::resolve_missiles,
                    missiles::throw_missiles,
                ),
            );
    },
    load: |world, config, _| {
        world.insert_resource(BossPressure::new(config));
        world.resource_mut::<RollModifiers>().slows_for_any_danger = true;
    },
};

/// The state of a boss fight. The boss's bodies and arms are entities.
#[derive(Resource, Clone)]
pub struct BossFight {
    /// The boss as the level describes it.
    pub boss: Boss,
    /// How many hearts the boss has left.
    pub hearts: u8,
    hearts_by_phase: [u8; Boss::PHASES],
    /// What the later phases bring. `None` before simulation 3.
    phase_rules: Option<[PhaseRule; Boss::PHASES - 1]>,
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
    /// The fight's phase, from 0.
    pub fn phase(&self) -> usize {
        let [_, middle, last] = self.hearts_by_phase;
        usize::from(self.hearts <= middle + last) + usize::from(self.hearts <= last)
    }

    /// Whether the boss has yet to lose a heart in the present phase.
    pub fn is_at_start_of_phase(&self) -> bool {
        self.hearts == self.hearts_by_phase[self.phase()..].iter().sum::<u8>()
    }

    /// The rules that the phases so far have brought, the newest last.
    pub fn phase_rules(&self) -> &[PhaseRule] {
        self.phase_rules.as_ref().map_or(&[], |rules| &rules[..self.phase()])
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
    mut score: ResMut<Score>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    if now == config.physics.bosses.entrance_duration {
        log.push(SimEvent::Boss(BossEvent::FightBegan));
    }
    score.is_overtime = now > Steps::seconds(config.level.par_seconds.into());
}
