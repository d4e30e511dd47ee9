//! Tests of `zuma IN OUT`, which writes the answer to one contest file.

use std::{fs, iter, path::Path};

use crate::support::{BAD, Folder, LOST, Run, UNFINISHED, WON, lines};

#[test]
fn every_outcome_is_written_byte_for_byte_and_nothing_else_is_touched() {
    for [file, answer] in [WON, LOST, UNFINISHED] {
        let folder = Folder::with(&[("a.in", file), ("a.out", "an older and longer answer/")]);
        let run = folder.run("a.in a.out").exits(0);
        assert_eq!((run.out + &run.err, folder.read("a.out")), (String::new(), lines(answer)));
        assert_eq!(folder.list(""), ["a.in", "a.out"]);
    }
}

#[test]
fn a_dash_is_a_standard_stream_and_out_may_be_left_out() {
    let folder = Folder::with(&[("a.in", WON[0])]);
    for arguments in ["a.in", "a.in -", "-", "- -"] {
        assert_eq!(
            folder.run_with_stdin(arguments, iter::once(lines(WON[0]))).exits(0).out,
            "0\n1\n"
        );
    }
}

#[test]
fn every_example_gives_its_answer() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/examples");
    let (folder, mut traces) = (Folder::with(&[]), String::new());
    for entry in fs::read_dir(examples).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let run = Run::of(folder.command("--trace").arg(&path).spawn().unwrap()).exits(0);
            assert_eq!(
                run.out,
                fs::read_to_string(path.with_extension("out")).unwrap(),
                "{path:?}"
            );
            traces += &run.err;
        }
    }
    let rules = ["the block of", "chain reaction", "wedges in", "stays", "is gone", "was fatal"];
    for shown in rules.into_iter().chain(["won at", "lost at", "unfinished at"]) {
        assert!(traces.contains(shown), "no example shows {shown:?}");
    }
}

#[test]
fn each_flag_selects_its_reading() {
    for (file, flags, answer) in [
        ("9 5 1/AABAA/A 4", "", "1/...B...../"),
        ("9 5 1/AABAA/A 4", "--match joined", "1/...BAA.../"),
        ("9 5 1/AABAA/A 4", "--match hit", "1/.AAABAA../"),
        ("6 3 1/ABC/B 3", "--block 1", "1/.A.C../"),
        (LOST[0], "--edge past-end", "1/.DABC/"),
    ] {
        let run = Folder::with(&[("a.in", file)]).run(&format!("a.in {flags}"));
        assert_eq!(run.exits(0).out, lines(answer), "{flags}");
    }
}

#[test]
fn the_trace_shows_each_board_and_rule_on_standard_error() {
    let run = Folder::with(&[("a.in", WON[0])]).run("a.in --trace").exits(0);
    let expected = "\
readings: --match adjacent --block 2 --edge last-cell
  start  AABBA.......
t=1: shot B 4
  roll   .AABBA......  the group on cells 1-5 moves right
  impact ............  the block of B on cells 4-5 vanishes; \
chain reaction: A vanishes from cells 2-3 and cell 6
won at t=1: no ball is left
";
    assert_eq!((run.out.as_str(), run.err.as_str()), ("0\n1\n", expected));
}

#[test]
fn bad_input_is_pointed_at_and_leaves_out_untouched() {
    let folder = Folder::with(&[("bad.in", BAD), ("a.out", "kept")]);
    let expected = "\
error: there is no cell 0: cells count from 1
 --> bad.in:3:3
  |
3 | D 0
  |   ^
";
    assert_eq!(folder.run("bad.in a.out").exits(2).err, expected);
    folder.run("missing.in a.out").exits(2).eprints("missing.in: cannot read it");
    assert_eq!(folder.read("a.out"), "kept");
}

#[test]
fn an_answer_never_replaces_an_input() {
    let files = [("a.in", WON[0]), ("b.txt", LOST[0]), ("broken.in", "5 3/ABC")];
    let folder = Folder::with(&files);
    for arguments in ["a.in a.in", "a.in b.txt", "a.in broken.in", "a.in b.txt broken.in"] {
        folder.run(arguments).exits(2).eprints("zuma batch");
    }
    for (name, text) in files {
        assert_eq!(folder.read(name), lines(text));
    }
}

#[test]
fn a_wrong_call_says_what_to_do() {
    let folder = Folder::with(&[("tests/a.in", WON[0])]);
    for (arguments, advice) in [
        ("tests", "it is a folder"),
        ("bacth tests a b", "no such file or command"),
        ("--match hit batch tests", "a command comes first"),
        ("tests/a.in --match near", "adjacent, joined, hit"),
        ("tests/a.in nowhere/a.out", "its folder does not exist"),
        ("tests/a.in tests", "cannot write it"),
    ] {
        folder.run(arguments).exits(2).eprints(advice);
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let folder = Folder::with(&[("cells.in", "100000001 0 0"), ("shots.in", "9 0 10000001")]);
    folder.run("cells.in").exits(2).eprints("the limit is 100,000,000");
    folder.run("shots.in").exits(2).eprints("the limit is 10,000,000");
    fs::File::create(folder.path("huge.in")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.run("huge.in").exits(2).eprints("limit of 256 MiB");
    let endless = iter::repeat("A 1\n".repeat(1 << 14));
    folder
        .run_with_stdin("-", endless)
        .exits(2)
        .eprints("standard input: it is larger than the limit");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    assert_eq!(Folder::with(&[("a.in", WON[0])]).run_with_closed_stdout("a.in").exits(0).err, "");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        let folder = Folder::with(&[("\x1b[2J.in", "5 3 0/A\x1b[31m\x07\u{9b}")]);
        for arguments in ["\x1b[2J.in", "\x1b[2J", "--\x1b[2J", "a.in --match \x07\u{9b}"] {
            folder.run(arguments).exits(2).prints_no_control_characters();
        }
    }

    #[test]
    fn out_keeps_its_link_and_its_permissions() {
        let folder = Folder::with(&[("a.in", WON[0]), ("real.out", "old")]);
        let real = folder.path("real.out");
        symlink(&real, folder.path("link.out")).unwrap();
        fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        folder.run("a.in link.out").exits(0);
        assert_eq!(folder.read("real.out"), "0\n1\n");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);

        fs::set_permissions(&real, PermissionsExt::from_mode(0o440)).unwrap();
        folder.run("a.in real.out").exits(2).eprints("read-only");
    }

    #[test]
    fn a_redirected_standard_output_is_added_to_and_not_replaced() {
        let folder = Folder::with(&[("a.in", WON[0]), ("log", "earlier/")]);
        for arguments in ["a.in /dev/stdout", "a.in /dev/fd/1"] {
            let log = fs::File::options().append(true).open(folder.path("log")).unwrap();
            Run::of(folder.command(arguments).stdout(log).spawn().unwrap()).exits(0);
        }
        assert_eq!(folder.read("log"), lines("earlier/0/1/0/1/"));
    }
}

#[test]
fn the_help_says_what_the_trace_shows() {
    assert!(Folder::with(&[]).run("--help").exits(0).out.contains("Show each roll and impact"));
}
