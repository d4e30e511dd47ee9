//! One run of a program, in a folder of its own and within its limits.

use std::{
    fmt,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
    time::Duration,
};

use zuma_core::formats::encoding::decode;

use crate::storage::{
    Scratch,
    child::{Child, how_it_ended},
    read, shown,
};

/// In bytes, for each stream and for OUT, besides the board itself.
pub(super) const MOST_OUTPUT: u64 = 8 << 20;
const TAIL_BYTES: u64 = 2000;
const TAIL_LINES: usize = 10;

/// The decoded answer, or why there is none.
pub(super) type Reply = Result<Vec<u8>, Fault>;

#[derive(Clone, Debug)]
pub(super) enum Fault {
    NotStarted(String),
    Crashed {
        status: ExitStatus,
        stderr: String,
        is_build: bool,
    },
    TimedOut(Duration),
    /// It was given up after its first tests.
    NotRun,
    Flooded,
    NoAnswer(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(cause) | Self::NoAnswer(cause) => f.write_str(cause),
            Self::Crashed { status, is_build: true, .. } => {
                write!(f, "the build failed with {}", how_it_ended(*status))
            }
            Self::Crashed { status, .. } => write!(f, "it ended with {}", how_it_ended(*status)),
            Self::TimedOut(limit) => write!(f, "it had not ended after {} s", limit.as_secs_f32()),
            Self::NotRun => f.write_str("not run, for the program ended none of its first tests"),
            Self::Flooded => write!(f, "it wrote more than {} MiB", MOST_OUTPUT >> 20),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::NotStarted(format!("cannot prepare its run: {error}"))
    }
}

pub(super) struct Run {
    folder: Scratch,
    /// Files without names, which never block a writer, and which the program cannot trip over.
    stdout: File,
    stderr: File,
}

impl Run {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            folder: Scratch::new()?,
            stdout: tempfile::tempfile()?,
            stderr: tempfile::tempfile()?,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn input(&self) -> PathBuf {
        self.folder().join("zuma.in")
    }

    pub fn output(&self) -> PathBuf {
        self.folder().join("zuma.out")
    }

    /// Runs the command to its end, which must be a good one.
    pub fn finish(&self, mut command: Command, time: Duration, most: u64) -> Result<(), Fault> {
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        let mut child = Child::start(&mut command).map_err(|error| {
            Fault::NotStarted(format!(
                "cannot start {}: {error}",
                shown(command.get_program().as_ref())
            ))
        })?;
        let is_flooded = || {
            let files = [self.stdout.metadata(), self.stderr.metadata(), self.output().metadata()];
            files.into_iter().flatten().any(|file| file.len() > most)
        };
        let status = child.wait(time, is_flooded);
        drop(child);
        match status {
            _ if is_flooded() => Err(Fault::Flooded),
            None => Err(Fault::TimedOut(time)),
            Some(status) if status.success() => Ok(()),
            Some(status) => {
                Err(Fault::Crashed { status, stderr: tail(&self.stderr), is_build: false })
            }
        }
    }

    /// The fault as that of a build. Some compilers print their errors on standard output.
    pub fn as_build(&self, fault: Fault) -> Fault {
        match fault {
            Fault::Crashed { status, stderr, .. } => {
                let stderr = if stderr.is_empty() { tail(&self.stdout) } else { stderr };
                Fault::Crashed { status, stderr, is_build: true }
            }
            other => Fault::NotStarted(format!("the build failed: {other}")),
        }
    }

    pub fn answer(&self, is_printed: bool, most: u64) -> Reply {
        let none = |cause: &str| Fault::NoAnswer(cause.to_owned());
        let bytes = if is_printed {
            last_bytes(&self.stdout, most)?
        } else if self.output().is_file() {
            read::bytes(&self.output(), most).map_err(|error| none(error.problem.cause()))?
        } else if tail(&self.stdout).is_empty() {
            return Err(none("it wrote no OUT"));
        } else {
            return Err(none("it wrote no OUT, but printed something: try --stdio"));
        };
        decode(&bytes).map(|text| text.into_owned()).map_err(|problem| none(problem.cause()))
    }
}

fn last_bytes(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The last lines of a stream.
fn tail(file: &File) -> String {
    let bytes = last_bytes(file, TAIL_BYTES).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
}
