//! Expedition's screens: starting a run, taking a charm, and going on after a kill.

use super::*;
use crate::{
    desktop::{Desktop, wait_for},
    support::FIXTURES,
};

/// The text of the only run's file, within `folder`.
fn run_file(folder: &Folder) -> String {
    let runs = format!("{DATA_FOLDER}/expeditions");
    let name = folder.list(&runs).into_iter().find(|name| name.ends_with(".run")).unwrap();
    folder.read(&format!("{runs}/{name}"))
}

fn kill(game: GameWindow) {
    game.process.signal("KILL");
}

#[test]
fn a_charm_is_taken_by_a_click_and_is_still_held_after_a_kill() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    // This run has just won its first level, and waits at the draft.
    let won = std::fs::read_to_string(format!("{FIXTURES}/expedition-1/won.run")).unwrap();
    let (at_draft, _) = won.split_once("\ntake ").unwrap();
    folder.write(&format!("{DATA_FOLDER}/expeditions/a.run"), format!("{at_draft}\n"));
    folder.write(&format!("{DATA_FOLDER}/expeditions.toml"), "version = 1\ncurrent = 'a.run'");

    let game = desktop.open(zuma(&folder, ""));
    game.click_control("continue-expedition");
    let draft = game.wait_for_screen("Run");
    assert!(draft.has("slot-1") && !draft.has("slot-2"), "{draft:?}");
    game.click_control("offer-2");
    wait_for("the choice to be saved", || run_file(&folder).ends_with("\ntake 2\n"));
    kill(game);

    let game = desktop.open(zuma(&folder, ""));
    assert_eq!(game.wait_for_screen("Main").focus.as_deref(), Some("continue-expedition"));
    game.press_keys("Return");
    let map = game.wait_for_screen("Run");
    assert!(map.has("slot-2") && map.has("stop-1-1") && !map.has("offer-1"), "{map:?}");
}

#[test]
fn a_typed_seed_starts_a_run_whose_level_cannot_be_restarted_and_outlasts_a_kill() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for control in ["expedition", "scarab-ruby", "step-2", "seed-code"] {
        game.click_control(control);
    }
    game.wait_until("the field", |frame| frame.focus.as_deref() == Some("seed-code"));
    game.press_keys("k 7 m 2 q x Return");
    game.wait_until("the button", |frame| frame.focus.as_deref() == Some("set-out"));
    game.press_keys("Return");
    game.wait_for_screen("Run");
    assert!(run_file(&folder).ends_with("\nstart K7M-2QX jade 1\n"), "the others are locked");

    game.press_keys("Return");
    game.wait_until("two seconds of play", |frame| frame.screen == "Play" && frame.step > 120);
    game.press_keys("Escape");
    let paused = game.wait_for_screen("Pause");
    assert!(paused.has("run-map") && !paused.has("restart"), "{paused:?}");
    // Leaving a game waits until it is saved.
    game.click_control("run-map");
    game.wait_for_screen("Run");
    kill(game);

    let game = desktop.open(zuma(&folder, ""));
    game.click_control("continue-expedition");
    game.wait_for_screen("Run");
    game.press_keys("Return");
    assert_eq!(game.wait_for_screen("Pause").step, paused.step);
}
