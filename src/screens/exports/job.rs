//! [`RenderJob`] renders a clip by running `zuma render` as a child process, which has a renderer
//! of its own and can finish after the window has closed.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::Arc,
    thread::{self, JoinHandle},
};

use zuma_core::{game::Percent, text::printable};
use zuma_tools::storage::{AtomicFile, FileError, FileOperation};

use crate::{
    locale::{Phrase, phrase},
    video::{self, Format, ProgressFile, TooLarge},
};

/// What `zuma render` reads.
pub(super) enum RenderSource {
    /// A replay, which is given on standard input.
    Replay(Arc<dyn Display + Send + Sync>),
    File(PathBuf),
}

pub(super) struct RenderJob {
    pub out: PathBuf,
    /// The child writes its progress here, and stops when the file is removed. `None` once the job
    /// is cancelled.
    progress_file: Option<ProgressFile>,
    done: Percent,
    /// Waits for the child, and returns the message of success or of failure.
    thread: JoinHandle<Result<Phrase, Phrase>>,
}

impl RenderJob {
    pub fn start(
        program: &Path,
        source: RenderSource,
        flags: Vec<String>,
        out: PathBuf,
    ) -> Result<Self, Phrase> {
        let progress_file = ProgressFile::create().map_err(cannot_start)?;
        let (input, replay) = match source {
            RenderSource::Replay(replay) => (PathBuf::from("-"), Some(replay)),
            RenderSource::File(path) => (path, None),
        };
        let mut command = Command::new(program);
        command
            .arg("render")
            .args(flags)
            .arg("--ticket")
            .arg(progress_file.path())
            .arg("--")
            .arg(input)
            .arg(&out);
        let file = out.clone();
        let thread = thread::spawn(move || {
            super::save_export(&file, || {
                check_can_write(&file)?;
                let done =
                    run_with_replay(&mut command, replay.as_deref()).map_err(cannot_start)?;
                if done.status.success() { Ok(()) } else { Err(failure_cause(&done)) }
            })
        });
        Ok(Self { out, progress_file: Some(progress_file), done: Percent(0), thread })
    }

    pub fn poll(&mut self) {
        self.done =
            self.progress_file.as_ref().and_then(ProgressFile::progress).unwrap_or(self.done);
    }

    /// The progress at the last [`poll`](Self::poll), or `None` once the job is cancelled.
    pub fn progress(&self) -> Option<Percent> {
        self.progress_file.as_ref().map(|_| self.done)
    }

    pub fn cancel(&mut self) {
        self.progress_file = None;
    }

    /// Lets the child go on rendering after the window has closed.
    pub fn detach(self) {
        self.progress_file.into_iter().for_each(ProgressFile::detach);
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Returns the message about how the job ended. A clip that was cancelled too late counts as
    /// saved.
    pub fn finish(self) -> Phrase {
        match self.thread.join() {
            Ok(Ok(saved)) => saved,
            _ if self.progress_file.is_none() => phrase!("export-cancelled"),
            Ok(Err(failed)) => failed,
            Err(_) => phrase!("export-failed", cause = phrase!("export-stopped")),
        }
    }
}

/// Finds the usual causes of a failed export before the child does, whose messages are in English.
fn check_can_write(out: &Path) -> Result<(), Phrase> {
    if Format::of(out) == Some(Format::Mp4) && video::require_ffmpeg().is_err() {
        return Err(phrase!("export-needs-ffmpeg", system = std::env::consts::OS.to_owned()));
    }
    AtomicFile::new(out)
        .map(drop)
        .map_err(|error| FileError::io(out, FileOperation::Write, &error).into())
}

fn run_with_replay(
    command: &mut Command,
    replay: Option<&(dyn Display + Send + Sync)>,
) -> io::Result<Output> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    // A child that stops reading has failed, and gives the cause on its standard error.
    if let (Some(mut input), Some(replay)) = (child.stdin.take(), replay) {
        _ = input.write_all(replay.to_string().as_bytes());
    }
    child.wait_with_output()
}

fn cannot_start(error: io::Error) -> Phrase {
    phrase!("export-cannot-start", cause = error.to_string())
}

fn failure_cause(child: &Output) -> Phrase {
    if let Ok(TooLarge { limit, least }) = serde_json::from_slice(&child.stdout) {
        let [limit, least] = [limit, least].map(|size| size.as_megabytes().ceil() as u64);
        return phrase!("export-too-large", limit = limit, least = least);
    }
    match String::from_utf8_lossy(&child.stderr)
        .lines()
        .find_map(|line| line.strip_prefix("error: "))
    {
        Some(cause) => phrase!(
            "export-renderer-failed",
            detail = printable(&cause.replace("standard input: ", ""))
        ),
        None => phrase!("export-stopped"),
    }
}
