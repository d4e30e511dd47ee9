//! Screenshots and clips, made in the background, with a word on where each went.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::{self, JoinHandle},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::{
    input::{Input, Intent},
    profile::Profile,
    tell_terminal,
    ui::{Toasts, toast},
};
use crate::{
    formats::{orders::Steps, replay::Replay, text::printable},
    sound::Effect,
    storage::{folders::fresh_name, shown, write},
    video,
    view::{Cues, Frame},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exports>()
        .add_systems(Update, (screenshot.in_set(Frame::Act), report.in_set(Frame::Act)));
}

#[derive(Resource, Default)]
struct Exports(Vec<JoinHandle<Result<PathBuf, String>>>);

impl Exports {
    fn start(
        &mut self,
        out: PathBuf,
        make: impl FnOnce(&Path) -> Result<(), String> + Send + 'static,
    ) {
        self.0.push(thread::spawn(move || {
            write::make_folder_for(&out).map_err(|error| error.to_string())?;
            make(&out).map(|()| out)
        }));
    }
}

/// Which part of a replay to export.
#[derive(Clone, Copy)]
pub(super) enum Part {
    BestShot,
    Between(Steps, Steps),
}

/// Renders in another process of this program, which has a renderer of its own and outlives the window.
pub(super) fn clip(world: &mut World, replay: &Replay, part: Part, extension: &str) {
    if !world.resource::<Exports>().0.is_empty() {
        return toast(world, "One export is still running");
    }
    let out =
        fresh_name(&world.resource::<Profile>().folders.exports(), &replay.header.title, extension);
    let text = replay.to_string();
    let flags = match part {
        Part::BestShot => vec!["--best".to_owned()],
        Part::Between(from, to) => {
            vec![format!("--from={}", from.as_seconds()), format!("--to={}", to.as_seconds())]
        }
    };
    world.resource_mut::<Exports>().start(out, move |out| {
        let render = || {
            let mut command = Command::new(std::env::current_exe()?);
            command.arg("render").args(flags).args(["--", "-"]).arg(out);
            let mut child = command
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::piped())
                .spawn()?;
            // If it stops reading, it has failed and says why.
            _ = child.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
            child.wait_with_output()
        };
        let done = render().map_err(|error| format!("cannot start the renderer: {error}"))?;
        let said = String::from_utf8_lossy(&done.stderr);
        let cause = said
            .lines()
            .find_map(|line| line.strip_prefix("error: "))
            .unwrap_or("the renderer was stopped");
        if done.status.success() {
            Ok(())
        } else {
            Err(printable(&cause.replace("standard input: ", "")))
        }
    });
    toast(world, "Rendering in the background…");
}

fn screenshot(mut commands: Commands, input: Res<Input>, mut cues: ResMut<Cues>) {
    if input.has(Intent::Screenshot) {
        cues.play(Effect::Shutter);
        commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
    }
}

fn save_screenshot(
    captured: On<ScreenshotCaptured>,
    profile: Res<Profile>,
    mut exports: ResMut<Exports>,
) {
    let image = captured.image.clone();
    exports.start(fresh_name(&profile.folders.exports(), "screenshot", "png"), move |out| {
        let (size, mut png) = (image.size(), Vec::new());
        let rgba = image.try_into_dynamic().map_err(|error| error.to_string())?.into_rgba8();
        video::write_png(&mut png, &rgba, size).map_err(|error| error.to_string())?;
        write::whole(out, &png).map_err(|error| error.to_string())
    });
}

fn report(mut exports: ResMut<Exports>, mut toasts: ResMut<Toasts>) {
    for export in exports.0.extract_if(.., |export| export.is_finished()) {
        let message = match export.join().unwrap_or_else(|_| Err("the export failed".to_owned())) {
            Ok(out) => format!("Saved {}", shown(&out)),
            Err(cause) => format!("Not saved: {cause}"),
        };
        tell_terminal(&message);
        toasts.clear();
        toasts.add(message);
    }
}
