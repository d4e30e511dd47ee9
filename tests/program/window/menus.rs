//! The menus, by mouse and by keys.

use super::*;
use crate::desktop::{Desktop, wait_for};

#[test]
fn settings_take_clicks_drags_and_keys_and_are_saved() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("settings");
    assert_eq!(game.wait_for_screen("Settings").focus.as_deref(), Some("music"));
    // X11 releases this Alt as another logical key, which must not leave Alt stuck.
    desktop.xdotool("keydown Alt_L keydown Shift_L keyup Alt_L keyup Shift_L");
    game.press_keys("Left Left Down Down Left");
    game.click_control("reduced-motion");
    // A button takes only one press a frame, so each press is awaited.
    for (keys, is_off) in [("Down space", true), ("space", false)] {
        game.press_keys(keys);
        let is_saved = || folder.read(SETTINGS_FILE).contains("aim_guide = false") == is_off;
        wait_for("the next switch", || folder.path(SETTINGS_FILE).exists() && is_saved());
    }
    game.drag("effects", 0.5, 0.25);
    game.press_keys("Escape");
    game.click_control("quit");
    assert_eq!(game.wait_for_exit(), "");
    assert_eq!(
        folder.read(SETTINGS_FILE),
        "version = 1\nmusic = 70\neffects = 25\nspeed = 95\nfull_screen = false\nreduced_motion = true\n"
    );
}

#[test]
fn a_replay_is_found_by_typing_kept_watched_renamed_and_deleted() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    for (name, replay) in [
        ("a_turns.replay", include_str!("../../fixtures/turns.replay")),
        ("b_wasd-first.replay", include_str!("../../fixtures/version-1/replays/1-1.won.replay")),
    ] {
        folder.write(&format!("{DATA_FOLDER}/replays/recent/{name}"), replay);
    }
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("replays");
    assert!(game.wait_for_screen("Replays").has("Fixture"));
    game.press_keys("d d d");
    game.wait_until("the search field", |frame| frame.focus.as_deref() == Some("find"));
    game.wait_for_screen("Replays");
    game.press_keys("w a s d space f");
    let found =
        game.wait_until("one replay", |frame| !frame.has("Fixture") && frame.has("First Light"));
    assert_eq!(found.focus.as_deref(), Some("find"), "letters are text here, not keys");
    game.click_control("keep");
    game.wait_until("the Unkeep button", |frame| frame.has("unkeep"));
    assert_eq!(folder.list(&format!("{DATA_FOLDER}/replays/kept")), ["b_wasd-first.replay"]);
    game.click_control("First Light");
    game.wait_for_screen("Watch");
    game.press_keys("Escape");
    let back = game.wait_for_screen("Replays");
    assert!(back.has("First Light") && !back.has("Fixture"));
    game.wait_until("the focus on the replay's row", |frame| {
        frame.focus.as_deref() == Some("First Light")
    });

    for button in ["shelf-kept", "rename"] {
        game.click_control(button);
    }
    game.wait_until("the name field", |frame| {
        frame.has("new-name") && frame.focus.as_deref() == Some("new-name")
    });
    game.wait_for_screen("Replays");
    game.press_keys("w a s d space f u n");
    game.wait_for_screen("Replays");
    game.click_control("rename-save");
    game.wait_until("the new title", |frame| frame.has("wasd fun"));
    for button in ["delete", "delete-really"] {
        game.click_control(button);
    }
    game.wait_until("the replay to be deleted", |frame| !frame.has("wasd fun"));
    assert!(folder.list(&format!("{DATA_FOLDER}/replays/kept")).is_empty());
}

#[test]
fn the_results_come_back_after_watching_and_undo_plays_on() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    game.wait_for_screen("Play");
    win_contest_file(&game);
    game.click_control("keep");
    game.click_control("watch");
    assert_eq!(game.wait_until("the viewer", |frame| frame.screen == "Watch").score, 0);
    game.click_control("close");
    let results = game.wait_for_screen("Results");
    assert!(results.score == 3 && results.has("kept"));
    game.click_control("undo");
    game.wait_until("the undo", |frame| frame.screen == "Play" && frame.score == 2);
    click_cell(&game, 9.0);
    game.click_control("main-menu");
    game.wait_for_screen("Main");
    let summary = "2 files: 2 won, 0 lost, 0 unfinished, 0 bad";
    folder.run(&format!("batch {DATA_FOLDER}/replays")).exits(0).prints(summary);
}

#[test]
fn a_hint_on_a_hopeless_board_offers_to_undo() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    game.wait_for_screen("Play");
    game.press_keys("End space");
    game.wait_until("a miss", |frame| frame.score == 1);
    let fired = game.wait_for_screen("Play").step;
    game.wait_until("the shot to land", |frame| frame.step > fired + 45);
    game.click_control("hint");
    game.click_control("hint-undo");
    game.wait_until("the undo", |frame| frame.screen == "Play" && frame.score == 0);
    game.press_keys("h");
    game.wait_until("the hint", |frame| frame.has("hint-shoot"));
    // Each hint moves the cursor to its cell, so Enter alone follows it to the win.
    for shot in 1..=3 {
        game.wait_for_screen("Play");
        game.press_keys("Return");
        let fired = game.wait_until("the shot", |frame| frame.score == shot).step;
        if shot < 3 {
            game.wait_until("the shot to land", |frame| frame.step > fired + 70);
            game.press_keys("h");
            game.wait_until("the next hint", |frame| frame.has("hint-shoot"));
        }
    }
    game.wait_for_screen("Results");
    folder.run(&format!("batch {}", only_recording(&folder))).exits(0).prints("won");
}

#[test]
fn a_hint_caps_the_stars_of_a_puzzle_even_after_continue() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let progress = format!("{DATA_FOLDER}/progress.toml");
    let game = desktop.open(zuma(&folder, ""));
    for button in ["puzzles", "puzzle-1"] {
        game.click_control(button);
    }
    let wait_for_shots = |game: &GameWindow, shots| {
        game.wait_until("the shots", |frame| frame.score == shots);
        let at = game.wait_for_screen("Play").step;
        game.wait_until("the shots to land", |frame| frame.step > at + 60);
    };
    game.wait_for_screen("Play");
    game.press_keys("End Return");
    wait_for_shots(&game, 1);
    game.click_control("undo");
    wait_for_shots(&game, 0);
    game.press_keys("h");
    game.wait_until("the hint", |frame| frame.has("hint-shoot"));
    game.press_keys("Escape");
    quit_from_pause(game);
    assert!(folder.read(&progress).contains("hinted"));

    let game = desktop.open(zuma(&folder, ""));
    game.click_control("continue-puzzles");
    game.wait_for_screen("Play");
    game.press_keys("Home Right Return");
    game.wait_for_screen("Results");
    wait_for("two stars", || folder.read(&progress).contains("stars = 2"));
}

#[test]
fn my_levels_has_four_cards_in_a_row_even_with_wide_names() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1280, 720));
    for number in 1..=4 {
        folder.write(&format!("pack/{number}.in"), format!("{}\n9 2 1\nAA\nA\n", "W".repeat(28)));
    }
    let game = desktop.open(zuma(&folder, "play pack"));
    game.wait_until("the cards", |frame| frame.has("own-3"));
    let cards = game.wait_for_screen("MyLevels").boxes;
    let ([_, first_y, ..], [last_x, last_y, width, _]) = (cards["own-0"], cards["own-3"]);
    assert!(first_y == last_y && last_x + width / 2.0 < 1280.0, "{cards:?}");
}
