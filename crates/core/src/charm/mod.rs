//! Charms as data: what changes the rules of one arcade game. `docs/charms.md` describes them.
//!
//! A [`Charm`] has [`Modifier`]s, which hold for the whole game, and [`CharmRule`]s, each of which
//! answers a [`Trigger`] with an [`Effect`]. The simulation plays them in `sim/arcade/charms`.
//!
//! Replays and runs store charms, in the wire types of `formats/charms`. So a released keyword never
//! changes its meaning, and a released limit never narrows. A fixture holds every keyword.

mod amount;
mod catalogue;
mod definition;
mod effect;
mod error;
mod modifier;
mod trigger;

pub use self::{
    catalogue::{CatalogueEntry, CharmCatalogue, Rarity},
    definition::{Charm, CharmFamily, CharmRule},
    effect::Effect,
    error::CharmError,
    modifier::Modifier,
    trigger::{ClearingShot, ColourName, Trigger},
};
