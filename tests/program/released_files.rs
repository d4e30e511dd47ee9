//! Checks that the levels and replays of earlier releases still load and play the same. Their
//! fixtures are never written again: a change that fails here needs a new format version.

use serde_json::Value;

use crate::support::{FIXTURES, Folder, Run};

fn batch(folder: &Folder, flags: &str, subfolder: &str) -> Vec<Value> {
    let mut command = folder.command(&format!("batch --json {flags}"));
    let run = Run::of(command.arg(format!("{FIXTURES}/{subfolder}")).spawn().unwrap()).exits(0);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_replay_of_every_version_verifies() {
    for (version, count) in [(1, 83), (2, 24), (3, 3)] {
        let records = batch(&Folder::with(&[]), "", &format!("version-{version}/replays"));
        assert_eq!(records.len(), count);
        for record in records {
            let named = record["file"].as_str().unwrap().rsplit('.').nth(1).unwrap();
            assert_eq!(record["check"], "pass", "{record}");
            assert!(!["won", "lost"].contains(&named) || record["outcome"] == named, "{record}");
        }
    }
}

#[test]
fn every_level_of_every_version_bakes_to_what_its_replay_stores() {
    let level = |replay: &str| {
        let header: Value = serde_json::from_str(replay.lines().nth(1).unwrap()).unwrap();
        ["level", "look", "simulation"].map(|key| header["game"]["arcade"][key].clone())
    };
    for (subfolder, count, ending) in
        [("version-1", 28, "lost"), ("version-2", 12, "won"), ("version-3", 3, "won")]
    {
        let folder = Folder::with(&[]);
        let records = batch(&folder, "--skill novice --out runs", &format!("{subfolder}/levels"));
        assert_eq!(records.len(), count);
        for name in folder.list("runs").iter().filter(|name| name.ends_with(".replay")) {
            let stem = name.split('.').next().unwrap();
            let today = level(&folder.read(&format!("runs/{name}")));
            let released = std::fs::read_to_string(format!(
                "{FIXTURES}/{subfolder}/replays/{stem}.{ending}.replay"
            ));
            assert!(today[0].is_object() && today == level(&released.unwrap()), "{name}");
        }
    }
}
