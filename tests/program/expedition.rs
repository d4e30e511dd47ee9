//! Tests of `zuma expedition`, and of the other commands on a run's file.

use serde_json::{Value, json};

use crate::support::{FIXTURES, Folder, fields};

/// A folder with the data and the stored run of a short expedition in `short`.
fn short_expedition() -> Folder {
    let folder = Folder::with(&[]);
    for name in ["expedition.toml", "charms.toml", "won.run"] {
        let file = std::fs::read(format!("{FIXTURES}/expedition-1/{name}")).unwrap();
        folder.write(&format!("short/{name}"), file);
    }
    folder
}

#[test]
fn a_whole_run_is_a_line_of_json_and_its_file_verifies() {
    let folder = Folder::with(&[]);
    let run =
        folder.run("expedition --runs 1 --seed k7m-2qx --skill expert --json --out runs").exits(0);
    let line: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(line["code"], "K7M-2QX");
    assert!(line["seed"].is_u64() && line["charms"][0].is_string(), "{line}");

    let verified = folder.run("batch runs --json").exits(0);
    let found = fields(&verified, ["kind", "check", "outcome", "seconds"]);
    assert_eq!(found, json!([["run", "pass", line["outcome"], line["seconds"]]]));
    assert!(!verified.err.contains("warning"), "{}", verified.err);
}

#[test]
fn runs_do_not_depend_on_the_cores_and_the_report_has_their_charms() {
    let folder = short_expedition();
    let play = |flags: &str| {
        folder.run(&format!("expedition --data short --runs 3 --draft random {flags}")).exits(0).out
    };
    assert_eq!(play("--jobs 1"), play("--jobs 3 --report charms.html"));
    let page = folder.read("charms.html");
    assert!(page.contains("<th>battering-ram</th>") && !page.contains("NaN"), "{page}");
}

#[test]
fn wrong_flags_and_data_are_refused_with_their_cause() {
    let folder = Folder::with(&[("bad/expedition.toml", "version = 1/lives = 'many'/")]);
    for (flags, cause) in [
        ("--scarab tin", "there is no scarab `tin`"),
        ("--step 9", "the ladder's steps are 1 to 8"),
        ("--seed K7M", "a code such as K7M-2QX"),
        ("--report charms.txt", "must end in .html"),
        ("--data nowhere", "there is no such folder"),
        ("--data bad", "expedition.toml:2:9"),
    ] {
        let run = folder.run(&format!("expedition {flags}")).exits(2);
        assert!(run.err.contains(cause), "{flags}: {}", run.err);
    }
}

#[test]
fn a_run_of_other_rules_verifies_with_a_warning_and_a_changed_one_fails() {
    let folder = short_expedition();
    assert!(folder.run("batch short/won.run").exits(0).err.contains("another release"));
    folder.write("changed.run", folder.read("short/won.run").replacen("\nwon ", "\nwon 1", 1));
    let run = folder.run("batch changed.run --json").exits(1);
    let expected = json!([["fail", "game 1 of the run does not end as the run says"]]);
    assert_eq!(fields(&run, ["check", "message"]), expected);
}

#[cfg(feature = "window")]
#[test]
fn a_run_becomes_a_reel_or_a_picture_of_one_game() {
    let folder = short_expedition();
    folder.run("render short/won.run reel.gif --size 160x90 --fps 1").exits(0);
    let frames = crate::video::probe(&folder.path("reel.gif"), "nb_read_frames");
    assert!(frames[0].parse::<u32>().unwrap() >= 15, "{frames:?}");
    assert!(folder.run("render short/won.run still.png").exits(2).err.contains("--game"));
    assert!(
        folder.run("render short/won.run still.png --game 9").exits(2).err.contains("no game 9")
    );
}
