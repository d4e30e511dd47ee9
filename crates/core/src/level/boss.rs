//! The `[boss]` table: which boss a level has, where it moves, and how it attacks.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{
    ClearanceSubject, FlawKind, LevelPart, Located, PathKind, PointList, keep_clear::KeepClear,
    keyword::keyword_enum, validator::Validator,
};
use crate::{
    sim_version::SimVersion,
    track::{Length, Point},
};

/// The least distance from anywhere that a boss can be to any track and to the shooter.
const CLEARANCE: Length = Length::units(90);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub kind: BossKind,
    /// How many hits beat the boss.
    pub hearts: u8,
    /// The points that the boss moves between: one list for each of its bodies.
    pub routes: Vec<Vec<Point>>,
    /// The seconds between two attacks in the first phase.
    pub rest_seconds: u8,
    /// For each phase, the attacks that the boss makes in turn.
    pub attacks: [Vec<Attack>; Self::PHASES],
}

impl Boss {
    /// A fight moves on to its next phase as the boss loses hearts: see [`Self::hearts_by_phase`].
    pub const PHASES: usize = 3;
    pub const ROUTE_POINTS: RangeInclusive<usize> = 1..=20;
    /// The most attacks that one phase may list.
    pub const MAX_ATTACKS: usize = 8;
    pub(crate) const HEARTS: RangeInclusive<u8> = 3..=30;
    pub(crate) const DEFAULT_HEARTS: u8 = 9;
    pub(crate) const REST_SECONDS: RangeInclusive<u8> = 3..=60;
    pub(crate) const DEFAULT_REST_SECONDS: u8 = 8;

    /// How many hearts each phase lasts for. Before simulation 3 that is a third of them. Since then
    /// the last phase has only a sixth, so that it is the shortest although its hits take longest.
    pub fn hearts_by_phase(&self, version: SimVersion) -> [u8; Self::PHASES] {
        let hearts = u16::from(self.hearts);
        let [middle, last] = match version {
            SimVersion::V1 | SimVersion::V2 => [(hearts + 1) / 3, hearts / 3],
            SimVersion::V3 => [(hearts + 1) / 3, (hearts / 6).max(1)],
        };
        [hearts - middle - last, middle, last].map(|count| count as u8)
    }

    pub fn uses_attack(&self, attack: Attack) -> bool {
        self.attacks.iter().any(|phase| phase.contains(&attack))
    }
}

keyword_enum! {
    /// Decides a boss's look, how it moves, and what it takes to hurt it.
    pub enum BossKind {
        Spider = "spider",
        Scorpion = "scorpion",
        Owl = "owl",
        /// Two bodies. A hit on one heals unless the other is hit too.
        Dragons = "dragons",
        /// Its arms must be hit before its head.
        Octopus = "octopus",
        /// Only a shot that has bounced off a mirror hurts it.
        Moth = "moth",
    }
}

/// How a boss gets from one point of its route to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BossMovement {
    /// Walks to and fro through the points in order, and halts at each.
    Patrol,
    /// Stays at a point for a while, and then flies to any other.
    Fly,
    /// Stays at a point for a while, and then goes to any other underground, out of the shots' reach.
    Burrow,
}

keyword_enum! {
    /// What a boss does to the chain or to the shooter.
    pub enum Attack {
        /// Webs land where the shooter is, and slow the shooter and its shots.
        Web = "web",
        /// Marked balls turn to stone.
        Stone = "stone",
        /// The part of the chain that shields the boss freezes.
        Frost = "frost",
        /// Marked balls get a fuse.
        Fuse = "fuse",
        /// Clouds cover the chain, and stop one shot each.
        Ink = "ink",
    }
}

/// Something new that a later phase of a fight brings, since simulation 3. It lasts to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseRule {
    /// Small guards circle the boss, and each stops one shot.
    Guards,
    /// The boss hardly halts any more.
    Restless,
    /// Each attack comes as several missiles.
    Volley,
}

impl BossKind {
    /// What the second phase brings, and what the third.
    pub fn phase_rules(self) -> [PhaseRule; Boss::PHASES - 1] {
        use PhaseRule::{Guards, Restless, Volley};
        match self {
            Self::Spider => [Guards, Restless],
            Self::Scorpion => [Volley, Guards],
            Self::Owl => [Restless, Guards],
            Self::Dragons => [Restless, Volley],
            Self::Octopus => [Volley, Restless],
            Self::Moth => [Guards, Volley],
        }
    }

    pub fn movement(self) -> BossMovement {
        match self {
            Self::Scorpion => BossMovement::Burrow,
            Self::Owl => BossMovement::Fly,
            Self::Spider | Self::Dragons | Self::Octopus | Self::Moth => BossMovement::Patrol,
        }
    }

    pub fn body_count(self) -> usize {
        if self == Self::Dragons { 2 } else { 1 }
    }

