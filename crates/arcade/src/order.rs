//! [`Order`]: a player's input, and its conversion to and from the simulation's own orders.

use zuma_core::{
    game,
    level::{Mount, RailSide, RailStop},
    sim::arcade::{ArcadeState, Pads},
    track::{Angle, Point, TrackPath, TrackPos},
};

use crate::units::{DEGREES_PER_TURN, Vector, angle, vector};

/// The limit of a coordinate: far off any field, and well within the simulation's integers.
const MAX_COORDINATE: f64 = 20_000.0;

/// One input of the player. A level's shooter stands still, hops between pads, or glides along a
/// rail: the [`Layout`](crate::Layout) says which.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Order {
    /// Aims at a position, as with the mouse. The shooter turns to it at once. On a rail, it glides
    /// to the rail's nearest point, and faces the position.
    Aim(Vector),
    /// Turns to this many degrees, clockwise from the right. Not on a rail.
    Angle(f64),
    /// Glides along the rail. The shooter fires at a right angle to it.
    Glide {
        /// Where to, in cells from the rail's start. A place beyond an end means that end.
        pos: f64,
        /// Any position on the side of the rail to face.
        facing: Vector,
    },
    /// Hops to the pad with this index.
    Hop(usize),
    /// Exchanges the loaded ball and the next.
    Swap,
    /// Fires with the present aim. The shot waits until the shooter has reloaded and has stopped
    /// moving, so no order to fire is lost.
    Fire,
}

/// Why a game refused a step's orders.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The game has been won or lost.
    #[error("the game is over")]
    GameOver,
    /// [`Order::Hop`] named this index, which no pad has.
    #[error("this level has no pad {0} to hop to")]
    NoSuchPad(usize),
    /// [`Order::Angle`] was given to a shooter on a rail.
    #[error("a shooter on a rail takes no `angle`")]
    AngleOnRail,
    /// [`Order::Glide`] was given to a shooter without a rail.
    #[error("this level has no rail to `glide` on")]
    NoRail,
    /// A coordinate of this position is beyond 20,000 in either direction.
    #[error("[{:?}, {:?}] is too far off the field", .0[0], .0[1])]
    OffField(Vector),
    /// A number is NaN, or an angle is infinite.
    #[error("an order holds a number that is not finite")]
    NotFinite,
}

/// The simulation's orders for those of one step.
///
/// # Errors
/// The first order that does not fit the level.
pub fn convert_orders(
    orders: &[Order],
    game: &ArcadeState<'_>,
) -> Result<Vec<game::Order>, OrderError> {
    let mount = &game.config.level.mount;
    // An aim is measured from the pad that the shooter is bound for, since it fires from there.
    let pad = game.simulation.resource::<Pads>().map(|pads| usize::from(pads.current));
    let mut from = pad.map_or(game.shooter.point, |pad| mount.pads()[pad]);
    let convert = |&order: &Order| {
        Ok(match (order, mount) {
            (Order::Aim(at), Mount::Rail(rail)) => {
                game::Order::Glide(RailStop::nearest(rail, point(at)?))
            }
            (Order::Aim(at), _) => game::Order::Aim(Angle::from_offset(point(at)? - from)),
            (Order::Angle(_), Mount::Rail(_)) => return Err(OrderError::AngleOnRail),
            (Order::Angle(degrees), _) if degrees.is_finite() => game::Order::Aim(angle(degrees)),
            (Order::Angle(_), _) => return Err(OrderError::NotFinite),
            (Order::Glide { pos, facing }, Mount::Rail(rail)) => {
                game::Order::Glide(rail_stop(rail, pos, facing)?)
            }
            (Order::Glide { .. }, _) => return Err(OrderError::NoRail),
            (Order::Hop(pad), Mount::Pads(pads)) if pad < pads.len() => {
                from = pads[pad];
                game::Order::Hop(pad as u8)
            }
            (Order::Hop(pad), _) => return Err(OrderError::NoSuchPad(pad)),
            (Order::Swap, _) => game::Order::Swap,
            (Order::Fire, _) => game::Order::Fire,
        })
    };
    orders.iter().map(convert).collect()
}

fn rail_stop(rail: &TrackPath, cells: f64, facing: Vector) -> Result<RailStop, OrderError> {
    if cells.is_nan() {
        return Err(OrderError::NotFinite);
    }
    let pos = TrackPos::from_cells((cells as f32).clamp(0.0, rail.end().as_cells()));
    Ok(RailStop { pos, side: RailSide::towards(rail, pos, point(facing)?) })
}

fn point(at: Vector) -> Result<Point, OrderError> {
    if at.iter().any(|coordinate| coordinate.is_nan()) {
        Err(OrderError::NotFinite)
    } else if at.iter().any(|coordinate| coordinate.abs() > MAX_COORDINATE) {
        Err(OrderError::OffField(at))
    } else {
        Ok(Point::from_units(at))
    }
}

impl Order {
    /// The order that [`convert_orders`] turns into exactly `order`. `None` for one that an arcade
    /// game's player does not give.
    pub(crate) fn of(order: game::Order, mount: &Mount) -> Option<Self> {
        Some(match order {
            game::Order::Aim(aim) => {
                let turns = f64::from(Angle::default().turn_to(aim)) / f64::from(Angle::TURN);
                Self::Angle(turns.rem_euclid(1.0) * DEGREES_PER_TURN)
            }
            game::Order::Glide(RailStop { pos, side }) => {
                let rail = mount.rail()?;
                let (at, right) = (rail.point(pos), rail.heading(pos).perp());
                let facing = if side == RailSide::Right { at + right } else { at - right };
                Self::Glide { pos: pos.as_cells().into(), facing: vector(facing) }
            }
            game::Order::Hop(pad) => Self::Hop(pad.into()),
            game::Order::Swap => Self::Swap,
            game::Order::Fire => Self::Fire,
            _ => return None,
        })
    }
}
