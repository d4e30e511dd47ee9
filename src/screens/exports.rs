//! Screenshots and clips, made in the background, with a word on where each went.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::Arc,
    thread::{self, JoinHandle},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::{
    input::{Action, on_action},
    notices::tell_terminal,
    toasts::Toasts,
};
use crate::{
    app::AppSystems,
    game::{Replay, Steps},
    locale::{Locale, Phrase, phrase},
    sound::Effect,
    storage::{
        shown,
        user::{Profile, fresh_name},
        write,
    },
    text::printable,
    video,
    view::Cues,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (screenshot.run_if(on_action(Action::Screenshot)), report);
    app.insert_resource(Exports { running: Vec::new(), program: this_program() })
        .add_observer(export_clip)
        .add_systems(Update, systems.in_set(AppSystems::Act));
}

#[derive(Event)]
pub(super) struct ExportClip {
    pub replay: Arc<Replay>,
    pub part: Part,
    pub extension: &'static str,
}

/// Which part of a replay to export.
#[derive(Clone, Copy)]
pub(super) enum Part {
    BestShot,
    Between(Steps, Steps),
}

#[derive(Resource)]
struct Exports {
    running: Vec<JoinHandle<Result<PathBuf, Phrase>>>,
    program: PathBuf,
}

/// An upgrade may replace the program's file while it runs. Linux can still start the one that is
/// running; elsewhere the path from before that starts the new one.
fn this_program() -> PathBuf {
    let running = Path::new("/proc/self/exe");
    if running.exists() { running.into() } else { std::env::current_exe().unwrap_or("zuma".into()) }
}

impl Exports {
    fn start(
        &mut self,
        out: PathBuf,
        make: impl FnOnce(&Path) -> Result<(), Phrase> + Send + 'static,
    ) {
        self.running.push(thread::spawn(move || {
            write::make_folder_for(&out).map_err(Phrase::verbatim)?;
            make(&out).map(|()| out)
        }));
    }
}

fn export_clip(
    clip: On<ExportClip>,
    profile: Res<Profile>,
    mut exports: ResMut<Exports>,
    mut toasts: ResMut<Toasts>,
) {
    if !exports.running.is_empty() {
        return toasts.add(phrase!("export-busy"));
    }
    let (program, replay, part) = (exports.program.clone(), clip.replay.clone(), clip.part);
    let out = fresh_name(&profile.folders.exports(), &replay.header.title, clip.extension);
    exports.start(out, move |out| {
        let done = render(&program, &replay, part, out)
            .map_err(|error| phrase!("export-cannot-start", cause = error.to_string()))?;
        if done.status.success() { Ok(()) } else { Err(cause_of(&done.stderr)) }
    });
    toasts.add(phrase!("export-started"));
}

/// Renders in another process, which has a renderer of its own and outlives the window.
fn render(program: &Path, replay: &Replay, part: Part, out: &Path) -> io::Result<Output> {
    let flags = match part {
        Part::BestShot => vec!["--best".to_owned()],
        Part::Between(from, to) => {
            vec![format!("--from={}", from.as_seconds()), format!("--to={}", to.as_seconds())]
        }
    };
    let mut command = Command::new(program);
    command.arg("render").args(flags).args(["--", "-"]).arg(out);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    // If it stops reading, it has failed and says why.
    _ = child.stdin.take().map(|mut input| input.write_all(replay.to_string().as_bytes()));
    child.wait_with_output()
}

fn cause_of(errors: &[u8]) -> Phrase {
    match String::from_utf8_lossy(errors).lines().find_map(|line| line.strip_prefix("error: ")) {
        Some(cause) => Phrase::Verbatim(printable(&cause.replace("standard input: ", ""))),
        None => phrase!("export-stopped"),
    }
}

fn screenshot(mut commands: Commands, mut cues: ResMut<Cues>) {
    cues.play(Effect::Shutter);
    commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
}

fn save_screenshot(
    captured: On<ScreenshotCaptured>,
    profile: Res<Profile>,
    mut exports: ResMut<Exports>,
) {
    let image = captured.image.clone();
    exports.start(fresh_name(&profile.folders.exports(), "screenshot", "png"), move |out| {
        let (size, mut png) = (image.size(), Vec::new());
        let rgba = image.try_into_dynamic().map_err(Phrase::verbatim)?.into_rgba8();
        video::write_png(&mut png, &rgba, size).map_err(Phrase::verbatim)?;
        write::whole(out, &png).map_err(Phrase::verbatim)
    });
}

fn report(mut exports: ResMut<Exports>, locale: Res<Locale>, mut toasts: ResMut<Toasts>) {
    for export in exports.running.extract_if(.., |export| export.is_finished()) {
        let message = match export.join().unwrap_or_else(|_| Err(phrase!("export-stopped"))) {
            Ok(out) => phrase!("export-saved", path = shown(&out)),
            Err(cause) => phrase!("export-failed", cause = cause),
        };
        tell_terminal(&locale.text(&message));
        toasts.remove(&phrase!("export-started"));
        toasts.remove(&phrase!("export-busy"));
        toasts.add(message);
    }
}
