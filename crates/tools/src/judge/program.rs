//! From a student's file to something that answers tests.

use std::{
    ffi::OsStr,
    fs,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::{
    Template,
    run::{self, Fault, Reply, Run},
};
use crate::storage::{Scratch, read};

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

/// Files from a shared drive are often all marked as executable.
const SOURCES: [&str; 12] =
    ["c", "cc", "cpp", "cxx", "cs", "pas", "pp", "rs", "go", "kt", "hs", "vb"];

/// How the programs are built and called.
pub struct Recipe {
    build: Option<Template>,
    run: Option<Template>,
    uses_stdio: bool,
    /// The templates are for the files that need them, or else for all.
    is_for_all: bool,
}

pub(super) struct Program {
    source: PathBuf,
    /// What the build wrote.
    folder: Scratch,
    call: Template,
    uses_stdio: bool,
}

impl Recipe {
    pub fn new(
        build: Option<Template>,
        run: Option<Template>,
        uses_stdio: bool,
        sources: &[PathBuf],
    ) -> Self {
        let is_for_all = sources.iter().all(|source| usual_call(source).is_some());
        Self { build, run, uses_stdio, is_for_all }
    }

    pub(super) fn prepare(&self, source: &Path) -> Result<Program, Fault> {
        let has_templates = self.build.is_some() || self.run.is_some();
        let (build, call) = match usual_call(source) {
            Some(call) if !has_templates || !self.is_for_all => (None, call),
            _ if has_templates => {
                (self.build.as_ref(), self.run.clone().unwrap_or_else(|| Template::of(&[], "exe")))
            }
            _ => {
                let cause =
                    "it is no executable and no script of a known kind: give --build or --run";
                return Err(Fault::NotStarted(cause.to_owned()));
            }
        };
        let (source, folder) = (path::absolute(source)?, Scratch::new()?);
        let program = Program { source, folder, call, uses_stdio: self.uses_stdio };
        if let Some(build) = build {
            let run = Run::new()?;
            let mut command = program.command(build, &run);
            command.current_dir(program.folder.path());
            run.finish(command, BUILD_TIME, run::MOST_OUTPUT)
                .map_err(|fault| run.as_build(fault))?;
        }
        Ok(program)
    }
}

fn usual_call(source: &Path) -> Option<Template> {
    let extension = read::extension(source);
    let interpreter = INTERPRETERS.iter().find(|(known, _)| *known == extension);
    let itself =
        (is_executable(source) && !SOURCES.contains(&extension.as_str())).then_some(&[][..]);
    interpreter.map(|(_, words)| *words).or(itself).map(|words| Template::of(words, "source"))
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
    /// Its answer to a contest file whose board has so many cells.
    pub fn run(&self, input: &[u8], cells: u32, time: Duration) -> Reply {
        let run = Run::new()?;
        fs::write(run.input(), input)?;
        let mut command = self.command(&self.call, &run);
        if self.uses_stdio {
            command.stdin(fs::File::open(run.input())?);
        } else if !self.call.has_any(&["in", "out"]) {
            command.args([run.input(), run.output()]);
        }
        let most = run::MOST_OUTPUT + u64::from(cells);
        run.finish(command, time, most)?;
        run.answer(self.uses_stdio, most)
    }

    fn command(&self, template: &Template, run: &Run) -> Command {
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
