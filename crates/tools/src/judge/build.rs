//! Turns a student's source into a [`Program`]: by an interpreter, by an installed compiler, or by
//! the teacher's `--build` and `--run`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use zuma_core::formats::encoding;

use super::{
    CommandTemplate, c, java,
    language::{Compilation, Compiler, CompilerInputs, Language, Tooling, is_executable},
    program::Program,
    run::{self, RunFailure, RunFolder},
    submission::{Source, Submission},
};
use crate::storage::ScratchFolder;

const BUILD_TIME: Duration = Duration::from_secs(120);

/// The outer error is the teacher's trouble, such as a full disk.
type BuildResult = io::Result<Result<Program, RunFailure>>;

/// How the programs are built.
pub struct BuildRecipe {
    /// The command lines of `--build` and `--run`, with placeholders for the paths.
    build: Option<CommandTemplate>,
    run: Option<CommandTemplate>,
    /// Whether `build` and `run` apply to scripts, Java and executables too. They do only if there is
    /// no other source, which they could be meant for.
    templates_apply_to_all: bool,
}

impl BuildRecipe {
    pub fn new(
        build: Option<CommandTemplate>,
        run: Option<CommandTemplate>,
        submissions: &[Submission],
    ) -> Self {
        let mut sources = submissions.iter().filter_map(|it| it.source.as_ref().ok());
        let templates_apply_to_all = !sources.any(|source| takes_templates_first(&source.main));
        Self { build, run, templates_apply_to_all }
    }

    pub(super) fn prepare(&self, source: &Source) -> BuildResult {
        let has_templates = self.build.is_some() || self.run.is_some();
        if has_templates && (self.templates_apply_to_all || takes_templates_first(&source.main)) {
            let run = self.run.clone().unwrap_or_else(|| CommandTemplate::built_in("{exe}"));
            let program = Program::new(source, run)?;
            return match &self.build {
                Some(build) => run_build(program, build, &[]),
                None => Ok(Ok(program)),
            };
        }
        let as_it_is = |run| Program::new(source, CommandTemplate::built_in(run));
        match Language::of(&source.main) {
            Some(Language { tooling: Tooling::Interpreter { run, check }, .. }) => {
                let mut program = as_it_is(run)?;
                program.script_files = source.files().map(Path::to_owned).collect();
                check_interpreter(program, check)
            }
            Some(language @ Language { tooling: Tooling::Compiled(compilation), .. }) => {
                compile(language, compilation, source)
            }
            Some(Language { name, .. }) => Ok(Err(RunFailure::ToolMissing(format!(
                "the judge knows no compiler for {name}: give --build or --run"
            )))),
            None if is_executable(&source.main) => as_it_is("{source}").map(Ok),
            None => Ok(Err(RunFailure::ToolMissing(
                "it is no executable and no script of a known kind: give --build or --run".into(),
            ))),
        }
    }
}

/// Whether `--build` and `--run` are meant for this file, in a class of several languages.
fn takes_templates_first(file: &Path) -> bool {
    match Language::of(file).map(|language| &language.tooling) {
        Some(Tooling::Interpreter { .. }) => false,
        Some(Tooling::Compiled(Compilation { inputs, .. })) => {
            *inputs != CompilerInputs::JavaCopies
        }
        Some(Tooling::Unknown) => true,
        None => !is_executable(file),
    }
}

/// Returns `program` if the command `check` succeeds.
fn check_interpreter(program: Program, check: &'static str) -> BuildResult {
    let checked = run_build(program, &CommandTemplate::built_in(check), &[])?;
    Ok(checked.map_err(|failure| match failure {
        missing @ RunFailure::ToolMissing(_) => missing,
        _ => RunFailure::ToolMissing(format!("its interpreter is broken: `{check}` fails")),
    }))
}

/// Tries the language's compilers in turn. A failure is the student's only if that compiler can
/// build a correct program.
fn compile(language: &Language, compilation: &Compilation, source: &Source) -> BuildResult {
    let Compilation { compilers, inputs, sample, .. } = *compilation;
    let builds_sample = |compiler| {
        let folder = ScratchFolder::new()?;
        let main = folder.path().join("sample").with_extension(language.extensions[0]);
        fs::write(&main, sample)?;
        io::Result::Ok(compile_with(compiler, inputs, &Source { main, others: vec![] })?.is_ok())
    };
    let mut students_failure = None;
    for compiler in compilers {
        match compile_with(compiler, inputs, source)? {
            Ok(program) => return Ok(Ok(program)),
            Err(RunFailure::ToolMissing(_)) => {}
            Err(failure) if students_failure.is_none() && builds_sample(compiler)? => {
                students_failure = Some(failure);
            }
            Err(_) => {}
        }
    }
    let mut names = Vec::from_iter(compilers.iter().filter_map(|it| it.build.split(' ').next()));
    names.dedup();
    let (language, names) = (language.name, names.join(" or "));
    let missing = format!("no working {language} compiler was found: install {names}");
    Ok(Err(students_failure.unwrap_or(RunFailure::ToolMissing(missing))))
}

