//! [`ShooterPose`]: where the shooter must stand, and which way it must face, to hit a point.
//!
//! The bot measures the movement of its hand in the units of [`Angle`], on a rail too.
//!
//! A shooter either turns on a pad, a fixed spot from which it may hop to another, or glides along
//! a rail and fires at right angles to it. A banked shot is one that bounces off a mirror. A web is
//! a boss's attack, which slows a shooter that stands in it.

use smallvec::SmallVec;

use crate::{
    game::Order,
    level::{Attack, Mount, RailSide, RailStop},
    sim::arcade::{ArcadeState, BossFight, Contact, FlightSegment, Pads, Rail, RailSample, Web},
    track::{Angle, Length, Mirror, Point, TrackPath, TrackPos},
};

/// The distance along a rail that counts as one unit of hand movement. At eight balls' distance, it
/// moves a shot as far as turning by one unit does.
const RAIL_DISTANCE_PER_UNIT: i32 = 12;
/// A hop takes as much effort as half a turn.
const HOP_EFFORT: i32 = Angle::TURN / 2;

/// A place and a direction of the shooter.
#[derive(Clone, Copy)]
pub(super) enum ShooterPose {
    /// A shooter that cannot move counts as being on pad 0.
    OnPad {
        pad: u8,
        aim: Angle,
    },
    OnRail(RailStop),
}

/// One way to hit a point: from a pose, either straight or off one mirror.
#[derive(Clone, Copy)]
pub(super) struct FiringLine {
    pub pose: ShooterPose,
    mirror: Option<Mirror>,
}

impl FiringLine {
    /// Every line to `point`, whatever is in the way. The straight ones come first.
    pub fn all_to(game: &ArcadeState<'_>, point: Point) -> impl Iterator<Item = Self> {
        let mirrors = game.config.level.mirrors.iter().copied().map(Some);
        std::iter::once(None).chain(mirrors).flat_map(move |mirror| {
            ShooterPose::all_facing(game, apparent_point(mirror, point))
                .into_iter()
                .map(move |pose| Self { pose, mirror })
        })
    }

    pub fn is_banked(self) -> bool {
        self.mirror.is_some()
    }

    /// The pose that hits another point in the same way: from the same pad, and off the same
    /// mirror.
    pub fn pose_for(self, game: &ArcadeState<'_>, point: Point) -> Option<ShooterPose> {
        self.pose.nearest_facing(game, apparent_point(self.mirror, point))
    }

    /// The length of the line from the shooter's centre to `point`.
    pub fn length(self, game: &ArcadeState<'_>, point: Point) -> Length {
        apparent_point(self.mirror, point).distance(self.pose.point(game))
    }
}

/// Where to aim in order to hit `point`: at its mirror image, if the shot goes by a mirror.
fn apparent_point(mirror: Option<Mirror>, point: Point) -> Point {
    mirror.map_or(point, |mirror| mirror.reflection_of(point))
}

impl ShooterPose {
    /// The pose that the orders so far have asked for. The shooter may still be on its way there.
    pub fn current(game: &ArcadeState<'_>) -> Self {
        let on_pad = |pad| Self::OnPad { pad, aim: game.shooter.aim };
        let pose = match game.config.level.mount {
            Mount::Rail(_) => {
                game.simulation.resource().map(|it: &Rail| Self::OnRail(it.destination))
            }
            Mount::Pads(_) => game.simulation.resource().map(|it: &Pads| on_pad(it.current)),
            Mount::Fixed(_) => None,
        };
        pose.unwrap_or(on_pad(0))
    }

    /// Every pose that faces `point`, sorted by the effort to reach it.
    fn all_facing(game: &ArcadeState<'_>, point: Point) -> SmallVec<[Self; 4]> {
        let mount = &game.config.level.mount;
        let mut poses: SmallVec<_> = match mount
            .rail()
            .and_then(|path| Some((game.simulation.resource()?, path)))
        {
            Some((rail, path)) => rail_stops_facing(rail, path, point).map(Self::OnRail).collect(),
            None => (0..)
                .zip(mount.pads())
                .map(|(pad, &from)| Self::OnPad { pad, aim: Angle::from_offset(point - from) })
                .collect(),
        };
        if poses.len() > 1 {
            let current = Self::current(game);
            poses.sort_by_key(|&pose| current.effort_to(pose));
        }
        poses
    }

    /// The pose that faces `point` from the same pad, or from the nearest stop on the rail.
    fn nearest_facing(self, game: &ArcadeState<'_>, point: Point) -> Option<Self> {
        match self {
            Self::OnPad { pad, .. } => {
                Some(Self::OnPad { pad, aim: Angle::from_offset(point - self.point(game)) })
            }
            Self::OnRail(_) => {
                Self::all_facing(game, point).into_iter().min_by_key(|&pose| self.effort_to(pose))
            }
        }
    }

