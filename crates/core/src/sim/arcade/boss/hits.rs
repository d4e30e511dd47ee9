//! What a shot does to a boss's body.
//!
//! A hit that counts wounds the body, and the boss loses a heart once all its bodies are wounded.
//! For every boss but the two dragons, that is at once.

use bevy_ecs::prelude::*;

use super::{BossBody, BossFight};
use crate::{
    game::Steps,
    level::{BossKind, BossMovement},
    sim::{
        Bonus, BossEvent, SimEvent,
        arcade::{
            ArcadeConfig, Score, ShotTarget,
            chain::Surge,
            track_query::{TrackMut, TrackQuery},
        },
        events::EventLog,
        outcome::Objective,
        state::CurrentStep,
    },
    track::Point,
};

impl BossFight {
    /// Whether a shot that hit `body` now would count. `is_banked` means that it came off a mirror.
    /// The octopus can be hurt only while his arms are down.
    pub fn can_hurt(&self, body: &BossBody, is_banked: bool, now: Steps) -> bool {
        !self.is_shielded(now)
            && match self.boss.kind {
                BossKind::Spider | BossKind::Scorpion | BossKind::Owl => true,
                BossKind::Dragons => body.wounded_until.is_none(),
                BossKind::Octopus => self.arms_rise_at.is_some(),
                BossKind::Moth => is_banked,
            }
    }

    /// Takes a heart, and shields the boss for a while: for longer if a new phase of the fight
    /// begins.
    fn lose_heart(&mut self, at: Point, config: &ArcadeConfig, now: Steps, log: &mut EventLog) {
        let (params, old_phase) = (&config.physics.bosses, self.phase());
        self.hearts -= 1;
        self.hurt_at = Some(now);
        self.shielded_until = now + params.shield_duration;
        log.push(SimEvent::Boss(BossEvent::Hurt(at)));
        if self.hearts == 0 {
            self.pending_attack = None;
            log.push(SimEvent::Boss(BossEvent::Beaten));
        } else if self.phase() > old_phase {
            self.shielded_until = now + params.phase_shield_duration;
            self.attacks_in_phase = 0;
            log.push(SimEvent::Boss(BossEvent::PhaseBegan(self.phase())));
        }
        // The octopus's arms are back up shortly before his shield ends.
        if let Some(rise_at) = &mut self.arms_rise_at {
            *rise_at = self.shielded_until - params.flinch_duration;
        }
    }
}

/// Heals old wounds, and applies this step's hits. If every body is then wounded, the boss loses a
/// heart.
pub(super) fn resolve_body_hits(
    mut bodies: Query<(&mut BossBody, &ShotTarget)>,
    mut fight: ResMut<BossFight>,
    mut tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    mut objective: ResMut<Objective>,
    mut score: ResMut<Score>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let params = &config.physics.bosses;
    let mut newest_wound = None;
    let mut sorted_bodies = Vec::from_iter(bodies.iter_mut());
    sorted_bodies.sort_by_key(|(body, _)| body.index);
    for (mut body, target) in sorted_bodies {
        if body.wounded_until.take_if(|heals_at| now >= *heals_at).is_some() {
            log.push(SimEvent::Boss(BossEvent::Healed(target.point)));
        }
        if let Some(heals_at) = body.wounded_until {
            log.wakeup.at(heals_at);
        }
        if target.hits.iter().any(|hit| fight.can_hurt(&body, hit.is_banked, now)) {
            body.wounded_until = Some(now + params.wound_duration[fight.phase()]);
            newest_wound = Some(target.point);
        } else if let Some(hit) = target.hits.first() {
            log.push(SimEvent::Boss(BossEvent::Deflected(hit.at)));
        }
    }
    let Some(at) = newest_wound else { return };
    if bodies.iter().any(|(body, _)| body.wounded_until.is_none()) {
        log.push(SimEvent::Boss(BossEvent::Wounded(at)));
        score.award(Bonus::Boss, params.partial_hit_points, at, log);
        return;
    }

    fight.lose_heart(at, &config, now, log);
    score.award(Bonus::Boss, params.heart_points, at, log);
    objective.is_boss_beaten = fight.hearts == 0;
    for (mut body, _) in &mut bodies {
        body.wounded_until = None;
        // A boss that flies or burrows flees to another point.
        if fight.boss.kind.movement() != BossMovement::Patrol {
            body.leaves_at = body.trip.ends_at.max(now) + params.flinch_duration;
        }
    }
    // Since simulation 3 the chains are knocked back first, in `pressure.rs`.
    if params.pressure.is_none() {
        cover_boss(&mut tracks, &config);
    }
}

/// Makes the chains surge forward if they are short, which closes the gap in front of the boss.
pub(super) fn cover_boss(tracks: &mut TrackQuery, config: &ArcadeConfig) {
    tracks.for_each(|TrackMut { chain, .. }| {
        let limit = chain.path().end().percent(config.physics.bosses.cover_percent);
        chain.surge = Some(Surge { cells_left: chain.path().cells(), limit });
    });
}
