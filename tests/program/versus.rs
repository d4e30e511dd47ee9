//! Tests of `zuma versus` without a window, and of `zuma batch` on a match's replay.

use serde_json::{Value, json};

use crate::support::{FIXTURES, Folder, fields};

/// A folder with the data and the stored replay of a short match in `short`.
fn short_matches() -> Folder {
    let folder = Folder::with(&[]);
    for name in ["rules.toml", "tracks/jungle.toml", "match.replay"] {
        let file = std::fs::read(format!("{FIXTURES}/versus-1/{name}")).unwrap();
        folder.write(&format!("short/{name}"), file);
    }
    folder
}

#[test]
fn a_match_is_a_line_of_json_and_its_replay_verifies() {
    let folder = Folder::with(&[]);
    let run =
        folder.run("versus --bots novice,expert --runs 1 --seed 7 --json --out kept").exits(0);
    let line: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!([&line["seed"], &line["winner"], &line["rounds_won"][1]], [7, 2, 2]);
    assert_eq!(folder.list("kept"), ["7.desert.novice-vs-expert.replay"]);

    let verified = folder.run("batch kept --json").exits(0);
    let found = fields(&verified, ["kind", "check", "outcome", "seconds"]);
    assert_eq!(found, json!([["replay", "pass", "lost", line["seconds"]]]));
}

#[test]
fn matches_do_not_depend_on_the_cores_and_take_their_handicaps() {
    let folder = short_matches();
    let play = |flags: &str| {
        folder.run(&format!("versus --data short --track jungle --runs 3 {flags}")).exits(0)
    };
    assert_eq!(play("--jobs 1").out, play("--jobs 3").out);
    let helped = play("--bots novice,novice --handicap 0,8 --json");
    assert_eq!(fields(&helped, ["winner", "handicaps"]), json!(vec![json!([2, [0, 8]]); 3]));
    let suggested = play("--bots expert,average --handicap suggested --json");
    let handicaps = &fields(&suggested, ["handicaps"])[0][0];
    assert!(handicaps[0] == 0 && handicaps[1].as_u64() > Some(0), "{handicaps}");
}

#[test]
fn a_stored_match_passes_and_a_changed_one_fails_with_its_place() {
    let folder = short_matches();
    folder.run("batch short/match.replay").exits(0);
    folder.write("changed.replay", folder.read("short/match.replay").replacen("f,", ",", 9));
    folder.run("batch changed.replay").exits(1).prints("in round 1, on side");
}

#[test]
fn wrong_flags_and_data_are_refused_with_their_cause() {
    let folder = short_matches();
    folder.write(
        "bad/rules.toml",
        folder.read("short/rules.toml").replace("wait_steps = 90", "wait_steps = 9"),
    );
    folder.write(
        "won/tracks/reef.toml",
        folder.read("short/tracks/jungle.toml").replace("endless = true", ""),
    );
    for (flags, cause) in [
        ("--bots expert", "with a comma between them: novice, average"),
        ("--handicap 9,0", "two numbers from 0 to 8"),
        ("--data bad", "expected a whole number from 90 to 600"),
        ("--data won", "needs `endless = true`"),
        ("--data nowhere", "there is no such folder"),
        ("--join 127.0.0.1", "the host's code"),
        ("--host --runs 3", "cannot be used with"),
    ] {
        folder.run(&format!("versus {flags}")).exits(2).eprints(cause);
    }
}
