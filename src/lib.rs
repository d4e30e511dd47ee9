//! A marble shooter on the rules of KöMaL problem I. 382.
//!
//! As a library it offers the [`rules`], the [`Contest`] file, and a [`Runner`] that plays one on
//! the game's own ECS schedule. Build it with `default-features = false` to leave the window out.

#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, unused_imports, reason = "what only the view reads")
)]

mod agent;
#[cfg(feature = "window")]
mod app;
mod bot;
#[cfg(feature = "window")]
mod campaign;
mod cli;
#[cfg(feature = "window")]
mod editor;
mod formats;
mod game;
mod headless;
mod judge;
#[cfg(test)]
mod layers;
#[cfg(feature = "window")]
mod locale;
#[cfg(feature = "window")]
mod packs;
mod rng;
pub mod rules;
#[cfg(feature = "window")]
mod screens;
mod sim;
mod solver;
#[cfg(feature = "window")]
mod sound;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod track;
mod verdict;
#[cfg(feature = "window")]
mod video;
#[cfg(feature = "window")]
mod view;

#[doc(hidden)]
pub use cli::main;
pub use formats::Problem;
pub use game::{Answer, Contest};
pub use headless::Runner;
