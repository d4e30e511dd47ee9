//! Buttons that show one of the player's folders in the desktop's file manager.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use zuma_tools::storage::{
    printable_path,
    user::{Profile, UserFolders},
};

use super::{notices::print_in_english, toasts::Toasts, widgets::Activate};
use crate::{app::AppSystems, locale::phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_failures.in_set(AppSystems::Act));
}

/// A file manager that is being started. Some block until they are closed, so each gets a thread,
/// which returns whether the folder was opened.
#[derive(Component)]
struct OpeningFolder {
    folder: PathBuf,
    thread: Option<JoinHandle<bool>>,
}

/// An observer for a button that opens a folder, such as `show_folder(UserFolders::exports)`.
pub(crate) fn show_folder(
    folder: fn(&UserFolders) -> PathBuf,
) -> impl Fn(On<Activate>, Res<Profile>, Commands) {
    move |_, profile, mut commands| {
        let folder = folder(&profile.folders);
        let path = folder.clone();
        let thread = Some(thread::spawn(move || run_file_manager(&path)));
        commands.spawn(OpeningFolder { folder, thread });
    }
}

fn run_file_manager(folder: &Path) -> bool {
    let mut command = Command::new(match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    });
    command.arg(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let status = std::fs::create_dir_all(folder).and_then(|()| command.status());
    // Explorer reports a failure even when it has opened the folder.
    status.is_ok_and(|status| status.success() || cfg!(windows))
}

/// Gives the folder's path when no file manager could show it.
fn report_failures(
    mut commands: Commands,
    mut openings: Query<(Entity, &mut OpeningFolder)>,
    mut toasts: ResMut<Toasts>,
) {
    for (entity, mut opening) in &mut openings {
        let Some(thread) = opening.thread.take_if(|thread| thread.is_finished()) else { continue };
        commands.entity(entity).despawn();
        if !thread.join().unwrap_or(false) {
            let message = phrase!("export-folder-is", path = printable_path(&opening.folder));
            print_in_english(&message);
            toasts.add(message);
        }
    }
}
