//! One run of a student's program, in a temporary folder of its own, within limits of time and
//! output.
//!
//! The program reads a test from one file, IN, and writes its answer to another, OUT, or else uses
//! its standard streams. A build command runs in the same way.

use std::{
    ffi::{OsStr, OsString},
    fmt,
    fs::File,
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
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
/// The names of IN and OUT, which no student would fix in a program.
pub(super) const IN_NAME: &str = "judge.in";
pub(super) const OUT_NAME: &str = "judge.out";
/// With less room than this in the temporary folder, a failure may not be the program's.
const MIN_FREE_BYTES: usize = 1 << 20;
/// How much of a crashed program's standard error is shown.
const TAIL_BYTES: u64 = 2000;
const TAIL_LINES: usize = 10;

/// The program's decoded answer, or why there is none.
pub(super) type RunResult = Result<Vec<u8>, RunFailure>;

/// Why a run gave no answer.
#[derive(Clone, Debug)]
pub(super) enum RunFailure {
    NotStarted(String),
    /// The teacher's computer has no working compiler or interpreter for the file.
    ToolMissing(String),
    /// With `--strict`: how the program departs from the statement.
    Departs(String),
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
            Self::NotStarted(cause) | Self::ToolMissing(cause) | Self::NoAnswer(cause) => {
                f.write_str(cause)
            }
            Self::Departs(how) => write!(f, "it {how}, which --strict counts as a failure"),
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

/// Fails if the temporary folder is all but full, or cannot be written.
pub(super) fn check_free_space() -> io::Result<()> {
    tempfile::tempfile()?.write_all(&vec![b'.'; MIN_FREE_BYTES])
}

/// The working folder and the standard streams of one run.
pub(super) struct RunFolder {
    folder: ScratchFolder,
    /// The streams are unnamed files: unlike pipes they never block the program, and it cannot find
    /// them in its folder.
    stdin: File,
    stdout: File,
    stderr: File,
}

impl RunFolder {
    /// `typed` is what the program finds on standard input.
    pub fn new(typed: &[u8]) -> io::Result<Self> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(typed)?;
        stdin.rewind()?;
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        Ok(Self { folder: ScratchFolder::new()?, stdin, stdout, stderr })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn input(&self) -> PathBuf {
        self.path().join(IN_NAME)
    }

    pub fn output(&self) -> PathBuf {
        self.path().join(OUT_NAME)
    }

    /// The names of all that is in the folder, in alphabetical order.
    pub fn file_names(&self) -> Vec<OsString> {
        let entries = self.path().read_dir().into_iter().flatten().flatten();
        let mut names = Vec::from_iter(entries.map(|entry| entry.file_name()));
        names.sort();
        names
    }

    /// The program shares the file's position with us, so reading moves it.
    pub fn was_stdin_read(&self) -> bool {
        (&self.stdin).stream_position().is_ok_and(|position| position > 0)
    }

    /// Runs `command` to its end. It fails unless it exits with 0 within the limits. The outer error
    /// is the teacher's trouble, such as a lack of memory.
    pub fn finish(
        &self,
        mut command: Command,
        time: Duration,
        max_bytes: u64,
    ) -> io::Result<Result<(), RunFailure>> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        let mut child = match ChildProcess::start(&mut command) {
            Ok(child) => child,
            Err(error) => return failure_to_start(command.get_program().as_ref(), error).map(Err),
        };
        let has_too_much_output = || {
            let written = self.path().read_dir().into_iter().flatten().flatten();
            let written =
                written.filter(|file| file.file_name() != IN_NAME).map(|it| it.metadata());
            let files = [self.stdout.metadata(), self.stderr.metadata()].into_iter().chain(written);
            files.flatten().any(|file| file.len() > max_bytes)
        };
        let status = child.wait(time, has_too_much_output);
        drop(child);
        Ok(match status {
            _ if has_too_much_output() => Err(RunFailure::TooMuchOutput),
            None => Err(RunFailure::TimedOut(time)),
            Some(status) if status.success() => Ok(()),
            Some(status) => {
                Err(RunFailure::Crashed { status, stderr: tail(&self.stderr), is_build: false })
            }
        })
    }

    /// Rewords a failure as that of a build. Some compilers print their errors on standard output.
    pub fn as_build_failure(&self, failure: RunFailure) -> RunFailure {
        match failure {
            RunFailure::Crashed { status, stderr, .. } => {
                let stderr = if stderr.is_empty() { tail(&self.stdout) } else { stderr };
                RunFailure::Crashed { status, stderr, is_build: true }
            }
            RunFailure::ToolMissing(cause) | RunFailure::NotStarted(cause) => {
                RunFailure::ToolMissing(cause)
            }
            other => RunFailure::NotStarted(format!("the build failed: {other}")),
        }
    }

    /// Reads the finished program's answer: from the file `name`, or else from standard output.
    pub fn answer(&self, name: Option<&OsStr>, max_bytes: u64) -> RunResult {
        let no_answer = |cause: &str| RunFailure::NoAnswer(cause.to_owned());
        let bytes = match name.map(|name| self.path().join(name)) {
            None => last_bytes(&self.stdout, max_bytes).map_err(|it| no_answer(&it.to_string()))?,
            Some(file) if file.is_file() => {
                read::bytes(&file, max_bytes).map_err(|error| no_answer(&error.fault.message()))?
            }
            Some(_) if tail(&self.stdout).is_empty() => return Err(no_answer("it wrote no OUT")),
            Some(_) => return Err(no_answer("it wrote no OUT, but printed something")),
        };
        decode(&bytes)
            .map(|text| text.into_owned())
            .map_err(|problem| no_answer(&problem.message()))
    }
}

/// A program that is named without a folder is a compiler or an interpreter, and not the student's.
fn failure_to_start(program: &Path, error: io::Error) -> io::Result<RunFailure> {
    let name = printable_path(program);
    match error.kind() {
        ErrorKind::OutOfMemory | ErrorKind::WouldBlock | ErrorKind::StorageFull => Err(error),
        ErrorKind::NotFound if !program.is_absolute() => {
            Ok(RunFailure::ToolMissing(format!("{name} is not installed, or not on the PATH")))
        }
        _ => Ok(RunFailure::NotStarted(format!("cannot start {name}: {error}"))),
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
