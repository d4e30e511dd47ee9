//! Finds out whether a level's boss can be hurt at all, by following the shots of every place and
//! aim over the empty field. Balls are left out, because a player can clear them.

use std::sync::Arc;

use super::arms::tip_point;
use crate::{
    game::Steps,
    level::{Boss, BossKind, BossMovement, Level, Tuning},
    sim::arcade::{
        ArcadeConfig,
        raycast::{self, ShotRay},
    },
    track::{BALL_DIAMETER, Length, Point},
};

/// Half a degree apart, which at the far side of the largest field is less than a ball's width.
const AIMS_PER_PAD: i32 = 720;
/// The distance between the places that are tried along a boss's way.
const PLACE_SPACING: Length = Length::units(60);

/// Why no shot can take a heart from a level's boss. Such a level is valid, and cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnhittableBoss {
    #[error("the boss cannot be hit: mirrors turn away every shot at it")]
    BehindMirrors,
    #[error("the boss cannot be hit: shots leave the rail at a right angle, and none passes it")]
    BesideRail,
    #[error("the boss cannot be hit: only a shot off a mirror hurts it, and none reaches it")]
    NoBankShot,
    #[error("the boss cannot be hit: one dragon always shields the other, and both must be hit")]
    DragonBehindDragon,
    #[error("the boss cannot be hit: no shot reaches one of its arms, and all must be hit first")]
    ArmOutOfReach,
}

impl UnhittableBoss {
    /// `None` if the level has no boss, or one that can be hurt.
    pub fn find(level: &Arc<Level>) -> Option<Self> {
        let boss = level.boss.as_ref()?;
        let config =
            ArcadeConfig::new(level.clone(), Tuning::for_version(level.version), level.version);
        let flights = Flights::new(&config);
        let radius = config.physics.bosses.radius;
        for (index, route) in boss.routes.iter().enumerate() {
            let places = places_along(route, boss.kind.movement());
            if !flights.reach_any(&places, radius, |_| true) {
                let is_in_line = |&place: &Point| flights.pass_without_mirrors(place, radius);
                let is_walled_off = places.iter().any(is_in_line);
                return Some(if is_walled_off { Self::BehindMirrors } else { Self::BesideRail });
            }
            if boss.kind == BossKind::Moth && !flights.reach_any(&places, radius, |it| it.is_banked)
            {
                return Some(Self::NoBankShot);
            }
            if boss.kind == BossKind::Dragons && is_always_shielded(boss, index, &flights, radius) {
                return Some(Self::DragonBehindDragon);
            }
        }
        (boss.kind == BossKind::Octopus && !can_hit_all_arms(boss, &flights, &config))
            .then_some(Self::ArmOutOfReach)
    }
}

/// Whether the other dragon stops every shot at dragon `index`. That takes one that stands still, or
/// one that flies the same route. Any other moves out of the way at some time.
fn is_always_shielded(boss: &Boss, index: usize, flights: &Flights, radius: Length) -> bool {
    let [own, other] = &boss.routes[..] else { return false };
    let (own, other) = if index == 0 { (own, other) } else { (other, own) };
    if own == other {
        return true;
    }
    let Some(&shield) = other.first().filter(|&first| other.iter().all(|it| it == first)) else {
        return false;
    };
    let is_reached_first = |place: Point, flight: &[ShotRay]| {
        let Some(hit) = first_hit(flight, place, radius) else { return false };
        first_hit(flight, shield, radius).is_none_or(|shield_hit| hit < shield_hit)
    };
    let places = places_along(own, BossMovement::Patrol);
    !places.iter().any(|&place| flights.0.iter().any(|flight| is_reached_first(place, flight)))
}

fn can_hit_all_arms(boss: &Boss, flights: &Flights, config: &ArcadeConfig) -> bool {
    let params = &config.physics.bosses.arms;
    let heads = places_along(&boss.routes[0], BossMovement::Patrol);
    // The two ends of an arm's sway.
    let times = [1, 3].map(|quarters| Steps(params.sway_period.0 * quarters / 4));
    let can_hit = |index, count| {
        let tips_at = |&head: &Point| times.map(|now| tip_point(head, index, count, config, now));
        flights.reach_any(&Vec::from_iter(heads.iter().flat_map(tips_at)), params.radius, |_| true)
    };
    params.count.iter().all(|&count| (0..count).all(|index| can_hit(index, count)))
}

/// The places where a body can be hit: the points of its route, and those on its ways between them.
fn places_along(route: &[Point], movement: BossMovement) -> Vec<Point> {
    let ways = match movement {
        BossMovement::Patrol => Vec::from_iter(route.array_windows::<2>().copied()),
        BossMovement::Fly => (0..route.len())
            .flat_map(|index| route[..index].iter().map(move |&from| [from, route[index]]))
            .collect(),
        BossMovement::Burrow => Vec::new(),
    };
    let between = ways.into_iter().flat_map(|[from, to]| {
        let parts = from.distance(to).0 / PLACE_SPACING.0 + 1;
        (1..parts).map(move |part| from + (to - from).scaled(part, parts))
    });
    route.iter().copied().chain(between).collect()
}

/// Where on its flight a shot first touches something. An earlier hit compares as less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FlightHit {
    is_banked: bool,
    ray_index: usize,
    distance: Length,
}

fn first_hit(flight: &[ShotRay], centre: Point, radius: Length) -> Option<FlightHit> {
    let reach = Length(radius.0 + BALL_DIAMETER.0 / 2);
    flight.iter().enumerate().find_map(|(ray_index, ray)| {
        let distance = ray.distance_to_circle(centre, reach, ray.range)?;
        Some(FlightHit { is_banked: ray.banks > 0, ray_index, distance })
    })
}

/// For each place and aim of the shooter, the straight parts of a shot's flight among the mirrors.
struct Flights(Vec<Vec<ShotRay>>);

impl Flights {
    fn new(config: &ArcadeConfig) -> Self {
        let follow = |first: ShotRay| {
            let (mut flight, mut next) = (Vec::new(), Some(first));
            while let Some(ray) = next {
                let bounce = raycast::cast(ray, std::iter::empty(), std::iter::empty(), config);
                flight.push(ShotRay { range: bounce.map_or(ray.range, |it| it.distance), ..ray });
                next = bounce.and_then(|bounce| ray.reflected(bounce));
            }
            flight
        };
        let poses = config.level.mount.firing_poses(AIMS_PER_PAD).into_iter();
        let first_rays = poses.map(|(from, aim)| {
            let muzzle = from + aim.direction().times(config.physics.shots.muzzle);
            ShotRay::new(muzzle, aim.direction(), ShotRay::FULL_RANGE)
        });
        Self(first_rays.map(follow).collect())
    }

    /// Whether some shot hits a target at one of `places`, in a way that `counts`.
    fn reach_any(&self, places: &[Point], radius: Length, counts: fn(FlightHit) -> bool) -> bool {
        places.iter().any(|&place| {
            self.0.iter().any(|flight| first_hit(flight, place, radius).is_some_and(counts))
        })
    }

    fn pass_without_mirrors(&self, place: Point, radius: Length) -> bool {
        let straight = self.0.iter().filter_map(|flight| flight.first());
        straight
            .map(|&ray| [ShotRay { range: ShotRay::FULL_RANGE, ..ray }])
            .any(|flight| first_hit(&flight, place, radius).is_some())
    }
}
