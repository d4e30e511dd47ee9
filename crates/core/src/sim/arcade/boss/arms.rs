//! The octopus's arms, which must all be down before his head can be hurt.

use bevy_ecs::prelude::*;

use super::{Body, Fight};
use crate::{
    game::Steps,
    level::{Boss, BossKind},
    sim::{
        Bonus, BossEvent, SimEvent,
        arcade::{ArcadeConfig, Score, Target},
        events::EventLog,
        state::CurrentStep,
    },
    track::{Angle, Length, Point},
};

/// On an entity with a [`Target`], which is its tip. That is hidden unless the arm is up.
#[derive(Component, Clone)]
pub struct Arm {
    pub index: u8,
    /// The tip one step ago.
    pub before: Point,
    /// When it last went down or came up.
    pub changed_at: Steps,
}

/// Those of the later phases begin hidden.
pub(super) fn spawn(world: &mut World, boss: &Boss, config: &ArcadeConfig) {
    let (arms, head) = (&config.physics.bosses.arms, boss.routes[0][0]);
    let most = if boss.kind == BossKind::Octopus { arms.count[Boss::PHASES - 1] } else { 0 };
    for index in 0..most {
        let tip = tip(head, index, arms.count[0], config, Steps::ZERO);
        let target = Target { is_hidden: index >= arms.count[0], ..Target::new(tip, arms.radius) };
        world.spawn((Arm { index, before: tip, changed_at: Steps::ZERO }, target));
    }
}

/// They share a fan that faces the shooter's side and sways.
fn tip(head: Point, index: u8, count: u8, config: &ArcadeConfig, now: Steps) -> Point {
    let arms = &config.physics.bosses.arms;
    let period = arms.sway_lasts.0;
    let beat = Angle::default().turned((now.0 % period * Angle::TURN as u32 / period) as i32);
    let sway = beat.direction().times(Length(arms.sway)).y;
    let place = arms.fan * (2 * i32::from(index) + 1 - i32::from(count)) / (2 * i32::from(count));
    let facing = Angle::of(config.level.mount.start() - head);
    head + facing.turned(place + sway).direction().times(arms.reach)
}

pub(super) fn wave(
    mut arms: Populated<(&mut Arm, &mut Target), Without<Body>>,
    head: Single<&Target, With<Body>>,
    mut fight: ResMut<Fight>,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut log: ResMut<EventLog>,
) {
    let (count, now) = (config.physics.bosses.arms.count[fight.phase()], step.now);
    let rise = fight.open_until.take_if(|until| now >= *until).is_some();
    if rise {
        log.push(SimEvent::Boss(BossEvent::ArmsRose));
    }
    for (mut arm, mut target) in arms.iter_mut() {
        arm.before =
            std::mem::replace(&mut target.point, tip(head.point, arm.index, count, &config, now));
        if rise && arm.index < count {
            (target.is_hidden, arm.changed_at) = (false, now);
        }
    }
}

pub(super) fn take_hits(
    mut arms: Populated<(&mut Arm, &mut Target)>,
    mut fight: ResMut<Fight>,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut score: ResMut<Score>,
    mut log: ResMut<EventLog>,
) {
    let (physics, now) = (&config.physics.bosses, step.now);
    let mut in_order = Vec::from_iter(arms.iter_mut());
    in_order.sort_by_key(|(arm, _)| arm.index);
    for (mut arm, mut target) in in_order {
        let Some(hit) = target.hits.first() else { continue };
        if fight.is_shielded(now) {
            log.push(SimEvent::Boss(BossEvent::Deflected(hit.at)));
            continue;
        }
        (target.is_hidden, arm.changed_at) = (true, now);
        log.push(SimEvent::Boss(BossEvent::ArmHit(target.point)));
        score.award(Bonus::Boss, physics.blow_points, target.point, &mut log);
    }
    if arms.iter().all(|(_, target)| target.is_hidden) {
        fight.open_until.get_or_insert(now + physics.arms.open);
    }
}
