//! The player's settings, progress and recordings. A change is seen at once and saved behind it.

use std::sync::{Arc, Mutex};

use bevy_ecs::resource::Resource;
use zuma_core::game::{Progress, Replay, Settings};

use super::{Folders, Library, Notice, disk::Disk, saved::Saved};
use crate::storage::lock;

/// Its clones are the same profile.
#[derive(Resource, Clone)]
pub struct Profile {
    pub folders: Folders,
    pub library: Library,
    settings: Arc<Saved<Settings>>,
    pub(super) progress: Arc<Saved<Progress>>,
    notices: Arc<Mutex<Vec<Notice>>>,
    disk: Disk,
}

impl Profile {
    /// Only reads.
    pub fn open(folders: Folders) -> Self {
        let profile = Self {
            settings: Arc::new(Saved::new(folders.config.join("settings.toml"))),
            progress: Arc::new(Saved::new(folders.data.join("progress.toml"))),
            library: Library::new(&folders),
            folders,
            notices: Arc::default(),
            disk: Disk::start(),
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

    /// `change` is made again to the file as it is then, so it sets a value and never toggles one.
    pub fn change_settings(&self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.settings.change(change);
        self.in_background(Self::sync);
    }

    pub fn change_progress<R>(
        &self,
        change: impl Fn(&mut Progress) -> R + Send + Sync + 'static,
    ) -> R {
        let result = self.progress.change(change);
        self.in_background(Self::sync);
        result
    }

    pub fn add_best(&self, key: String, replay: Replay) {
        self.in_background(move |profile| {
            profile.tell(profile.library.add_best(&key, &replay).err().map(Notice::NotSaved));
        });
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }

    /// Waits until all that can be written is, with another try at what has failed.
    pub fn flush(&self) {
        self.in_background(Self::sync);
        self.disk.flush();
    }

    pub(super) fn in_background(&self, job: impl FnOnce(&Self) + Send + 'static) {
        let profile = self.clone();
        self.disk.run(move || job(&profile));
    }

    pub(super) fn sync(&self) {
        self.tell(self.settings.sync());
        self.tell(self.progress.sync());
    }

    pub(super) fn tell(&self, notice: Option<Notice>) {
        lock(&self.notices).extend(notice);
    }
}
