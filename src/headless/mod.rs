//! The simulation without a window, over one file or many.

pub(crate) mod batch;
mod runner;

pub use runner::Runner;
