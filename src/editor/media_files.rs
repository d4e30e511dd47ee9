//! Imports a level's own pictures and music, from a file dialog or from a drop on the window, and
//! exports the template to paint a background on.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::AsyncFileDialog;
use zuma_core::level::MediaKind;
use zuma_tools::{
    editing::MediaSlot,
    storage::{FileError, user::Profile},
};

use super::{
    question::{keep_editing, quoted_name, spawn_question},
    schedule::EditorSystems,
    state::Editor,
    status::StatusMessage,
    template::export_template,
};
use crate::{
    locale::{Locale, Phrase, phrase},
    ui::{
        navigation::{Menu, Navigator},
        widgets::{Activate, BackButton, PrimaryButton, button},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (import_dropped_files, finish_choosing, finish_template);
    app.add_systems(OnEnter(Menu::DroppedPicture), spawn_dropped_picture_dialog)
        .add_systems(Update, systems.in_set(EditorSystems::React));
}

/// The open project's imports and exports that are under way.
#[derive(Resource, Default)]
pub(super) struct MediaJobs {
    /// The system's file dialog, and what its file is for.
    file_dialog: Option<(MediaSlot, Task<Option<PathBuf>>)>,
    /// A picture that waits for the player to say what it is for.
    dropped_picture: Option<PathBuf>,
    template: Option<Task<Result<PathBuf, FileError>>>,
}

pub(super) fn slot_name(slot: MediaSlot) -> Phrase {
    match slot {
        MediaSlot::Background => phrase!("key-background"),
        MediaSlot::Foreground => phrase!("key-foreground"),
        MediaSlot::Music => phrase!("key-music"),
    }
}

/// An observer for a button that opens the system's file dialog, unless that is open already.
pub(super) fn choose_file(
    slot: MediaSlot,
) -> impl Fn(On<Activate>, ResMut<MediaJobs>, Res<Locale>) {
    move |_, mut jobs, locale| {
        jobs.file_dialog.get_or_insert_with(|| {
            let title = locale.text(&slot_name(slot));
            // A filter is case-sensitive on Linux, and cameras write `.JPG`.
            let spellings = |extension: &&str| [extension.to_lowercase(), extension.to_uppercase()];
            let extensions = Vec::from_iter(slot.kind().extensions().iter().flat_map(spellings));
            let file =
                AsyncFileDialog::new().set_title(&title).add_filter(title, &extensions).pick_file();
            (slot, IoTaskPool::get().spawn(async move { Some(file.await?.path().to_owned()) }))
        });
    }
}

/// Waits for the end of a gesture, which would overwrite the import's change to the level.
fn finish_choosing(mut editor: ResMut<Editor>, mut jobs: ResMut<MediaJobs>) {
    let Some((slot, task)) = jobs.file_dialog.as_mut().filter(|_| editor.gesture.is_none()) else {
        return;
    };
    match check_ready(task) {
        Some(Some(path)) => editor.import(*slot, &path),
        // A system without a file dialog answers like a player who cancels it.
        Some(None) => editor.show_status(StatusMessage::NoFileChosen),
        None => return,
    }
    jobs.file_dialog = None;
}

fn import_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut editor: ResMut<Editor>,
    mut jobs: ResMut<MediaJobs>,
    mut navigator: Navigator,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        match MediaKind::of(&path.to_string_lossy()) {
            Some(_) if editor.level().is_none() => editor.show_status(StatusMessage::OnlyForLevels),
            Some(MediaKind::Music) => editor.import(MediaSlot::Music, path),
            Some(MediaKind::Picture) => {
                jobs.dropped_picture = Some(path.clone());
                navigator.open(Menu::DroppedPicture);
            }
            None => {}
        }
    }
}

fn spawn_dropped_picture_dialog(mut commands: Commands, mut jobs: ResMut<MediaJobs>) {
    let path = jobs.dropped_picture.take().unwrap_or_default();
    let import_as = |slot: MediaSlot| {
        let path = path.clone();
        let import =
            move |_: On<Activate>, mut editor: ResMut<Editor>, mut navigator: Navigator| {
                editor.import(slot, &path);
                navigator.cancel_departure();
            };
        button(slot_name(slot), import)
    };
    let answers = children![
        (import_as(MediaSlot::Background), PrimaryButton),
        import_as(MediaSlot::Foreground),
        (button(phrase!("editor-cancel"), keep_editing), BackButton),
    ];
    let name = quoted_name(&path.file_name().unwrap_or_default().to_string_lossy());
    let question = phrase!("dropped-question", name = name);
    spawn_question(&mut commands, Menu::DroppedPicture, phrase!("dropped"), question, answers);
}

/// An observer for the button that exports the template.
pub(super) fn start_template(
    _: On<Activate>,
    editor: Res<Editor>,
    profile: Res<Profile>,
    mut jobs: ResMut<MediaJobs>,
) {
    if let Some(level) = editor.level().map(|level| level.baked.clone()) {
        let folder = profile.folders.exports();
        let export = async move { export_template(&level, &folder) };
        jobs.template.get_or_insert_with(|| IoTaskPool::get().spawn(export));
    }
}

fn finish_template(mut editor: ResMut<Editor>, mut jobs: ResMut<MediaJobs>) {
    if let Some(exported) = jobs.template.as_mut().and_then(check_ready) {
        jobs.template = None;
        editor.show_status(
            exported.map_or_else(StatusMessage::SaveFailed, StatusMessage::TemplateSaved),
        );
    }
}
