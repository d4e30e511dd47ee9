//! A student's program that is ready to run, and running it on one test.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::PathBuf,
    process::Command,
    time::Duration,
};

use super::{
    CommandTemplate,
    calling::{Calling, InputWay},
    run::{self, RunFailure, RunFolder, RunResult},
    submission::Source,
    suite::Test,
};
use crate::storage::ScratchFolder;

const LINE_END: &str = if cfg!(windows) { "\r\n" } else { "\n" };
/// How often a program may wait for Enter.
const ENTER_PRESSES: usize = 4;

pub(super) struct Program {
    /// What `{source}` stands for.
    pub source: PathBuf,
    /// What `{name}` stands for: the source's name, or for Java the class to start.
    pub name: OsString,
    /// Holds what the build wrote.
    pub folder: ScratchFolder,
    run_command: CommandTemplate,
}

/// A run that has ended, with its folder.
pub(super) struct FinishedRun {
    pub folder: RunFolder,
    pub exit: Result<(), RunFailure>,
    /// Whether the program read standard input, or asked the console for a key.
    pub has_read_keyboard: bool,
    max_bytes: u64,
}

impl Program {
    pub fn new(source: &Source, run_command: CommandTemplate) -> io::Result<Self> {
        Ok(Self {
            source: source.main.clone(),
            name: source.main.file_stem().unwrap_or_default().to_owned(),
            folder: ScratchFolder::new()?,
            run_command,
        })
    }

    /// Runs the program on `test`, which it is given in the way `input`.
    pub fn run(&self, test: &Test, input: &InputWay, time: Duration) -> io::Result<FinishedRun> {
        let text = test.input.replace('\n', LINE_END);
        let enter_presses = LINE_END.repeat(ENTER_PRESSES);
        let typed = match input {
            InputWay::StandardInput => text.clone(),
            InputWay::AskedNames => [run::IN_NAME, run::OUT_NAME, &enter_presses].join(LINE_END),
            InputWay::Arguments | InputWay::FixedNames(_) => enter_presses,
        };
        let folder = RunFolder::new(typed.as_bytes())?;
        fs::write(folder.input(), &text)?;
        let mut command = self.command(&self.run_command, &folder);
        match input {
            InputWay::Arguments if !self.run_command.has_any(&["in", "out"]) => {
                command.args([folder.input(), folder.output()]);
            }
            InputWay::FixedNames(names) => {
                names.iter().try_for_each(|name| fs::write(folder.path().join(name), &text))?;
            }
            _ => {}
        }
        // The copies of a large test are not the program's output.
        let copied_bytes = if let InputWay::FixedNames(_) = input { text.len() as u64 } else { 0 };
        let max_bytes = run::MAX_OUTPUT_BYTES + u64::from(test.contest.length).max(copied_bytes);
        let exit = folder.finish(command, time, max_bytes)?;
        // .NET throws when a program waits for a key, and there is no console.
        let wanted_key =
            matches!(&exit, Err(RunFailure::Crashed { stderr, .. }) if stderr.contains("ReadKey"));
        let has_read_keyboard = wanted_key || folder.was_stdin_read();
        let exit = if wanted_key { Ok(()) } else { exit };
        Ok(FinishedRun { folder, exit, has_read_keyboard, max_bytes })
    }

    /// Runs the program on `test`, and reads its answer.
    pub fn answer(&self, test: &Test, calling: &Calling, time: Duration) -> io::Result<RunResult> {
        self.run(test, &calling.input, time)?.into_answer(calling)
    }

    /// Fills in a template's placeholders for one run.
    pub fn command(&self, template: &CommandTemplate, run: &RunFolder) -> Command {
        let exe = self.folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let (input, output) = (run.input(), run.output());
        let values: [(&str, &OsStr); 6] = [
            ("source", self.source.as_ref()),
            ("name", &self.name),
            ("dir", self.folder.path().as_ref()),
            ("exe", exe.as_ref()),
            ("in", input.as_ref()),
            ("out", output.as_ref()),
        ];
        let mut command = template.command(&values);
        command.current_dir(run.path());
        command
    }
}

impl FinishedRun {
    /// The text in the file `name`, or without a name what the program printed.
    pub fn output(&self, name: Option<&OsStr>) -> RunResult {
        self.exit.clone().and_then(|()| self.folder.answer(name, self.max_bytes))
    }

    /// Fails if a missing or cut answer may be due to a full disk.
    pub fn into_answer(self, calling: &Calling) -> io::Result<RunResult> {
        let result = self.output(calling.answer_file.as_deref());
        drop(self);
        if !result.as_ref().is_ok_and(|answer| answer.ends_with(b"\n")) {
            run::check_free_space()?;
        }
        Ok(result)
    }
}
