//! Keeping a played game's files up to date.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::Session;
use crate::{
    formats::{
        orders::Steps,
        replay::{Replay, Setup},
    },
    screens::{profile::Profile, ui::toast},
    storage::{FileError, library::Recorder},
    view::Stage,
};

/// An arcade game counts as begun after this long, even without a shot.
const BEGUN_AFTER: Steps = Steps::seconds(5);

/// The automatic recording.
pub(super) enum Recording {
    /// A game that was only opened must not push a real one out, or take its place in Continue.
    NotYet,
    On(Recorder),
    /// A bot's game, or one whose file could not be written.
    Off,
}

impl Recording {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::On(recorder) => Some(&recorder.path),
            _ => None,
        }
    }

    fn catch_up(&mut self, replay: &Replay, profile: &mut Profile) -> Result<(), FileError> {
        let is_arcade = matches!(replay.header.game, Setup::Arcade { .. });
        match self {
            Self::On(recorder) => recorder.catch_up(replay)?,
            Self::NotYet if replay.has_shot() || (is_arcade && replay.length() >= BEGUN_AFTER) => {
                let recorder = profile.library.record(replay)?;
                let name =
                    recorder.path.file_name().map(|name| name.to_string_lossy().into_owned());
                profile.progress.change(|progress| progress.unfinished = name);
                *self = Self::On(recorder);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Brings the files up to the replay's last check. After a failure, play goes on without that file.
pub(super) fn save(world: &mut World) {
    world.try_resource_scope(|world, session: Mut<Session>| {
        let Session { recording, replay, extras, .. } = session.into_inner();
        if let Err(error) = recording.catch_up(replay, &mut world.resource_mut()) {
            toast(world, format!("{error}. The rest of this game is not recorded."));
            *recording = Recording::Off;
        }
        let simulation = world.resource::<Stage>().simulation();
        if let Some(Err(error)) =
            extras.record_to.as_ref().map(|out| out.update(replay, simulation))
        {
            toast(world, error);
        }
    });
}

/// The game up to this very step, with its files brought up to date.
pub(super) fn sealed(world: &mut World) -> Option<Arc<Replay>> {
    let replay = world.try_resource_scope(|world, mut session: Mut<Session>| {
        world.resource::<Stage>().simulation().seal(&mut session.replay);
        Arc::new(session.replay.clone())
    });
    save(world);
    replay
}
