//! Tests of `zuma batch --agent`, where another program plays the level.

use serde_json::{Value, json};

use crate::support::{Folder, fields};

const EXAMPLE: &str = include_str!("../../examples/agent.py");

/// A folder with a copy of a shipped level, named `a.toml`.
fn with_level(level: &str) -> Folder {
    let folder = Folder::with(&[]);
    folder.write(
        "a.toml",
        std::fs::read(format!("{}/levels/{level}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    );
    folder
}

#[test]
fn the_example_wins_the_first_level_and_leaves_an_ordinary_replay() {
    assert!(EXAMPLE.lines().count() < 60);
    let folder = with_level("arcade/1-1");
    folder.write("agent.py", EXAMPLE);
    let played =
        folder.run_with("batch a.toml --json --out o --agent", "python3 agent.py").exits(0);
    assert_eq!(fields(&played, ["outcome", "skill"]), json!([["won", "agent"]]));
    let replayed = folder.run("batch o --json").exits(0);
    assert_eq!(fields(&replayed, ["outcome", "score"]), fields(&played, ["outcome", "score"]));
}

/// Every message sent to an agent that never fires, and waits 120 steps after each state.
fn messages_to_idle_agent(level: &str) -> Vec<Value> {
    messages_to_agent(&with_level(level), r#"{"steps":120}"#)
}

/// Every message sent to an agent that plays the folder's `a.toml`, and always gives one answer.
fn messages_to_agent(folder: &Folder, answer: &str) -> Vec<Value> {
    folder.write("a.sh", format!(r#"tee messages | while read -r line; do case $line in *'"state"'*) echo '{answer}';; esac; done"#));
    folder.run_with("batch a.toml --agent", "sh a.sh").exits(0);
    folder.read("messages").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn an_agent_gets_a_state_after_the_steps_it_asked_for_and_sees_the_boss() {
    let messages = messages_to_idle_agent("samples/boss");
    let [start, states @ .., end] = &messages[..] else { panic!("{messages:?}") };
    assert_eq!(
        [&start["type"], &start["level"]["goal"]["kind"], &end["outcome"]],
        ["start", "boss", "lost"]
    );
    for (step, state) in (0..).step_by(120).zip(states) {
        assert_eq!([&state["version"], &state["step"]], [1, step]);
        assert!(state["boss"]["bodies"][0]["at"].is_array());
    }
    assert!(states.iter().any(|state| state["boss"]["threat"]["attack"].is_string()));
}

#[test]
fn an_agent_sees_the_worlds_rules() {
    let messages = json!(messages_to_idle_agent("samples/rules")).to_string();
    for seen in [r#""stone""#, r#""ice""#, r#""fuse":"#, r#""flooded":true"#, r#""mirrors":[[["#] {
        assert!(messages.contains(seen), "no {seen}");
    }
}

#[test]
fn an_agent_that_asks_is_told_of_each_event_once_in_its_next_message() {
    let answer = r#"{"angle":270,"fire":true,"events":true,"steps":100}"#;
    let messages = messages_to_agent(&with_level("frozen/1-1"), answer);
    assert_eq!(messages[1].get("events"), None);
    for [asked, next] in messages[1..].array_windows() {
        let [from, to] = [asked, next].map(|message| message["step"].as_u64().unwrap());
        let events = next["events"].as_array().unwrap();
        assert!(events.iter().all(|it| (from + 1..=to).contains(&it["step"].as_u64().unwrap())));
        let shots = Vec::from_iter(events.iter().filter(|event| event["type"] == "fired"));
        assert_eq!(shots, [&json!({ "step": from + 1, "type": "fired" })]);
    }
    let end = messages.last().unwrap();
    let ended = json!({ "step": end["step"], "type": "ended", "outcome": "lost" });
    assert!(end["events"].as_array().unwrap().contains(&ended), "{end}");
}

#[test]
fn a_faulty_agent_ends_its_game_with_the_cause() {
    let folder = with_level("arcade/1-1");
    for (agent, cause) in [
        ("sleep 60", "it gave no answer in 0.5 s"),
        ("sh -c 'exit 3'", "it ended with exit code 3"),
        ("yes hello", "`hello` is not an answer"),
        ("head -c 100000 /dev/zero", "a line of more than 64 KiB"),
        ("yes {}", "it must read each line"),
        (r#"echo '{"shoot":true}'"#, "unknown field `shoot`"),
        (r#"echo '{"steps":0}'"#, "`steps` must be whole and from 1"),
        (r#"echo '{"hop":1}'"#, "no pad 1"),
        (r#"echo '{"aim":[1e300,0]}'"#, "too far off the field"),
        ("./nothing", "cannot start ./nothing"),
    ] {
        let run = folder.run_with("batch a.toml --json --agent-time 0.5 --agent", agent);
        assert_eq!(fields(&run.exits(1).eprints(cause), ["outcome"]), json!([["error"]]));
    }
}
