//! Tests of `zuma batch` on arcade levels and replays.

use serde_json::{Value, json};

use crate::support::{Folder, Run};

/// A straight track whose chain is far too fast.
const HOPELESS: &str = "version = 1\nname = 'Hopeless'\nshooter = [800, 600]\ntempo = 10\n\
    colours = 6\n[[track]]\npoints = [[70, 200], [1530, 200]]\nballs = 500\n";

const WON: &str = include_str!("../fixtures/won.replay");

/// The exit code and the records of a batch over one path.
fn batch(folder: &Folder, path: &str, flags: &str) -> (i32, Vec<Value>) {
    let run = Run::of(folder.command(&format!("batch --json {flags}")).arg(path).spawn().unwrap());
    (run.code.unwrap(), run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// The full path of a file in the checkout.
fn in_checkout(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn fields(record: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| record[name].clone()).collect()
}

/// Runs a batch over one new file, and returns the exit code and the file's record.
fn batch_on_text(name: &str, text: &str, flags: &str) -> (i32, Value) {
    let (code, mut records) = batch(&Folder::with(&[(name, text)]), name, flags);
    (code, records.remove(0))
}

#[test]
fn every_shipped_level_passes_its_check() {
    let (code, records) = batch(&Folder::with(&[]), &in_checkout("levels"), "--check");
    let failed: Vec<_> = records.iter().filter(|record| record["check"] != "pass").collect();
    assert!(code == 0 && failed.is_empty(), "{failed:?}");
    assert_eq!(records.iter().filter(|record| record["kind"] == "level").count(), 127);
}

/// These files are never recorded again: a change that fails here needs a new format version.
#[test]
fn the_version_1_files_play_as_they_did() {
    let folder = Folder::with(&[]);
    for name in ["level.toml", "lost.replay", "turns.replay", "won.replay"] {
        folder.write(name, std::fs::read(in_checkout(&format!("tests/fixtures/{name}"))).unwrap());
    }
    let (code, records) = batch(&folder, ".", "--check");
    let names = ["kind", "outcome", "check"];
    let found: Value = records.iter().map(|record| fields(record, &names)).collect();
    let expected = json!([
        ["level", "won", "pass"],
        ["replay", "lost", "pass"],
        ["replay", "won", "pass"],
        ["replay", "won", "pass"],
    ]);
    assert_eq!((code, found), (0, expected));
}

#[test]
fn the_version_1_level_bakes_to_the_points_that_its_replay_stores() {
    let folder = Folder::with(&[]);
    batch(&folder, &in_checkout("tests/fixtures/level.toml"), "--out runs");
    let today = folder.read("runs/level.expert-7.replay");
    let [today, released] = [today.as_str(), WON].map(|replay| {
        let header: Value = serde_json::from_str(replay.lines().nth(1).unwrap()).unwrap();
        header["game"]["arcade"]["level"].clone()
    });
    assert!(today.is_object() && today == released);
}

#[test]
fn each_run_is_kept_as_a_small_replay_that_verifies() {
    let folder = Folder::with(&[]);
    let flags = "--skill novice --runs 3 --out runs";
    let (_, level) = batch(&folder, &in_checkout("levels/frozen/1-2.toml"), flags);
    assert_eq!(fields(&level[0], &["skill", "runs", "wins"]), json!(["novice", 3, 3]));
    assert!(folder.read("runs/1-2.novice-1202.replay").len() < 100_000);
    let (code, replays) = batch(&folder, "runs", "");
    let mut scores: Vec<_> = replays.iter().map(|replay| replay["score"].as_u64()).collect();
    scores.sort();
    assert_eq!((code, scores.len(), scores[1]), (0, 3, level[0]["score"].as_u64()));
}

#[test]
fn a_level_that_the_expert_loses_fails_only_when_checked() {
    let (code, record) = batch_on_text("a.toml", HOPELESS, "");
    let figures = fields(&record, &["outcome", "wins", "cells_from_pit"]);
    assert_eq!((code, figures), (0, json!(["lost", 0, 0])));
    let endless = format!("endless = true\n{HOPELESS}");
    for (text, cause) in [(HOPELESS, "the expert bot loses after"), (&endless, "must last 180")] {
        let (code, record) = batch_on_text("a.toml", text, "--check --skill novice");
        assert!(code == 1 && record["message"].as_str().unwrap().contains(cause), "{record}");
    }
}

#[test]
fn an_endless_game_is_stopped_after_ten_minutes() {
    let gentle = HOPELESS.replace("tempo = 10", "tempo = 0.2\nendless = true");
    let (code, record) =
        batch_on_text("a.toml", &gentle.replace("colours = 6", "colours = 2"), "--check");
    assert_eq!((code, fields(&record, &["outcome", "seconds"])), (0, json!(["unfinished", 600.0])));
}

#[test]
fn a_bad_level_is_reported_with_its_line() {
    let (code, record) = batch_on_text("a.toml", &HOPELESS.replace("tempo", "speed"), "");
    assert_eq!((code, fields(&record, &["outcome", "line"])), (1, json!(["error", 4])));
}

#[test]
fn a_cut_replay_is_unfinished_and_an_edited_one_fails_at_its_step() {
    let (code, record) = batch_on_text("a.replay", &WON[..WON.len() - 500], "");
    assert_eq!((code, fields(&record, &["outcome", "check"])), (0, json!(["unfinished", "pass"])));
    let (code, record) = batch_on_text("a.replay", &WON.replacen(", 60 0 ", ", 60 990 ", 1), "");
    assert!(
        code == 1 && record["message"].as_str().unwrap().starts_with("at step 60 "),
        "{record}"
    );
}
