//! Lines, pins and labels that are drawn over a game's field, for the editor and `render --flaws`.
//!
//! Make an [`Overlay`] with an [`OverlayBuilder`], and insert it on the active game's entity. The
//! view knows nothing of overlays: [`plugin`] adds them to that game's sprites.

mod builder;
mod draw;
mod flaw_callouts;
mod shapes;

pub(super) use self::{builder::OverlayBuilder, shapes::PinIcon};
pub(crate) use self::{draw::plugin, shapes::Overlay};
