//! `zuma edit [FILE]`

use std::path::PathBuf;

use clap::Args;

use super::{Exit, play::open, terminal::Failure};
use crate::editor::model::Project;

#[derive(Args)]
pub(super) struct Arguments {
    /// A level (.toml) or a puzzle (.in), which may be faulty or not exist yet [default: a new level]
    file: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let project =
        arguments.file.as_deref().map_or_else(|| Ok(Project::new(false)), Project::open)?;
    open(Some(project.into()), || Ok(()))
}