    /// The shooter's centre in this pose.
    fn point(self, game: &ArcadeState<'_>) -> Point {
        let mount = &game.config.level.mount;
        match self {
            Self::OnPad { pad, .. } => mount.pads()[usize::from(pad)],
            Self::OnRail(stop) => mount.rail().map_or(mount.start(), |rail| rail.point(stop.pos)),
        }
    }

    fn aim(self, game: &ArcadeState<'_>) -> Angle {
        match self {
            Self::OnPad { aim, .. } => aim,
            Self::OnRail(stop) => {
                game.config.level.mount.rail().map_or(Angle::UP, |rail| stop.aim(rail))
            }
        }
    }

    /// Whether a web covers this pose's place, or an announced one is about to.
    pub fn is_in_web(self, game: &ArcadeState<'_>) -> bool {
        let fight =
            game.config.level.boss.as_ref().and_then(|_| game.simulation.resource::<BossFight>());
        let Some(fight) = fight else { return false };
        let web_attack =
            fight.pending_attack.iter().filter(|pending| pending.attack == Attack::Web);
        let announced = web_attack.flat_map(|pending| &pending.spots);
        let mut webs =
            game.simulation.entities_with::<Web>().map(|(_, web)| &web.point).chain(announced);
        let radius = game.config.physics.bosses.attacks.web_radius;
        webs.any(|web| web.is_within(radius, self.point(game)))
    }

    /// What a shot from this pose would hit, if everything stood still.
    pub fn predict_hit(self, game: &ArcadeState<'_>) -> Option<Contact> {
        game.predict_hit(self.point(game), self.aim(game))
    }

    /// The way that a shot from this pose would take, if everything stood still.
    pub fn predict_flight(self, game: &ArcadeState<'_>) -> Vec<FlightSegment> {
        game.predict_flight(self.point(game), self.aim(game)).collect()
    }

    /// The signed movement of the hand that leads to `other`, not counting a hop.
    pub fn hand_distance_to(self, other: Self) -> i32 {
        match (self, other) {
            (Self::OnPad { aim, .. }, Self::OnPad { aim: to, .. }) => aim.turn_to(to),
            (Self::OnRail(from), Self::OnRail(to)) => {
                (to.pos - from.pos).0 / RAIL_DISTANCE_PER_UNIT
            }
            _ => 0,
        }
    }

    /// The amount of hand movement that leads to `other`, counting a hop.
    pub fn effort_to(self, other: Self) -> i32 {
        self.hand_distance_to(other).abs()
            + if self.hop_to(other).is_some() { HOP_EFFORT } else { 0 }
    }

    /// The order to hop, if `other` is on another pad.
    pub fn hop_to(self, other: Self) -> Option<Order> {
        match (self, other) {
            (Self::OnPad { pad, .. }, Self::OnPad { pad: to, .. }) if pad != to => {
                Some(Order::Hop(to))
            }
            _ => None,
        }
    }

    /// The pose after the hand has moved by `units`.
    pub fn moved_by(self, units: i32) -> Self {
        match self {
            Self::OnPad { pad, aim } => Self::OnPad { pad, aim: aim.turned(units) },
            Self::OnRail(stop) => {
                let pos = (stop.pos + TrackPos(units * RAIL_DISTANCE_PER_UNIT)).max(TrackPos::ZERO);
                Self::OnRail(RailStop { pos, ..stop })
            }
        }
    }

    /// The order that turns or glides the shooter into this pose.
    pub fn to_order(self) -> Order {
        match self {
            Self::OnPad { aim, .. } => Order::Aim(aim),
            Self::OnRail(stop) => Order::Glide(stop),
        }
    }
}

/// The stops on a rail from which a shot, fired at a right angle, goes through `point`.
///
/// Those are where the point changes from lying ahead along the rail to lying behind, or back. The
/// rail is sampled every half cell, and each change is interpolated between its two samples.
fn rail_stops_facing(
    rail: &Rail,
    path: &TrackPath,
    point: Point,
) -> impl Iterator<Item = RailStop> {
    let (mut rest, is_ahead) =
        (&rail.samples[..], move |it: &RailSample| it.distance_ahead(point) > 0);
    std::iter::from_fn(move || {
        let began_ahead = is_ahead(rest.first()?);
        let change = rest.iter().position(|sample| is_ahead(sample) != began_ahead)?;
        let (before, after) = (&rest[change - 1], &rest[change]);
        rest = &rest[change..];
        let [from, to] = [before, after].map(|sample| sample.distance_ahead(point));
        let offset = i64::from((after.pos - before.pos).0) * from / (from - to);
        let pos = before.pos + TrackPos(offset as i32);
        Some(RailStop { pos, side: RailSide::towards(path, pos, point) })
    })
}
