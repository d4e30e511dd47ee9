//! The menus, by mouse and by keys.

use super::*;
use crate::desktop::{Desktop, wait_for};

#[test]
fn settings_take_clicks_drags_and_keys_and_are_saved() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    game.press("settings");
    assert_eq!(game.shows("Settings").focus.as_deref(), Some("music"));
    // X11 releases this Alt as another logical key, which must not leave Alt stuck.
    desktop.xdotool("keydown Alt_L keydown Shift_L keyup Alt_L keyup Shift_L");
    game.keys("Left Left Down Down Left");
    game.press("reduced-motion");
    // A button takes only one press a frame, so each press is awaited.
    for (keys, is_off) in [("Down space", true), ("space", false)] {
        game.keys(keys);
        let is_saved = || folder.read(SETTINGS).contains("aim_guide = false") == is_off;
        wait_for("the next switch", || folder.path(SETTINGS).exists() && is_saved());
    }
    game.drag("effects", 0.5, 0.25);
    game.keys("Escape");
    game.press("quit");
    assert_eq!(game.ends(), "");
    assert_eq!(
        folder.read(SETTINGS),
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
        folder.write(&format!("{DATA}/replays/recent/{name}"), replay);
    }
    let game = desktop.open(zuma(&folder, ""));
    game.press("replays");
    assert!(game.shows("Replays").has("Fixture"));
    game.keys("d d d");
    game.until("the search field", |frame| frame.focus.as_deref() == Some("find"));
    game.shows("Replays");
    game.keys("w a s d space f");
    let found = game.until("one replay", |frame| !frame.has("Fixture") && frame.has("First Light"));
    assert_eq!(found.focus.as_deref(), Some("find"), "letters are text here, not keys");
    game.press("keep");
    game.until("the Unkeep button", |frame| frame.has("unkeep"));
    assert_eq!(folder.list(&format!("{DATA}/replays/kept")), ["b_wasd-first.replay"]);
    game.press("First Light");
    game.shows("Watch");
    game.keys("Escape");
    let back = game.shows("Replays");
    assert!(back.has("First Light") && !back.has("Fixture"));
    game.until("the focus on the replay's row", |frame| {
        frame.focus.as_deref() == Some("First Light")
    });

    for button in ["shelf-kept", "rename"] {
        game.press(button);
    }
    game.until("the name field", |frame| {
        frame.has("new-name") && frame.focus.as_deref() == Some("new-name")
    });
    game.shows("Replays");
    game.keys("w a s d space f u n");
    game.shows("Replays");
    game.press("rename-save");
    game.until("the new title", |frame| frame.has("wasd fun"));
    for button in ["delete", "delete-really"] {
        game.press(button);
    }
    game.until("the replay to be deleted", |frame| !frame.has("wasd fun"));
    assert!(folder.list(&format!("{DATA}/replays/kept")).is_empty());
}

#[test]
fn the_results_come_back_after_watching_and_undo_plays_on() {
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    game.shows("Play");
    win_contest_file(&game);
    game.press("keep");
    game.press("watch");
    assert_eq!(game.until("the viewer", |frame| frame.screen == "Watch").score, 0);
    game.press("close");
    let results = game.shows("Results");
    assert!(results.score == 3 && results.has("kept"));
    game.press("undo");
    game.until("the undo", |frame| frame.screen == "Play" && frame.score == 2);
    click_cell(&game, 9.0);
    game.press("main-menu");
    game.shows("Main");
    let summary = "2 files: 2 won, 0 lost, 0 unfinished, 0 bad";
    folder.run(&format!("batch {DATA}/replays")).exits(0).prints(summary);
}

#[test]
fn a_hint_on_a_hopeless_board_offers_to_undo() {
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    game.shows("Play");
    game.keys("End space");
    game.until("a miss", |frame| frame.score == 1);
    let fired = game.shows("Play").step;
    game.until("the shot to land", |frame| frame.step > fired + 45);
    game.press("hint");
    game.press("hint-undo");
    game.until("the undo", |frame| frame.screen == "Play" && frame.score == 0);
    game.keys("h");
    game.until("the hint", |frame| frame.has("hint-shoot"));
    // Each hint moves the cursor to its cell, so Enter alone follows it to the win.
    for shot in 1..=3 {
        game.shows("Play");
        game.keys("Return");
        let fired = game.until("the shot", |frame| frame.score == shot).step;
        if shot < 3 {
            game.until("the shot to land", |frame| frame.step > fired + 70);
            game.keys("h");
            game.until("the next hint", |frame| frame.has("hint-shoot"));
        }
    }
    game.shows("Results");
    folder.run(&format!("batch {}", recording(&folder))).exits(0).prints("won");
}

#[test]
fn a_hint_caps_the_stars_of_a_puzzle_even_after_continue() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let progress = format!("{DATA}/progress.toml");
    let game = desktop.open(zuma(&folder, ""));
    for button in ["puzzles", "puzzle-1"] {
        game.press(button);
    }
    let wait_for_shots = |game: &Game, shots| {
        game.until("the shots", |frame| frame.score == shots);
        let at = game.shows("Play").step;
        game.until("the shots to land", |frame| frame.step > at + 60);
    };
    game.shows("Play");
    game.keys("End Return");
    wait_for_shots(&game, 1);
    game.press("undo");
    wait_for_shots(&game, 0);
    game.keys("h");
    game.until("the hint", |frame| frame.has("hint-shoot"));
    game.keys("Escape");
    quit_from_pause(game);
    assert!(folder.read(&progress).contains("hinted"));

    let game = desktop.open(zuma(&folder, ""));
    game.press("continue-puzzles");
    game.shows("Play");
    game.keys("Home Right Return");
    game.shows("Results");
    wait_for("two stars", || folder.read(&progress).contains("stars = 2"));
}

#[test]
fn my_levels_has_four_cards_in_a_row_even_with_wide_names() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1280, 720));
    for number in 1..=4 {
        folder.write(&format!("pack/{number}.in"), format!("{}\n9 2 1\nAA\nA\n", "W".repeat(28)));
    }
    let game = desktop.open(zuma(&folder, "play pack"));
    game.until("the cards", |frame| frame.has("own-3"));
    let cards = game.shows("MyLevels").boxes;
    let ([_, first_y, ..], [last_x, last_y, width, _]) = (cards["own-0"], cards["own-3"]);
    assert!(first_y == last_y && last_x + width / 2.0 < 1280.0, "{cards:?}");
}
