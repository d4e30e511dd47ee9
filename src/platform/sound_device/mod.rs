//! The view's cues, on their way to the sound device.

mod device;
mod stream;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use zuma_tools::storage::{lock, user::Profile};

use crate::{
    app::AppSystems,
    audio::{Cue, Mixer},
    view::Cues,
};

pub(crate) fn plugin(app: &mut App) {
    let speakers = Speakers::default();
    device::keep_open(speakers.clone());
    app.insert_resource(speakers).add_systems(Update, pass_cues.in_set(AppSystems::Present));
}

/// The mixer is one endless sound, so that nothing piles up when there is no device to play it.
#[derive(Resource, Clone, Default)]
struct Speakers(Arc<Mutex<Mixer>>);

fn pass_cues(
    speakers: Res<Speakers>,
    profile: Res<Profile>,
    mut cues: ResMut<Cues>,
    mut volumes: Local<Option<Cue>>,
) {
    let wanted = Cue::volumes(profile.settings().music, profile.settings().effects);
    if volumes.replace(wanted) != Some(wanted) {
        cues.due.insert(0, (None, wanted));
    }
    if !cues.due.is_empty() {
        let mut mixer = lock(&speakers.0);
        cues.due.drain(..).for_each(|(_, cue)| mixer.cue(cue));
    }
}

/// ALSA would print why it has lost its device, and then each second why it has none.
fn hush_this_thread() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
