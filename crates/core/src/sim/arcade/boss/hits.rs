//! What a shot does to a boss's body.

use bevy_ecs::prelude::*;

use super::{Body, Fight};
use crate::{
    game::Steps,
    level::{BossKind, Gait},
    sim::{
        Bonus, BossEvent, SimEvent,
        arcade::{
            ArcadeConfig, Score, Target,
            lane::{Lane, Lanes},
            roll::Surge,
        },
        events::EventLog,
        outcome::Objective,
        state::CurrentStep,
    },
    track::Point,
};

/// A boss that stays in one place is seen to be hurt there, before it flees.
const FLINCH: Steps = Steps(40);

impl Fight {
    /// Whether a shot would do a body harm now.
    pub fn can_hurt(&self, body: &Body, is_banked: bool, now: Steps) -> bool {
        !self.is_shielded(now)
            && match self.boss.kind {
                BossKind::Spider | BossKind::Scorpion | BossKind::Owl => true,
                BossKind::Dragons => body.wounded_until.is_none(),
                BossKind::Octopus => self.open_until.is_some(),
                BossKind::Moth => is_banked,
            }
    }

    fn lose_heart(&mut self, at: Point, config: &ArcadeConfig, now: Steps, log: &mut EventLog) {
        let (physics, phase) = (&config.physics.bosses, self.phase());
        self.hearts -= 1;
        self.hurt_at = Some(now);
        self.shielded_until = now + physics.shield;
        log.push(SimEvent::Boss(BossEvent::Hurt(at)));
        if self.hearts == 0 {
            self.threat = None;
            log.push(SimEvent::Boss(BossEvent::Beaten));
        } else if self.phase() > phase {
            self.shielded_until = now + physics.phase_shield;
            self.attacks_made = 0;
            log.push(SimEvent::Boss(BossEvent::PhaseBegan(self.phase())));
        }
        self.open_until = self.open_until.map(|_| self.shielded_until - FLINCH);
    }
}

pub(super) fn take(
    mut bodies: Query<(&mut Body, &Target)>,
    mut fight: ResMut<Fight>,
    mut lanes: Lanes,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut objective: ResMut<Objective>,
    mut score: ResMut<Score>,
    mut log: ResMut<EventLog>,
) {
    let (physics, now) = (&config.physics.bosses, step.now);
    let mut last_hit = None;
    let mut in_order = Vec::from_iter(bodies.iter_mut());
    in_order.sort_by_key(|(body, _)| body.index);
    for (mut body, target) in in_order {
        if body.wounded_until.take_if(|until| now >= *until).is_some() {
            log.push(SimEvent::Boss(BossEvent::Healed(target.point)));
        }
        if target.hits.iter().any(|hit| fight.can_hurt(&body, hit.is_banked, now)) {
            body.wounded_until = Some(now + physics.wound_lasts[fight.phase()]);
            last_hit = Some(target.point);
        } else if let Some(hit) = target.hits.first() {
            log.push(SimEvent::Boss(BossEvent::Deflected(hit.at)));
        }
    }
    let Some(at) = last_hit else { return };
    if bodies.iter().any(|(body, _)| body.wounded_until.is_none()) {
        log.push(SimEvent::Boss(BossEvent::Wounded(at)));
        return score.award(Bonus::Boss, physics.blow_points, at, &mut log);
    }

    fight.lose_heart(at, &config, now, &mut log);
    score.award(Bonus::Boss, physics.heart_points, at, &mut log);
    objective.is_boss_beaten = fight.hearts == 0;
    for (mut body, _) in &mut bodies {
        body.wounded_until = None;
        if fight.boss.kind.gait() != Gait::Patrol {
            body.leaves_at = body.trip.ends.max(now) + FLINCH;
        }
    }
    lanes.for_each(|Lane { chain, .. }| {
        let limit = chain.path().end().percent(physics.cover_percent);
        chain.surge = Some(Surge { cells: chain.path().cells(), limit });
    });
}
