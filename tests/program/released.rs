//! Files that a release wrote or read. They are never written again: a change that fails here
//! needs a new format version.

use serde_json::Value;

use crate::support::{Folder, Run};

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1");

fn batch(folder: &Folder, flags: &str, shelf: &str) -> Vec<Value> {
    let mut command = folder.command(&format!("batch --json {flags}"));
    let run = Run::of(command.arg(format!("{VERSION_1}/{shelf}")).spawn().unwrap()).exits(0);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_replay_of_version_1_verifies() {
    let records = batch(&Folder::with(&[]), "", "replays");
    assert_eq!(records.len(), 83);
    for record in records {
        let named = record["file"].as_str().unwrap().rsplit('.').nth(1).unwrap();
        assert_eq!(record["check"], "pass", "{record}");
        assert!(!["won", "lost"].contains(&named) || record["outcome"] == named, "{record}");
    }
}

#[test]
fn every_level_of_version_1_bakes_to_what_its_replay_stores() {
    let folder = Folder::with(&[]);
    assert_eq!(batch(&folder, "--skill novice --out runs", "levels").len(), 28);
    let level = |replay: &str| {
        let header: Value = serde_json::from_str(replay.lines().nth(1).unwrap()).unwrap();
        header["game"]["arcade"]["level"].clone()
    };
    for name in folder.list("runs") {
        let stored = format!("{VERSION_1}/replays/{}.lost.replay", name.split('.').next().unwrap());
        let (today, then) = (folder.read(&format!("runs/{name}")), std::fs::read_to_string(stored));
        assert!(level(&today).is_object() && level(&today) == level(&then.unwrap()), "{name}");
    }
}
