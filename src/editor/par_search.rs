//! Solves the editor's puzzle in the background after every change, to find its par.
//!
//! Par is the fewest shots that win.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use zuma_core::rules::{Cell, Ruleset};
use zuma_tools::{
    difficulty::PlaytestTask,
    editing::Project,
    solver::{self, Budget, Search},
};

use super::{schedule::EditorSystems, state::Editor};

const TIME_LIMIT: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (restart_search, poll_search).chain().in_set(EditorSystems::React));
}

#[derive(Resource, Default)]
pub(super) struct ParSearch {
    /// `None` while the search runs.
    pub result: Option<Search>,
    /// The project's revision that is being searched.
    revision: Option<u64>,
    task: Option<PlaytestTask<Search>>,
    /// The solver holds a weak reference to this, and stops when it is dropped.
    _keep_searching: Arc<()>,
}

impl ParSearch {
    /// The cells of the shortest win that has been found for the project as it is now.
    pub fn solution(&self, project: &Project) -> Option<&[Cell]> {
        self.result.as_ref().filter(|_| self.revision == Some(project.revision()))?.win()
    }
}

/// Starts a new search when the puzzle has changed. Replacing the resource cancels the old one.
fn restart_search(editor: Res<Editor>, mut search: ResMut<ParSearch>) {
    let revision = Some(editor.project.revision());
    let Some(puzzle) = editor.project.puzzle().filter(|_| search.revision != revision).cloned()
    else {
        return;
    };
    let keep_searching = Arc::new(());
    let budget = Budget::time(TIME_LIMIT).cancelled_with(Arc::downgrade(&keep_searching));
    let task = PlaytestTask::spawn(move |_, report| {
        report(solver::solve_file(&puzzle, Ruleset::default(), budget));
    });
    *search =
        ParSearch { result: None, revision, task: Some(task), _keep_searching: keep_searching };
}

fn poll_search(mut search: ResMut<ParSearch>) {
    if let Some(result) = search.task.as_mut().and_then(PlaytestTask::latest_progress) {
        search.result = Some(result);
    }
}
