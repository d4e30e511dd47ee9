//! What a boss's attacks leave on the field: webs and clouds of ink.

use bevy_ecs::prelude::*;

use crate::{
    game::Steps,
    sim::{
        BossEvent, SimEvent,
        arcade::{ArcadeConfig, Projectile, Shooter, ShotTarget},
        conditional::RunAgain,
        state::CurrentStep,
    },
    track::Point,
};

/// A web, which slows a shooter that is in it.
#[derive(Component, Clone, Copy)]
pub struct Web {
    pub point: Point,
    pub landed_at: Steps,
    pub fades_at: Steps,
}

/// A cloud of ink, which hides the chain and stops one shot. Its entity also has a [`ShotTarget`].
#[derive(Component, Clone, Copy)]
pub struct InkCloud {
    pub landed_at: Steps,
    pub fades_at: Steps,
}

/// Works out whether the shooter is in a web, and removes the webs that have faded.
pub(super) fn update_webs(
    mut commands: Commands,
    webs: Query<(Entity, &Web)>,
    mut shooter: ResMut<Shooter>,
    mut shots: Query<&mut Projectile>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
) -> RunAgain {
    let radius = config.physics.bosses.attacks.web_radius;
    shooter.is_webbed = webs.iter().any(|(_, web)| web.point.is_within(radius, shooter.point));
    // Slowed shots speed up when the shooter comes free. Otherwise its next shot could overtake
    // one, and both would land in the same place.
    if !shooter.is_webbed {
        shots.iter_mut().for_each(|mut shot| shot.is_webbed = false);
    }
    for (entity, _) in webs.iter().filter(|(_, web)| step.now >= web.fades_at) {
        commands.entity(entity).despawn();
    }
    RunAgain(!webs.is_empty())
}

/// Removes the clouds that were hit or have faded.
pub(super) fn remove_clouds(
    mut commands: Commands,
    clouds: Query<(Entity, &InkCloud, &ShotTarget)>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let mut sorted_clouds = Vec::from_iter(&clouds);
    sorted_clouds.sort_by_key(|(.., target)| (target.point.x, target.point.y));
    for (entity, cloud, target) in sorted_clouds {
        log.wakeup.at(cloud.fades_at);
        if !target.hits.is_empty() {
            log.push(SimEvent::Boss(BossEvent::CloudDestroyed(target.point)));
        }
        if !target.hits.is_empty() || now >= cloud.fades_at {
            commands.entity(entity).despawn();
        }
    }
}
