//! What makes a boss fight a race. The boss's *fury* rises with time and with each phase, and the
//! chains roll faster with it. A lost heart knocks them back, and an unanswered attack makes them
//! *surge*: run a few cells at high speed.

use bevy_ecs::prelude::*;

use super::{BossFight, Missile, Web, hits::cover_boss};
use crate::{
    game::Steps,
    level::Attack,
    sim::{
        BossEvent, SimEvent, Simulation,
        arcade::{
            ArcadeConfig, Shooter,
            chain::Surge,
            roll_speed::RollModifiers,
            track_query::{TrackMut, TrackQuery},
        },
        checksum::Checksummer,
        physics::PressureParams,
        state::CurrentStep,
    },
    track::Point,
};

/// Exists only in a fight of simulation 3 or later.
#[derive(Resource, Clone)]
pub struct BossPressure {
    /// How often the fury has risen.
    pub fury: u32,
    /// The chains' speed, in percent of what it was at the start.
    pub tempo_percent: i32,
    pub fury_rose_at: Option<Steps>,
    /// When the fury next rises with time.
    pub fury_rises_at: Steps,
    /// Set while the chains are being knocked back.
    pub knocked_back_until: Option<Steps>,
}

impl BossPressure {
    pub(super) fn new(config: &ArcadeConfig) -> Self {
        let params = &config.physics.bosses;
        let interval = params.pressure.as_ref().map_or(Steps::ZERO, |it| it.fury_interval);
        Self {
            fury: 0,
            tempo_percent: 100,
            fury_rose_at: None,
            fury_rises_at: params.entrance_duration + interval,
            knocked_back_until: None,
        }
    }

    fn raise_fury(&mut self, params: &PressureParams, now: Steps) {
        self.fury += 1;
        self.fury_rose_at = Some(now);
        let faster = self.tempo_percent * (100 + params.tempo_gain_percent) / 100;
        self.tempo_percent = faster.min(params.max_tempo_percent);
    }
}

pub(super) fn add_to_checksum(simulation: &Simulation, sum: &mut Checksummer) {
    sum.add(simulation.resource::<BossPressure>().map_or(0, |pressure| pressure.fury));
}

pub(super) fn raise_fury(
    mut pressure: ResMut<BossPressure>,
    mut modifiers: ResMut<RollModifiers>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(params) = &config.physics.bosses.pressure else { return };
    let is_new_phase = log.boss_events().any(|event| matches!(event, BossEvent::PhaseBegan(_)));
    let mut rises = if is_new_phase { params.fury_per_phase } else { 0 };
    if now >= pressure.fury_rises_at {
        pressure.fury_rises_at += params.fury_interval;
        rises += 1;
    }
    if rises > 0 {
        (0..rises).for_each(|_| pressure.raise_fury(params, now));
        modifiers.fury_gain_percent = pressure.tempo_percent - 100;
        log.push(SimEvent::Boss(BossEvent::FuryRose));
    }
}

/// Rolls the chains back after a lost heart, which also closes the gap in front of the boss. A
/// chain that is then too short to cover the boss comes forward again.
pub(super) fn knock_chains_back(
    mut pressure: ResMut<BossPressure>,
    mut modifiers: ResMut<RollModifiers>,
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
) {
    let Some(params) = &config.physics.bosses.pressure else { return };
    if step.log.boss_events().any(|event| matches!(event, BossEvent::Hurt(_))) {
        pressure.knocked_back_until = Some(step.now + params.knockback_duration);
        modifiers.boss_knockback = Some(params.knockback_speed);
        tracks.for_each(|track| track.chain.surge = None);
    } else if pressure.knocked_back_until.take_if(|until| step.now >= *until).is_some() {
        modifiers.boss_knockback = None;
        cover_boss(&mut tracks, &config);
    }
}

/// Makes the chains surge if this step's attack was not answered: for a web that caught the
/// shooter, or for each missile that was left.
pub(super) fn surge_after_attack(
    (webs, missiles): (Query<&Web>, Query<(), With<Missile>>),
    (fight, shooter): (Res<BossFight>, Res<Shooter>),
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let Some(params) = &config.physics.bosses.pressure else { return };
    let landed = log.boss_events().find_map(|event| match event {
        BossEvent::AttackLanded(attack) => Some(attack),
        _ => None,
    });
    let cells = match landed {
        Some(Attack::Web) => {
            let radius = config.physics.bosses.attacks.web_radius;
            let is_in_new_web = |point: Point| {
                webs.iter().any(|web| web.landed_at == now && web.point.is_within(radius, point))
            };
            // A very short rail leaves no room to dodge, and then a web costs no track.
            let could_dodge = !config.level.mount.points().iter().copied().all(is_in_new_web);
            if could_dodge && is_in_new_web(shooter.point) { params.web_surge_cells } else { 0 }
        }
        Some(_) => params.missile_surge_cells * missiles.iter().count() as u32,
        None => 0,
    };
    // An attack that lands just as the boss is hurt costs no track.
    if cells == 0 || fight.hurt_at == Some(now) {
        return;
    }
    log.push(SimEvent::Boss(BossEvent::ChainsSurged));
    tracks.for_each(|TrackMut { chain, .. }| {
        let limit = chain.path().end() - params.surge_margin;
        chain.surge = Some(Surge { cells_left: cells, limit });
    });
}
