//! A clip that another process renders. That has a renderer of its own, and outlives the window.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::Arc,
    thread::{self, JoinHandle},
};

use zuma_core::{
    game::{Percent, Replay},
    text::printable,
};

use crate::{
    locale::{Phrase, phrase},
    video::ProgressFile,
};

pub(super) struct Job {
    pub out: PathBuf,
    /// `None` once it is cancelled.
    ticket: Option<ProgressFile>,
    done: Percent,
    thread: JoinHandle<Result<Phrase, Phrase>>,
}

impl Job {
    pub fn start(
        program: &Path,
        replay: Arc<Replay>,
        flags: Vec<String>,
        out: PathBuf,
    ) -> Result<Self, Phrase> {
        let ticket = ProgressFile::create().map_err(cannot_start)?;
        let mut command = Command::new(program);
        command
            .arg("render")
            .args(flags)
            .arg("--ticket")
            .arg(ticket.path())
            .args(["--", "-"])
            .arg(&out);
        let file = out.clone();
        let thread = thread::spawn(move || {
            super::save(&file, || {
                let done = run(&mut command, &replay).map_err(cannot_start)?;
                if done.status.success() { Ok(()) } else { Err(cause_of(&done.stderr)) }
            })
        });
        Ok(Self { out, ticket: Some(ticket), done: Percent(0), thread })
    }

    pub fn poll(&mut self) {
        self.done = self.ticket.as_ref().and_then(ProgressFile::progress).unwrap_or(self.done);
    }

    /// `None` once it is cancelled.
    pub fn progress(&self) -> Option<Percent> {
        self.ticket.as_ref().map(|_| self.done)
    }

    pub fn cancel(&mut self) {
        self.ticket = None;
    }

    /// Lets it go on when the window has closed.
    pub fn leave(self) {
        self.ticket.into_iter().for_each(ProgressFile::detach);
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// What became of it. One that was cancelled too late is saved all the same.
    pub fn finish(self) -> Phrase {
        match self.thread.join() {
            Ok(Ok(saved)) => saved,
            _ if self.ticket.is_none() => phrase!("export-cancelled"),
            Ok(Err(failed)) => failed,
            Err(_) => phrase!("export-failed", cause = phrase!("export-stopped")),
        }
    }
}

fn run(command: &mut Command, replay: &Replay) -> io::Result<Output> {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    // If it stops reading, it has failed and says why.
    _ = child.stdin.take().map(|mut input| input.write_all(replay.to_string().as_bytes()));
    child.wait_with_output()
}

fn cannot_start(error: io::Error) -> Phrase {
    phrase!("export-cannot-start", cause = error.to_string())
}

fn cause_of(errors: &[u8]) -> Phrase {
    match String::from_utf8_lossy(errors).lines().find_map(|line| line.strip_prefix("error: ")) {
        Some(cause) => Phrase::Verbatim(printable(&cause.replace("standard input: ", ""))),
        None => phrase!("export-stopped"),
    }
}
