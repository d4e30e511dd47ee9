//! Playing a level file again when it is saved.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use bevy::prelude::*;

use super::{Session, begin};
use crate::{
    formats::replay::Header,
    screens::{
        tell_terminal,
        ui::{Toasts, toast},
    },
    storage::read,
};

/// Polled by name, because most editors save by putting a new file in the old one's place.
pub(super) struct Watch {
    path: PathBuf,
    loaded: Option<(SystemTime, u64)>,
    seen: Option<(SystemTime, u64)>,
    wait: f32,
}

impl Watch {
    const EVERY: f32 = 0.2;

    pub fn new(path: PathBuf) -> Self {
        let mut watch = Self { path, loaded: None, seen: None, wait: 0.0 };
        watch.loaded = watch.stamp();
        watch
    }

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let file = self.path.metadata().ok()?;
        Some((file.modified().ok()?, file.len()))
    }

    /// True once the file has changed and then stayed the same for one look, so it is not half written.
    fn has_changed(&mut self, seconds: f32) -> bool {
        self.wait -= seconds;
        if self.wait > 0.0 {
            return false;
        }
        let stamp = self.stamp();
        self.wait = Self::EVERY;
        let is_settled = std::mem::replace(&mut self.seen, stamp) == stamp && stamp.is_some();
        is_settled && std::mem::replace(&mut self.loaded, stamp) != stamp
    }
}

pub(super) fn poll(
    mut commands: Commands,
    mut session: ResMut<Session>,
    time: Res<Time<Real>>,
    mut toasts: ResMut<Toasts>,
) {
    let Some(watch) = session.watch.as_mut() else { return };
    if !watch.has_changed(time.delta_secs()) {
        return;
    }
    toasts.clear();
    match read::level(&watch.path) {
        Ok(level) => {
            let header = Header::of_level(Arc::new(level));
            let extras = session.extras.clone();
            commands.queue(move |world: &mut World| {
                begin(world, header, extras);
                world.resource_mut::<Session>().was_reloaded = true;
                toast(world, "The level was loaded again");
            });
        }
        Err(error) => {
            tell_terminal(&error.report());
            toasts.pin(error);
        }
    }
}
