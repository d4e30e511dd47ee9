//! What every screen must stand, and the ways from one screen to another.

use super::*;
use crate::desktop::Desktop;

/// Shrinks the window to sizes that leave nothing to draw on, and checks that `screen` comes back.
fn shrink_and_restore(game: &Game, screen: &str) {
    game.shows(screen);
    for size in [[300, 1], [1, 300], [1, 1], [800, 450]] {
        game.resize(size[0], size[1]);
        game.until("the new size", |frame| frame.pixels == size);
        game.shows(screen);
    }
}

#[test]
fn the_menus_a_game_and_the_viewer_survive_a_window_of_one_pixel() {
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    shrink_and_restore(&game, "Main");
    for (button, screen) in [("settings", "Settings"), ("replays", "Replays"), ("play", "Map")] {
        game.press(button);
        shrink_and_restore(&game, screen);
        game.keys("Escape");
    }
    game.press("play");
    game.press("1-1");
    game.shows("Play");
    game.keys("Escape");
    shrink_and_restore(&game, "Pause");
    assert_eq!(quit_from_pause(game), "");

    for (arguments, screen) in [("play game.in", "Play"), ("watch game.in", "Watch")] {
        shrink_and_restore(&desktop.open(zuma(&folder, arguments)), screen);
    }
}
