//! Playing a level file again when it is saved.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use bevy::prelude::*;
use zuma_core::game::{Header, Steps};
use zuma_tools::storage::read;

use super::{PlaySystems, Session, pause::can_be_lost_by_waiting, session};
use crate::{
    app::ActiveGame,
    locale::{Phrase, phrase},
    screens::notices::tell_terminal,
    ui::{
        launch::NextGame,
        navigation::{Activity, Menu, Navigator},
        toasts::Toasts,
    },
};

/// A level that was saved in an editor shows its opening before it pauses again.
const SHOW_RELOAD: Steps = Steps::seconds(4);

pub(super) fn plugin(app: &mut App) {
    let systems = (poll.in_set(PlaySystems::Act), pause_after_opening.in_set(PlaySystems::Control));
    app.add_systems(OnEnter(Activity::Play), watch.after(session::enter))
        .add_systems(OnEnter(Activity::Title), stop)
        .add_systems(Update, systems.run_if(resource_exists::<FileWatch>));
}

/// Polled by name, because most editors save by putting a new file in the old one's place.
/// It outlasts a restart, and so does a broken file's error.
#[derive(Resource)]
struct FileWatch {
    path: PathBuf,
    loaded: Option<(SystemTime, u64)>,
    seen: Option<(SystemTime, u64)>,
    wait: f32,
    /// The game began because the file was saved, and its opening is not over.
    is_showing_reload: bool,
}

impl FileWatch {
    const EVERY: f32 = 0.2;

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

fn watch(mut commands: Commands, session: Res<Session>, watch: Option<Res<FileWatch>>) {
    match (session.extras.source.clone(), watch) {
        (Some(path), watch) if watch.as_ref().is_none_or(|watch| watch.path != path) => {
            let watch =
                FileWatch { path, loaded: None, seen: None, wait: 0.0, is_showing_reload: false };
            commands.insert_resource(FileWatch { loaded: watch.stamp(), ..watch });
        }
        (None, Some(_)) => commands.run_system_cached(stop),
        _ => {}
    }
}

fn stop(mut commands: Commands, mut toasts: ResMut<Toasts>) {
    commands.remove_resource::<FileWatch>();
    toasts.pinned = None;
}

fn poll(
    mut watch: ResMut<FileWatch>,
    (session, time): (Res<Session>, Res<Time<Real>>),
    mut navigator: Navigator,
    mut toasts: ResMut<Toasts>,
) {
    if !watch.has_changed(time.delta_secs()) {
        return;
    }
    match read::level(&watch.path) {
        Ok(level) => {
            navigator
                .launch(NextGame::new(Header::of_level(Arc::new(level)), session.extras.clone()));
            (watch.is_showing_reload, toasts.pinned) = (true, None);
            toasts.add(phrase!("level-reloaded"));
        }
        Err(error) => {
            tell_terminal(&error.report());
            toasts.remove(&phrase!("level-reloaded"));
            toasts.pinned = Some(Phrase::verbatim(error));
        }
    }
}

fn pause_after_opening(
    mut watch: ResMut<FileWatch>,
    (active, session): (Res<ActiveGame>, Res<Session>),
    window: Single<&Window>,
    mut navigator: Navigator,
) {
    if active.simulation().now() > SHOW_RELOAD
        && std::mem::take(&mut watch.is_showing_reload)
        && !window.focused
        && can_be_lost_by_waiting(&active, &session)
    {
        navigator.open(Menu::Pause);
    }
}
