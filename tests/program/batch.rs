//! `zuma batch` on contest files.

use serde_json::json;

use crate::support::{BAD, Folder, LOST, Run, UNFINISHED, WON, fields, lines};

fn every_outcome() -> Folder {
    Folder::with(&[
        ("t/10.in", LOST[0]),
        ("t/2.in", WON[0]),
        ("t/3.in", BAD),
        ("t/more/1.txt", UNFINISHED[0]),
        ("t/notes.txt", "Due on Friday"),
    ])
}

#[test]
fn the_table_is_in_natural_order_and_a_bad_file_stops_nothing() {
    let expected = "\
FILE          OUTCOME     DETAILS               CAUSE
t/2.in        won         shot 1
t/3.in        error                             line 3, column 3: there is no cell 0: cells count from 1
t/10.in       lost        shot 1
t/more/1.txt  unfinished  shot 2, 3 balls left

4 files: 1 won, 1 lost, 1 unfinished, 1 bad; 1 other file passed over
";
    for arguments in ["batch t", "batch t --jobs 1", "batch t/more t t/2.in --jobs 9"] {
        let run = every_outcome().run(arguments).exits(1).eprints("3 | D 0");
        assert_eq!(run.out.replace('\\', "/"), expected);
    }
}

#[test]
fn json_is_one_record_a_file_and_nothing_else() {
    let run = every_outcome().run("batch t --json").exits(1).eprints("4 files");
    let expected =
        json!([["won", 1, null], ["error", null, 3], ["lost", 1, null], ["unfinished", 2, null]]);
    assert_eq!(fields(&run, ["outcome", "shot", "line"]), expected);
}

#[test]
fn a_name_stays_text_in_csv() {
    let folder = Folder::with(&[("=1+1.in", WON[0]), ("@a,b;c.in", WON[0]), ("007", WON[0])]);
    let run = folder.run("batch =1+1.in @a,b;c.in 007 --csv").exits(0);
    let records = csv::Reader::from_reader(run.out.as_bytes()).into_records();
    let names: Vec<_> = records.map(|record| record.unwrap()[0].to_owned()).collect();
    assert_eq!(names, ["'007", "'=1+1.in", "'@a,b;c.in"]);
}

#[test]
fn out_mirrors_the_folders() {
    let folder = Folder::with(&[("x/1.in", WON[0]), ("y/deep/1.in", LOST[0])]);
    folder.run("batch x y --out o").exits(0);
    assert_eq!([folder.read("o/x/1.out"), folder.read("o/y/deep/1.out")], ["0\n1\n", "-1\n1\n"]);
}

#[test]
fn two_inputs_never_share_an_output() {
    let folder = Folder::with(&[("t/1.in", WON[0]), ("t/1.txt", LOST[0])]);
    folder.run("batch t").exits(0);
    folder.run("batch t --out o").exits(1).eprints("it would share 1.out with");
    assert_eq!(folder.read("o/1.out"), "0\n1\n");
}

#[test]
fn check_forgives_how_an_answer_was_saved() {
    let folder = Folder::with(&[("a.in", WON[0])]);
    let utf16 = "\u{feff}0\r\n1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [b"0\n1".to_vec(), b"\xEF\xBB\xBF0 \r\n1\t\r\n\r\n".to_vec(), utf16] {
        folder.write("a.out", saved);
        folder.run("batch a.in --check").exits(0).prints("1 right, 0 wrong");
    }
}

#[test]
fn check_shows_the_difference_and_the_reading_that_explains_it() {
    let folder = Folder::with(&[
        ("1.in", UNFINISHED[0]),
        ("1.out", "1/..A.AB......"),
        ("2.in", LOST[0]),
        ("2.out", "1/.DABC"),
        ("3.in", WON[0]),
    ]);
    let run = folder.run("batch 1.in 2.in 3.in --check --json --out .").exits(1);
    let expected = json!([
        ["line 2, column 6: expected `..A.AC......`, found `..A.AB......`"],
        ["line 1, column 1: expected `-1`, found `1`; \
          it would be right with --match adjacent --block 2 --edge past-end"],
        ["the answer 3.out is missing"],
    ]);
    assert_eq!(fields(&run, ["message"]), expected);
    assert_eq!(folder.read("2.out"), lines("1/.DABC"), "a wrong answer is evidence");
    folder.run("batch 2.in --check --edge past-end").exits(0);
}

