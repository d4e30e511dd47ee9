//! Gems: they show for a while behind the chain, and pay for a shot through a gap.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Mechanic, Score, Shooter, Target,
    lane::Lanes,
    sight::{self, Ray},
};
use crate::{
    game::Steps,
    rng::Rng,
    sim::{Bonus, SimEvent, events::EventLog, registry::Phase, state::CurrentStep},
    track::{Angle, Point},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |level| !level.gems.is_empty(),
    streams: 4..5,
    register: |registry| {
        registry.resource::<NextGem>().component::<Gem>().systems(Phase::Impact, (take, show));
    },
    load: |world, config, mut streams| {
        world.insert_resource(NextGem { wait: config.physics.gems.wait, rng: streams.take() });
    },
};

/// How soon it looks again, when the chain hides no spot.
const RETRY: Steps = Steps(20);

/// On an entity with a [`Target`]. There is one at most.
#[derive(Component, Clone)]
pub struct Gem {
    pub point: Point,
    pub appeared: Steps,
    pub fades_at: Steps,
}

#[derive(Resource, Clone)]
struct NextGem {
    wait: Steps,
    rng: Rng,
}

fn take(
    mut commands: Commands,
    gem: Single<(Entity, &Gem, &Target)>,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    mut score: ResMut<Score>,
    mut log: ResMut<EventLog>,
) {
    let (entity, gem, target) = *gem;
    if !target.hits.is_empty() {
        score.award(Bonus::Gem, config.physics.gems.points, gem.point, &mut log);
    }
    if !target.hits.is_empty() || step.now >= gem.fades_at {
        commands.entity(entity).despawn();
    }
}

fn show(
    mut commands: Commands,
    mut next: ResMut<NextGem>,
    gems: Query<(), With<Gem>>,
    lanes: Lanes,
    shooter: Res<Shooter>,
    (config, step): (Res<ArcadeConfig>, Res<CurrentStep>),
    mut log: ResMut<EventLog>,
) {
    if !gems.is_empty() || next.wait.count_down() {
        return;
    }
    let is_hidden = |&spot: &Point| {
        let rail = config.level.mount.rail();
        let from = rail.map_or(shooter.point, |rail| rail.point(rail.nearest(spot)));
        let ray = Ray::new(from, Angle::of(spot - from).direction(), from.distance(spot));
        sight::cast(ray, lanes.chains(), std::iter::empty(), &config).is_some()
    };
    let hidden = Vec::from_iter(config.level.gems.iter().copied().filter(is_hidden));
    let Some(point) = next.rng.pick(&hidden) else {
        next.wait = RETRY;
        return;
    };
    let rules = &config.physics.gems;
    next.wait = rules.wait + Steps(next.rng.below(rules.wait.0));
    commands.spawn((
        Gem { point, appeared: step.now, fades_at: step.now + rules.lasts },
        Target::new(point, rules.radius),
    ));
    log.push(SimEvent::GemAppeared(point));
}
