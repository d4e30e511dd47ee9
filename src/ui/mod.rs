//! What every screen is built from: input, widgets, toasts and navigation between screens.

pub(crate) mod input;
pub(crate) mod launch;
pub(crate) mod navigation;
pub(crate) mod toasts;
pub(crate) mod widgets;
