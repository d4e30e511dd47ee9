//! `zuma._native`, the compiled half of the Python package. The Gymnasium environments in
//! `python/zuma` are its only callers, and `python/zuma/_native.pyi` has its types.

mod arcade;
mod errors;
mod puzzle;
mod source;
mod workers;

use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        arcade::{ArcadeGames, array_columns, campaign_levels},
        errors::{ActionError, LevelError},
        puzzle::PuzzleGame,
    };
}
