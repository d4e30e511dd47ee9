//! What `aim` and `rail` share: the frame's input in the field's coordinates, and the
//! speed of aiming by keys.
//!
//! The field is the area that a level is laid out in. Its units do not depend on the window's size.
//! An order is one input to the simulation.

use bevy::prelude::*;
use zuma_core::{
    game::Order,
    track::{Angle, Point},
};

use crate::{
    app::{
        ShownGame, Viewport,
        canvas::{Canvas, to_vec2},
    },
    ui::input::{Action, Actions, PointerState},
};

/// A click within this many field units of the centre of the shooter, or of a pad that it can hop
/// to, is a click on it.
const SHOOTER_RADIUS: f32 = 62.0;

/// Aiming by keys, which is slow for a tap and speeds up smoothly while the key is held.
#[derive(Default)]
pub(super) struct KeyTurning {
    held_seconds: f32,
    direction: f32,
    /// The fraction of an [`Angle`] unit that is carried over to the next frame.
    remainder: f32,
}

impl KeyTurning {
    /// The speeds at the start and the end of the ramp, in turns a second.
    const SLOWEST: f32 = 0.035;
    const FASTEST: f32 = 0.55;
    const RAMP_SECONDS: f32 = 0.55;

    /// The [`Angle`] units to turn in a frame of `seconds`. `direction` is -1, 0 or 1.
    pub fn advance(&mut self, direction: f32, seconds: f32) -> i32 {
        if std::mem::replace(&mut self.direction, direction) != direction {
            self.held_seconds = 0.0;
        }
        // The speed is taken at the middle of the frame, and rises with the square of the time
        // held.
        let ramp = ((self.held_seconds + seconds / 2.0) / Self::RAMP_SECONDS).min(1.0);
        self.held_seconds += seconds;
        self.remainder += direction
            * Self::SLOWEST.lerp(Self::FASTEST, ramp * ramp)
            * seconds
            * Angle::TURN as f32;
        let units = self.remainder as i32;
        self.remainder -= units as f32;
        units
    }
}

/// One player's input in this frame, with positions in the units of that player's field.
pub(crate) struct FieldInput<'a> {
    pub actions: &'a Actions,
    /// `None` if another player has the mouse.
    pub pointer: Option<&'a PointerState>,
    /// How long the frame lasted.
    pub seconds: f32,
    pub shown: &'a ShownGame,
    pub viewport: &'a Viewport,
    pub canvas: Canvas,
}

impl FieldInput<'_> {
    /// Converts a pointer position from pixels to the screen's layout units, and from those to the
    /// field's.
    fn to_field(&self, pixel: Vec2) -> Vec2 {
        let on_screen = self.viewport.to_screen(self.canvas, pixel);
        self.viewport.field_view(self.shown).to_field(on_screen)
    }

    /// The left and right clicks of this frame.
    pub(super) fn clicks(&self) -> impl Iterator<Item = (Vec2, PointerButton)> {
        let clicks = self.pointer.into_iter().flat_map(|pointer| &pointer.clicks);
        let clicks = clicks.filter(|click| click.button != PointerButton::Middle);
        clicks.map(|click| (self.to_field(click.pixel), click.button))
    }

    pub(super) fn pointer(&self) -> Option<Vec2> {
        self.pointer?.pixel.map(|pixel| self.to_field(pixel))
    }

    /// The pointer's position, if it moved in this frame.
    pub(super) fn moved_pointer(&self) -> Option<Vec2> {
        self.pointer().filter(|_| self.pointer.is_some_and(|pointer| pointer.has_moved))
    }

    /// Gives the orders for the fire and swap keys and gamepad buttons.
    pub(super) fn order_fire_and_swap(&self, orders: &mut Vec<Order>) {
        orders.extend(self.actions.pressed.iter().filter_map(|action| match action {
            Action::Fire => Some(Order::Fire),
            Action::Swap => Some(Order::Swap),
            _ => None,
        }));
    }
}

/// Queues an order for the next step. Of several aims in a row only the last is kept, so that a
/// replay's size does not grow with the frame rate.
pub(crate) fn queue_order(orders: &mut Vec<Order>, order: Order) {
    let is_aim =
        |order: &Order| matches!(order, Order::Aim(_) | Order::Glide(_) | Order::SelectCell(_));
    orders.pop_if(|last| is_aim(last) && is_aim(&order));
    orders.push(order);
}

/// Converts a position in field units to the simulation's integer coordinates.
pub(super) fn to_point(position: Vec2) -> Point {
    Point::from_units(position.as_dvec2().into())
}

pub(super) fn is_click_on(click: Vec2, shooter: Point) -> bool {
    click.distance(to_vec2(shooter)) <= SHOOTER_RADIUS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aiming_by_keys_is_fine_for_a_tap_and_never_jumps() {
        let mut turning = KeyTurning::default();
        let turns: Vec<i32> = (0..120).map(|_| turning.advance(1.0, 1.0 / 60.0)).collect();
        let degrees = |units: i32| units as f32 * 360.0 / Angle::TURN as f32;
        assert!((0.5..2.0).contains(&degrees(turns[..5].iter().sum())));
        assert!(turns.array_windows().all(|[a, b]| degrees((b - a).abs()) < 0.25));
        assert!(degrees(turns.iter().sum()) > 300.0);
        assert_eq!(turning.advance(0.0, 1.0 / 60.0), 0);
    }
}
