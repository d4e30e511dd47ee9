//! What every screen is built from: input, widgets, toasts and navigation between screens.

pub(crate) mod input;
pub(crate) mod launch;
pub(crate) mod navigation;
pub(crate) mod notices;
pub(crate) mod open_folder;
pub(crate) mod toasts;
pub(crate) mod widgets;
