//! Autosaves the editor's unsaved work after every change, and offers an earlier run's work back.

use std::path::Path;

use bevy::prelude::*;
use zuma_tools::{
    editing::{Autosave, Project, RecoveredWork},
    storage::{FileError, user::Profile},
};

use super::{schedule::EditorSystems, state::Editor, status::StatusMessage};
use crate::ui::navigation::{Menu, Navigator};

pub(super) fn plugin(app: &mut App) {
    let systems = (autosave, open_recovery_dialog.run_if(in_state(Menu::None)));
    app.add_systems(Update, systems.in_set(EditorSystems::React));
}

#[derive(Resource)]
pub(super) struct Autosaver {
    /// `None` while there is no unsaved work.
    file: Option<Autosave>,
    /// The project's revision at the last attempt to write, so that a failure is reported only once.
    attempted_revision: Option<u64>,
}

/// Work from an earlier run, until the player has said what to do with it.
#[derive(Resource, Default)]
pub(super) struct RecoveryOffer(pub Option<RecoveredWork>);

impl Autosaver {
    pub fn new(file: Option<Autosave>) -> Self {
        Self { file, attempted_revision: None }
    }

    /// Deletes the autosave, once the work has been saved or given up.
    pub fn discard(&mut self) {
        if let Some(file) = self.file.take() {
            file.discard();
        }
    }

    fn write(&mut self, project: &Project, folder: &Path) -> Result<(), FileError> {
        self.attempted_revision = Some(project.revision());
        let file = match self.file.take() {
            Some(file) => file,
            None => Autosave::new(folder)?,
        };
        self.file.insert(file).write(project)
    }
}

fn autosave(mut editor: ResMut<Editor>, mut autosaver: ResMut<Autosaver>, profile: Res<Profile>) {
    if !editor.project.is_unsaved() {
        autosaver.discard();
    } else if autosaver.attempted_revision != Some(editor.project.revision())
        && let Err(error) = autosaver.write(&editor.project, &profile.folders.unsaved())
    {
        editor.show_status(StatusMessage::AutosaveFailed(error));
    }
}

fn open_recovery_dialog(offer: Res<RecoveryOffer>, mut navigator: Navigator) {
    if offer.0.is_some() && !navigator.is_change_pending() {
        navigator.open(Menu::Recovery);
    }
}
