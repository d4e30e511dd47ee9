//! Recording a simulation's orders, and running them again: straight through, or with seeking.

mod highlights;
mod perform;
mod playback;
mod record;
mod verify;

pub use self::{perform::perform, playback::Playback, verify::Desync};
