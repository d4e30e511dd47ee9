//! [`Aims`]: the fixed set of ways in which an environment can point the shooter, and the actions
//! that are made of them.
//!
//! The aims form a ring, so neighbouring numbers are neighbouring aims. For a shooter that turns,
//! they go clockwise from the right. On a rail they go along its left side and back along its right.

use zuma_arcade::{Layout, Order, Shooter, Vector};
use zuma_core::track::{Angle, Length, Mirror, Point};

use super::sight::Sight;

pub struct Aims {
    /// The order that takes each aim.
    orders: Vec<Order>,
    /// The lines of sight from each pad. A level without pads has one set.
    sights: Vec<Sight>,
}

impl Aims {
    /// `count` is even, and `shooter` is as a game begins.
    pub fn new(count: usize, layout: &Layout, shooter: &Shooter) -> Self {
        let mirrors = layout.mirrors.iter().map(|ends| Mirror::new(ends.map(Point::from_units)));
        let mirrors = Vec::from_iter(mirrors);
        let reach = Point::from_units(shooter.at).distance(Point::from_units(shooter.muzzle));
        let sight =
            |poses: Vec<(Point, Angle)>| Sight::new(&rays_from_muzzle(poses, reach), &mirrors);
        if let Some(rail) = &layout.rail {
            let (orders, poses) = (0..count).map(|aim| rail_aim(rail, aim, count)).unzip();
            return Self { orders, sights: vec![sight(poses)] };
        }
        // The aims are whole steps of `Angle`, so that the shots fly exactly along the sights.
        let steps = Vec::from_iter((0..count as i32).map(|aim| aim * Angle::TURN / count as i32));
        let degrees =
            |&steps: &i32| Order::Angle(f64::from(steps) * 360.0 / f64::from(Angle::TURN));
        let from_pad = |&pad: &Vector| {
            let pose = |&steps: &i32| (Point::from_units(pad), Angle::default().turned(steps));
            sight(steps.iter().map(pose).collect())
        };
        let pads = layout.pads.as_deref().unwrap_or(std::slice::from_ref(&shooter.at));
        Self {
            orders: steps.iter().map(degrees).collect(),
            sights: pads.iter().map(from_pad).collect(),
        }
    }

    /// A shot at each aim, a swap and a shot at each aim, waiting, and a hop.
    pub fn action_count(&self) -> usize {
        2 * self.orders.len() + 2
    }

    /// The orders of an action below [`Self::action_count`], for a shooter on `pad`.
    pub fn orders(&self, action: usize, pad: Option<usize>) -> Vec<Order> {
        match (action / self.orders.len(), action % self.orders.len(), pad) {
            (0, aim, _) => vec![self.orders[aim], Order::Fire],
            (1, aim, _) => vec![self.orders[aim], Order::Swap, Order::Fire],
            (_, 1, Some(pad)) => vec![Order::Hop((pad + 1) % self.sights.len())],
            _ => Vec::new(),
        }
    }

    pub fn sight(&self, pad: Option<usize>) -> &Sight {
        &self.sights[pad.unwrap_or_default()]
    }
}

/// Moves each pose's point from the shooter's centre to where its shots start.
fn rays_from_muzzle(mut poses: Vec<(Point, Angle)>, muzzle: Length) -> Vec<(Point, Angle)> {
    poses.iter_mut().for_each(|(point, aim)| *point = *point + aim.direction().times(muzzle));
    poses
}

/// The order that takes an aim on a rail, and where the shooter then stands and points.
fn rail_aim(rail: &[Vector], aim: usize, count: usize) -> (Order, (Point, Angle)) {
    let (places, is_left) = (count / 2, aim < count / 2);
    let place = if is_left { aim } else { count - 1 - aim };
    let pos = (place as f64 + 0.5) / places as f64 * (rail.len() - 1) as f64;
    let at = point_on_rail(rail, pos);
    let right = (point_on_rail(rail, pos + 0.5) - point_on_rail(rail, pos - 0.5)).perp();
    let facing = if is_left { at - right } else { at + right };
    let order = Order::Glide { pos, facing: facing.as_units().map(f64::from) };
    (order, (at, Angle::from_offset(facing - at)))
}

/// The point `pos` cells along a rail, given the point of each of its cells.
fn point_on_rail(rail: &[Vector], pos: f64) -> Point {
    let pos = pos.clamp(0.0, (rail.len() - 1) as f64);
    let cell = (pos as usize).min(rail.len() - 2);
    let (from, to, share) = (rail[cell], rail[cell + 1], pos - cell as f64);
    Point::from_units([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share))
}
