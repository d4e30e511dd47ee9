//! Decides how a student's file is built and started, builds it, and runs it on a test.

use std::{
    ffi::OsStr,
    fs,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::{
    CommandTemplate,
    run::{self, RunFailure, RunFolder, RunResult},
};
use crate::storage::{ScratchFolder, read};

const BUILD_TIME: Duration = Duration::from_secs(120);

/// What runs a script, by its extension.
const INTERPRETERS: [(&str, &[&str]); 12] = [
    ("py", &[if cfg!(windows) { "python" } else { "python3" }, "-B"]),
    ("js", &["node"]),
    ("mjs", &["node"]),
    ("rb", &["ruby"]),
    ("pl", &["perl"]),
    ("php", &["php"]),
    ("lua", &["lua"]),
    ("r", &["Rscript"]),
    ("sh", &["bash"]),
    ("ps1", &["pwsh", "-File"]),
    ("java", &["java"]),
    ("jar", &["java", "-jar"]),
];

/// Source files are never run directly, even though files from a shared drive are often all marked
/// as executable.
const SOURCE_EXTENSIONS: [&str; 12] =
    ["c", "cc", "cpp", "cxx", "cs", "pas", "pp", "rs", "go", "kt", "hs", "vb"];

/// How the programs are built and called.
pub struct BuildRecipe {
    /// The command lines of `--build` and `--run`, with placeholders for the paths.
    build: Option<CommandTemplate>,
    run: Option<CommandTemplate>,
    /// Whether programs use standard input and output in place of files.
    uses_stdio: bool,
    /// Whether `build` and `run` apply to scripts and executables too. They do only if there is no
    /// other file, which they could be meant for.
    templates_apply_to_all: bool,
}

/// A student's program that is ready to run.
pub(super) struct Program {
    source: PathBuf,
    /// Holds what the build wrote.
    folder: ScratchFolder,
    run_command: CommandTemplate,
    uses_stdio: bool,
}

impl BuildRecipe {
    pub fn new(
        build: Option<CommandTemplate>,
        run: Option<CommandTemplate>,
        uses_stdio: bool,
        sources: &[PathBuf],
    ) -> Self {
        let templates_apply_to_all = sources.iter().all(|source| default_command(source).is_some());
        Self { build, run, uses_stdio, templates_apply_to_all }
    }

    /// Builds `source`, if it needs building.
    pub(super) fn prepare(&self, source: &Path) -> Result<Program, RunFailure> {
        let has_templates = self.build.is_some() || self.run.is_some();
        let (build, run_command) = match default_command(source) {
            Some(run_command) if !has_templates || !self.templates_apply_to_all => {
                (None, run_command)
            }
            _ if has_templates => (
                self.build.as_ref(),
                self.run.clone().unwrap_or_else(|| CommandTemplate::of(&[], "exe")),
            ),
            _ => {
                let cause =
                    "it is no executable and no script of a known kind: give --build or --run";
                return Err(RunFailure::NotStarted(cause.to_owned()));
            }
        };
        let (source, folder) = (path::absolute(source)?, ScratchFolder::new()?);
        let program = Program { source, folder, run_command, uses_stdio: self.uses_stdio };
        if let Some(build) = build {
            let run = RunFolder::new()?;
            let mut command = program.command(build, &run);
            command.current_dir(program.folder.path());
            run.finish(command, BUILD_TIME, run::MAX_OUTPUT_BYTES)
                .map_err(|failure| run.as_build_failure(failure))?;
        }
        Ok(program)
    }
}

/// The command for a script of a known kind, or for an executable.
fn default_command(source: &Path) -> Option<CommandTemplate> {
    let extension = read::extension(source);
    let interpreter = INTERPRETERS.iter().find(|(known, _)| *known == extension);
    let itself = (is_executable(source) && !SOURCE_EXTENSIONS.contains(&extension.as_str()))
        .then_some(&[][..]);
    interpreter
        .map(|(_, words)| *words)
        .or(itself)
        .map(|words| CommandTemplate::of(words, "source"))
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(file: &Path) -> bool {
    read::extension(file) == "exe"
}

impl Program {
    /// Runs the program on the contest file `input`. The board's length, `cells`, raises the limit
    /// on its output.
    pub fn run(&self, input: &[u8], cells: u32, time: Duration) -> RunResult {
        let run = RunFolder::new()?;
        fs::write(run.input(), input)?;
        let mut command = self.command(&self.run_command, &run);
        if self.uses_stdio {
            command.stdin(fs::File::open(run.input())?);
        } else if !self.run_command.has_any(&["in", "out"]) {
            command.args([run.input(), run.output()]);
        }
        let max_bytes = run::MAX_OUTPUT_BYTES + u64::from(cells);
        run.finish(command, time, max_bytes)?;
        run.answer(self.uses_stdio, max_bytes)
    }

    /// Fills in a template's placeholders for one run.
    fn command(&self, template: &CommandTemplate, run: &RunFolder) -> Command {
        let exe = self.folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let (input, output) = (run.input(), run.output());
        let values: [(&str, &OsStr); 6] = [
            ("source", self.source.as_ref()),
            ("name", self.source.file_stem().unwrap_or_default()),
            ("dir", self.folder.path().as_ref()),
            ("exe", exe.as_ref()),
            ("in", input.as_ref()),
            ("out", output.as_ref()),
        ];
        let mut command = template.command(&values);
        command.current_dir(run.folder()).stdin(std::process::Stdio::null());
        command
    }
}
