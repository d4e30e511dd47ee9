//! Playing on from a recording: Continue, and Take over.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Session, go_on, recording};
use crate::{
    formats::replay::Replay,
    screens::{Screen, open, profile::Profile, ui::toast},
    sim::playback::Playback,
    storage::{library::Shelf, read},
    view::{Audience, Stage},
};

/// The game that was left in the middle, and its file.
pub(in crate::screens) fn unfinished(profile: &Profile) -> Option<(Replay, PathBuf)> {
    let name = std::path::Path::new(profile.progress.unfinished.as_ref()?).file_name()?;
    let path = profile.library.folder(Shelf::Recent).join(name);
    let replay = read::replay(&path).ok().filter(Replay::can_go_on)?;
    Some((replay, path))
}

/// Continues the unfinished game, paused if it is in real time.
pub(in crate::screens) fn resume(world: &mut World) {
    let Some((replay, path)) = unfinished(world.resource()) else {
        return open(world, Screen::Title);
    };
    let mut stage = Stage::new(replay.header.clone(), Audience::Player);
    if let Err(desync) = stage.jump(|simulation| simulation.verify(&replay)) {
        return toast(world, format!("That game cannot be continued: {desync}"));
    }
    let is_arcade = stage.is_arcade();
    go_on(world, stage, replay, default());
    // The new recording begins with all that the old one held.
    recording::save(world);
    if world.resource::<Session>().recording.path().is_some_and(|new| new != path) {
        _ = std::fs::remove_file(path);
    }
    if is_arcade {
        open(world, Screen::Paused);
    }
}

/// Goes on playing from the moment that a viewer shows. It counts towards no progress.
pub(in crate::screens) fn take_over(world: &mut World, playback: &Playback) {
    let shown = world.resource::<Stage>().simulation();
    let mut replay = playback.up_to(shown);
    replay.header.campaign = None;
    let mut stage = Stage::new(replay.header.clone(), Audience::Player);
    stage.jump(|simulation| simulation.restore(&shown.snapshot()));
    go_on(world, stage, replay, default());
}
