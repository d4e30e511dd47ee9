//! The programming languages that the judge knows, and the commands that build and run each.

use std::path::Path;

use crate::storage::read;

pub(super) struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub tooling: Tooling,
}

pub(super) enum Tooling {
    /// Two [`CommandTemplate`](super::CommandTemplate)s.
    Interpreter {
        run: &'static str,
        /// Succeeds if the interpreter works, which tells a broken one from a student's crash.
        check: &'static str,
    },
    Compiled(Compilation),
    /// Only `--build` and `--run` can run it.
    Unknown,
}

pub(super) struct Compilation {
    /// The first that builds a program is used.
    pub compilers: &'static [Compiler],
    pub inputs: CompilerInputs,
    /// A correct program, which tells a broken compiler from a student's mistake.
    pub sample: &'static str,
    /// What a line of a module begins with, in a language whose programs have no `main`.
    pub module_keyword: Option<&'static str>,
}

/// Two [`CommandTemplate`](super::CommandTemplate)s. Any further source files follow `{source}`.
pub(super) struct Compiler {
    pub build: &'static str,
    pub run: &'static str,
    /// The name and the text of a file that the compiler needs in the build's folder.
    pub project_file: Option<(&'static str, &'static str)>,
}

/// Which files a compiler is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CompilerInputs {
    /// The main file, from which the compiler finds the others.
    MainFile,
    /// All files, of which any that only Visual Studio would build is replaced by a copy.
    CFiles,
    /// UTF-8 copies of all files, in the build's folder.
    Copies,
    /// Copies that are named after their public classes.
    JavaCopies,
}

/// The project file with which `dotnet` builds every C# file in its folder.
const DOTNET_PROJECT: (&str, &str) = (
    "program.csproj",
    r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><ImplicitUsings>enable</ImplicitUsings>
<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
<UseAppHost>false</UseAppHost><UseSharedCompilation>false</UseSharedCompilation>
<NuGetAudit>false</NuGetAudit>
</PropertyGroup></Project>"#,
);

const fn native(build: &'static str) -> Compiler {
    Compiler { build, run: "{exe}", project_file: None }
}

/// Windows programs wait for a key with this header's `getch`, and other systems lack it.
const CONIO_HEADER: (&str, &str) = (
    "conio.h",
    "#pragma once
#include <stdio.h>
static inline int getch(void) { return getchar(); }
static inline int _getch(void) { return getchar(); }
",
);

const fn with_conio(build: &'static str) -> Compiler {
    Compiler { project_file: Some(CONIO_HEADER), ..native(build) }
}

const fn script(
    name: &'static str,
    extensions: &'static [&'static str],
    run: &'static str,
    check: &'static str,
) -> Language {
    Language { name, extensions, tooling: Tooling::Interpreter { run, check } }
}

const fn compiled(
    name: &'static str,
    extensions: &'static [&'static str],
    inputs: CompilerInputs,
    sample: &'static str,
    compilers: &'static [Compiler],
) -> Language {
    let compilation = Compilation { compilers, inputs, sample, module_keyword: None };
    Language { name, extensions, tooling: Tooling::Compiled(compilation) }
}

const PYTHON: &str = if cfg!(windows) { "python -B {source}" } else { "python3 -B {source}" };
const PYTHON_CHECK: &str = if cfg!(windows) { "python --version" } else { "python3 --version" };

static LANGUAGES: [Language; 20] = [
    script("Python", &["py"], PYTHON, PYTHON_CHECK),
    script("JavaScript", &["js", "mjs"], "node {source}", "node --version"),
    script("Ruby", &["rb"], "ruby {source}", "ruby --version"),
    script("Perl", &["pl"], "perl {source}", "perl --version"),
    script("PHP", &["php"], "php {source}", "php --version"),
    script("Lua", &["lua"], "lua {source}", "lua -v"),
    script("R", &["r"], "Rscript {source}", "Rscript --version"),
    script("Bash", &["sh"], "bash {source}", "bash --version"),
    script("PowerShell", &["ps1"], "pwsh -File {source}", "pwsh --version"),
    script("Java", &["jar"], "java -jar {source}", "java -version"),
    compiled(
        "C",
        &["c"],
        CompilerInputs::CFiles,
        "#include <stdio.h>\nint main(void) { return 0; }\n",
        &[
            with_conio("gcc -O2 -idirafter {dir} -o {exe} {source} -lm"),
            with_conio("clang -O2 -idirafter {dir} -o {exe} {source}"),
        ],
    ),
    compiled(
        "C++",
        &["cpp", "cc", "cxx"],
        CompilerInputs::CFiles,
        "#include <string>\nint main() {}\n",
        // Each of the two standards refuses some programs that the other accepts.
        &[
            with_conio("g++ -O2 -std=gnu++17 -idirafter {dir} -o {exe} {source}"),
            with_conio("g++ -O2 -std=gnu++2b -idirafter {dir} -o {exe} {source}"),
            with_conio("clang++ -O2 -std=gnu++2a -idirafter {dir} -o {exe} {source}"),
        ],
    ),
    Language {
        name: "Pascal",
        extensions: &["pas", "pp", "lpr", "dpr"],
        tooling: Tooling::Compiled(Compilation {
            compilers: &[
                native("fpc -FE{dir} -o{exe} {source}"),
                native("fpc -Mobjfpc -Sh -FE{dir} -o{exe} {source}"),
                native("fpc -Mdelphi -FE{dir} -o{exe} {source}"),
            ],
            inputs: CompilerInputs::MainFile,
            sample: "begin end.\n",
            module_keyword: Some("unit "),
        }),
    },
    compiled(
        "C#",
        &["cs"],
        CompilerInputs::Copies,
        "class Sample { static void Main() {} }\n",
        &[
            Compiler {
                build: "dotnet build --nologo -c Release -o {dir}/out",
                run: "dotnet {dir}/out/program.dll",
                project_file: Some(DOTNET_PROJECT),
            },
            Compiler { run: "mono {exe}", ..native("mcs -optimize -out:{exe} {source}") },
        ],
    ),
    compiled(
        "Java",
        &["java"],
        CompilerInputs::JavaCopies,
        "class Sample { public static void main(String[] arguments) {} }\n",
        &[Compiler {
            build: "javac -encoding UTF-8 -d {dir} {source}",
            run: "java -cp {dir} {name}",
            project_file: None,
        }],
    ),
    compiled(
        "Rust",
        &["rs"],
        CompilerInputs::MainFile,
        "fn main() {}\n",
        &[native("rustc -O --edition 2021 --crate-name program -o {exe} {source}")],
    ),
    compiled(
        "Go",
        &["go"],
        CompilerInputs::Copies,
        "package main\nfunc main() {}\n",
        &[native("go build -o {exe} {source}")],
    ),
    Language { name: "Kotlin", extensions: &["kt"], tooling: Tooling::Unknown },
    Language { name: "Haskell", extensions: &["hs"], tooling: Tooling::Unknown },
    Language { name: "Visual Basic", extensions: &["vb"], tooling: Tooling::Unknown },
];

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = read::extension(file);
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}

/// Whether a file of no known language can be run as it is. The language comes first, because files
/// from a shared drive are often all marked as executable.
pub(super) fn is_executable(file: &Path) -> bool {
    #[cfg(unix)]
    let is_marked = {
        use std::os::unix::fs::PermissionsExt;
        file.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0)
    };
    #[cfg(not(unix))]
    let is_marked = read::extension(file) == "exe";
    is_marked && Language::of(file).is_none()
}
