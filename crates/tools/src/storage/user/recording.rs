//! The automatic recording: a replay file that grows line by line, so that a killed process leaves
//! one that plays.

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use zuma_core::game::{ContinueSlot, Replay};

use super::{Notice, Profile, library::Claim};
use crate::storage::{FileError, lock, write};

/// The game's end of it. The file is written in the background.
pub struct Recording {
    profile: Profile,
    writer: Arc<Mutex<Writer>>,
    /// The checks that have been handed over.
    checks: usize,
}

struct Writer {
    path: PathBuf,
    /// All that the file should hold, to write it again if it goes.
    text: String,
    slot: ContinueSlot,
    continues: Option<PathBuf>,
    claim: Option<Claim>,
    /// How long the file was left, or `None` before the first write and after a failed one.
    written: Option<usize>,
    has_failed: bool,
}

impl Recording {
    /// Starts with what `replay` holds so far, which may be all of the recording that it `continues`.
    pub fn begin(profile: &Profile, replay: &Replay, continues: Option<PathBuf>) -> Self {
        let writer = Arc::new(Mutex::new(Writer {
            path: PathBuf::new(),
            text: String::new(),
            slot: replay.header.continue_slot(),
            continues,
            claim: None,
            written: None,
            has_failed: false,
        }));
        let recording = Self { profile: profile.clone(), writer, checks: replay.checks.len() };
        let replay = replay.clone();
        recording.in_background(move |writer, profile| {
            // What another copy of the game has left unfinished must be spared too.
            profile.sync();
            profile.library.prune(&profile.unfinished_paths());
            (writer.path, writer.claim) = profile.library.claim_new(&replay.header.title);
            writer.add(&replay.to_string(), profile);
        });
        recording
    }

    pub fn catch_up(&mut self, replay: &Replay) {
        let lines = replay.lines_from(self.checks).to_string();
        self.checks = replay.checks.len();
        self.in_background(move |writer, profile| writer.add(&lines, profile));
    }

    /// Puts the game so far among the kept ones.
    pub fn keep(&self) -> Result<PathBuf, FileError> {
        self.profile.flush();
        let writer = lock(&self.writer);
        self.profile.library.keep(&writer.path, writer.text.as_bytes())
    }

    /// Tells a later job where the file is, if it is whole.
    pub(super) fn locator(&self) -> impl FnOnce() -> Option<PathBuf> + Send + use<> {
        let writer = self.writer.clone();
        move || {
            let writer = lock(&writer);
            writer.written.map(|_| writer.path.clone())
        }
    }

    fn in_background(&self, job: impl FnOnce(&mut Writer, &Profile) + Send + 'static) {
        let writer = self.writer.clone();
        self.profile.in_background(move |profile| job(&mut lock(&writer), profile));
    }
}

impl Writer {
    fn add(&mut self, lines: &str, profile: &Profile) {
        self.text += lines;
        let left = self.written.take();
        let file = File::options().append(true).open(&self.path).ok();
        let is_as_left = |file: &File| file.metadata().is_ok_and(|it| Some(it.len() as _) == left);
        let appended = file.filter(is_as_left).map(|mut file| file.write_all(lines.as_bytes()));
        if !matches!(appended, Some(Ok(()))) {
            if let Err(error) = write::with_folder(&self.path, self.text.as_bytes()) {
                let is_news = !std::mem::replace(&mut self.has_failed, true);
                return profile.tell(is_news.then_some(Notice::NotRecorded(error)));
            }
            if left.is_some() || self.has_failed {
                profile.tell(Some(Notice::Rewritten(self.path.clone())));
                // Its claim may have gone with it.
                self.claim = None;
                self.claim = profile.library.claim(&self.path);
            }
            profile.make_unfinished(
                &self.path,
                &self.text,
                self.slot,
                self.continues.take().as_deref(),
            );
        }
        (self.written, self.has_failed) = (Some(self.text.len()), false);
    }
}
