//! What the player sees between two screens: never a black frame, and no wait for a screen that was
//! seen before or baked ahead.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, ImageFormat},
};

use super::*;
use crate::desktop::Desktop;

const PROGRESS: &str = "version = 2\nplace = '1-2'\nwon.1-1 = { stars = 2, score = 9 }";

fn open_title<'a>(folder: &Folder, desktop: &'a Desktop) -> GameWindow<'a> {
    folder.write(&format!("{DATA_FOLDER}/progress.toml"), PROGRESS);
    // A lower quality would change the canvas, and with it every picture.
    folder.write(SETTINGS_FILE, "version = 2\nquality = 'high'");
    let game = desktop.open(zuma(folder, ""));
    game.wait_for_screen("Main");
    game
}

/// Waits until nothing has been baked for longer than the focus must rest before a bake starts.
fn wait_for_bakes(game: &GameWindow) {
    game.skip_unread_frames();
    let mut last_bake = Instant::now();
    game.wait_until("the end of baking", |frame| {
        if frame.is_baking {
            last_bake = frame.arrived;
        }
        frame.arrived > last_bake + Duration::from_secs(1)
    });
}

/// Presses keys, and checks that the very first frame of `screen` has all of its pictures.
#[track_caller]
fn assert_opens_at_once(game: &GameWindow, keys: &str, screen: &str) {
    game.skip_unread_frames();
    game.press_keys(keys);
    assert!(game.wait_until(screen, |frame| frame.screen == screen).is_ready, "{screen} waited");
    game.wait_for_screen(screen);
}

#[test]
fn a_screen_that_was_baked_ahead_or_seen_before_is_there_at_once() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = open_title(&folder, &desktop);
    wait_for_bakes(&game);
    assert_opens_at_once(&game, "Return", "Map");
    game.press_keys("Left");
    wait_for_bakes(&game);
    // The first level was baked ahead on the map, and the second on the title screen.
    for keys in ["Return", "Right Return"] {
        assert_opens_at_once(&game, keys, "Play");
        game.press_keys("Escape");
        game.wait_for_screen("Pause");
        assert_opens_at_once(&game, "Up Up Return", "Map");
        // Both times, the map opens on the first level that has not been won.
        game.press_keys("Left");
        game.wait_until("the first level", |frame| frame.focus.as_deref() == Some("1-1"));
    }
    assert_opens_at_once(&game, "Escape", "Main");
}

/// Reads the display's pixels over and over until `is_done`. Returns how many pictures it took, and
/// the largest share of black pixels in any.
fn watch_for_black(display: &str, is_done: &AtomicBool) -> (usize, f32) {
    let (connection, screen) = x11rb::connect(Some(display)).unwrap();
    let screen = &connection.setup().roots[screen];
    let (width, height) = (screen.width_in_pixels, screen.height_in_pixels);
    let (mut pictures, mut most_black) = (0, 0.0_f32);
    while !is_done.load(Ordering::Relaxed) {
        let request =
            connection.get_image(ImageFormat::Z_PIXMAP, screen.root, 0, 0, width, height, !0);
        let bytes = request.unwrap().reply().unwrap().data;
        let black = bytes.chunks(4).filter(|pixel| pixel[..3] == [0; 3]).count();
        most_black = most_black.max(black as f32 / (bytes.len() / 4) as f32);
        pictures += 1;
        thread::sleep(Duration::from_millis(10));
    }
    (pictures, most_black)
}

/// Stops the watching thread, even when the test panics.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[test]
fn no_frame_between_two_screens_is_black() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = open_title(&folder, &desktop);
    let (display, is_done) = (desktop.name(), AtomicBool::new(false));
    let (pictures, most_black) = thread::scope(|scope| {
        let watcher = scope.spawn(|| watch_for_black(display, &is_done));
        let stop = SetOnDrop(&is_done);
        let walk = "play story story-skip 1-1 pause level-map back endless back puzzles puzzle-2 \
                    pause all-puzzles back editor";
        walk.split_whitespace().for_each(|button| game.click_control(button));
        game.wait_for_screen("Edit");
        drop(stop);
        watcher.join().unwrap()
    });
    assert!(pictures > 20 && most_black < 0.02, "{most_black} of one of {pictures} pictures");
}
