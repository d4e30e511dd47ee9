//! Turns input into orders for an arcade shooter that rotates, whether it is fixed or hops between
//! pads.
//!
//! A click fires. A click on the shooter swaps, as a right click does, and one on another pad hops
//! there.
//!
//! An order is one input to the simulation. Pads are the spots where the shooter can stand, and a
//! fixed shooter has just one. To swap is to exchange the loaded ball with the next.

use bevy::prelude::*;
use zuma_core::{game::Order, sim::arcade::Pads, track::Angle};

use super::{
    PlaySystems, Session,
    arcade_input::{ArcadeInput, KeyTurning, is_click_on, to_point},
};
use crate::{
    app::{Active, ShownGame, canvas::to_vec2},
    ui::input::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_aim_input.pipe(store_aim).in_set(PlaySystems::Control));
}

/// The direction of `offset`, or up if it is zero. The vector is made long first, so that rounding
/// it to integer coordinates loses little.
fn angle_of(offset: Vec2) -> Angle {
    Angle::from_offset(to_point(offset.normalize_or(Vec2::NEG_Y) * 2000.0))
}

/// Gives the orders for this frame's clicks, and then aims by the pointer, the stick and the keys.
/// Returns the new aim, which the view shows at once, before the simulation's next step takes it.
fn handle_aim_input(
    input: ArcadeInput,
    mut session: ResMut<Session>,
    mut turning: Local<KeyTurning>,
) -> Option<Angle> {
    let game =
        input.playable_game(&session).filter(|game| game.config.level.mount.rail().is_none())?;
    let pads = game.config.level.mount.pads();
    // A frame may take no step, so a hop that is still queued counts as made.
    let queued_hop = session.orders.iter().rev().find_map(|order| match *order {
        Order::Hop(pad) => Some(pad),
        _ => None,
    });
    let pad_before =
        queued_hop.or(game.simulation.resource::<Pads>().map(|pads| pads.current)).unwrap_or(0);
    let (mut pad, mut ordered_aim) =
        (usize::from(pad_before), input.active.aim.unwrap_or(game.shooter.aim));
    for (at, button) in input.clicks() {
        match (button, pads.iter().position(|&pad| is_click_on(at, pad))) {
            (PointerButton::Primary, None) => {
                ordered_aim = angle_of(at - to_vec2(pads[pad]));
                session.order(Order::Aim(ordered_aim));
                session.order(Order::Fire);
            }
            (PointerButton::Primary, Some(other)) if other != pad => {
                pad = other;
                session.order(Order::Hop(pad as u8));
            }
            _ => session.order(Order::Swap),
        }
    }
    if pads.len() > 1 && input.actions.pressed.contains(&Action::Hop) {
        pad = (pad + 1) % pads.len();
        session.order(Order::Hop(pad as u8));
    }

    let must_aim_afresh = input.active.aim.is_none() || pad != usize::from(pad_before);
    let pointer = if must_aim_afresh { input.pointer() } else { input.moved_pointer() };
    let mut aim = pointer.map_or(ordered_aim, |pointer| angle_of(pointer - to_vec2(pads[pad])));
    let seconds = input.time.delta_secs();
    if let Some(stick) = input.actions.stick {
        // A stick jitters, so the aim follows it through a short low-pass filter.
        let share = 1.0 - (-20.0 * seconds).exp();
        aim = aim.turned((aim.turn_to(angle_of(stick)) as f32 * share) as i32);
    }
    aim = aim.turned(turning.advance(input.actions.turn, seconds));
    if aim != ordered_aim {
        session.order(Order::Aim(aim));
    }
    input.order_fire_and_swap(&mut session);
    Some(aim)
}

fn store_aim(In(aim): In<Option<Angle>>, mut active: Active<&mut ShownGame>) {
    active.aim = aim.or(active.aim);
}
