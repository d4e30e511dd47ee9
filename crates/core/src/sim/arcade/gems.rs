//! The mechanic of gems. A gem appears for a while at a spot that a chain blocks, so the player
//! must open a gap to hit it for its points.

use bevy_ecs::prelude::*;

use super::{
    ArcadeConfig, Mechanic, Score, Shooter, ShotTarget,
    raycast::{self, ShotRay},
    track_query::TrackQuery,
};
use crate::{
    game::Steps,
    rng::Rng,
    sim::{Bonus, SimEvent, registry::Phase, state::CurrentStep},
    track::{Angle, Point},
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |config| !config.level.gems.is_empty(),
    rng_streams: 4..5,
    register: |registry| {
        registry
            .resource::<GemSpawner>()
            .component::<Gem>()
            .reaction(Phase::Impact, collect_or_fade_gem)
            .reaction(Phase::Impact, spawn_gem);
    },
    load: |world, config, mut streams| {
        let wait = config.physics.gems.min_interval;
        world.insert_resource(GemSpawner { wait, due_at: None, rng: streams.next_rng() });
    },
};

/// The wait before the next try, when none of the level's gem spots is blocked.
const RETRY_DELAY: Steps = Steps(20);

/// A gem on the field. Its entity also has a [`ShotTarget`]. There is at most one.
#[derive(Component, Clone)]
pub struct Gem {
    pub point: Point,
    pub appeared_at: Steps,
    pub fades_at: Steps,
}

#[derive(Resource, Clone)]
struct GemSpawner {
    /// How long the field stays without a gem.
    wait: Steps,
    /// The end of that wait, once it has begun.
    due_at: Option<Steps>,
    rng: Rng,
}

fn collect_or_fade_gem(
    mut commands: Commands,
    gem: Single<(Entity, &Gem, &ShotTarget)>,
    config: Res<ArcadeConfig>,
    mut score: ResMut<Score>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    let (entity, gem, target) = *gem;
    log.wakeup.at(gem.fades_at);
    let is_hit = !target.hits.is_empty();
    if is_hit {
        score.award(Bonus::Gem, config.physics.gems.points, gem.point, log);
    }
    if is_hit || now >= gem.fades_at {
        commands.entity(entity).despawn();
    }
}

/// When the wait is over, puts a gem on a random one of the level's spots that a straight shot
/// cannot reach. If the shooter slides on a rail, that shot is from the rail's nearest point.
fn spawn_gem(
    mut commands: Commands,
    mut spawner: ResMut<GemSpawner>,
    gems: Query<(), With<Gem>>,
    tracks: TrackQuery,
    shooter: Res<Shooter>,
    config: Res<ArcadeConfig>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    if !gems.is_empty() {
        return;
    }
    let due_at = spawner.due_at.unwrap_or(now + spawner.wait);
    spawner.due_at = (now < due_at).then_some(due_at);
    log.wakeup.at(due_at);
    if now < due_at {
        return;
    }
    let is_blocked = |&spot: &Point| {
        let rail = config.level.mount.rail();
        let from = rail.map_or(shooter.point, |rail| rail.point(rail.nearest(spot)));
        let ray =
            ShotRay::new(from, Angle::from_offset(spot - from).direction(), from.distance(spot));
        raycast::cast(ray, tracks.chains(), std::iter::empty(), &config).is_some()
    };
    let blocked_spots = Vec::from_iter(config.level.gems.iter().copied().filter(is_blocked));
    let Some(point) = spawner.rng.pick(&blocked_spots) else {
        spawner.wait = RETRY_DELAY;
        return;
    };
    let params = &config.physics.gems;
    spawner.wait = params.min_interval + Steps(spawner.rng.below(params.min_interval.0));
    commands.spawn((
        Gem { point, appeared_at: now, fades_at: now + params.duration },
        ShotTarget::new(point, params.radius),
    ));
    log.push(SimEvent::GemAppeared(point));
}
