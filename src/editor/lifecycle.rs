//! Opens and closes a project, by inserting and removing all of the editor's resources.
//!
//! A project stays open behind a trial game or a replay, and is closed at the title screen.

use bevy::prelude::*;
use zuma_tools::{
    editing::{Autosave, Project, RecoveredWork},
    storage::user::Profile,
};

use super::{
    autosave::{Autosaver, RecoveryOffer},
    camera::EditorCamera,
    media_files::MediaJobs,
    par_search::ParSearch,
    playtest::LevelPlaytest,
    preview::{self, EditorPreview},
    state::Editor,
    surprise::Surprise,
};
use crate::{
    ui::navigation::{Activity, PendingLaunch},
    view::art::ArtAssets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Activity::Edit),
        (open_launched_project, preview::show_backdrop).chain(),
    )
    .add_systems(OnEnter(Activity::Title), close_project);
}

/// Replaces the open project. `autosave` is the file that the project was recovered from, if any.
pub(super) fn open_project(
    commands: &mut Commands,
    project: Project,
    autosave: Option<Autosave>,
    profile: &Profile,
    art: &ArtAssets,
) {
    let project = project.with_home(&profile.folders.levels());
    commands.insert_resource(Editor::new(project, art));
    commands.insert_resource(Autosaver::new(autosave));
    commands.insert_resource(RecoveryOffer::default());
    commands.insert_resource(EditorCamera::default());
    commands.insert_resource(EditorPreview::default());
    commands.insert_resource(LevelPlaytest::default());
    commands.insert_resource(ParSearch::default());
    commands.insert_resource(MediaJobs::default());
    commands.insert_resource(Surprise::default());
}

fn close_project(mut commands: Commands) {
    commands.remove_resource::<Editor>();
    commands.remove_resource::<Autosaver>();
    commands.remove_resource::<RecoveryOffer>();
    commands.remove_resource::<EditorCamera>();
    commands.remove_resource::<EditorPreview>();
    commands.remove_resource::<LevelPlaytest>();
    commands.remove_resource::<ParSearch>();
    commands.remove_resource::<MediaJobs>();
    commands.remove_resource::<Surprise>();
}

/// Opens the project that the editor was entered with, and looks for autosaved work to offer back.
/// There is no such project when the player comes back from a trial game or a replay.
fn open_launched_project(
    mut commands: Commands,
    mut pending: ResMut<PendingLaunch>,
    previous_autosaver: Option<ResMut<Autosaver>>,
    profile: Res<Profile>,
    art: Res<ArtAssets>,
) {
    let Some(project) = pending.project.take() else { return };
    // By now the player has saved the previous project, or chosen not to.
    if let Some(mut autosaver) = previous_autosaver {
        autosaver.discard();
    }
    let recovered = RecoveredWork::find(&profile.folders.unsaved(), project.path());
    open_project(&mut commands, project, None, &profile, &art);
    commands.insert_resource(RecoveryOffer(recovered));
}
