//! What the Replays menu lists, which its tabs, its search field and its rows all change.

use std::path::PathBuf;

use bevy::prelude::*;
use zuma_tools::storage::user::ReplayFolder;

/// The state of the Replays menu. It is kept while a replay is watched. Any change lists the files
/// again.
#[derive(Resource)]
pub(super) struct ReplayBrowser {
    /// The folder whose tab is chosen.
    pub shelf: ReplayFolder,
    /// Taken modulo the number of pages, so paging wraps round at both ends.
    pub page: isize,
    pub search: String,
    /// The recording whose row asks for its new name.
    pub renaming: Option<PathBuf>,
}

impl Default for ReplayBrowser {
    fn default() -> Self {
        Self { shelf: ReplayFolder::Recent, page: 0, search: String::new(), renaming: None }
    }
}