    /// The attacks of a boss that has no `attacks` key.
    fn default_attacks(self) -> [&'static [Attack]; Boss::PHASES] {
        use Attack::{Frost, Fuse, Ink, Stone, Web};
        match self {
            Self::Spider => [&[Web]; _],
            Self::Scorpion => [&[Stone]; _],
            Self::Owl => [&[Frost]; _],
            Self::Dragons => [&[Fuse]; _],
            Self::Octopus => [&[Ink]; _],
            Self::Moth => [&[Stone, Web], &[Frost, Fuse], &[Ink, Web, Stone, Frost, Fuse]],
        }
    }
}

/// The `[boss]` table, unchecked.
#[derive(Deserialize)]
pub(crate) struct ParsedBoss {
    pub kind: Located<BossKind>,
    /// Becomes a part of the level's [`Look`](super::Look).
    pub name: Option<Located<String>>,
    pub hearts: Option<Located<i64>>,
    pub route: PointList,
    /// The second body's route.
    pub twin: Option<PointList>,
    pub rest: Option<Located<i64>>,
    pub attacks: Option<Located<Vec<Vec<Attack>>>>,
}

/// What the rest of the level offers for the fight.
#[derive(Clone, Copy)]
pub(super) struct BossArena {
    pub has_mirrors: bool,
    pub shooter_moves: bool,
}

pub(super) fn validate(
    parsed: &ParsedBoss,
    arena: BossArena,
    validator: &mut Validator,
) -> Option<Boss> {
    validator.begin(LevelPart::Boss);
    let kind = parsed.kind.value;
    let hearts = validator.number("hearts", &parsed.hearts, Boss::HEARTS);
    let rest = validator.number("rest", &parsed.rest, Boss::REST_SECONDS);
    let routes: Vec<_> = (std::iter::once(&parsed.route).chain(&parsed.twin))
        .map(|route| validate_route(route, kind.movement(), validator))
        .collect();
    validator.require(routes.len() == kind.body_count(), &parsed.kind, FlawKind::TwinRoute);
    let can_be_hurt = kind != BossKind::Moth || arena.has_mirrors;
    validator.require(can_be_hurt, &parsed.kind, FlawKind::MothWithoutMirrors);
    let attacks = validate_attacks(parsed, arena, validator)?;
    Some(Boss {
        kind,
        hearts: hearts.unwrap_or(Boss::DEFAULT_HEARTS),
        routes: routes.into_iter().collect::<Option<_>>()?,
        rest_seconds: rest.unwrap_or(Boss::DEFAULT_REST_SECONDS),
        attacks,
    })
}

/// Checks a route's points, and queues the check of their distance from the tracks and the shooter.
fn validate_route(
    route: &PointList,
    movement: BossMovement,
    validator: &mut Validator,
) -> Option<Vec<Point>> {
    let (count, (min, max)) = (route.value.len(), Boss::ROUTE_POINTS.into_inner());
    let wrong_count = FlawKind::PointCount { path: PathKind::BossRoute, min, max, count };
    validator.require(Boss::ROUTE_POINTS.contains(&count), route, wrong_count)?;
    let points: Vec<_> = route.value.iter().filter_map(|point| validator.point(point)).collect();
    if points.len() < count {
        return None;
    }
    let keep_clear = |object, points, span| KeepClear { object, needed: CLEARANCE, points, span };
    match movement {
        BossMovement::Patrol => {
            let line = keep_clear(ClearanceSubject::BossRoute, points.clone(), route.span.clone());
            validator.keep_clear.push(line);
        }
        // Between its stops the boss passes above or below the tracks.
        BossMovement::Fly | BossMovement::Burrow => {
            for (numbers, &point) in route.value.iter().zip(&points) {
                let stop =
                    keep_clear(ClearanceSubject::BossStop, vec![point], numbers.span.clone());
                validator.keep_clear.push(stop);
            }
        }
    }
    Some(points)
}

/// The attacks of each phase. A fixed shooter cannot dodge a web, so there a web is left out of the
/// defaults, and is a flaw if the file asks for it.
fn validate_attacks(
    parsed: &ParsedBoss,
    arena: BossArena,
    validator: &mut Validator,
) -> Option<[Vec<Attack>; Boss::PHASES]> {
    let is_fair = |attack: &Attack| arena.shooter_moves || *attack != Attack::Web;
    let Some(phases) = &parsed.attacks else {
        let defaults = parsed.kind.value.default_attacks();
        return Some(defaults.map(|phase| phase.iter().copied().filter(is_fair).collect()));
    };
    let are_fair = phases.value.iter().flatten().all(is_fair);
    validator.require(are_fair, phases, FlawKind::WebOnFixedShooter);
    let fits = phases.value.len() == Boss::PHASES
        && phases.value.iter().all(|phase| phase.len() <= Boss::MAX_ATTACKS);
    validator.require(fits, phases, FlawKind::AttackLists { max: Boss::MAX_ATTACKS })?;
    Some(std::array::from_fn(|phase| phases.value[phase].clone()))
}
