//! A level's coats, tide, mirrors and boss in a replay. They are held to the level file's limits.

use serde::{Deserialize, Serialize};

use crate::{
    formats::{
        Problem,
        level::v2::{
            boss::{Attack, BossKind, HEARTS, MOST_ATTACKS, REST, ROUTE_POINTS},
            world_rules::{
                MOST_MIRRORS, MOST_POOLS, POOL_RADIUS, SHARE, SHORTEST_MIRROR, TIDE_SECONDS,
            },
        },
        replay::v1::require,
    },
    level::{self, CoatShares, Goal, Pool},
    track::{Field, Length, Mirror, Point},
};

#[derive(Serialize, Deserialize)]
pub(super) struct WorldRules {
    stone: u8,
    frost: u8,
    fuse: u8,
    tide: Option<Tide>,
    mirrors: Vec<[[i32; 2]; 2]>,
    boss: Option<Boss>,
}

#[derive(Serialize, Deserialize)]
struct Tide {
    pools: Vec<[i32; 3]>,
    seconds: u8,
}

#[derive(Serialize, Deserialize)]
struct Boss {
    kind: BossKind,
    hearts: u8,
    routes: Vec<Vec<[i32; 2]>>,
    rest: u8,
    attacks: [Vec<Attack>; level::Boss::PHASES],
}

impl WorldRules {
    pub fn of(level: &level::Level) -> Option<Self> {
        let CoatShares { stone, frost, fuse } = level.coats;
        let pool = |pool: &Pool| [pool.centre.x, pool.centre.y, pool.radius.0];
        let tide = |it: &level::Tide| Tide {
            pools: it.pools.iter().map(pool).collect(),
            seconds: it.seconds,
        };
        let boss = match &level.boss {
            Some(boss) => Some(Boss::of(boss)?),
            None => None,
        };
        let mirrors = level.mirrors.iter().map(|mirror| mirror.ends.map(Into::into)).collect();
        Some(Self { stone, frost, fuse, tide: level.tide.as_ref().map(tide), mirrors, boss })
    }

    pub fn add_to(self, level: level::Level) -> Result<level::Level, Problem> {
        let Self { stone, frost, fuse, tide, mirrors, boss } = self;
        require(
            [stone, frost, fuse].iter().all(|it| SHARE.contains(it)),
            "a share of its balls is",
        )?;
        let ends = mirrors.iter().flatten().copied();
        require(mirrors.len() <= MOST_MIRRORS && are_on(level.field, ends), "its mirrors are")?;
        let mirrors = Vec::from_iter(mirrors.iter().map(|it| Mirror::new(it.map(Point::from))));
        require(mirrors.iter().all(|it| it.length() >= SHORTEST_MIRROR), "a mirror's length is")?;
        let tide = tide.map(|tide| tide.build(level.field)).transpose()?;
        let boss = boss.map(|boss| boss.build(level.field)).transpose()?;
        let goal = if boss.is_some() { Goal::Boss } else { level.goal };
        Ok(level::Level {
            coats: CoatShares { stone, frost, fuse },
            tide,
            mirrors,
            boss,
            goal,
            ..level
        })
    }
}

fn are_on(field: Field, mut points: impl Iterator<Item = [i32; 2]>) -> bool {
    points.all(|point| field.contains(point.into(), Length(0)))
}

impl Tide {
    fn build(self, field: Field) -> Result<level::Tide, Problem> {
        let Self { pools, seconds } = self;
        let is_valid = (1..=MOST_POOLS).contains(&pools.len())
            && TIDE_SECONDS.contains(&seconds)
            && are_on(field, pools.iter().map(|&[x, y, _]| [x, y]))
            && pools.iter().all(|&[.., radius]| POOL_RADIUS.contains(&Length(radius)));
        require(is_valid, "its tide is")?;
        let pool =
            |[x, y, radius]: [i32; 3]| Pool { centre: Point { x, y }, radius: Length(radius) };
        Ok(level::Tide { pools: pools.into_iter().map(pool).collect(), seconds })
    }
}

impl Boss {
    fn of(boss: &level::Boss) -> Option<Self> {
        let route = |route: &Vec<Point>| route.iter().map(|&point| point.into()).collect();
        let [first, second, third] = boss
            .attacks
            .each_ref()
            .map(|it| it.iter().copied().map(Attack::of).collect::<Option<_>>());
        Some(Self {
            kind: BossKind::of(boss.kind)?,
            hearts: boss.hearts,
            routes: boss.routes.iter().map(route).collect(),
            rest: boss.rest,
            attacks: [first?, second?, third?],
        })
    }

    fn build(self, field: Field) -> Result<level::Boss, Problem> {
        let Self { kind, hearts, routes, rest, attacks } = self;
        let kind = level::BossKind::from(kind);
        let is_valid = HEARTS.contains(&hearts)
            && REST.contains(&rest)
            && routes.len() == kind.bodies()
            && routes.iter().all(|route| ROUTE_POINTS.contains(&route.len()))
            && are_on(field, routes.iter().flatten().copied())
            && attacks.iter().all(|phase| phase.len() <= MOST_ATTACKS);
        require(is_valid, "its boss is")?;
        let route = |route: Vec<[i32; 2]>| route.into_iter().map(Point::from).collect();
        let attacks = attacks.map(|phase| phase.into_iter().map(Into::into).collect());
        Ok(level::Boss {
            kind,
            hearts,
            routes: routes.into_iter().map(route).collect(),
            rest,
            attacks,
        })
    }
}