fn compile_with(compiler: &Compiler, inputs: CompilerInputs, source: &Source) -> BuildResult {
    let mut program = Program::new(source, CommandTemplate::built_in(compiler.run))?;
    let mut files = Vec::from_iter(source.files().map(Path::to_owned));
    match inputs {
        CompilerInputs::MainFile => files.truncate(1),
        CompilerInputs::CFiles => adapt_c_files(&mut files, program.folder.path())?,
        CompilerInputs::Copies | CompilerInputs::JavaCopies => {
            match copy_as_utf8(&files, inputs, program.folder.path())? {
                Ok(copies) => files = copies,
                Err(failure) => return Ok(Err(failure)),
            }
        }
    }
    if let Some((name, text)) = compiler.project_file {
        fs::write(program.folder.path().join(name), text)?;
    }
    program.source = files[0].clone();
    let built = run_build(program, &CommandTemplate::built_in(compiler.build), &files[1..])?;
    Ok(built.and_then(|mut program| {
        if inputs == CompilerInputs::JavaCopies {
            let preferred = program.source.file_stem().unwrap_or_default().to_string_lossy();
            let class = java::main_class(program.folder.path(), &preferred);
            let no_main = || RunFailure::NotStarted("none of its classes has a main method".into());
            program.name = class.ok_or_else(no_main)?.into();
        }
        Ok(program)
    }))
}

/// Replaces each of `files` that needs adapting by a copy in `folder`, and then adds the options by
/// which the copies still find their headers.
fn adapt_c_files(files: &mut Vec<PathBuf>, folder: &Path) -> io::Result<()> {
    let mut options = Vec::new();
    for (index, file) in files.iter_mut().enumerate() {
        let Some(text) = Source::read(file).ok().and_then(|it| c::adapted(&it)) else { continue };
        let (Some(headers), Some(name)) = (file.parent(), file.file_name()) else { continue };
        options.extend(["-iquote".into(), headers.to_owned()]);
        let own_folder = folder.join(format!("source{index}"));
        fs::create_dir(&own_folder)?;
        *file = own_folder.join(name);
        fs::write(&file, text)?;
    }
    files.extend(options);
    Ok(())
}

/// Copies source files into `folder`, for compilers that refuse other encodings or the files' names.
fn copy_as_utf8(
    files: &[PathBuf],
    inputs: CompilerInputs,
    folder: &Path,
) -> io::Result<Result<Vec<PathBuf>, RunFailure>> {
    let mut copies = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let text = match Source::read(file) {
            Ok(bytes) => encoding::text(&bytes).map_err(|problem| problem.message()),
            Err(error) => Err(error.fault.message()),
        };
        let text = match text {
            Ok(text) => text,
            Err(cause) => return Ok(Err(RunFailure::NotStarted(cause))),
        };
        let mut copy = folder.join(format!("source{index}"));
        if inputs == CompilerInputs::JavaCopies {
            fs::create_dir(&copy)?;
            // A file system refuses a much longer name, which would look like the teacher's trouble.
            const MAX_NAME_BYTES: usize = 200;
            let name = java::public_type(&text).filter(|name| name.len() < MAX_NAME_BYTES);
            copy.push(name.unwrap_or("Main"));
        }
        copy.set_extension(crate::storage::read::extension(file));
        fs::write(&copy, text)?;
        copies.push(copy);
    }
    Ok(Ok(copies))
}

/// Runs `build` in the program's folder, with `more_sources` after its `{source}`.
fn run_build(program: Program, build: &CommandTemplate, more_sources: &[PathBuf]) -> BuildResult {
    let run = RunFolder::new(b"")?;
    let mut command =
        program.command(&build.with_more_sources(more_sources), &program.source, &run);
    command.current_dir(program.folder.path()).env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
    let result = run.finish(command, BUILD_TIME, run::MAX_OUTPUT_BYTES)?;
    Ok(result.map(|()| program).map_err(|failure| run.as_build_failure(failure)))
}
