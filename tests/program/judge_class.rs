//! Tests of `zuma judge` on a class as it is handed in: folders, zips, compiled languages, and
//! programs that depart from the statement.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    judge::{ZUMA, with_programs},
    support::{Folder, Run, WON, fields, lines},
};

fn right_script() -> String {
    format!(r#"'{ZUMA}' "$1" "$2""#)
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Judges everything in the folder `class`, as `class/*` would.
fn judge_class(folder: &Folder, flags: &str) -> Run {
    let students = folder.list("class").into_iter().map(|name| format!("class/{name}"));
    Run::of(folder.command(&format!("judge --tests t {flags}")).args(students).spawn().unwrap())
}

#[test]
fn a_student_is_a_file_a_folder_or_a_zip() {
    let (folder, script) = (with_programs(&[]), right_script());
    let handed_in = zip(&[("i382/i382.sh", script.as_bytes()), ("i382/dok.txt", b"doc")]);
    folder.write("class/ann.zip", &handed_in);
    folder.write("class/bob/i382.zip", &handed_in);
    folder.write("class/bob/i382.sh", &script);
    folder.write("class/cat/i382.py", "import board\nboard.play()");
    let module = format!("import os, sys\ndef play(): os.execv('{ZUMA}', sys.argv)");
    folder.write("class/cat/board.py", module);
    folder.write("class/cat/run.sh", "python3 i382.py");
    folder.write("class/dan/first.sh", &script);
    folder.write("class/dan/second.sh", "exit 1");
    folder.write("class/eve/i382.pdf", "doc");
    folder.write("class/Ő Fay_7_assignsubmission_file/i382.sh", &script);
    let run = judge_class(&folder, "--json");
    let expected = json!([
        ["ann", "right", 2],
        ["bob", "right", 2],
        ["cat", "right", 2],
        ["dan", "not-marked", 0],
        ["eve", "not-marked", 0],
        ["Ő Fay", "right", 2],
    ]);
    assert_eq!(fields(&run, ["student", "verdict", "total"]), expected);
    run.exits(1).prints("unclear: first.sh, second.sh").prints("no program, only i382.pdf");
    let whole = folder.run("judge class --tests t --json");
    assert_eq!(fields(&whole, ["student", "verdict", "total"]), expected);
}

#[test]
fn moodles_zip_holds_a_class_with_or_without_folders() {
    let (folder, script) = (with_programs(&[]), right_script());
    let handed_in = zip(&[("i382.sh", script.as_bytes())]);
    let class = zip(&[
        ("Ann Ash_1_assignsubmission_file/i382.zip", &handed_in),
        ("Ann Ash_1_assignsubmission_onlinetext/onlinetext.html", b"Here it is"),
        ("Bob Bay_2_assignsubmission_file_dok.txt", b"doc"),
        ("Bob Bay_2_assignsubmission_file_i382.sh", script.as_bytes()),
        ("__MACOSX/._Bob Bay_2_assignsubmission_file_i382.sh", b"\0"),
    ]);
    folder.write("moodle.zip", class);
    let run = folder.run("judge moodle.zip --tests t --json").exits(0);
    assert_eq!(fields(&run, ["student", "passed"]), json!([["Ann Ash", 2], ["Bob Bay", 2]]));
}

#[test]
fn files_that_moodle_has_renamed_get_their_names_back() {
    let folder = with_programs(&[
        ("class/Ann_1_assignsubmission_file_i382.py", "import board"),
        (
            "class/Ann_1_assignsubmission_file_board.py",
            "import os, sys\nos.execv('ZUMA', sys.argv)",
        ),
        ("class/Ann_1_assignsubmission_file_try.py", "exit(1)"),
        ("class/Bob_2_assignsubmission_file_i382.pdf", "doc"),
    ]);
    let run = judge_class(&folder, "--json");
    let expected = json!([["Ann", null], ["Bob", "it holds no program, only i382.pdf"]]);
    assert_eq!(fields(&run, ["student", "fault"]), expected);
    run.prints(r#""verdict":"right""#);
}

#[test]
fn a_document_or_an_unopened_archive_gets_no_mark() {
    let folder =
        with_programs(&[("class/ann.pdf", ""), ("class/ann.txt", ""), ("class/bob.rar", "")]);
    folder.write("class/ann.sh", right_script());
    let run = judge_class(&folder, "--json");
    let expected = json!([["ann", "right"], ["bob", "not-marked"]]);
    assert_eq!(fields(&run, ["student", "verdict"]), expected);
    run.prints("only zips are opened");
    folder.write("moodle.zip", vec![0_u8; 33 << 20]);
    folder.run("judge moodle.zip --tests t").prints("If it holds a whole class, unpack it");
}

#[test]
fn a_module_is_told_from_a_program() {
    let folder = Folder::with(&[("t/1.in", WON[0])]);
    let main = "#include <stdio.h>\n#include \"board.c\"\n\
        int main(int n, char **a) { fputs(\"0\\n1\\n\", fopen(a[2], \"w\")); return remain(); }";
    folder.write("class/ann/zuma.c", main);
    folder.write("class/ann/board.c", "// For main().\nint remain(void) { return 0; }");
    judge_class(&folder, "").exits(0);
}

#[test]
fn the_teachers_command_runs_an_unknown_language_in_a_zip() {
    let (folder, script) = (with_programs(&[]), right_script());
    folder.write("ann.zip", zip(&[("i382.ksh", script.as_bytes()), ("i382.txt", b"doc")]));
    folder.run("judge ann.zip --tests t").exits(1).prints("give --build or --run");
    folder.run_with("judge ann.zip --tests t --run", "sh {}").exits(0);
}

#[test]
fn a_bad_archive_is_named_and_stops_nobody_else() {
    let folder = with_programs(&[]);
    folder.write("class/a.zip", zip(&[("../i382.sh", b"")]));
    folder.write("class/b.zip", zip(&[("i382.sh", &vec![b' '; 33 << 20])]));
    folder.write("class/c.zip", (0..5).fold(Vec::new(), |inner, _| zip(&[("in.zip", &inner)])));
    folder.write("class/d.zip", "no zip");
    folder.write("class/e.sh", right_script());
    let run = judge_class(&folder, "").exits(1).prints("1 right").prints("4 not marked");
    run.prints("leads out").prints("over 32 MiB").prints("too many zips").prints("damaged");
}

#[test]
fn a_program_that_departs_from_the_statement_is_marked_on_its_answers() {
    let folder = with_programs(&[
        ("class/asks.sh", r#"read -r a; read -r b; 'ZUMA' "$a" "$b""#),
        ("class/fixed.sh", "'ZUMA' zuma.be zuma.ki"),
        ("class/plain.sh", r#"'ZUMA' "$1" "$2""#),
        ("class/stdin.sh", "'ZUMA' -"),
        ("class/waits.sh", r#"'ZUMA' "$1" "$2"; read -r key"#),
    ]);
    let expected = json!([
        [2, "asks for the file names"],
        [2, "reads a file with a fixed name and always writes to zuma.ki"],
        [2, null],
        [2, "reads standard input and prints its answer"],
        [2, "waits for Enter"],
    ]);
    assert_eq!(fields(&judge_class(&folder, "--json").exits(0), ["passed", "departure"]), expected);
    let strict = judge_class(&folder, "--json --strict").exits(1);
    assert_eq!(fields(&strict, ["passed"]), json!([[0], [0], [2], [0], [0]]));
    let strict = folder.run("judge class/plain.sh --tests t --stdio --strict").exits(1);
    let said = strict.prints("The reason:\n    it takes the file names as arguments").out;
    assert!(!said.contains("statement") && !said.contains("no answer"), "{said}");
}

#[test]
fn prompts_and_a_last_enter_cost_no_marks() {
    let typed = r#"read -r h p k; read -r balls; test="$h $p $k"$'\n'$balls
        for _ in $(seq "$k"); do read -r shot; test+=$'\n'$shot; done; 'ZUMA' - <<<"$test""#;
    let folder = with_programs(&[
        ("class/appends.sh", "'ZUMA' be.txt >>ki.txt"),
        ("class/asks.sh", r#"printf 'File: '; read -r name; 'ZUMA' "$name""#),
        ("class/bye.sh", "'ZUMA' -; echo 'Press Enter'"),
        ("class/enter.sh", format!("{typed}; read -r key").as_str()),
        ("class/prompts.sh", format!("printf 'h p k: '; {typed}").as_str()),
    ]);
    let expected = json!([
        [2, "reads a file with a fixed name and always writes to ki.txt"],
        [2, "asks for the file names and prints its answer among other text"],
        [2, "reads standard input and prints its answer among other text"],
        [2, "reads standard input, prints its answer and waits for Enter"],
        [2, "reads standard input and prints its answer among other text"],
    ]);
    assert_eq!(fields(&judge_class(&folder, "--json"), ["passed", "departure"]), expected);
    let stdio = folder.run("judge class/bye.sh class/enter.sh --tests t --stdio --json");
    let expected = json!([[2, "prints its answer among other text"], [2, "waits for Enter"]]);
    assert_eq!(fields(&stdio, ["passed", "departure"]), expected);
}

#[test]
fn fixed_names_are_found_beside_the_script_and_in_its_error() {
    let play = format!(
        "import subprocess\ndef play(a, b): \
        subprocess.run(['{ZUMA}', '-'], stdin=open(a), stdout=open(b, 'w'))"
    );
    let folder = with_programs(&[]);
    let beside = "import os, board\nhere = os.path.dirname(os.path.abspath(__file__))\n\
        board.play(here + '/be.txt', here + '/ki.txt')";
    folder.write("class/ann/i382.py", beside);
    folder.write("class/ann/board.py", &play);
    folder
        .write("class/bob.py", format!("{play}\nname = 'zuma'\nplay(name + '.be', name + '.ki')"));
    folder.write("class/cat.py", format!("{play}\nplay(input(), input())\ninput()"));
    let expected = json!([
        [2, "reads a file with a fixed name and always writes to ki.txt"],
        [2, "reads a file with a fixed name and always writes to zuma.ki"],
        [2, "asks for the file names and waits for Enter"],
    ]);
    assert_eq!(fields(&judge_class(&folder, "--json"), ["passed", "departure"]), expected);
    assert_eq!(folder.list("class/ann"), ["board.py", "i382.py"]);
}

#[test]
fn a_c_program_may_wait_for_a_key_as_on_windows() {
    let source = "#include <stdio.h>\n#include <conio.h>\n\
        int main(int n, char **a) { fputs(\"0\\n1\\n\", fopen(a[2], \"w\")); getch(); }";
    let folder = Folder::with(&[("t/1.in", WON[0])]);
    folder.write("class/ann.c", source);
    let run = judge_class(&folder, "--json");
    assert_eq!(fields(&run, ["passed", "departure"]), json!([[1, "waits for Enter"]]));
}

#[test]
fn c_programs_from_visual_studio_are_built() {
    let folder = Folder::with(&[("t/1.in", WON[0])]);
    let write = "fputs(ANSWER, fopen(a[2], \"w\"));";
    let source = |main: &str| format!("#include <stdio.h>\n#include \"answer.h\"\n{main}");
    let void_main = source(&format!("void main (int n, char **a) {{ {write} return; }}"));
    let int_main = source(&format!("int main(int n, char **a) {{ {write} }}"));
    let utf_16 = format!("\u{feff}{int_main}");
    folder.write("class/ann/i382.c", &void_main);
    folder.write("class/bob/i382.cpp", &void_main);
    folder.write(
        "class/cat/i382.cpp",
        Vec::from_iter(utf_16.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    folder.write("class/dan/i382.c", format!("/*\nvoid main() {{}}\n*/\n{int_main}"));
    for student in ["ann", "bob", "cat", "dan"] {
        folder.write(&format!("class/{student}/answer.h"), "#define ANSWER \"0\\n1\\n\"");
    }
    let run = judge_class(&folder, "--json");
    assert_eq!(fields(&run, ["verdict"]), json!(vec![["right"]; 4]));
}

#[test]
fn each_compiled_language_is_built() {
    let folder = Folder::with(&[("t/1.in", WON[0])]);
    let java = "\u{feff}package hu.iskola;\nclass Board {}\npublic class Program {\n\
        public static void main(String[] a) throws Exception {\n\
        java.nio.file.Files.writeString(java.nio.file.Path.of(a[1]), \"0\\n1\\n\"); } }";
    for (name, source) in [
        ("c/main.c", "void answer(char *);\nint main(int n, char **a) { answer(a[2]); return 0; }"),
        (
            "c/answer.c",
            "#include <stdio.h>\nvoid answer(char *f) { fputs(\"0\\n1\\n\", fopen(f, \"w\")); }",
        ),
        (
            "cpp.cpp",
            "#include <cstdio>\nint main(int, char **a) { fputs(\"0\\n1\\n\", fopen(a[2], \"w\")); }",
        ),
        (
            "cs.cs",
            r#"class P { static void Main(string[] a) { System.IO.File.WriteAllText(a[1], "0\n1\n"); } }"#,
        ),
        (
            "go.go",
            "package main\nimport \"os\"\nfunc main() { os.WriteFile(os.Args[2], []byte(\"0\\n1\\n\"), 0600) }",
        ),
        ("java.java", java),
        (
            "pas.pas",
            "var f: text; begin assign(f, paramstr(2)); rewrite(f); writeln(f, 0); writeln(f, 1); close(f) end.",
        ),
        (
            "rs.rs",
            r#"fn main() { std::fs::write(std::env::args().nth(2).unwrap(), "0\n1\n").unwrap() }"#,
        ),
        ("typo.c", "int main() { retrun 0; }"),
    ] {
        folder.write(&format!("class/{name}"), source);
    }
    // The test's home folder is empty, and rustup keeps its compilers in the real one.
    let sysroot =
        std::process::Command::new("rustc").args(["--print", "sysroot"]).output().unwrap();
    let sysroot = String::from_utf8(sysroot.stdout).unwrap();
    let path = format!("{}/bin:{}", sysroot.trim(), std::env::var("PATH").unwrap());
    let mut judge = folder.command("judge --tests t --time 60 --json");
    judge.env("PATH", path).args(folder.list("class").iter().map(|name| format!("class/{name}")));
    let run = Run::of(judge.spawn().unwrap());
    let mut expected = Vec::from_iter(
        ["c", "cpp", "cs", "go", "java", "pas", "rs"].map(|name| json!([name, "right"])),
    );
    expected.push(json!(["typo", "crashed"]));
    assert_eq!(fields(&run, ["student", "verdict"]), json!(expected), "{}", run.out);
    run.prints("retrun");
}

#[test]
fn the_teachers_trouble_is_no_students_mark() {
    let folder = with_programs(&[("a.pas", "begin end."), ("b.lua", "")]);
    let judge = |variable, value| {
        let mut command = folder.command("judge a.pas b.lua --tests t");
        Run::of(command.env(variable, folder.path(value)).spawn().unwrap())
    };
    let run = judge("PATH", "t").exits(1).prints("0 crashed, 0 timed out, 2 not marked");
    run.prints("no working Pascal compiler was found: install fpc").prints("lua is not installed");
    assert_eq!(judge("TMPDIR", "missing").exits(2).eprints("nobody was marked").out, "");
}

#[test]
fn a_broken_interpreter_or_a_mistyped_command_is_no_students_mark() {
    let folder = with_programs(&[("a.lua", ""), ("b.c", "")]);
    std::fs::create_dir(folder.path("bin")).unwrap();
    std::os::unix::fs::symlink("/usr/bin/false", folder.path("bin/lua")).unwrap();
    let mut broken = folder.command("judge a.lua --tests t");
    let broken = Run::of(broken.env("PATH", folder.path("bin")).spawn().unwrap());
    broken.prints("`lua -v` fails").prints("1 not marked");
    for (flag, template) in [("--build", "./cc {} -o {exe}"), ("--run", "./cc {}")] {
        let run = folder.run_with(&format!("judge b.c --tests t {flag}"), template);
        run.prints("cannot start").prints("0 crashed, 0 timed out, 1 not marked");
    }
}

#[test]
fn the_teacher_is_told_of_tests_that_are_not_used() {
    let folder = Folder::with(&[("t/I.1", WON[0]), ("t/O.1", WON[1]), ("t/I.2", WON[0])]);
    folder.write("a.sh", right_script());
    folder.run("judge a.sh --tests t").prints("on 1 test:").eprints("t: 1 file passed over");
    folder.write("t.zip", zip(&[("1.in", lines(WON[0]).as_bytes())]));
    folder.run("judge a.sh --tests t.zip").exits(2).eprints("unpack the tests");
}

#[test]
fn a_test_reaches_a_program_as_plain_text() {
    let folder = with_programs(&[("same.sh", r#"cmp "$1" "$PLAIN" && 'ZUMA' "$1" "$2""#)]);
    let saved = format!("\u{feff}{}", lines(WON[0]).replace('\n', "\r\n"));
    folder.write("crlf/1.in", &saved);
    folder.write("crlf/2.in", Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes)));
    let mut judge = folder.command("judge same.sh --tests crlf");
    Run::of(judge.env("PLAIN", folder.path("t/1.in")).spawn().unwrap()).exits(0);
}

#[test]
fn a_shots_number_that_is_always_one_off_is_named_in_place_of_a_reading() {
    let count_from_0 = r#"'ZUMA' "$1" | awk 'NR == 2 && /^[1-9]/ { $0 -= 1 } 1' >"$2""#;
    let folder = with_programs(&[("low.sh", count_from_0), ("crash.sh", "exit 3")]);
    let low = folder.run("judge low.sh").exits(1).prints("a shot's number one too low");
    assert!(!low.out.contains("best reading") && !low.out.contains("with --match"), "{}", low.out);
    let crash = folder.run("judge crash.sh --tests t").exits(1);
    assert!(!crash.out.contains("The trace") && !crash.out.contains("--match"), "{}", crash.out);
}
