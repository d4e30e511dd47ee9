//! Tests of `zuma solve` and `zuma generate`.

use std::iter;

use crate::support::{BAD, Folder, lines};

/// The shortest win: wedge `B` in on cell 8, then hit the block of `C`.
const PUZZLE: &str = "Patience/14 7 3/AABBCCA/B 1/C 1/A 9/";
const SOLVED: &str = "Patience/14 7 3/AABBCCA/B 8/C 6/A 9/";

#[test]
fn a_solution_is_printed_or_written_as_the_file_with_its_cells() {
    let folder = Folder::with(&[("a.in", PUZZLE)]);
    let run = folder.run_with_stdin("solve -", iter::once(lines(PUZZLE))).exits(0);
    assert_eq!(run.eprints("solved in 2 shots, and no fewer win").out, lines(SOLVED));
    for _ in 0..2 {
        assert_eq!(folder.run("solve a.in b.in").exits(0).out, "");
    }
    assert_eq!([folder.read("a.in"), folder.read("b.in")], [PUZZLE, SOLVED].map(lines));
    assert_eq!(folder.run("b.in").out, "0\n2\n");
}

#[test]
fn no_solution_is_exit_1_and_depends_on_the_reading() {
    let folder = Folder::with(&[("a.in", "9 1 1/A/A 1/")]);
    folder.run("solve a.in b.in").exits(1).eprints("no solution");
    assert_eq!(folder.list(""), ["a.in"]);
    folder.run("solve a.in --block 1").exits(0).prints("A 2\n");
}

#[test]
fn a_short_line_is_solved_on_the_longest_board() {
    let folder = Folder::with(&[("a.in", "100000000 6 2/AAABBA/C 1/B 1/")]);
    folder.run("solve a.in").exits(0).eprints("solved in 2 shots");
}

#[test]
fn running_out_of_time_is_exit_3_and_a_win_found_by_then_is_marked() {
    let hard =
        format!("200 60 120/{}/{}", "AABBCCDDEEFF".repeat(5), "A1/B1/C1/D1/E1/F1/".repeat(20));
    let folder = Folder::with(&[("a.in", &hard)]);
    folder.run("solve a.in b.in --time 0.000000001").exits(3).eprints("undecided");
    assert_eq!(folder.list(""), ["a.in"]);
    // However slow the machine, one of these budgets is enough for a first win.
    let mut runs = ["0.2", "2", "20"]
        .into_iter()
        .map(|time| folder.run(&format!("solve a.in b.in --time {time}")).exits(3));
    assert!(runs.any(|run| run.err.contains("unproven")));
    assert!(folder.read("b.in").contains("\n# unproven"));
    assert!(folder.run("b.in").out.starts_with("0\n"));
}

#[test]
fn solve_refuses_bad_calls_and_replaces_no_other_input() {
    let noted = format!("{PUZZLE}# my note/");
    let files =
        [("a.in", PUZZLE), ("other.in", "9 2 1/AA/A 2/"), ("noted.in", &noted), ("bad.in", BAD)];
    let folder = Folder::with(&files);
    for (arguments, cause) in [
        ("a.in other.in", "more than its aims would be lost"),
        ("noted.in noted.in", "more than its aims would be lost"),
        ("bad.in", "there is no cell 0"),
        ("level.toml", "only a contest file"),
        ("a.in --time 0", "seconds above 0"),
        ("a.in --time NaN", "seconds above 0"),
    ] {
        folder.run(&format!("solve {arguments}")).exits(2).eprints(cause);
    }
    files.iter().for_each(|(name, text)| assert_eq!(folder.read(name), lines(text)));
}

#[test]
fn a_test_set_is_right_under_any_reading_and_follows_its_seed() {
    let folder = Folder::with(&[]);
    folder.run("generate a --count 12 --seed 7").exits(0).prints("21 of 21 possible branches");
    for readings in ["", "--match hit --block 1 --edge past-end"] {
        let run = folder.run(&format!("batch a --check {readings}"));
        run.exits(0).prints("12 files: 3 won, 4 lost, 5 unfinished");
    }
    folder.run("generate same --count 12 --seed 7").exits(0);
    folder.run("generate other --count 12 --seed 8").exits(0);
    let contents = |dir: &str| -> Vec<_> {
        folder.list(dir).iter().map(|name| folder.read(&format!("{dir}/{name}"))).collect()
    };
    assert_eq!(contents("a"), contents("same"));
    assert_ne!(contents("a"), contents("other"));
}

#[test]
fn a_disputed_set_has_the_answers_of_the_chosen_reading() {
    let folder = Folder::with(&[]);
    folder.run("generate a --disputed --match joined").exits(0).prints("--match joined");
    folder.run("batch a --check --match joined").exits(0);
    folder.run("batch a --check").exits(1);
}

#[test]
fn generated_puzzles_have_their_par() {
    let folder = Folder::with(&[]);
    folder.run("generate a --par 6 --count 2").exits(0).prints("2 puzzles of par 6");
    for name in ["a/01", "a/02"] {
        assert_eq!(folder.read(&format!("{name}.out")), "0\n6\n");
        folder.run(&format!("solve {name}.in --time 600")).exits(0).eprints("solved in 6 shots");
    }
}

#[test]
fn generate_refuses_bad_calls_and_replaces_nothing() {
    let folder = Folder::with(&[("a/03.out", "mine"), ("file", "mine")]);
    for (arguments, cause) in [
        ("a", "03.out"),
        ("file", "cannot create it"),
        ("b --count 0", "--count"),
        ("b --par 11", "--par"),
        ("b --par 3 --disputed", "cannot be used with"),
    ] {
        folder.run(&format!("generate {arguments}")).exits(2).eprints(cause);
    }
    assert_eq!((folder.list("").len(), folder.list("a").len()), (2, 1));
}

#[cfg(unix)]
#[test]
fn a_set_that_the_disk_has_no_room_for_leaves_nothing_in_a_retrys_way() {
    let (folder, generate) = (Folder::with(&[]), "generate set --balls 3000 --shots 3000");
    folder.run_on_full_disk(8, generate).exits(2).eprints("cannot write it");
    assert_eq!(folder.list("set"), [""; 0]);
    folder.run(generate).exits(0);
}
