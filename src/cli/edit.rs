//! `zuma edit [FILE]`: opens the window on the editor.

use std::path::PathBuf;

use clap::Args;
use zuma_tools::editing::Project;

use super::{Exit, play::open_window, terminal::Failure};

#[derive(Args)]
pub(super) struct Arguments {
    /// A level (.toml) or a puzzle (.in), which may be faulty or not exist yet [default: a new level]
    file: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let project =
        arguments.file.as_deref().map_or_else(|| Ok(Project::new(false)), Project::open)?;
    open_window(Some(project.into()), || Ok(()))
}
