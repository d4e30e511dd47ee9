//! Turns input into orders for an arcade shooter that glides along a rail.
//!
//! An order is one input to the simulation. A glide order names a stop: a position on the rail, and
//! the side to face there. Distances along the rail are in cells, one ball long each.

use bevy::prelude::*;
use zuma_core::{
    game::Order,
    level::{RailSide, RailStop},
    sim::arcade::{ArcadeState, Rail},
    track::{Angle, BALL_DIAMETER, TrackPath, TrackPos},
};

use super::field_input::{FieldInput, KeyTurning, is_click_on, queue_order, to_point};
use crate::{app::canvas::to_vec2, ui::input::Action};

/// Keys glide the shooter this many cells in the time that they would turn a fixed one full circle.
const CELLS_PER_TURN: f32 = 44.0;
/// The speed in cells a second with the stick fully tilted.
const STICK_SPEED: f32 = 20.0;

#[derive(Default)]
pub(super) struct KeyGliding {
    turning: KeyTurning,
    /// The held key (-1 for Left, 1 for Right), and the direction along the rail that it had when
    /// pressed.
    held: Option<(f32, f32)>,
}

impl KeyGliding {
    /// The distance to glide in this frame. Right moves right, or down where the rail is vertical.
    /// A held key keeps its direction along the rail, even round a bend.
    fn glide(&mut self, key: f32, heading: Vec2, seconds: f32) -> TrackPos {
        let along = if heading.x.abs() > 0.3 * heading.y.abs() { heading.x } else { heading.y };
        let held = self.held.filter(|&(held, _)| held == key);
        let (_, direction) = *self.held.insert(held.unwrap_or((key, key * along.signum())));
        let turns = self.turning.advance(direction, seconds) as f32 / Angle::TURN as f32;
        TrackPos::from_cells(turns * CELLS_PER_TURN)
    }
}

/// A left click glides to the nearest stop and fires. A right click, or one on the shooter, swaps
/// its balls. Then the pointer, the keys and the stick move the stop, and Hop turns to the other
/// side.
pub(super) fn give_orders(
    input: &FieldInput,
    game: &ArcadeState,
    keys: &mut KeyGliding,
    orders: &mut Vec<Order>,
) {
    let Some((path, rail)) = game.config.level.mount.rail().zip(game.simulation.resource::<Rail>())
    else {
        return;
    };
    let queued_stop = orders.iter().rev().find_map(|order| match *order {
        Order::Glide(stop) => Some(stop),
        _ => None,
    });
    let mut ordered_stop = queued_stop.unwrap_or(rail.destination);
    for (at, button) in input.clicks() {
        if button == PointerButton::Primary && !is_click_on(at, game.shooter.point) {
            ordered_stop = RailStop::nearest(path, to_point(at));
            queue_order(orders, Order::Glide(ordered_stop));
            queue_order(orders, Order::Fire);
        } else {
            queue_order(orders, Order::Swap);
        }
    }

    let mut stop =
        input.moved_pointer().map_or(ordered_stop, |at| RailStop::nearest(path, to_point(at)));
    let (heading, seconds) = (to_vec2(path.heading(stop.pos)), input.seconds);
    stop.pos += keys.glide(input.actions.turn, heading, seconds);
    if let Some(stick) = input.actions.stick {
        stop = follow_stick(stop, path, stick, seconds);
    }
    if input.actions.pressed.contains(&Action::Hop) {
        stop.side = stop.side.other();
    }
    stop.pos = stop.pos.clamp(TrackPos::ZERO, path.end());
    if stop != ordered_stop {
        queue_order(orders, Order::Glide(stop));
    }
    input.order_fire_and_swap(orders);
}

/// Tilting the stick along the rail glides, and tilting it across the rail chooses the side to
/// face.
fn follow_stick(stop: RailStop, path: &TrackPath, stick: Vec2, seconds: f32) -> RailStop {
    let heading = to_vec2(path.heading(stop.pos)).normalize_or_zero();
    let along = stick.dot(heading);
    // The tilt is squared, for fine control near the stick's centre.
    let pos = stop.pos + TrackPos::from_cells(along * along.abs() * STICK_SPEED * seconds);
    let ahead = path.point(stop.pos) + to_point(stick * BALL_DIAMETER.as_units());
    let is_across = heading.perp_dot(stick).abs() > 2.0 * along.abs();
    RailStop {
        pos,
        side: if is_across { RailSide::towards(path, stop.pos, ahead) } else { stop.side },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zuma_core::track::Point;

    #[test]
    fn right_goes_right_whichever_way_the_rail_was_drawn_and_on_round_a_bend() {
        for forward in [1.0, -1.0] {
            let mut keys = KeyGliding::default();
            let direction =
                [forward, -forward].map(|x| keys.glide(1.0, vec2(x, 0.0), 0.1).0.signum());
            assert_eq!(direction, [forward as i32; 2]);
        }
    }

    #[test]
    fn a_stick_glides_along_the_rail_and_turns_across_it() {
        let points = (0..=40).map(|index| Point::from_units([13.0 * f64::from(index), 500.0]));
        let path = TrackPath { points: points.collect(), tunnels: Vec::new(), bridges: Vec::new() };
        let stop = RailStop { pos: TrackPos::cells(5), side: RailSide::Left };
        let moved = [Vec2::X, Vec2::Y].map(|stick| follow_stick(stop, &path, stick, 0.1));
        assert_eq!(moved[0], RailStop { pos: TrackPos::cells(7), ..stop });
        assert_eq!(moved[1], RailStop { side: RailSide::Right, ..stop });
    }
}
