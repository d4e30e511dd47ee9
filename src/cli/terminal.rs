//! Writing to standard output and standard error, for all commands. A closed pipe is never an
//! error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use zuma_core::text::{is_control_or_invisible, printable};
use zuma_tools::storage::{FileError, FileOperation, signals, write};

use super::Exit;

/// Why a command could not run. It ends the program with exit code 2.
pub(super) enum Failure {
    File(FileError),
    Other(String),
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl Failure {
    pub fn because(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// The text that the user is shown.
    pub fn message(&self) -> String {
        match self {
            Self::File(error) => error.report().to_string(),
            Self::Other(cause) => format!("error: {cause}"),
        }
    }

    /// Prints the failure on standard error, and returns its exit code.
    pub fn report(&self) -> Exit {
        print_to_stderr(self.message());
        Exit::Refused
    }
}

/// Prints one line on standard error.
pub(super) fn print_to_stderr(message: impl Display) {
    // There is nowhere left to report a failure of standard error.
    _ = writeln!(io::stderr(), "{message}");
}

/// Prints clap's help or usage error. Control characters are spelled out, since an argument that
/// clap quotes may be a file's name.
pub(super) fn report_usage(error: &clap::Error) -> Exit {
    let mut arguments = std::env::args_os();
    if arguments.any(|argument| argument.to_string_lossy().contains(is_control_or_invisible))
        && error.use_stderr()
    {
        error.to_string().lines().map(printable).for_each(print_to_stderr);
    } else {
        _ = error.print();
    }
    if error.use_stderr() { Exit::Refused } else { Exit::Success }
}

/// Writes to standard output.
pub(super) fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(FileError::io(Path::new("standard output"), FileOperation::Write, &error).into())
        }
        _ => Ok(()),
    }
}

/// The file that an OUT argument names, or `None` for standard output.
pub(super) fn out_file(out: Option<&Path>) -> Option<&Path> {
    out.filter(|path| !["-", "/dev/stdout"].map(Path::new).contains(path))
}

/// Writes a command's result to the file that OUT names, or else to standard output.
pub(super) fn write_result(out: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    let Some(path) = out_file(out) else { return print(bytes) };
    signals::listen();
    Ok(write::atomically(path, bytes)?)
}

/// A progress bar on standard error, which is drawn only if that is a terminal.
pub(super) fn progress_bar(total: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!(
        "{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left"
    ));
    ProgressBar::new(total).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Parses a flag's value in seconds, up to a day.
pub(super) fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.01 to 86400")
}
