//! The level and puzzle editor.

pub(crate) mod overlay;
pub(crate) mod screen;

pub(crate) use zuma_tools::editing as model;
