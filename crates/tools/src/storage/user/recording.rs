//! [`Recording`]: the automatic recording of a game. The replay file grows line by line, so even a
//! killed process leaves one that plays.

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use zuma_core::{
    game::{ContinueSlot, Replay},
    versus::MatchReplay,
};

use super::{Notice, Profile, RivalKind, recording_lock::RecordingLock};
use crate::storage::{FileError, MediaStore, lock, write};

/// The most that is kept of the pictures and the music of recorded games.
const MAX_STORED_MEDIA_BYTES: u64 = 256 << 20;

/// The running game's handle to its recording. The profile's save thread writes the file.
pub struct Recording {
    profile: Profile,
    writer: Arc<Mutex<RecordingWriter>>,
    /// How many of the replay's checks have been sent to the writer. A check notes the score and a
    /// checksum after a step, and the file grows by whole checks, each with the input before it.
    checks_sent: usize,
}

/// The save thread's side of a [`Recording`].
struct RecordingWriter {
    path: PathBuf,
    /// All that the file should hold, to write it again if it is deleted or changed.
    text: String,
    /// The group of game modes for which the title screen offers to continue this game. A Versus
    /// match has none.
    slot: Option<ContinueSlot>,
    /// The recording that this game went on from, until this one has taken its place.
    continues: Option<PathBuf>,
    lock: Option<RecordingLock>,
    state: WriteState,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WriteState {
    NotStarted,
    /// The last write succeeded, and left the file with this many bytes.
    Written(u64),
    Failed,
}

impl Recording {
    /// Starts a new file with what `replay` holds so far. `continues` is the recording that the game
    /// goes on from.
    pub fn begin(profile: &Profile, replay: &Replay, continues: Option<PathBuf>) -> Self {
        let (slot, written) = (Some(replay.header.continue_slot()), replay.clone());
        let recording =
            Self::with_file(profile, &replay.header.title, slot, continues, replay.checks.len());
        recording.in_background(move |writer, profile| {
            writer.add(&written.to_string(), profile);
            store_media(&written, profile);
        });
        recording
    }

    /// Starts a new file with what a Versus match holds so far.
    pub(crate) fn begin_match(profile: &Profile, replay: &MatchReplay) -> Self {
        let (title, text) = (format!("Versus {}", replay.setup.level.name), replay.to_string());
        let recording = Self::with_file(profile, &title, None, None, replay.line_count());
        recording.in_background(move |writer, profile| writer.add(&text, profile));
        recording
    }

    /// Has the save thread make room for a new file, and choose its name.
    fn with_file(
        profile: &Profile,
        title: &str,
        slot: Option<ContinueSlot>,
        continues: Option<PathBuf>,
        checks_sent: usize,
    ) -> Self {
        let writer = Arc::new(Mutex::new(RecordingWriter {
            path: PathBuf::new(),
            text: String::new(),
            slot,
            continues,
            lock: None,
            state: WriteState::NotStarted,
        }));
        let (recording, title) =
            (Self { profile: profile.clone(), writer, checks_sent }, title.to_owned());
        recording.in_background(move |writer, profile| {
            // Syncing first keeps the unfinished games of other running copies from being pruned.
            profile.sync();
            let unfinished = profile.unfinished_paths();
            profile.library.prune(&unfinished);
            profile.library.prune_rivals(&unfinished);
            (writer.path, writer.lock) = profile.library.lock_new_recording(&title);
        });
        recording
    }

    /// Appends what a Versus match has gained since the last call.
    pub(crate) fn append_match_lines(&mut self, replay: &MatchReplay) {
        let lines = replay.lines_from(self.checks_sent).to_string();
        self.checks_sent = replay.line_count();
        if !lines.is_empty() {
            self.in_background(move |writer, profile| writer.add(&lines, profile));
        }
    }

    /// Appends what `replay` has gained since the last call.
    pub fn append_new_lines(&mut self, replay: &Replay) {
        let lines = replay.lines_from(self.checks_sent).to_string();
        self.checks_sent = replay.checks.len();
        self.in_background(move |writer, profile| writer.add(&lines, profile));
    }

    /// Keeps the recording that this game is a race against, for as long as it can be continued.
    pub fn keep_rival(&self, kind: RivalKind, rival: Arc<Replay>) {
        // Without the copy the game is continued alone.
        self.in_background(move |writer, profile| {
            _ = profile.library.add_rival(&writer.path, kind, &rival);
        });
    }

    /// Copies the game so far to the kept replays, and returns the copy's path.
    pub fn keep(&self) -> Result<PathBuf, FileError> {
        self.profile.flush();
        let writer = lock(&self.writer);
        self.profile.library.keep_contents(&writer.path, writer.text.as_bytes())
    }

    /// A function for a later job of the save thread. It gives the file's path if the file is
    /// complete by then.
    pub(super) fn path_when_written(&self) -> impl FnOnce() -> Option<PathBuf> + Send + use<> {
        let writer = self.writer.clone();
        move || {
            let writer = lock(&writer);
            matches!(writer.state, WriteState::Written(_)).then(|| writer.path.clone())
        }
    }

    fn in_background(&self, job: impl FnOnce(&mut RecordingWriter, &Profile) + Send + 'static) {
        let writer = self.writer.clone();
        self.profile.in_background(move |profile| job(&mut lock(&writer), profile));
    }
}

/// Keeps copies of the level's own pictures and music, for watching and continuing the game later.
fn store_media(replay: &Replay, profile: &Profile) {
    let level = replay.header.setup.level();
    let Some(level) = level.filter(|level| level.look.files().next().is_some()) else { return };
    let store = MediaStore::within(&profile.folders.data);
    // Without the copies the replay still plays, on its theme.
    _ = store.add(&level.look);
    store.prune(MAX_STORED_MEDIA_BYTES);
}

impl RecordingWriter {
    /// Appends `lines` to the file, or else writes the whole file again.
    fn add(&mut self, lines: &str, profile: &Profile) {
        self.text += lines;
        let result = if self.try_append(lines) { Ok(()) } else { self.write_whole(profile) };
        match result {
            Ok(()) => self.state = WriteState::Written(self.text.len() as u64),
            Err(_) if self.state == WriteState::Failed => {}
            Err(error) => {
                self.state = WriteState::Failed;
                profile.notify(Notice::NotRecorded(error));
            }
        }
    }

    /// Appends only to a file that still has the length that the last write left it with.
    fn try_append(&self, lines: &str) -> bool {
        let Ok(mut file) = File::options().append(true).open(&self.path) else { return false };
        file.metadata().is_ok_and(|found| self.state == WriteState::Written(found.len()))
            && file.write_all(lines.as_bytes()).is_ok()
    }

    /// Creates or restores the file, and lists it as the game to continue.
    fn write_whole(&mut self, profile: &Profile) -> Result<(), FileError> {
        write::with_folder(&self.path, self.text.as_bytes())?;
        if self.state != WriteState::NotStarted {
            profile.notify(Notice::Rewritten(self.path.clone()));
            // The lock's file may have been deleted too. The old lock must go before a new one.
            self.lock = None;
            self.lock = profile.library.lock_recording(&self.path);
        }
        if let Some(slot) = self.slot {
            profile.set_unfinished(&self.path, &self.text, slot, self.continues.take().as_deref());
        }
        Ok(())
    }
}