#[test]
fn a_class_gets_one_row_a_student() {
    let folder = Folder::with(&[("t/1.in", WON[0]), ("t/2.in", LOST[0]), ("c/1.out", WON[1])]);
    folder.run("batch t --out a").exits(0);
    folder.run("batch t --out b --edge past-end").exits(0);
    folder.run("batch t --answers a").exits(0).prints("1 student on 2 files: 1 passed all");

    let run = folder.run("batch t --answers c b a --json").exits(1);
    let [default, past_end] =
        ["last-cell", "past-end"].map(|edge| format!("--match adjacent --block 2 --edge {edge}"));
    assert_eq!(
        fields(&run, ["student", "passed", "total", "best_reading", "passed_with_best_reading"]),
        json!([["a", 2, 2, default, 2], ["b", 1, 2, past_end, 2], ["c", 1, 2, default, 1]])
    );
    run.prints("2.out: line 1, column 1: expected `-1`, found `1`").prints("2.out is missing");
}

#[test]
fn nobody_passes_on_bad_files_alone() {
    let folder = Folder::with(&[("1.in", BAD), ("a/1.out", WON[1])]);
    folder.run("batch 1.in --answers a").exits(1).prints("0 passed all; 1 bad file left out");
}

#[test]
fn a_wrong_call_or_nothing_to_run_exits_2() {
    let folder = Folder::with(&[("a.in", WON[0]), ("other/notes.md", "")]);
    for (arguments, cause) in [
        ("batch", "<PATH>"),
        ("batch nowhere", "no such file or folder"),
        ("batch other", "1 other file passed over"),
        ("batch a.in --jobs 0", "--jobs"),
        ("batch a.in --json --csv", "cannot be used with"),
        ("batch a.in --answers a.in", "--answers takes folders"),
        ("batch a.in --out a.in", "cannot create it"),
    ] {
        assert_eq!(folder.run(arguments).exits(2).eprints(cause).out, "");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    assert_eq!(
        Folder::with(&[("a.in", WON[0])]).run_with_closed_stdout("batch .").exits(0).err,
        ""
    );
}

#[cfg(unix)]
#[test]
fn control_characters_are_spelled_out_in_every_form() {
    let name = "\x1b[2J\n\u{9b}\u{202e}";
    let folder = Folder::with(&[
        (&format!("{name}/1.in"), WON[0]),
        (&format!("{name}/1.out"), "\x1b]0;title\x07"),
        (&format!("{name}/2.in"), "5 1 0/\x1b"),
    ]);
    for form in ["", "--json", "--csv"] {
        for task in ["--check".to_owned(), format!("--answers {name}")] {
            folder
                .run(&format!("batch {name} {form} {task}"))
                .exits(1)
                .prints_no_control_characters();
        }
    }
}

/// The last output is a named pipe that nobody reads, so the batch cannot end before the signal.
#[cfg(unix)]
#[test]
fn an_interrupt_leaves_only_whole_files() {
    leaves_only_whole_files("INT", 130);
    leaves_only_whole_files("TERM", 143);
    #[cfg(target_os = "linux")]
    leaves_only_whole_files("HUP", 129);
}

#[cfg(unix)]
fn leaves_only_whole_files(signal: &str, code: i32) {
    use std::process::Command;

    let folder = Folder::with(&[]);
    std::fs::create_dir(folder.path("o")).unwrap();
    (1..=30).for_each(|n| folder.write(&format!("t/{n}.in"), "2000000 1 0\nA\n"));
    assert!(Command::new("mkfifo").arg(folder.path("o/30.out")).status().unwrap().success());
    // These tests may themselves run under `nohup`.
    let mut command =
        folder.command_of("env", if signal == "HUP" { "--default-signal=HUP" } else { "" });
    let mut child =
        command.args([env!("CARGO_BIN_EXE_zuma"), "batch", "t", "--out", "o"]).spawn().unwrap();
    while !folder.path("o/1.out").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    let interrupt = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    Run::of(child).exits(code);
    for name in folder.list("o").iter().filter(|name| *name != "30.out") {
        assert!(name.ends_with(".out"), "{name} was left behind");
        assert_eq!(folder.read(&format!("o/{name}")).len(), 2_000_003, "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_cannot_be_read_fails_the_check() {
    let folder = Folder::with(&[("tests/a.in", WON[0]), ("tests/a.out", WON[1])]);
    // Permissions would not stop root, but nobody can read these.
    for (target, name) in [("/proc/self/mem", "tests/b.toml"), ("gone", "tests/c.txt")] {
        std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
    }
    let run = folder.run("batch tests --check").exits(1).prints("2 bad").prints("0 other files");
    run.eprints("b.toml: cannot read it").eprints("c.txt: cannot read it");
}

#[cfg(unix)]
#[test]
fn a_file_runs_once_under_its_own_name_however_many_links_lead_to_it() {
    let folder = Folder::with(&[("tests/z/a.in", WON[0]), ("elsewhere/b.in", WON[0])]);
    for (target, name) in
        [("z/a.in", "0.in"), ("z", "y"), (".", "again"), ("../elsewhere", "e"), ("e/b.in", "f.in")]
    {
        std::os::unix::fs::symlink(target, folder.path(&format!("tests/{name}"))).unwrap();
    }
    let run = folder.run("batch tests/y tests").exits(0).prints("2 files: 2 won");
    run.prints("tests/z/a.in").prints("tests/e/b.in");
}

#[cfg(unix)]
#[test]
fn a_link_never_hides_a_wrong_answer() {
    let folder = Folder::with(&[("t/case.dat", WON[0]), ("t/1.out", WON[1]), ("t/2.out", LOST[1])]);
    for name in ["t/1.in", "t/2.in", "t/3.in"] {
        std::os::unix::fs::symlink("case.dat", folder.path(name)).unwrap();
    }
    folder.run("batch t --check").exits(1).prints("2 files").prints("1 right, 1 wrong");
}

#[test]
fn replacing_a_different_output_is_reported_and_still_succeeds() {
    let folder = Folder::with(&[("a.in", WON[0]), ("a.out", LOST[1]), ("b.in", WON[0])]);
    folder.write("b.out", "0\r\n1\r\n");
    let run =
        folder.run("batch . --out .").exits(0).eprints("a.out, which held something different");
    assert!(!run.err.contains("b.out"), "{run:?}");
    assert_eq!(folder.read("a.out"), "0\n1\n");
    assert_eq!(folder.run("batch . --out .").exits(0).err, "");

    folder.write("level.toml", include_str!("../fixtures/level.toml"));
    assert_eq!(folder.run("batch level.toml --out runs").exits(0).err, "");
    let replay = folder.list("runs").remove(0);
    folder.write(&format!("runs/{replay}"), "another game");
    folder.run("batch level.toml --out runs").exits(0).eprints(&replay);
}

#[test]
fn an_input_with_a_stray_zero_byte_is_named_and_not_passed_over() {
    let level = include_str!("../fixtures/level.toml").replacen("points =", "points\0=", 1);
    for (name, damaged) in [("level.toml", level.as_str()), ("task.txt", "12 5\x001\nAABBA\nB 4\n")]
    {
        let folder = Folder::with(&[("good.in", WON[0]), ("good.out", WON[1])]);
        folder.write(name, damaged);
        folder.run("batch . --check").exits(1).eprints(name).prints("0 other files passed over");
    }
}

#[test]
fn a_packs_level_and_puzzle_may_share_a_name() {
    let folder = Folder::with(&[]);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("pack.zip")).unwrap());
    for (name, text) in
        [("1.toml", include_str!("../fixtures/level.toml")), ("1.in", "12 5 1\nAABBA\nB 4\n")]
    {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    folder.run("batch pack.zip --out runs").exits(0).prints("2 files: 2 won");
}

#[test]
fn a_name_in_a_packs_order_that_fits_no_file_is_only_a_warning() {
    let folder = Folder::with(&[
        ("p/pack.toml", "version = 1/order = ['gone.in', 'b.in']"),
        ("p/a.in", WON[0]),
        ("p/b.in", WON[0]),
    ]);
    let run = folder.run("batch p --check --json").exits(0).eprints("`order` names gone.in");
    let path = |name: &str| std::path::Path::new("p").join(name);
    assert_eq!(fields(&run, ["file"]), json!([[path("b.in")], [path("a.in")]]));
}
