//! Exports clips and screenshots in the background, and tells the player where each was saved.

mod choices;
mod dialog;
mod job;
mod plan;
mod quitting;
mod screenshot;
mod settings;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread::JoinHandle,
};

use bevy::{ecs::system::SystemParam, prelude::*};
use zuma_core::game::{Percent, Replay, Steps};
use zuma_tools::storage::{
    printable_path,
    user::{Profile, unused_dated_path},
    write,
};

use self::job::{RenderJob, RenderSource};
pub(crate) use self::{
    dialog::PreviewExport,
    plan::{ExportPlan, ExportedRound, OpenExportDialog},
    settings::ExportSettings,
};
use crate::{
    app::AppSystems,
    locale::{Phrase, phrase},
    ui::{navigation::Menu, notices::print_in_english, toasts::Toasts},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Exports>()
        .add_plugins((
            choices::plugin,
            dialog::plugin,
            plan::plugin,
            quitting::plugin,
            screenshot::plugin,
        ))
        .add_observer(export_clip)
        .add_observer(export_reel)
        .add_systems(Update, (poll_render_job, report_screenshots).in_set(AppSystems::Act));
}

/// Trigger this event to render a replay to a GIF or an MP4 in the exports folder.
#[derive(Event)]
pub(crate) struct ExportClip {
    pub replay: Arc<Replay>,
    /// Set if the replay is one field of a Versus round.
    pub round: Option<ExportedRound>,
    /// The first and last step to export, or `None` for the whole game.
    pub marks: Option<(Steps, Steps)>,
    pub settings: ExportSettings,
}

/// Trigger this event to render the reel of the Expedition run in `file`.
#[derive(Event)]
pub(crate) struct ExportReel {
    pub file: PathBuf,
    /// Names the video's file.
    pub title: String,
}

/// The exports that are under way.
#[derive(Resource)]
pub(crate) struct Exports {
    /// The executable that is run as `zuma render`.
    program: PathBuf,
    /// The clip that is being rendered. There is only one at a time.
    clip: Option<RenderJob>,
    /// The message about how the last clip ended, for the export dialog.
    last_result: Option<Phrase>,
    /// The threads that are saving screenshots. Each returns the message to show.
    screenshots: Vec<JoinHandle<Phrase>>,
}

impl Default for Exports {
    /// Finds the executable now, because an upgrade may replace its file while the game runs. Linux
    /// can still start the running version through `/proc`. Elsewhere the saved path starts the new
    /// one.
    fn default() -> Self {
        let running = Path::new("/proc/self/exe");
        let program = if running.exists() {
            running.into()
        } else {
            std::env::current_exe().unwrap_or("zuma".into())
        };
        Self { program, clip: None, last_result: None, screenshots: Vec::new() }
    }
}

impl Exports {
    /// The progress of the clip that is being rendered.
    pub fn progress(&self) -> Option<Percent> {
        self.clip.as_ref()?.progress()
    }
}

/// Creates the folder of `out` and calls `make` to write the file. Returns the message of success
/// or of failure.
fn save_export(out: &Path, make: impl FnOnce() -> Result<(), Phrase>) -> Result<Phrase, Phrase> {
    match write::make_folder_for(out).map_err(Phrase::from).and_then(|()| make()) {
        Ok(()) => Ok(phrase!("export-saved", path = printable_path(out))),
        Err(cause) => Err(phrase!("export-failed", cause = cause)),
    }
}

#[derive(SystemParam)]
struct JobStarter<'w> {
    profile: Res<'w, Profile>,
    menu: Res<'w, State<Menu>>,
    exports: ResMut<'w, Exports>,
    toasts: ResMut<'w, Toasts>,
}

impl JobStarter<'_> {
    /// Starts to render `source` to a file that is named after `title`.
    fn start(&mut self, source: RenderSource, flags: Vec<String>, title: &str, extension: &str) {
        if self.exports.clip.is_some() {
            return self.toasts.add(phrase!("export-busy"));
        }
        let out = unused_dated_path(&self.profile.folders.exports(), title, extension);
        match RenderJob::start(&self.exports.program, source, flags, out) {
            Ok(job) => (self.exports.clip, self.exports.last_result) = (Some(job), None),
            Err(cause) => return self.toasts.add(phrase!("export-failed", cause = cause)),
        }
        if *self.menu != Menu::Export {
            self.toasts.add(phrase!("export-started"));
        }
    }
}

fn export_clip(clip: On<ExportClip>, mut jobs: JobStarter) {
    let outcome = plan::card_outcome(&clip.replay, clip.round.as_ref());
    let mut flags = clip.settings.flags(outcome, clip.marks, &jobs.profile.settings());
    // Marks lie in one round. Any other part is chosen from the whole match.
    let marked_round = clip.settings.marks_in_use(clip.marks).and(clip.round.as_ref());
    flags.extend(marked_round.map(|round| format!("--game={}", round.index + 1)));
    let source = match &clip.round {
        Some(round) => RenderSource::Replay(round.of.clone()),
        None => RenderSource::Replay(clip.replay.clone()),
    };
    let match_title = clip.round.as_ref().and_then(|round| round.of.title.as_ref());
    jobs.start(
        source,
        flags,
        match_title.unwrap_or(&clip.replay.header.title),
        clip.settings.extension(),
    );
}

fn export_reel(reel: On<ExportReel>, mut jobs: JobStarter) {
    let settings = ExportSettings::for_reel();
    let flags = settings.flags(None, None, &jobs.profile.settings());
    jobs.start(RenderSource::File(reel.file.clone()), flags, &reel.title, settings.extension());
}

fn poll_render_job(
    mut exports: ResMut<Exports>,
    menu: Res<State<Menu>>,
    mut toasts: ResMut<Toasts>,
) {
    exports.clip.iter_mut().for_each(RenderJob::poll);
    let Some(job) = exports.clip.take_if(|job| job.is_finished()) else { return };
    let last_result = job.finish();
    print_in_english(&last_result);
    for stale in [phrase!("export-started"), phrase!("export-busy"), phrase!("export-quit-again")] {
        toasts.remove(&stale);
    }
    // The export dialog shows the result in its own status line.
    if *menu != Menu::Export {
        toasts.add(last_result.clone());
    }
    exports.last_result = Some(last_result);
}

fn report_screenshots(mut exports: ResMut<Exports>, mut toasts: ResMut<Toasts>) {
    let finished = exports.screenshots.extract_if(.., |thread| thread.is_finished());
    for message in finished.filter_map(|thread| thread.join().ok()) {
        print_in_english(&message);
        toasts.add(message);
    }
}
