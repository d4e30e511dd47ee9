//! The mixer as one endless sound, so that nothing piles up when there is no device to play it.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source},
    prelude::*,
};

use crate::{
    app::AppSystems,
    sound::{Cue, Mixer, SAMPLE_RATE},
    storage::user::Profile,
    view::Cues,
};

/// About three milliseconds, which is how late a cue can be.
const BLOCK: usize = 128;

pub(super) fn plugin(app: &mut App) {
    let speakers = Speakers::default();
    app.add_audio_source::<Speakers>()
        .insert_resource(speakers.clone())
        .add_systems(Update, pass_cues.in_set(AppSystems::Present));
    let sound = app.world_mut().resource_mut::<Assets<Speakers>>().add(speakers);
    app.world_mut().spawn(AudioPlayer(sound));
}

#[derive(Asset, Resource, TypePath, Clone, Default)]
struct Speakers(Arc<Mutex<Mixer>>);

struct Stream {
    speakers: Speakers,
    block: [[f32; 2]; BLOCK],
    played: usize,
}

impl Decodable for Speakers {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { speakers: self.clone(), block: [[0.0; 2]; BLOCK], played: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == 0 {
            self.speakers.0.lock().unwrap_or_else(PoisonError::into_inner).fill(&mut self.block);
        }
        let sample = self.block.as_flattened()[self.played];
        self.played = (self.played + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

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
        let mut mixer = speakers.0.lock().unwrap_or_else(PoisonError::into_inner);
        cues.due.drain(..).for_each(|(_, cue)| mixer.cue(cue));
    }
}
