//! `zuma edit [FILE]`: opens the window on the editor.

use std::path::PathBuf;

use clap::Args;
use zuma_tools::editing::{Project, ProjectKind};

use super::{Exit, play::open_window, terminal::Failure};

#[derive(Args)]
pub(super) struct EditArgs {
    /// A level (.toml) or a puzzle (.in), which may be faulty or not exist yet [default: a new level]
    file: Option<PathBuf>,
}

pub(super) fn run(arguments: &EditArgs) -> Result<Exit, Failure> {
    let project = match &arguments.file {
        Some(file) => Project::open(file)?,
        None => Project::new(ProjectKind::Level),
    };
    open_window(Some(project.into()), || Ok(()))
}
