//! Saves a screenshot of the window as a PNG in the exports folder.

use std::{fmt::Display, thread};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use zuma_tools::storage::{
    user::{Profile, unused_dated_path},
    write,
};

use super::Exports;
use crate::{
    app::AppSystems,
    audio::SoundEffect,
    locale::{Phrase, phrase},
    ui::input::{Action, on_action},
    video,
    view::SoundQueue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        take_screenshot.run_if(on_action(Action::Screenshot)).in_set(AppSystems::Act),
    );
}

fn take_screenshot(mut commands: Commands, mut cues: ResMut<SoundQueue>) {
    cues.play(SoundEffect::Shutter);
    commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
}

fn save_screenshot(
    captured: On<ScreenshotCaptured>,
    profile: Res<Profile>,
    mut exports: ResMut<Exports>,
) {
    let (image, out) = (
        captured.image.clone(),
        unused_dated_path(&profile.folders.exports(), "screenshot", "png"),
    );
    exports.screenshots.push(thread::spawn(move || {
        let (Ok(message) | Err(message)) = super::save_export(&out, || {
            let (size, mut png) = (image.size(), Vec::new());
            let rgba = image.try_into_dynamic().map_err(cannot_encode)?.into_rgba8();
            video::write_png(&mut png, &rgba, size).map_err(cannot_encode)?;
            write::atomically(&out, &png).map_err(Phrase::from)
        });
        message
    }));
}

fn cannot_encode(error: impl Display) -> Phrase {
    phrase!("export-cannot-encode", detail = error.to_string())
}
