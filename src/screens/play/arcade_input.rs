//! What `aim_input` and `rail_input` share: the frame's input in the field's coordinates, and the
//! speed of aiming by keys.
//!
//! The field is the area that a level is laid out in. Its units do not depend on the window's size.
//! An order is one input to the simulation.

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::{
    game::Order,
    sim::arcade::ArcadeState,
    track::{Angle, Point},
};

use super::session::Session;
use crate::{
    app::{
        Active, ShownGame, Viewport,
        canvas::{Canvas, to_vec2},
    },
    ui::input::{Action, Actions, PointerState},
    view::Scenery,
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

/// This frame's input, with positions in the field's units.
#[derive(SystemParam)]
pub(super) struct ArcadeInput<'w, 's> {
    pub actions: Res<'w, Actions>,
    pub time: Res<'w, Time>,
    pub active: Active<'w, 's, &'static ShownGame>,
    pointer: Res<'w, PointerState>,
    canvas: Res<'w, Canvas>,
    viewport: Active<'w, 's, &'static Viewport>,
    scenery: Active<'w, 's, &'static Scenery>,
}

impl ArcadeInput<'_, '_> {
    /// The arcade game, if it is on screen, not over, and not played by a bot.
    pub fn playable_game(&self, session: &Session) -> Option<ArcadeState<'_>> {
        let simulation = self.active.simulation();
        let is_playable =
            simulation.ending().is_none() && session.bot.is_none() && self.scenery.is_ready();
        simulation.arcade().filter(|_| is_playable)
    }

    /// Converts a pointer position from pixels to the screen's layout units, and from those to the
    /// field's.
    fn to_field(&self, pixel: Vec2) -> Vec2 {
        let on_screen = self.viewport.to_screen(*self.canvas, pixel);
        self.viewport.field_view(&self.active).to_field(on_screen)
    }

    /// The left and right clicks of this frame.
    pub fn clicks(&self) -> impl Iterator<Item = (Vec2, PointerButton)> {
        let clicks =
            self.pointer.clicks.iter().filter(|click| click.button != PointerButton::Middle);
        clicks.map(|click| (self.to_field(click.pixel), click.button))
    }

    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.pixel.map(|pixel| self.to_field(pixel))
    }

    /// The pointer's position, if it moved in this frame.
    pub fn moved_pointer(&self) -> Option<Vec2> {
        self.pointer().filter(|_| self.pointer.has_moved)
    }

    /// Gives the orders for the fire and swap keys and gamepad buttons.
    pub fn order_fire_and_swap(&self, session: &mut Session) {
        for action in &self.actions.pressed {
            match action {
                Action::Fire => session.order(Order::Fire),
                Action::Swap => session.order(Order::Swap),
                _ => {}
            }
        }
    }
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
