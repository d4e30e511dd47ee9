//! Restarts a level that is played from a file whenever that file is saved, for authors who work in
//! a text editor.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use bevy::prelude::*;
use zuma_core::game::{GameHeader, Steps};
use zuma_tools::media;

use super::{PlaySystems, Session, pause::can_be_lost_by_waiting, session};
use crate::{
    app::{Active, ShownGame},
    locale::phrase,
    ui::{
        launch::NextGame,
        navigation::{Activity, Menu, Navigator},
        notices::print_to_terminal,
        toasts::Toasts,
    },
};

/// A reloaded level runs this long in an unfocused window before it pauses, so that its author sees
/// the start.
const RELOAD_PREVIEW: Steps = Steps::seconds(4);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        reload_if_saved.in_set(PlaySystems::Act),
        pause_after_preview.in_set(PlaySystems::Control),
    );
    app.add_systems(OnEnter(Activity::Play), start_watching.after(session::start_session))
        .add_systems(OnEnter(Activity::Title), stop_watching)
        .add_systems(Update, systems.run_if(resource_exists::<FileWatch>));
}

/// Watches the level's file. The path is polled, because most editors save by replacing the file.
/// The watch outlasts a restart of the game, and so does the toast with a broken file's error.
#[derive(Resource)]
struct FileWatch {
    path: PathBuf,
    /// The file's modification time and length when it was last loaded.
    loaded_stamp: Option<(SystemTime, u64)>,
    /// The file's modification time and length at the last poll.
    last_stamp: Option<(SystemTime, u64)>,
    seconds_to_poll: f32,
    /// Whether the game began with a reload, less than [`RELOAD_PREVIEW`] ago.
    is_showing_reload: bool,
}

impl FileWatch {
    const POLL_SECONDS: f32 = 0.2;

    fn stamp(&self) -> Option<(SystemTime, u64)> {
        let file = self.path.metadata().ok()?;
        Some((file.modified().ok()?, file.len()))
    }

    /// Returns true once the file has changed and then stayed the same for one poll, so that a
    /// half-written file is not loaded.
    fn has_changed(&mut self, seconds: f32) -> bool {
        self.seconds_to_poll -= seconds;
        if self.seconds_to_poll > 0.0 {
            return false;
        }
        let stamp = self.stamp();
        self.seconds_to_poll = Self::POLL_SECONDS;
        let is_settled = std::mem::replace(&mut self.last_stamp, stamp) == stamp && stamp.is_some();
        is_settled && std::mem::replace(&mut self.loaded_stamp, stamp) != stamp
    }
}

fn start_watching(mut commands: Commands, session: Res<Session>, watch: Option<Res<FileWatch>>) {
    match (session.options.source.clone(), watch) {
        (Some(path), watch) if watch.as_ref().is_none_or(|watch| watch.path != path) => {
            let watch = FileWatch {
                path,
                loaded_stamp: None,
                last_stamp: None,
                seconds_to_poll: 0.0,
                is_showing_reload: false,
            };
            commands.insert_resource(FileWatch { loaded_stamp: watch.stamp(), ..watch });
        }
        (None, Some(_)) => commands.run_system_cached(stop_watching),
        _ => {}
    }
}

fn stop_watching(mut commands: Commands, mut toasts: ResMut<Toasts>) {
    commands.remove_resource::<FileWatch>();
    toasts.pinned = None;
}

fn reload_if_saved(
    mut watch: ResMut<FileWatch>,
    (session, time): (Res<Session>, Res<Time<Real>>),
    mut navigator: Navigator,
    mut toasts: ResMut<Toasts>,
) {
    if !watch.has_changed(time.delta_secs()) {
        return;
    }
    match media::read_level(&watch.path) {
        Ok(level) => {
            navigator.launch(NextGame::new(
                GameHeader::for_level(Arc::new(level)),
                session.options.clone(),
            ));
            (watch.is_showing_reload, toasts.pinned) = (true, None);
            toasts.add(phrase!("level-reloaded"));
        }
        Err(error) => {
            print_to_terminal(&error.report());
            toasts.remove(&phrase!("level-reloaded"));
            toasts.pinned = Some(error.into());
        }
    }
}

fn pause_after_preview(
    mut watch: ResMut<FileWatch>,
    (active, session): (Active<&ShownGame>, Res<Session>),
    window: Single<&Window>,
    mut navigator: Navigator,
) {
    if active.simulation().now() > RELOAD_PREVIEW
        && std::mem::take(&mut watch.is_showing_reload)
        && !window.focused
        && can_be_lost_by_waiting(&active, &session)
    {
        navigator.open(Menu::Pause);
    }
}
