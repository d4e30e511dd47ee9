//! Tests of `zuma judge`, on small programs that the tests write.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::support::{Folder, LOST, Run, WON, fields};

pub const ZUMA: &str = env!("CARGO_BIN_EXE_zuma");

/// A solution that follows every rule except the chain reaction.
const NO_CHAIN: &str = r#"
import sys

def answer(words: list[str]) -> str:
    h = int(words[0])
    cells = list(f".{words[3]}".ljust(h + 3, "."))
    def push(at: int, ball: str) -> None:
        del cells[cells.index(".", at)]
        cells.insert(at, ball)
    for t, (colour, at) in enumerate(zip(words[4::2], map(int, words[5::2])), 1):
        push(next(i for i, ball in enumerate(cells) if ball != "."), ".")
        if cells[h] != ".":
            return f"-1\n{t}"
        if cells[at] == ".":
            cells[at] = "." if cells[at - 1] == cells[at + 1] == "." else colour
        else:
            gone = {i for i in (at - 1, at, at + 1) if cells[i] == colour and colour in (cells[i - 1], cells[i + 1])}
            while more := {j for i in gone for j in (i - 1, i + 1) if cells[j] == colour} - gone:
                gone |= more
            for i in gone:
                cells[i] = "."
            if not gone:
                push(at, colour)
        if cells[h] != "." or set(cells) == {"."}:
            return f"{0 if cells[h] == '.' else -1}\n{t}"
    return "1\n" + "".join(cells[1 : h + 1])

print(answer(sys.stdin.read().split()))
"#;

/// A folder with two tests in `t`, and these programs, in which `ZUMA` stands for our own path.
pub fn with_programs(programs: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[("t/1.in", WON[0]), ("t/2.in", LOST[0])]);
    programs.iter().for_each(|(name, text)| folder.write(name, text.replace("ZUMA", ZUMA)));
    folder
}

