//! Turns input into orders for an arcade shooter that rotates, whether it is fixed or hops between
//! pads.
//!
//! A click fires. A click on the shooter swaps, as a right click does, and one on another pad hops
//! there.
//!
//! An order is one input to the simulation. Pads are the spots where the shooter can stand, and a
//! fixed shooter has just one. To swap is to exchange the loaded ball with the next.

use bevy::prelude::*;
use zuma_core::{
    game::Order,
    sim::arcade::{ArcadeState, Pads},
    track::Angle,
};

use super::field_input::{FieldInput, KeyTurning, is_click_on, queue_order, to_point};
use crate::{app::canvas::to_vec2, ui::input::Action};

/// The direction of `offset`, or up if it is zero. The vector is made long first, so that rounding
/// it to integer coordinates loses little.
fn angle_of(offset: Vec2) -> Angle {
    Angle::from_offset(to_point(offset.normalize_or(Vec2::NEG_Y) * 2000.0))
}

/// Gives the orders for this frame's clicks, and then aims by the pointer, the stick and the keys.
/// Returns the new aim, which the view shows at once, before the simulation's next step takes it.
pub(super) fn give_orders(
    input: &FieldInput,
    game: &ArcadeState,
    turning: &mut KeyTurning,
    orders: &mut Vec<Order>,
) -> Angle {
    let pads = game.config.level.mount.pads();
    // A frame may take no step, so a hop that is still queued counts as made.
    let queued_hop = orders.iter().rev().find_map(|order| match *order {
        Order::Hop(pad) => Some(pad),
        _ => None,
    });
    let pad_before =
        queued_hop.or(game.simulation.resource::<Pads>().map(|pads| pads.current)).unwrap_or(0);
    let (mut pad, mut ordered_aim) =
        (usize::from(pad_before), input.shown.aim.unwrap_or(game.shooter.aim));
    for (at, button) in input.clicks() {
        match (button, pads.iter().position(|&pad| is_click_on(at, pad))) {
            (PointerButton::Primary, None) => {
                ordered_aim = angle_of(at - to_vec2(pads[pad]));
                queue_order(orders, Order::Aim(ordered_aim));
                queue_order(orders, Order::Fire);
            }
            (PointerButton::Primary, Some(other)) if other != pad => {
                pad = other;
                queue_order(orders, Order::Hop(pad as u8));
            }
            _ => queue_order(orders, Order::Swap),
        }
    }
    if pads.len() > 1 && input.actions.pressed.contains(&Action::Hop) {
        pad = (pad + 1) % pads.len();
        queue_order(orders, Order::Hop(pad as u8));
    }

    let must_aim_afresh = input.shown.aim.is_none() || pad != usize::from(pad_before);
    let pointer = if must_aim_afresh { input.pointer() } else { input.moved_pointer() };
    let mut aim = pointer.map_or(ordered_aim, |pointer| angle_of(pointer - to_vec2(pads[pad])));
    let seconds = input.seconds;
    if let Some(stick) = input.actions.stick {
        // A stick jitters, so the aim follows it through a short low-pass filter.
        let share = 1.0 - (-20.0 * seconds).exp();
        aim = aim.turned((aim.turn_to(angle_of(stick)) as f32 * share) as i32);
    }
    aim = aim.turned(turning.advance(input.actions.turn, seconds));
    if aim != ordered_aim {
        queue_order(orders, Order::Aim(aim));
    }
    input.order_fire_and_swap(orders);
    aim
}
