//! Saves the editor's project, and reloads it when another program changes its file.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer};
use zuma_tools::{
    editing::SaveError,
    storage::{FileError, user::Profile},
};

use super::{
    autosave::Autosaver, campaign_look::keep_campaign_look, schedule::EditorSystems, state::Editor,
    status::StatusMessage,
};
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{
        navigation::{EditorStatus, Menu, Navigator},
        notices::print_to_terminal,
        toasts::Toasts,
    },
};

const FILE_POLL_INTERVAL: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    let reload = reload_changed_file
        .in_set(EditorSystems::React)
        .run_if(on_real_timer(FILE_POLL_INTERVAL))
        .run_if(in_state(Menu::None));
    // The window's close button acts in `Update`, and a menu's buttons in the next `PreUpdate`.
    let publish_before_closing =
        publish_editor_status.in_set(AppSystems::Input).after(EditorSystems::ApplyControls);
    app.add_systems(Update, (reload, publish_before_closing))
        .add_systems(Last, publish_editor_status);
}

/// What a system needs in order to save the project or to leave it.
#[derive(SystemParam)]
pub(super) struct SaveParams<'w> {
    pub editor: ResMut<'w, Editor>,
    pub navigator: Navigator<'w>,
    autosaver: ResMut<'w, Autosaver>,
    profile: Res<'w, Profile>,
    menu: Res<'w, State<Menu>>,
    toasts: ResMut<'w, Toasts>,
}

impl SaveParams<'_> {
    /// Saves, unless the project has been renamed. It then asks first whether to keep both.
    pub fn save(&mut self) {
        match self.editor.project.former_name() {
            Some(_) => self.navigator.open(Menu::Renamed),
            None => self.save_in_place(),
        }
    }

    /// Saves a new file in My levels, and goes on with that. Without a `name` it picks one.
    pub fn save_as(&mut self, name: Option<&str>) {
        let Editor { project, art, .. } = &mut *self.editor;
        let (folder, level) = (self.profile.folders.levels(), project.level().cloned());
        let name = name.map_or_else(|| project.name_for_copy(&folder), str::to_owned);
        match project.save_as(&folder, &name, |data| keep_campaign_look(level.as_ref(), art, data))
        {
            Ok(path) => self.finish_saving(StatusMessage::Saved(path)),
            Err(error) => self.report_failure(error),
        }
    }

    /// Saves a copy in My levels, and goes on with the original.
    pub fn duplicate(&mut self) {
        let Editor { project, art, .. } = &*self.editor;
        let keep_look = |data: &mut _| keep_campaign_look(project.level(), art, data);
        match project.duplicate(&self.profile.folders.levels(), keep_look) {
            Ok(name) => self.finish_saving(StatusMessage::Duplicated(name)),
            Err(error) => self.report_failure(error),
        }
    }

    /// Moves the project to the deleted levels, and leaves for My levels.
    pub fn delete(&mut self) {
        match self.editor.project.delete(&self.profile.folders.deleted()) {
            Ok(()) => {
                self.toasts.add(phrase!(
                    "deleted-notice",
                    name = Phrase::quoted(self.editor.project.name())
                ));
                self.navigator.leave_to(Menu::MyLevels);
                // With unsaved work the navigator would ask first, but that work has been kept too.
                if self.editor.project.is_unsaved() {
                    self.leave();
                }
            }
            Err(error) => {
                self.editor.show_status(StatusMessage::DeleteFailed(error));
                self.navigator.cancel_departure();
            }
        }
    }

    /// Saves, and then leaves if the player was asked about unsaved work on the way out. If another
    /// program has changed the file, it asks which version to keep instead.
    pub fn save_in_place(&mut self) {
        match self.editor.project.save(&self.profile.folders.levels()) {
            Ok(path) => self.finish_saving(StatusMessage::Saved(path)),
            Err(SaveError::ChangedElsewhere) => self.navigator.open(Menu::Conflict),
            Err(SaveError::File(error)) => self.report_failure(error),
        }
    }

    /// Like [`save`](Self::save), but over another program's version of the file.
    pub fn overwrite(&mut self) {
        let path = self.editor.project.save_path(&self.profile.folders.levels());
        match self.editor.project.overwrite() {
            Ok(Some(kept)) => self.finish_saving(StatusMessage::SavedOverOtherVersion(kept)),
            Ok(None) => self.finish_saving(StatusMessage::Saved(path)),
            Err(error) => self.report_failure(error),
        }
    }

    /// Goes where the player was going when asked about unsaved work, and gives that work up.
    pub fn leave(&mut self) {
        if self.navigator.continue_departure() {
            self.autosaver.discard();
        }
    }

    fn finish_saving(&mut self, message: StatusMessage) {
        self.editor.show_status(message);
        if self.is_dialog_open() {
            self.leave();
        }
    }

    fn report_failure(&mut self, error: FileError) {
        print_to_terminal(&error.report());
        self.editor.show_status(StatusMessage::SaveFailed(error));
        if self.is_dialog_open() {
            self.navigator.cancel_departure();
        }
    }

    fn is_dialog_open(&self) -> bool {
        *self.menu != Menu::None
    }
}

/// Loads the file again if another program has changed it. It does so only with no unsaved work,
/// when there is nothing to lose and so nothing to ask. The level's own pictures and music are
/// always loaded again, so a background can be painted in another program.
fn reload_changed_file(mut editor: ResMut<Editor>) {
    let is_idle = !editor.project.is_unsaved() && editor.gesture.is_none();
    if is_idle && editor.project.is_changed_elsewhere() {
        editor.reload();
    }
    if editor.gesture.is_none() {
        editor.project.reload_media();
    }
}

/// Tells the [`Navigator`] whether leaving would lose any work.
fn publish_editor_status(editor: Option<Res<Editor>>, mut status: ResMut<EditorStatus>) {
    status.is_open = editor.is_some();
    status.has_unsaved_work = editor.is_some_and(|editor| editor.project.is_unsaved());
}