fn is_running(id: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

#[test]
fn each_program_gets_its_verdict() {
    let folder = with_programs(&[
        ("a$(b);Ő.sh", r#"'ZUMA' "$1" "$2""#),
        ("crash.sh", "echo early >&2; seq 20 >&2; exit 7"),
        ("edge.sh", r#"'ZUMA' "$1" "$2" --edge past-end"#),
        ("flood.sh", "yes"),
        ("notes.txt", ""),
        ("prints.sh", r#"'ZUMA' "$1""#),
    ]);
    let run = folder
        .run("judge --tests t --json a$(b);Ő.sh crash.sh edge.sh flood.sh notes.txt prints.sh");
    let expected = json!([
        ["a$(b);Ő", "right", 2, 2, 2, null],
        ["crash", "crashed", 0, 2, 0, 7],
        ["edge", "wrong", 1, 2, 2, null],
        ["flood", "wrong", 0, 2, 0, null],
        ["notes", "not-marked", 0, 0, 0, null],
        ["prints", "right", 2, 2, 2, null],
    ]);
    let names = ["student", "verdict", "passed", "total", "passed_with_best_reading", "exit_code"];
    assert_eq!(fields(&run, names), expected);
    let run =
        run.exits(1).prints(r#"19\n20""#).prints("more than 8 MiB").prints("prints its answer");
    assert!(!run.prints("give --build or --run").out.contains("early"));
    folder.run("judge edge.sh --tests t --edge past-end").exits(0).prints("1 right");
}

#[test]
fn a_solution_without_chain_reactions_is_shown_the_smallest_one() {
    let folder = with_programs(&[("anna.py", NO_CHAIN)]);
    let run = folder.run("judge anna.py --stdio --time 60").exits(1);
    let run = run
        .prints("fails only where there is a chain reaction.")
        .prints("chain reaction: A vanishes");
    run.prints("case:\n    7 5 1\n").prints("The right answer:\n    0\n    1\n");
}

#[test]
fn the_answer_files_of_a_folder_count() {
    let folder = with_programs(&[("edge.sh", r#"'ZUMA' "$1" "$2" --edge past-end"#)]);
    folder.write("t/2.ans", "1\n.DABC\n");
    folder
        .run("judge edge.sh --tests t")
        .exits(0)
        .eprints("2.in: its answer file counts")
        .eprints("past-end");
}

#[test]
fn a_program_that_follows_the_rules_against_an_answer_file_is_given_no_other_reading() {
    let right = r#"'ZUMA' "$1" "$2""#;
    let folder = with_programs(&[("ann/zuma.sh", right), ("bob/zuma.sh", right)]);
    folder.write("t/1.out", "0\n99\n");
    let run = folder.run("judge ann/zuma.sh bob/zuma.sh --tests t").exits(1);
    let row = run.out.lines().find(|line| line.starts_with("bob ")).unwrap();
    let (_, best) = row.split_once("2/2 with ").unwrap();
    assert_eq!(best, zuma::rules::Readings::default().to_string());
}

#[test]
fn templates_build_and_run_what_needs_them() {
    let folder =
        with_programs(&[("a b.src", r#"'ZUMA' "$2" "$1""#), ("c.sh", r#"'ZUMA' "$1" "$2""#)]);
    let judge = |build| {
        let templates = ["a b.src", "--build", build, "--run", "sh {dir}/{name} {out} {in}"];
        Run::of(folder.command("judge c.sh --tests t").args(templates).spawn().unwrap())
    };
    judge("cp {source} {name}").exits(0).prints("2 right");
    judge("ls {source}.gone").exits(1).prints("the build failed with exit code").prints("1 right");
    judge("cp {sauce} x").exits(2).eprints("there is no {sauce}");
}

#[test]
fn a_program_that_always_hangs_is_given_up_and_leaves_nothing_running() {
    let folder = with_programs(&[]);
    let ids = folder.path("ids").display().to_string();
    let new_session = if cfg!(target_os = "linux") { "setsid" } else { "" };
    folder
        .write("hang.sh", format!("{new_session} sleep 60 & echo $! $$ >>'{ids}'; exec sleep 60"));
    let run = folder.run("judge hang.sh --time 1 --json").exits(1);
    assert_eq!(fields(&run, ["verdict", "passed", "total"]), json!([["timed-out", 0, 40]]));
    let ids = folder.read("ids");
    assert_eq!(ids.lines().count(), 3);
    assert!(!ids.split_whitespace().any(is_running));
}

#[test]
fn an_interrupt_ends_the_programs_and_removes_their_folders() {
    let folder = with_programs(&[("tmp/keep", "")]);
    let id = folder.path("id").display().to_string();
    folder.write("hang.sh", format!("sleep 60 & echo $! >'{id}.new'; mv '{id}.new' '{id}'; wait"));
    let mut command = folder.command("judge hang.sh --tests t --time 60 --jobs 1");
    let judge = command.env("TMPDIR", folder.path("tmp")).spawn().unwrap();
    let start = Instant::now();
    while !folder.path("id").exists() && start.elapsed() < Duration::from_secs(30) {
        std::thread::sleep(Duration::from_millis(10));
    }
    let interrupt = format!("kill -INT {}", judge.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    Run::of(judge).exits(130);
    assert!(!is_running(&folder.read("id")));
    assert_eq!(folder.list("tmp"), ["keep"]);
}

#[test]
fn the_manuals_class_is_marked_by_one_command() {
    let manual = include_str!("../../docs/judge.md");
    let block =
        |index| manual.split("```sh\n").nth(index).and_then(|it| it.split("```").next()).unwrap();
    let folder = Folder::with(&[]);
    let bin = std::path::Path::new(ZUMA).parent().unwrap().display();
    let shell = |script: &str| {
        let mut command = folder.command_of("sh", "-c");
        command.env("PATH", format!("{bin}:{}", std::env::var("PATH").unwrap()));
        Run::of(command.arg(script).spawn().unwrap())
    };
    shell(block(1)).exits(0);
    assert_eq!(block(2).lines().count(), 1);
    shell(block(2))
        .exits(1)
        .prints("4 programs on 40 tests: 2 right, 1 right under another reading, 1 wrong");
    assert!(folder.path("marks.xlsx").is_file());
    assert_eq!(folder.list("pages"), ["anna.html", "béla.html", "cili.html", "dani.html"]);
    let page = folder.read("pages/cili.html");
    assert!(page.contains("<h2>The smallest failing case</h2>") && !page.contains("anna"));
    let page = folder.read("pages/béla.html");
    assert!(page.contains("In that reading, three balls on one side of a gap"), "{page}");
}
