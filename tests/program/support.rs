//! Runs the built program in a temporary folder, and asserts on what it printed.

use std::{
    ffi::OsStr,
    fs,
    io::Write,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Each is a contest file and its answer, with `/` for a line end: see [`lines`].
pub const WON: [&str; 2] = ["12 5 1/AABBA/B 4/", "0/1/"];
pub const LOST: [&str; 2] = ["5 3 1/ABC/D 2/", "-1/1/"];
pub const UNFINISHED: [&str; 2] = ["12 5 2/ABBAC/B 3/D 12/", "1/..A.AC....../"];
/// A contest file with a shot at cell 0, which does not exist.
pub const BAD: &str = "5 3 1/ABC/D 0/";

/// Turns each `/` into a line end, so that a small file fits on one line of a test.
pub fn lines(text: &str) -> String {
    text.replace('/', "\n")
}

/// Reads standard output as JSON lines, and returns an array of the named fields for each line.
pub fn fields<const N: usize>(run: &Run, names: [&str; N]) -> Value {
    let record = |line| {
        let record: Value = serde_json::from_str(line).unwrap();
        Value::from_iter(names.map(|name| record[name].clone()))
    };
    run.out.lines().map(record).collect()
}

/// A temporary folder that is the program's working folder, and holds its user's home.
pub struct Folder(TempDir);

/// The exit code, standard output and standard error of a finished run of the program.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    /// A folder with these files in it, where `/` in a text is a line end.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, lines(text)));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The sorted file names in a subfolder.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A command for the program, with no display and with all three streams piped. The arguments
    /// are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_zuma"), arguments)
    }

    /// Runs the program so that a write fails once its file has `blocks` blocks of 512 bytes.
    #[cfg(unix)]
    pub fn run_on_full_disk(&self, blocks: u32, arguments: &str) -> Run {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        let mut command = self.command_of("sh", "-c");
        Run::of(command.args([&script, env!("CARGO_BIN_EXE_zuma")]).spawn().unwrap())
    }

    /// Like [`Self::command`], for any program.
    pub fn command_of(&self, program: impl AsRef<OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
        command.current_dir(self.0.path()).env("HOME", self.path("home"));
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "XDG_DATA_HOME",
            "XDG_CONFIG_HOME",
            "XDG_RUNTIME_DIR",
            "ZUMA_HOME",
            "LANGUAGE",
        ] {
            command.env_remove(name);
        }
        // On Windows, `HOME` does not move the user's folders.
        if !cfg!(target_os = "linux") {
            command.env("ZUMA_HOME", self.path("home/.local/share/zuma"));
        }
        // No test may open a port to the network.
        command.env("ZUMA_LISTEN", "127.0.0.1:0");
        command.env("LC_ALL", "C.UTF-8").env("LANG", "C.UTF-8").env_remove("LC_MESSAGES");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("bus").display()));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs with one more argument, which may hold spaces.
    pub fn run_with(&self, arguments: &str, last: &str) -> Run {
        Run::of(self.command(arguments).arg(last).spawn().unwrap())
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.run_with_stdin(arguments, std::iter::empty())
    }

    /// Runs with these pieces on standard input, for as long as the program reads them.
    pub fn run_with_stdin(
        &self,
        arguments: &str,
        mut input: impl Iterator<Item = String> + Send,
    ) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        thread::scope(|scope| {
            scope.spawn(move || input.try_for_each(|piece| pipe.write_all(piece.as_bytes())));
            Run::of(child)
        })
    }

    /// Runs with nobody reading standard output, like `zuma ... | head -0`.
    pub fn run_with_closed_stdout(&self, arguments: &str) -> Run {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Run::of(self.command(arguments).stdout(writer).spawn().unwrap())
    }
}

impl Run {
    /// Waits for the child to end.
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|raw| String::from_utf8(raw).unwrap());
        Self { code: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// Asserts that standard output contains `text`.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Asserts that standard error contains `text`.
    #[track_caller]
    pub fn eprints(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Asserts that neither stream contains a control character, apart from line ends.
    #[track_caller]
    pub fn prints_no_control_characters(self) -> Self {
        let is_control = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
        assert!(!self.out.contains(is_control) && !self.err.contains(is_control), "{self:#?}");
        self
    }
}
