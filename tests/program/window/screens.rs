//! The ways from one screen to another, and every screen in a window that is too small to draw in.

use super::*;
use crate::desktop::Desktop;

/// Shrinks the window to sizes that leave nothing to draw on, and checks that `screen` comes back.
fn shrink_and_restore(game: &GameWindow, screen: &str) {
    game.wait_for_screen(screen);
    for size in [[300, 1], [1, 300], [1, 1], [800, 450]] {
        resize(game, size);
        game.wait_for_screen(screen);
    }
}

fn resize(game: &GameWindow, size: [u32; 2]) {
    game.resize(size[0], size[1]);
    game.wait_until("the new size", |frame| frame.pixels == size);
}

fn focus_on(game: &GameWindow, screen: &str) -> String {
    game.wait_for_screen(screen).focus.unwrap_or_default()
}

#[test]
fn the_menus_of_the_title_survive_a_window_of_one_pixel() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write(&format!("{DATA_FOLDER}/levels/a.toml"), FIRST_LEVEL);
    folder.write(
        &format!("{DATA_FOLDER}/replays/recent/a.replay"),
        include_str!("../../fixtures/won.replay"),
    );
    let game = desktop.open(zuma(&folder, ""));
    shrink_and_restore(&game, "Main");
    game.click_control("play");
    shrink_and_restore(&game, "Story");
    for button in ["story-skip", "back"] {
        game.click_control(button);
    }
    for (button, screen) in [
        ("play", "Map"),
        ("puzzles", "Puzzles"),
        ("endless", "Endless"),
        ("daily", "Daily"),
        ("marathons", "Marathons"),
        ("awards", "Achievements"),
        ("replays", "Replays"),
        ("help", "Help"),
        ("settings", "Settings"),
        ("my-levels", "MyLevels"),
    ] {
        game.click_control(button);
        shrink_and_restore(&game, screen);
        // The focus returns to the button, so Enter builds the menu again in the tiny window.
        resize(&game, [1, 1]);
        for (key, next) in [("Escape", "Main"), ("Return", screen), ("Escape", "Main")] {
            game.press_keys(key);
            game.wait_for_screen(next);
        }
        resize(&game, [800, 450]);
    }
    game.click_control("quit");
    assert_eq!(game.wait_for_exit(), "");
}

#[test]
fn a_puzzle_and_the_viewer_survive_a_window_of_one_pixel() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    shrink_and_restore(&game, "Play");
    game.press_keys("End space");
    let fired = game.wait_until("a miss", |frame| frame.score == 1).step;
    game.wait_until("the end of the shot", |frame| frame.step > fired + 60);
    game.click_control("hint");
    shrink_and_restore(&game, "NoWinHint");
    game.click_control("play-on");
    for (button, screen) in [("pause", "Pause"), ("restart", "ConfirmNewGame")] {
        game.click_control(button);
        shrink_and_restore(&game, screen);
    }
    game.click_control("new-game-confirm");
    game.wait_for_screen("Play");
    win_contest_file(&game);
    shrink_and_restore(&game, "Results");
    for (button, screen) in [("watch", "Watch"), ("export", "Export")] {
        game.click_control(button);
        shrink_and_restore(&game, screen);
    }
}

#[test]
fn an_arcade_game_the_gate_and_the_finale_survive_a_window_of_one_pixel() {
    let desktop = Desktop::new(800, 450);
    // Without its last line, this replay is unfinished, with the winning shot in the air.
    let won = include_str!("../../fixtures/version-2/replays/boss.won.replay");
    let (unfinished, _) = won.trim_end().rsplit_once('\n').unwrap();
    for (level, ceremony) in [("1-10", "Gate"), ("6-10", "Finale")] {
        let folder = Folder::with(&[]);
        let replay = unfinished.replace(r#""campaign":null"#, &format!(r#""campaign":"{level}""#));
        folder.write(&format!("{DATA_FOLDER}/replays/recent/boss.replay"), replay + "\n");
        folder.write(
            &format!("{DATA_FOLDER}/progress.toml"),
            "version = 2\nunfinished = ['boss.replay']",
        );
        let game = desktop.open(zuma(&folder, ""));
        game.click_control("continue-levels");
        shrink_and_restore(&game, "Pause");
        resize(&game, [300, 1]);
        game.press_keys("Escape");
        game.wait_for_screen("Results");
        resize(&game, [800, 450]);
        game.click_control("onward");
        shrink_and_restore(&game, ceremony);
    }
}

#[test]
fn ending_a_run_asks_first_and_a_menu_gets_its_focus_back() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for button in ["daily", "daily-play"] {
        game.click_control(button);
    }
    let started = game.wait_for_screen("Play").step;
    game.press_keys("Return");
    game.wait_until("the shot", |frame| frame.step > started + 120);
    game.press_keys("Escape");
    let paused_at = game.wait_for_screen("Pause").step;

    game.click_control("help");
    game.wait_for_screen("Help");
    game.press_keys("Escape");
    assert_eq!(focus_on(&game, "Pause"), "help");

    game.click_control("restart");
    assert_eq!(focus_on(&game, "ConfirmNewGame"), "cancel");
    game.press_keys("Return");
    assert_eq!(focus_on(&game, "Pause"), "restart");
    assert_eq!(game.wait_for_screen("Pause").step, paused_at);

    for button in ["daily-calendar", "daily-play", "cancel", "back", "continue-daily"] {
        game.click_control(button);
    }
    assert_eq!(game.wait_for_screen("Pause").step, paused_at);
    for button in ["daily-calendar", "daily-play", "new-game-confirm"] {
        game.click_control(button);
    }
    assert!(game.wait_until("a new run", |frame| frame.screen == "Play").step < paused_at);
}
