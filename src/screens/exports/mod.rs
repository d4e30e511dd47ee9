//! Clips and screenshots, made in the background, with a word on where each went.

mod dialog;
mod job;
mod quitting;
mod screenshot;
mod wish;

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Arc,
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use zuma_core::game::{Percent, Replay, Steps};
use zuma_tools::storage::{
    shown,
    user::{Folders, Profile, fresh_name},
    write,
};

use self::job::Job;
pub(crate) use self::{dialog::OpenExportDialog, wish::ExportSettings};
use super::notices::tell_in_english;
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{navigation::Menu, toasts::Toasts, widgets::Activate},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Exports>()
        .add_plugins((dialog::plugin, quitting::plugin, screenshot::plugin))
        .add_observer(export_clip)
        .add_systems(Update, (follow_clip, report_chores).in_set(AppSystems::Act));
}

#[derive(Event)]
pub(crate) struct ExportClip {
    pub replay: Arc<Replay>,
    /// The stretch that is marked, if not all of it.
    pub marks: Option<(Steps, Steps)>,
    pub wish: ExportSettings,
}

#[derive(Resource)]
pub(crate) struct Exports {
    program: PathBuf,
    /// One clip is made at a time.
    clip: Option<Job>,
    /// What became of the last one.
    news: Option<Phrase>,
    /// Quick work, each with what it may have to say.
    chores: Vec<JoinHandle<Option<Phrase>>>,
}

impl Default for Exports {
    /// An upgrade may replace the program's file while it runs. Linux can still start the one that
    /// is running; elsewhere the path from before that starts the new one.
    fn default() -> Self {
        let running = Path::new("/proc/self/exe");
        let program = if running.exists() {
            running.into()
        } else {
            std::env::current_exe().unwrap_or("zuma".into())
        };
        Self { program, clip: None, news: None, chores: Vec::new() }
    }
}

impl Exports {
    /// Of the clip that is being made.
    pub fn progress(&self) -> Option<Percent> {
        self.clip.as_ref()?.progress()
    }

    /// Shows a folder in the desktop's file manager.
    fn open(&mut self, folder: PathBuf) {
        let opener = match std::env::consts::OS {
            "windows" => "explorer",
            "macos" => "open",
            _ => "xdg-open",
        };
        self.chores.push(thread::spawn(move || {
            let mut command = Command::new(opener);
            command.arg(&folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            let status = std::fs::create_dir_all(&folder).and_then(|()| command.status());
            // Explorer reports a failure even when it has opened the folder.
            let is_open = status.is_ok_and(|status| status.success() || cfg!(windows));
            (!is_open).then(|| phrase!("export-folder-is", path = shown(&folder)))
        }));
    }
}

/// What a button does that shows one of the player's folders.
pub(crate) fn opens_folder(
    folder: fn(&Folders) -> PathBuf,
) -> impl Fn(On<Activate>, Res<Profile>, ResMut<Exports>) {
    move |_, profile, mut exports| exports.open(folder(&profile.folders))
}

/// Makes a file, and its folder, and says how that went.
fn save(out: &Path, make: impl FnOnce() -> Result<(), Phrase>) -> Result<Phrase, Phrase> {
    match write::make_folder_for(out).map_err(Phrase::verbatim).and_then(|()| make()) {
        Ok(()) => Ok(phrase!("export-saved", path = shown(out))),
        Err(cause) => Err(phrase!("export-failed", cause = cause)),
    }
}

fn export_clip(
    clip: On<ExportClip>,
    (profile, menu): (Res<Profile>, Res<State<Menu>>),
    mut exports: ResMut<Exports>,
    mut toasts: ResMut<Toasts>,
) {
    if exports.clip.is_some() {
        return toasts.add(phrase!("export-busy"));
    }
    let out =
        fresh_name(&profile.folders.exports(), &clip.replay.header.title, clip.wish.extension());
    let flags = clip.wish.flags(&clip.replay, clip.marks, &profile.settings());
    match Job::start(&exports.program, clip.replay.clone(), flags, out) {
        Ok(job) => (exports.clip, exports.news) = (Some(job), None),
        Err(cause) => return toasts.add(phrase!("export-failed", cause = cause)),
    }
    if *menu != Menu::Export {
        toasts.add(phrase!("export-started"));
    }
}

fn follow_clip(mut exports: ResMut<Exports>, menu: Res<State<Menu>>, mut toasts: ResMut<Toasts>) {
    exports.clip.iter_mut().for_each(Job::poll);
    let Some(job) = exports.clip.take_if(|job| job.is_finished()) else { return };
    let news = job.finish();
    tell_in_english(&news);
    for stale in [phrase!("export-started"), phrase!("export-busy"), phrase!("export-quit-again")] {
        toasts.remove(&stale);
    }
    // The dialog says it in its own place.
    if *menu != Menu::Export {
        toasts.add(news.clone());
    }
    exports.news = Some(news);
}

fn report_chores(mut exports: ResMut<Exports>, mut toasts: ResMut<Toasts>) {
    let finished = exports.chores.extract_if(.., |chore| chore.is_finished());
    for message in finished.filter_map(|chore| chore.join().ok()?) {
        tell_in_english(&message);
        toasts.add(message);
    }
}
