//! The machine that the game runs on: its window, graphics adapter and sound device.

pub(crate) mod graphics;
pub(crate) mod sound_device;
pub(crate) mod window;
