//! [`Profile`]: the player's settings, progress and replays. A change takes effect at once, and is
//! saved in the background.

use std::sync::{Arc, Mutex};

use bevy_ecs::resource::Resource;
use zuma_core::{
    awards::Awards,
    expedition::ExpeditionRecords,
    game::{Progress, Replay, Settings},
};

use super::{
    Notice, ReplayFolder, ReplayLibrary, UserFolders, run_file::OpenRun, save_thread::SaveThread,
    synced_file::SyncedFile,
};
use crate::storage::lock;

/// A shared handle: every clone reads and changes the same profile.
#[derive(Resource, Clone)]
pub struct Profile {
    pub folders: UserFolders,
    pub library: ReplayLibrary,
    settings: Arc<SyncedFile<Settings>>,
    pub(super) progress: Arc<SyncedFile<Progress>>,
    awards: Arc<SyncedFile<Awards>>,
    pub(super) expedition_records: Arc<SyncedFile<ExpeditionRecords>>,
    /// The latest Expedition run, once it has been asked for.
    pub(super) open_run: Arc<Mutex<Option<OpenRun>>>,
    notices: Arc<Mutex<Vec<Notice>>>,
    save_thread: SaveThread,
}

impl Profile {
    /// Reads the settings, progress and awards. Nothing is written until something changes.
    pub fn open(folders: UserFolders) -> Self {
        let profile = Self {
            settings: Arc::new(SyncedFile::new(folders.config.join("settings.toml"))),
            progress: Arc::new(SyncedFile::new(folders.data.join("progress.toml"))),
            awards: Arc::new(SyncedFile::new(folders.data.join("awards.toml"))),
            expedition_records: Arc::new(SyncedFile::new(folders.data.join("expeditions.toml"))),
            open_run: Arc::default(),
            library: ReplayLibrary::new(&folders),
            folders,
            notices: Arc::default(),
            save_thread: SaveThread::start(),
        };
        profile.sync();
        profile
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.settings.get()
    }

    pub fn progress(&self) -> Arc<Progress> {
        self.progress.get()
    }

    pub fn awards(&self) -> Arc<Awards> {
        self.awards.get()
    }

    /// `change` runs now, and again on the file's contents when they are saved. So it must set a
    /// value, never toggle one.
    pub fn change_settings(&self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.change(change);
        self.in_background(Self::sync);
    }

    /// Like [`change_settings`](Self::change_settings). Returns the result of the first run.
    pub fn change_progress<R>(
        &self,
        change: impl Fn(&mut Progress) -> R + Send + Sync + 'static,
    ) -> R {
        let result = self.progress.change(change);
        self.in_background(Self::sync);
        result
    }

    /// Like [`change_settings`](Self::change_settings).
    pub(super) fn change_awards(&self, change: impl Fn(&mut Awards) + Send + Sync + 'static) {
        self.awards.change(change);
        self.in_background(Self::sync);
    }

    /// Saves a game among the best ones in the background. `key` goes into the file's name.
    pub fn add_best(&self, key: String, replay: Replay) {
        self.in_background(move |profile| profile.save_best(&key, &replay));
    }

    pub(super) fn save_best(&self, key: &str, replay: &Replay) {
        if let Err(error) = self.library.add(ReplayFolder::Best, key, replay) {
            self.notify(Notice::NotSaved(error));
        }
    }

    /// What has happened to the player's files since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }

    /// Waits until everything is saved that can be. A save that has failed is tried again.
    pub fn flush(&self) {
        self.in_background(Self::sync);
        self.save_thread.flush();
    }

    /// Runs `job` on the save thread, after the jobs before it.
    pub(super) fn in_background(&self, job: impl FnOnce(&Self) + Send + 'static) {
        let profile = self.clone();
        self.save_thread.run(move || job(&profile));
    }

    /// Reads the settings, progress, awards and Expedition records, and writes any unsaved changes to them.
    pub(super) fn sync(&self) {
        for failure in [
            self.settings.sync(),
            self.progress.sync(),
            self.awards.sync(),
            self.expedition_records.sync(),
        ]
        .into_iter()
        .flatten()
        {
            self.notify(failure);
        }
    }

    pub(super) fn notify(&self, notice: Notice) {
        lock(&self.notices).push(notice);
    }
}
