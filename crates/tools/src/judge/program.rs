//! A student's program that is ready to run, and running it on one test.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use zuma_core::formats::contest::first_difference;

use super::{
    CommandTemplate,
    calling::{AnswerPlace, Calling, InputWay},
    printed_answer,
    run::{self, RunFailure, RunFolder, RunResult},
    submission::Source,
    suite::Test,
};
use crate::{
    batch::looks_like_answer,
    storage::{ScratchFolder, read},
};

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
    /// The files of a program that an interpreter runs. Empty for any other.
    pub script_files: Vec<PathBuf>,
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
            script_files: Vec::new(),
            run_command,
        })
    }

    /// Runs the program on `test`, which it is given in the way `input`.
    pub fn run(&self, test: &Test, input: &InputWay, time: Duration) -> io::Result<FinishedRun> {
        let text = test.input.replace('\n', LINE_END);
        let enter_presses = LINE_END.repeat(ENTER_PRESSES);
        let names_then = |rest: &str| [run::IN_NAME, run::OUT_NAME, rest].join(LINE_END);
        let typed = match input {
            InputWay::StandardInput => text.clone(),
            InputWay::StandardInputThenEnter => text.clone() + &enter_presses,
            InputWay::AskedNames => names_then(""),
            InputWay::AskedNamesThenEnter => names_then(&enter_presses),
            InputWay::Arguments | InputWay::FixedNames { .. } => enter_presses,
        };
        let folder = RunFolder::new(typed.as_bytes())?;
        fs::write(folder.input(), &text)?;
        let source = match input {
            InputWay::FixedNames { is_beside_script: true, .. } => {
                self.copy_script(folder.path())?
            }
            _ => self.source.clone(),
        };
        let mut command = self.command(&self.run_command, &source, &folder);
        match input {
            InputWay::Arguments if !self.run_command.has_any(&["in", "out"]) => {
                command.args([folder.input(), folder.output()]);
            }
            InputWay::FixedNames { names, .. } => {
                names.iter().try_for_each(|name| fs::write(folder.path().join(name), &text))?;
            }
            _ => {}
        }
        // The copies of a large test are not the program's output.
        let copied_bytes =
            if let InputWay::FixedNames { .. } = input { text.len() as u64 } else { 0 };
        let max_bytes = run::MAX_OUTPUT_BYTES + u64::from(test.contest.length).max(copied_bytes);
        let exit = folder.finish(command, time, max_bytes)?.map_err(|failure| match failure {
            RunFailure::NotStarted(cause) if self.run_command.starts_a_tool() => {
                RunFailure::ToolMissing(cause)
            }
            failure => failure,
        });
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

    /// Copies a script's files into `folder`, and returns the copy of its main file.
    fn copy_script(&self, folder: &Path) -> io::Result<PathBuf> {
        let home = self.source.parent().unwrap_or(&self.source);
        for file in &self.script_files {
            let (Ok(name), Ok(bytes)) = (file.strip_prefix(home), Source::read(file)) else {
                continue;
            };
            let copy = folder.join(name);
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            fs::write(copy, bytes)?;
        }
        Ok(folder.join(self.source.file_name().unwrap_or_default()))
    }

    /// Fills in a template's placeholders for one run.
    pub fn command(&self, template: &CommandTemplate, source: &Path, run: &RunFolder) -> Command {
        let exe = self.folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let (input, output) = (run.input(), run.output());
        let values: [(&str, &OsStr); 6] = [
            ("source", source.as_ref()),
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
    /// The text that the program left in `place`.
    pub fn output(&self, place: &AnswerPlace) -> RunResult {
        self.exit.clone()?;
        let printed = || self.folder.answer(None, self.max_bytes);
        match place {
            AnswerPlace::File(name) => self.folder.answer(Some(name.as_os_str()), self.max_bytes),
            AnswerPlace::Printed => printed(),
            AnswerPlace::AmongPrintedText => {
                printed().map(|text| printed_answer::find(&text).unwrap_or(text))
            }
        }
    }

    /// Where there is something that looks like an answer.
    pub fn find_answer(&self) -> Option<AnswerPlace> {
        let mut files = self.folder.file_names().into_iter().map(AnswerPlace::File);
        let file = files.find(|file| self.output(file).is_ok_and(|it| looks_like_answer(&it)));
        file.or_else(|| {
            let printed = self.output(&AnswerPlace::Printed).ok()?;
            match printed_answer::find(&printed) {
                Some(answer) if first_difference(&answer, &printed).is_some() => {
                    Some(AnswerPlace::AmongPrintedText)
                }
                _ => looks_like_answer(&printed).then_some(AnswerPlace::Printed),
            }
        })
    }

    /// Whether the program left the copy of the test that is called `name` as it was.
    pub fn is_copy_unchanged(&self, name: &str) -> bool {
        let contents = |file: PathBuf| read::bytes(&file, self.max_bytes).ok();
        contents(self.folder.path().join(name)) == contents(self.folder.input())
    }

    /// Fails if a missing or cut answer may be due to a full disk.
    pub fn into_answer(self, calling: &Calling) -> io::Result<RunResult> {
        let result = self.output(&calling.answer);
        drop(self);
        if !result.as_ref().is_ok_and(|answer| answer.ends_with(b"\n")) {
            run::check_free_space()?;
        }
        Ok(result)
    }
}
