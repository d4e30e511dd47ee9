//! What a boss's attacks leave on the field: webs and clouds of ink.

use bevy_ecs::prelude::*;

use crate::{
    game::Steps,
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeConfig, Projectile, Shooter, Target},
        events::EventLog,
        state::CurrentStep,
    },
    track::Point,
};

#[derive(Component, Clone, Copy)]
pub struct Web {
    pub point: Point,
    pub landed: Steps,
    pub fades_at: Steps,
}

/// On an entity with a [`Target`].
#[derive(Component, Clone, Copy)]
pub struct Cloud {
    pub landed: Steps,
    pub fades_at: Steps,
}

pub(super) fn entangle(
    mut commands: Commands,
    webs: Query<(Entity, &Web)>,
    mut shooter: ResMut<Shooter>,
    mut shots: Query<&mut Projectile>,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
) {
    let radius = config.physics.bosses.attacks.web_radius;
    shooter.is_webbed = webs.iter().any(|(_, web)| web.point.is_within(radius, shooter.point));
    // Its shots come free with it, or the next would overtake them and land in the same place.
    if !shooter.is_webbed {
        shots.iter_mut().for_each(|mut shot| shot.is_webbed = false);
    }
    for (entity, _) in webs.iter().filter(|(_, web)| step.now >= web.fades_at) {
        commands.entity(entity).despawn();
    }
}

pub(super) fn disperse(
    mut commands: Commands,
    clouds: Query<(Entity, &Cloud, &Target)>,
    step: Res<CurrentStep>,
    mut log: ResMut<EventLog>,
) {
    let mut in_order = Vec::from_iter(&clouds);
    in_order.sort_by_key(|(.., target)| <[i32; 2]>::from(target.point));
    for (entity, cloud, target) in in_order {
        if !target.hits.is_empty() {
            log.push(SimEvent::Boss(BossEvent::Dispersed(target.point)));
        }
        if !target.hits.is_empty() || step.now >= cloud.fades_at {
            commands.entity(entity).despawn();
        }
    }
}
