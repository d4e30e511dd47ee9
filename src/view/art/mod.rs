//! Every picture in the game, drawn by code at the size that it is shown.
//!
//! Lengths are field units with `y` down, and a `scale` is pixels to the unit.

pub(crate) mod atlas;
pub(crate) mod balls;
mod carving;
mod fittings;
pub(crate) mod gem;
pub(crate) mod ground;
pub(crate) mod icons;
pub(crate) mod ink;
mod material;
mod noise;
pub(crate) mod picture;
mod plane;
pub(crate) mod props;
mod relief;
pub(crate) mod rig;
pub(crate) mod svg;
