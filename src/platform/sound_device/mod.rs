//! Plays the game's sound: passes the view's cues to the mixer, and the mixer's output to the
//! system's sound device.
//!
//! A cue is a command to the mixer, such as to play an effect or to change the music.

mod device;
mod health;
mod source;

use bevy::prelude::*;
use zuma_tools::storage::{lock, user::Profile};

use self::source::SharedMixer;
use crate::{app::AppSystems, audio::Cue, view::SoundQueue};

pub(super) fn plugin(app: &mut App) {
    let mixer = SharedMixer::default();
    device::spawn_device_thread(mixer.clone());
    app.insert_resource(mixer).add_systems(Update, send_cues_to_mixer.in_set(AppSystems::Present));
}

/// Empties the queue of cues into the mixer, after the volume settings if those have changed.
fn send_cues_to_mixer(
    mixer: Res<SharedMixer>,
    profile: Res<Profile>,
    mut cues: ResMut<SoundQueue>,
    mut sent_volumes: Local<Option<Cue>>,
) {
    let volumes = Cue::volumes(profile.settings().music, profile.settings().effects);
    if sent_volumes.replace(volumes.clone()).as_ref() != Some(&volumes) {
        cues.due.insert(0, (None, volumes));
    }
    if !cues.due.is_empty() {
        let mut mixer = lock(&mixer.0);
        cues.due.drain(..).for_each(|(_, cue)| mixer.cue(cue));
    }
}
