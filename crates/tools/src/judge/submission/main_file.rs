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

/// Documents that no compiler reads. A `.txt` is not among them, since `--run` may be meant for one.
const DOCUMENT_EXTENSIONS: [&str; 10] =
    ["pdf", "doc", "docx", "odt", "rtf", "md", "htm", "html", "png", "jpg"];
/// Archives that the judge does not open.
const ARCHIVE_EXTENSIONS: [&str; 5] = ["rar", "7z", "tar", "gz", "tgz"];

/// A source file, with what is needed to tell whether a program starts in it.
struct Candidate<'a> {
    entry: &'a Entry,
    language: &'static Language,
    text: String,
}

pub(super) fn is_other_archive(file: &Path) -> bool {
    ARCHIVE_EXTENSIONS.contains(&read::extension(file).as_str())
}

pub(super) fn cannot_be_program(file: &Path) -> bool {
    DOCUMENT_EXTENSIONS.contains(&read::extension(file).as_str()) || is_other_archive(file)
}

pub(super) fn may_be_documentation(file: &Path) -> bool {
    cannot_be_program(file) || read::extension(file) == "txt"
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
    if programs.is_empty() {
        // `--build` and `--run` may know a language that the judge does not.
        let is_source = |file: &Path| is_named_after_problem(file) && !may_be_documentation(file);
        programs.extend(files.iter().filter(|it| is_source(&it.real)));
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
    // A file that another includes would be compiled twice.
    modules.retain(|module| !sources.iter().any(|source| source.includes(&module.entry.real)));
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

/// Whether a line in lower case has the word `main` before a bracket, outside a comment.
fn declares_main(line: &str) -> bool {
    let code =
        line.split("//").next().filter(|code| !code.starts_with(['*', '/'])).unwrap_or_default();
    code.match_indices('(').any(|(bracket, _)| words(&code[..bracket]).last() == Some("main"))
}

impl Candidate<'_> {
    /// Whether a program starts in this file, which is otherwise a module of one of `all`.
    fn is_start(&self, all: &[Candidate]) -> bool {
        let lines = || self.text.lines().map(|line| line.trim_start().to_lowercase());
        match self.language.tooling {
            Tooling::Compiled(Compilation { module_keyword: Some(keyword), .. }) => {
                !lines().any(|line| line.starts_with(keyword))
            }
            Tooling::Compiled(_) | Tooling::Unknown => lines().any(|line| declares_main(&line)),
            Tooling::Interpreter { .. } => {
                let name = self.entry.real.file_stem().unwrap_or_default().to_string_lossy();
                let mut others = all.iter().filter(|other| !std::ptr::eq(*other, self));
                !self.text.trim().is_empty() && !others.any(|other| other.imports(&name))
            }
        }
    }

    /// Whether an `#include` line of C or C++ names `file`.
    fn includes(&self, file: &Path) -> bool {
        let lines = self.text.lines().filter(|line| line.trim_start().starts_with("#include"));
        let mut included = lines.filter_map(|line| line.split('"').nth(1));
        included.any(|path| Path::new(path).file_name() == file.file_name())
    }

    fn imports(&self, module: &str) -> bool {
        self.text.lines().any(|line| {
            words(line).any(|word| matches!(word, "import" | "require" | "require_relative"))
                && words(line).any(|word| word == module)
        })
    }
}
