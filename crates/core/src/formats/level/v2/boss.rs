//! The `[boss]` table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::LevelFile;
use crate::{
    formats::level::{
        bake::KeepClear,
        flaw::{Flaws, Pair},
        v1::frozen_enum,
    },
    level::{self, Boss, Gait},
    track::{Field, Length, Point},
};

pub(in crate::formats) const HEARTS: RangeInclusive<u8> = 3..=30;
pub(in crate::formats) const REST: RangeInclusive<u8> = 3..=60;
pub(in crate::formats) const ROUTE_POINTS: RangeInclusive<usize> = 1..=20;
pub(in crate::formats) const MOST_ATTACKS: usize = 8;
const ROUND_ROUTES: Length = Length::units(90);
pub(in crate::formats) const USUAL_HEARTS: u8 = 9;
pub(in crate::formats) const USUAL_REST: u8 = 8;

frozen_enum!(BossKind { Spider, Scorpion, Owl, Dragons, Octopus, Moth });
frozen_enum!(Attack { Web, Stone, Frost, Fuse, Ink });

type Route = Spanned<Vec<Pair<f64>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BossFile {
    kind: Spanned<BossKind>,
    hearts: Option<Spanned<i64>>,
    route: Route,
    twin: Option<Route>,
    rest: Option<Spanned<i64>>,
    attacks: Option<Spanned<Vec<Vec<Attack>>>>,
}

pub(super) fn bake(
    value: &Spanned<BossFile>,
    level: &LevelFile,
    flaws: &mut Flaws,
    field: Field,
    clear: &mut Vec<KeepClear>,
) -> Option<Boss> {
    let file = value.get_ref();
    let kind = level::BossKind::from(*file.kind.get_ref());
    let hearts = flaws.within("hearts", &file.hearts, HEARTS).unwrap_or(USUAL_HEARTS);
    let rest = flaws.within("rest", &file.rest, REST).unwrap_or(USUAL_REST);
    let given = std::iter::once(&file.route).chain(&file.twin);
    let routes: Vec<_> = given.map(|it| route(flaws, it, kind.gait(), field, clear)).collect();
    let cause = "the dragons, and no other boss, have a `twin`: the second one's route";
    flaws.require(routes.len() == kind.bodies(), &file.kind, cause);
    let can_be_hurt = kind != level::BossKind::Moth || !level.mirrors.is_empty();
    flaws.require(
        can_be_hurt,
        &file.kind,
        "only a banked shot hurts the moth, so she needs `mirrors`",
    );
    let attacks = file.attacks(flaws, kind, level.shooter.is_none())?;
    Some(Boss { kind, hearts, routes: routes.into_iter().collect::<Option<_>>()?, rest, attacks })
}

fn route(
    flaws: &mut Flaws,
    value: &Route,
    gait: Gait,
    field: Field,
    clear: &mut Vec<KeepClear>,
) -> Option<Vec<Point>> {
    let (given, (fewest, most)) = (value.get_ref(), ROUTE_POINTS.into_inner());
    let cause = format!("a route has {fewest} to {most} points, and this has {}", given.len());
    flaws.require(ROUTE_POINTS.contains(&given.len()), value, cause)?;
    let points: Vec<_> =
        given.iter().map(|it| flaws.point(it, field, 0).map(Point::from_units)).collect();
    let points: Vec<_> = points.into_iter().collect::<Option<_>>()?;
    let place = |(value, &point)| KeepClear::new("a boss", ROUND_ROUTES, value, vec![point]);
    match gait {
        Gait::Patrol => {
            clear.push(KeepClear::new("a boss's way", ROUND_ROUTES, value, points.clone()))
        }
        Gait::Flit | Gait::Burrow => clear.extend(given.iter().zip(&points).map(place)),
    }
    Some(points)
}

impl BossFile {
    fn attacks(
        &self,
        flaws: &mut Flaws,
        kind: level::BossKind,
        can_dodge: bool,
    ) -> Option<[Vec<level::Attack>; Boss::PHASES]> {
        let is_fair = |attack: &level::Attack| can_dodge || *attack != level::Attack::Web;
        let Some(value) = &self.attacks else {
            return Some(
                usual_attacks(kind).map(|it| it.iter().copied().filter(is_fair).collect()),
            );
        };
        let live = |phase: &Vec<Attack>| Vec::from_iter(phase.iter().map(|&it| it.into()));
        let phases: Vec<Vec<level::Attack>> = value.get_ref().iter().map(live).collect();
        let cause = "a fixed shooter cannot dodge a web: give it a `rail` or `pads`";
        flaws.require(phases.iter().flatten().all(is_fair), value, cause);
        let are_short = phases.iter().all(|phase| phase.len() <= MOST_ATTACKS);
        let phases = phases.try_into().ok().filter(|_| are_short);
        let cause =
            format!("expected three lists, one for each phase, of up to {MOST_ATTACKS} attacks");
        flaws.require(phases.is_some(), value, cause).and(phases)
    }
}

fn usual_attacks(kind: level::BossKind) -> [&'static [level::Attack]; Boss::PHASES] {
    use level::{Attack::*, BossKind::*};
    match kind {
        Spider => [&[Web]; 3],
        Scorpion => [&[Stone]; 3],
        Owl => [&[Frost]; 3],
        Dragons => [&[Fuse]; 3],
        Octopus => [&[Ink]; 3],
        Moth => [&[Stone, Web], &[Frost, Fuse], &[Ink, Web, Stone, Frost, Fuse]],
    }
}
