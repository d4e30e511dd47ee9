//! One run of a student's program, in a temporary folder of its own, within limits of time and
//! output.
//!
//! The program reads a test from one file, IN, and writes its answer to another, OUT, or else uses
//! its standard streams. A build command runs in the same way.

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
    ScratchFolder,
    child::{ChildProcess, describe_exit},
    printable_path, read,
};

/// The limit for each stream and for OUT, on top of the length of the test's board, which an answer
/// may have to spell out.
pub(super) const MAX_OUTPUT_BYTES: u64 = 8 << 20;
/// How much of a crashed program's standard error is shown.
const TAIL_BYTES: u64 = 2000;
const TAIL_LINES: usize = 10;

/// The program's decoded answer, or why there is none.
pub(super) type RunResult = Result<Vec<u8>, RunFailure>;

/// Why a run gave no answer.
#[derive(Clone, Debug)]
pub(super) enum RunFailure {
    NotStarted(String),
    Crashed {
        status: ExitStatus,
        stderr: String,
        is_build: bool,
    },
    TimedOut(Duration),
    /// The test was skipped, because the program timed out on its first tests.
    NotRun,
    TooMuchOutput,
    NoAnswer(String),
}

impl fmt::Display for RunFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(cause) | Self::NoAnswer(cause) => f.write_str(cause),
            Self::Crashed { status, is_build: true, .. } => {
                write!(f, "the build failed with {}", describe_exit(*status))
            }
            Self::Crashed { status, .. } => write!(f, "it ended with {}", describe_exit(*status)),
            Self::TimedOut(limit) => write!(f, "it had not ended after {} s", limit.as_secs_f32()),
            Self::NotRun => f.write_str("not run, for the program ended none of its first tests"),
            Self::TooMuchOutput => write!(f, "it wrote more than {} MiB", MAX_OUTPUT_BYTES >> 20),
        }
    }
}

impl From<io::Error> for RunFailure {
    fn from(error: io::Error) -> Self {
        Self::NotStarted(format!("cannot prepare its run: {error}"))
    }
}

/// The working folder and the output streams of one run.
pub(super) struct RunFolder {
    folder: ScratchFolder,
    /// The streams are unnamed files: unlike pipes they never block the program, and it cannot find
    /// them in its folder.
    stdout: File,
    stderr: File,
}

impl RunFolder {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            folder: ScratchFolder::new()?,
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

    /// Runs `command` to its end. Fails unless it exits with 0 within the limits.
    pub fn finish(
        &self,
        mut command: Command,
        time: Duration,
        max_bytes: u64,
    ) -> Result<(), RunFailure> {
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        let mut child = ChildProcess::start(&mut command).map_err(|error| {
            RunFailure::NotStarted(format!(
                "cannot start {}: {error}",
                printable_path(command.get_program().as_ref())
            ))
        })?;
        let has_too_much_output = || {
            let files = [self.stdout.metadata(), self.stderr.metadata(), self.output().metadata()];
            files.into_iter().flatten().any(|file| file.len() > max_bytes)
        };
        let status = child.wait(time, has_too_much_output);
        drop(child);
        match status {
            _ if has_too_much_output() => Err(RunFailure::TooMuchOutput),
            None => Err(RunFailure::TimedOut(time)),
            Some(status) if status.success() => Ok(()),
            Some(status) => {
                Err(RunFailure::Crashed { status, stderr: tail(&self.stderr), is_build: false })
            }
        }
    }

    /// Rewords a failure as that of a build. Some compilers print their errors on standard output.
    pub fn as_build_failure(&self, failure: RunFailure) -> RunFailure {
        match failure {
            RunFailure::Crashed { status, stderr, .. } => {
                let stderr = if stderr.is_empty() { tail(&self.stdout) } else { stderr };
                RunFailure::Crashed { status, stderr, is_build: true }
            }
            other => RunFailure::NotStarted(format!("the build failed: {other}")),
        }
    }

    /// Reads the finished program's answer: from standard output if `is_printed`, or else from OUT.
    pub fn answer(&self, is_printed: bool, max_bytes: u64) -> RunResult {
        let no_answer = |cause: &str| RunFailure::NoAnswer(cause.to_owned());
        let bytes = if is_printed {
            last_bytes(&self.stdout, max_bytes)?
        } else if self.output().is_file() {
            read::bytes(&self.output(), max_bytes)
                .map_err(|error| no_answer(&error.fault.message()))?
        } else if tail(&self.stdout).is_empty() {
            return Err(no_answer("it wrote no OUT"));
        } else {
            return Err(no_answer("it wrote no OUT, but printed something: try --stdio"));
        };
        decode(&bytes)
            .map(|text| text.into_owned())
            .map_err(|problem| no_answer(&problem.message()))
    }
}

fn last_bytes(mut file: &File, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(max_bytes)))?;
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The last lines of a stream.
fn tail(file: &File) -> String {
    let bytes = last_bytes(file, TAIL_BYTES).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
}
