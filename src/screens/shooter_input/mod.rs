//! Turns one player's input into orders for the shooter of an arcade game.
//!
//! An order is one input to the simulation, such as aim or fire.

mod aim;
mod field_input;
mod rail;

use zuma_core::{game::Order, track::Angle};

pub(super) use self::field_input::{FieldInput, queue_order};
use self::{field_input::KeyTurning, rail::KeyGliding};

/// What one player's controls remember between frames.
#[derive(Default)]
pub(super) struct ShooterControls {
    turning: KeyTurning,
    gliding: KeyGliding,
}

impl ShooterControls {
    /// Adds this frame's orders, unless the game is over. Returns the aim for the view to show.
    pub fn give_orders(&mut self, input: &FieldInput, orders: &mut Vec<Order>) -> Option<Angle> {
        let simulation = input.shown.simulation();
        match simulation.arcade().filter(|_| simulation.ending().is_none()) {
            Some(game) if game.config.level.mount.rail().is_none() => {
                return Some(aim::give_orders(input, &game, &mut self.turning, orders));
            }
            Some(game) => rail::give_orders(input, &game, &mut self.gliding, orders),
            None => {}
        }
        input.shown.aim
    }
}
