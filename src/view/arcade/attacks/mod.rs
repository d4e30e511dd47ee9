//! Versus's attacks: the target ball that earns one, their flight across the screen, their wait in a
//! row of dishes above the field that they threaten, and the effects when one is sent, is cancelled
//! or lands.

mod event_effects;
mod flight;
mod target_ball;
mod token;
mod waiting;

pub(super) use self::{
    event_effects::react, flight::draw_flights, target_ball::draw_target_ball,
    waiting::draw_waiting,
};
