//! Picks the program out of a student's files, among which are documentation, data and modules.

use std::path::Path;

use super::{Source, SubmissionFault, files::Entry, names::is_named_after_problem};
use crate::{
    judge::language::{Compilation, Language, Tooling, is_executable},
    storage::read,
};

/// Files of these kinds count only if there is no other source, since they usually build the program,
/// or were built from it.
const SECONDARY_EXTENSIONS: [&str; 3] = ["sh", "ps1", "jar"];

/// A source file, with what is needed to tell whether a program starts in it.
struct Candidate<'a> {
    entry: &'a Entry,
    language: &'static Language,
    text: String,
}

/// Whether a program starts in one of the files.
pub(super) fn has_program(files: &[Entry]) -> bool {
    let sources = sources(files);
    sources.iter().any(|source| source.is_start(&sources))
}

pub(super) fn choose(files: &[Entry]) -> Result<Source, SubmissionFault> {
    let sources = sources(files);
    let (mut starts, mut modules): (Vec<_>, Vec<_>) =
        sources.iter().partition(|source| source.is_start(&sources));
    // Some languages allow a program without a `main`, and otherwise the compiler says what is wrong.
    if starts.is_empty() && !modules.is_empty() {
        starts.push(modules.remove(0));
    }
    let mut programs = Vec::from_iter(starts.iter().map(|start| start.entry));
    if programs.is_empty() {
        // A shared drive marks documents as executable too.
        let is_built = |file: &Path| matches!(read::extension(file).as_str(), "" | "exe" | "out");
        programs.extend(files.iter().filter(|it| is_executable(&it.real) && is_built(&it.real)));
    }
    if programs.iter().any(|program| is_named_after_problem(&program.real)) {
        programs.retain(|program| is_named_after_problem(&program.real));
    }
    let main = match programs[..] {
        [] => return Err(SubmissionFault::NoProgram(names(files.iter()))),
        [main] => main.real.clone(),
        _ => return Err(SubmissionFault::SeveralPrograms(names(programs.into_iter()))),
    };
    let language = Language::of(&main).map(|language| language.name);
    modules.retain(|module| Some(module.language.name) == language);
    Ok(Source { main, others: modules.iter().map(|module| module.entry.real.clone()).collect() })
}

fn names<'a>(files: impl Iterator<Item = &'a Entry>) -> Vec<std::path::PathBuf> {
    files.map(|file| file.shown.clone()).collect()
}

/// The files of known languages. Copies of one text count once, as when a zip lies beside its files.
fn sources(files: &[Entry]) -> Vec<Candidate<'_>> {
    let mut sources: Vec<Candidate> = Vec::new();
    for entry in files {
        let Some(language) = Language::of(&entry.real) else { continue };
        let text = Source::text(&entry.real);
        if sources.iter().all(|other| other.text != text) {
            sources.push(Candidate { entry, language, text });
        }
    }
    let is_primary = |source: &Candidate| {
        !SECONDARY_EXTENSIONS.contains(&read::extension(&source.entry.real).as_str())
    };
    if sources.iter().any(is_primary) {
        sources.retain(is_primary);
    }
    sources
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

impl Candidate<'_> {
    /// Whether a program starts in this file, which is otherwise a module of one of `all`.
    fn is_start(&self, all: &[Candidate]) -> bool {
        let lines = || self.text.lines().map(|line| line.trim_start().to_lowercase());
        match self.language.tooling {
            Tooling::Compiled(Compilation { module_keyword: Some(keyword), .. }) => {
                !lines().any(|line| line.starts_with(keyword))
            }
            Tooling::Compiled(_) | Tooling::Unknown => {
                lines().any(|line| line.contains("main(") || line.contains("main ("))
            }
            Tooling::Interpreter { .. } => {
                let name = self.entry.real.file_stem().unwrap_or_default().to_string_lossy();
                let mut others = all.iter().filter(|other| !std::ptr::eq(*other, self));
                !self.text.trim().is_empty() && !others.any(|other| other.imports(&name))
            }
        }
    }

    fn imports(&self, module: &str) -> bool {
        self.text.lines().any(|line| {
            words(line).any(|word| matches!(word, "import" | "require" | "require_relative"))
                && words(line).any(|word| word == module)
        })
    }
}
