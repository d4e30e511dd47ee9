//! Where the shooter must be, and point, to hit a point.

use crate::{
    game::Order,
    level::{Attack, RailStop, Side},
    sim::arcade::{Arcade, Contact, Fight, Pads, Rail, Web},
    track::{Angle, Length, Mirror, Path, Point, TrackPos},
};

/// A hand moves this far along a rail as easily, and as surely, as it turns by one step of an
/// [`Angle`]: both move a shot alike at eight balls' distance.
const RAIL_PER_TURN: i32 = 12;
/// A hop is as much trouble as a turn of so many steps.
const HOP: i32 = Angle::TURN / 2;

#[derive(Clone, Copy)]
pub(super) enum Stance {
    /// A fixed shooter is on pad 0.
    OnPad {
        pad: u8,
        aim: Angle,
    },
    OnRail(RailStop),
}

/// A way to hit a point: straight, or off a mirror.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub stance: Stance,
    mirror: Option<Mirror>,
}

impl Line {
    /// The straight ones first.
    pub fn all_to(game: &Arcade<'_>, point: Point) -> impl Iterator<Item = Self> {
        let mirrors = game.config.level.mirrors.iter().copied().map(Some);
        std::iter::once(None).chain(mirrors).flat_map(move |mirror| {
            Stance::all_at(game, seen_in(mirror, point))
                .into_iter()
                .map(move |stance| Self { stance, mirror })
        })
    }

    pub fn is_banked(self) -> bool {
        self.mirror.is_some()
    }

    /// The stance for the same line, to a point that has moved.
    pub fn following(self, game: &Arcade<'_>, point: Point) -> Option<Stance> {
        self.stance.following(game, seen_in(self.mirror, point))
    }

    /// How far a shot flies on it to `point`.
    pub fn length(self, game: &Arcade<'_>, point: Point) -> Length {
        seen_in(self.mirror, point).distance(self.stance.point(game))
    }
}

fn seen_in(mirror: Option<Mirror>, point: Point) -> Point {
    mirror.map_or(point, |mirror| mirror.image(point))
}

impl Stance {
    pub fn current(game: &Arcade<'_>) -> Self {
        match game.simulation.resource::<Rail>() {
            Some(rail) => Self::OnRail(rail.wanted),
            None => {
                let pad = game.simulation.resource::<Pads>().map_or(0, |pads| pads.current);
                Self::OnPad { pad, aim: game.shooter.aim }
            }
        }
    }

    /// Each that points at `point`, the least trouble first.
    fn all_at(game: &Arcade<'_>, point: Point) -> Vec<Self> {
        let mount = &game.config.level.mount;
        let mut stances: Vec<_> = match mount.rail() {
            Some(rail) => square_to(rail, point).map(Self::OnRail).collect(),
            None => (0..)
                .zip(mount.pads())
                .map(|(pad, &from)| Self::OnPad { pad, aim: Angle::of(point - from) })
                .collect(),
        };
        if stances.len() > 1 {
            let current = Self::current(game);
            stances.sort_by_key(|&stance| current.trouble_to(stance));
        }
        stances
    }

    /// The one most like this that points at `point`.
    fn following(self, game: &Arcade<'_>, point: Point) -> Option<Self> {
        match self {
            Self::OnPad { pad, .. } => {
                Some(Self::OnPad { pad, aim: Angle::of(point - self.point(game)) })
            }
            Self::OnRail(_) => {
                Self::all_at(game, point).into_iter().min_by_key(|&it| self.trouble_to(it))
            }
        }
    }

    pub fn point(self, game: &Arcade<'_>) -> Point {
        let mount = &game.config.level.mount;
        match self {
            Self::OnPad { pad, .. } => mount.pads()[usize::from(pad)],
            Self::OnRail(stop) => mount.rail().map_or(mount.start(), |rail| rail.point(stop.pos)),
        }
    }

    /// Whether a web lies there, or is about to.
    pub fn is_webbed(self, game: &Arcade<'_>) -> bool {
        let Some(fight) = game.simulation.resource::<Fight>() else { return false };
        let coming =
            fight.threat.iter().filter(|it| it.attack == Attack::Web).flat_map(|it| &it.spots);
        let mut webs = game.simulation.all::<Web>().map(|(_, web)| &web.point).chain(coming);
        webs.any(|web| {
            web.is_within(game.config.physics.bosses.attacks.web_radius, self.point(game))
        })
    }

    pub fn sight(self, game: &Arcade<'_>) -> Option<Contact> {
        game.sight_from(self.point(game), self.aim(game))
    }

    fn aim(self, game: &Arcade<'_>) -> Angle {
        match self {
            Self::OnPad { aim, .. } => aim,
            Self::OnRail(stop) => {
                game.config.level.mount.rail().map_or(Angle::UP, |it| stop.aim(it))
            }
        }
    }

    /// How far the hand has to move, in steps of an [`Angle`].
    pub fn way_to(self, other: Self) -> i32 {
        match (self, other) {
            (Self::OnPad { aim, .. }, Self::OnPad { aim: to, .. }) => aim.turn_to(to),
            (Self::OnRail(from), Self::OnRail(to)) => (to.pos - from.pos).0 / RAIL_PER_TURN,
            _ => 0,
        }
    }

    pub fn trouble_to(self, other: Self) -> i32 {
        self.way_to(other).abs() + if self.hop_to(other).is_some() { HOP } else { 0 }
    }

    pub fn hop_to(self, other: Self) -> Option<Order> {
        match (self, other) {
            (Self::OnPad { pad, .. }, Self::OnPad { pad: to, .. }) if pad != to => {
                Some(Order::Hop(to))
            }
            _ => None,
        }
    }

    /// With the hand moved by so many steps.
    pub fn moved(self, steps: i32) -> Self {
        match self {
            Self::OnPad { pad, aim } => Self::OnPad { pad, aim: aim.turned(steps) },
            Self::OnRail(stop) => {
                let pos = (stop.pos + TrackPos(steps * RAIL_PER_TURN)).max(TrackPos::ZERO);
                Self::OnRail(RailStop { pos, ..stop })
            }
        }
    }

    pub fn order(self) -> Order {
        match self {
            Self::OnPad { aim, .. } => Order::Aim(aim),
            Self::OnRail(stop) => Order::Glide(stop),
        }
    }
}

/// The stops at which a shot goes through `point`: where the point passes from ahead to behind.
fn square_to(rail: &Path, point: Point) -> impl Iterator<Item = RailStop> {
    let ahead = move |pos| (pos, (point - rail.point(pos)).dot(rail.heading(pos)));
    let half_cells = (0..=2 * rail.cells() as i32).map(|half| TrackPos::CELL.percent(50 * half));
    let mut last = None;
    half_cells.map(ahead).filter_map(move |(pos, here)| {
        let (before, there) =
            last.replace((pos, here)).filter(|&(_, it)| (it > 0) != (here > 0))?;
        let pos = before + TrackPos((i64::from((pos - before).0) * there / (there - here)) as i32);
        Some(RailStop { pos, side: Side::towards(rail, pos, point) })
    })
}
