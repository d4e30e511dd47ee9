//! Checks that the program still gives the output of earlier releases, byte for byte: the files
//! for a seed, and the messages to an agent.

use std::fs;

use crate::support::{FIXTURES, Folder};

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{FIXTURES}/{name}")).expect(name)
}

#[test]
fn a_seed_generates_the_files_that_it_did() {
    for (set, flags) in [
        ("plain", ""),
        ("sized", "--count 6 --seed 7 --balls 30 --shots 12"),
        ("disputed", "--count 6 --disputed --seed 5 --balls 20 --shots 9"),
        (
            "disputed-12-readings",
            "--count 6 --disputed --seed 5 --balls 20 --shots 9 --readings 12",
        ),
        ("plain-12-readings", "--count 6 --seed 1 --balls 20 --shots 9 --readings 12"),
        ("readings", "--count 6 --seed 3 --balls 20 --shots 9 --chain either --lost-at landed"),
        (
            "disputed-readings",
            "--count 6 --disputed --seed 5 --balls 20 --shots 9 --match hit --block 1 --edge past-end",
        ),
        ("par", "--count 3 --seed 2 --par 3"),
        ("par-readings", "--count 3 --seed 2 --par 2 --match joined --chain either"),
        ("levels", "--levels --count 3 --seed 1 --seconds 45"),
    ] {
        let folder = Folder::with(&[]);
        folder.run(&format!("generate d {flags}")).exits(0);
        let names = folder.list("d");
        let fixtures = fs::read_dir(format!("{FIXTURES}/generated/{set}")).unwrap();
        assert_eq!(names.len(), fixtures.count(), "{flags}");
        for name in names {
            let released = fixture(&format!("generated/{set}/{name}"));
            assert_eq!(folder.read(&format!("d/{name}")), released, "{name} of {flags}");
        }
    }
}

/// An agent that copies its input to the file `told`, and answers each state with the next line of
/// the file `answers`.
#[cfg(unix)]
const AGENT: &str = r#"tee told | while read -r line; do
    case $line in *'"type":"state"'*) read -r answer <&3 || exit; printf '%s\n' "$answer";; esac
done 3< answers"#;

#[cfg(unix)]
#[test]
fn an_agent_that_gives_the_same_answers_is_told_the_same() {
    for (subfolder, level) in [
        ("agent", "short"),
        ("version-2/levels", "dragons"),
        ("version-2/levels", "moth"),
        ("version-2/levels", "octopus"),
        ("version-2/levels", "rules"),
    ] {
        let folder = Folder::with(&[]);
        folder.write("level.toml", fixture(&format!("{subfolder}/{level}.toml")));
        folder.write("answers", fixture(&format!("agent/{level}.answers.jsonl")));
        folder.write("agent.sh", AGENT);
        folder.run_with("batch level.toml --agent-time 60 --agent", "sh agent.sh").exits(0);
        let (today, released) =
            (folder.read("told"), fixture(&format!("agent/{level}.told.jsonl")));
        let pairs = today.split_inclusive('\n').zip(released.split_inclusive('\n'));
        for (number, (today, released)) in (1..).zip(pairs) {
            assert_eq!(today, released, "line {number} on {level}");
        }
        assert_eq!(today.len(), released.len(), "{level}");
    }
}
