//! The level and puzzle editor.

pub(crate) mod model;
pub(crate) mod overlay;
pub(crate) mod screen;
