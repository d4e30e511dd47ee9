//! Clips and the export dialog.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::{CONTEST, DATA, turn, zuma};
use crate::{desktop::Desktop, support::Folder, video::probe};

fn exported(folder: &Folder) -> Vec<String> {
    folder.list(&format!("{DATA}/exports"))
}

#[test]
fn a_dragged_clip_is_exported_in_the_chosen_shape_and_a_cancelled_one_leaves_no_file() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    assert!(!game.shows("Watch").has("clip-clear"));
    game.keys("Home Next i");
    game.press("clip-clear");
    game.until("no clip", |frame| !frame.has("clip-clear"));

    ["export", "export-start"].into_iter().for_each(|name| game.press(name));
    game.until("its progress", |frame| frame.has("export-progress"));
    game.press("cancel");
    game.until("its end", |frame| frame.has("export-cancelled"));
    assert_eq!(exported(&folder), [""; 0]);

    game.press("back");
    game.drag("clip-end", 0.5, -60.0);
    ["export", "export-square", "export-start"].into_iter().for_each(|name| game.press(name));
    game.until("the export", |frame| frame.has("export-saved"));
    let file = folder.path(&format!("{DATA}/exports/{}", exported(&folder)[0]));
    let stream = probe(&file, "width,height,nb_read_frames").remove(0);
    let frames: u32 = stream.strip_prefix("360,360,").unwrap().parse().unwrap();
    assert!((5..30).contains(&frames), "{frames}");
}

#[test]
fn quitting_warns_of_an_export_which_then_outlives_the_window() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    game.shows("Watch");
    ["export", "export-start", "back", "close"].into_iter().for_each(|name| game.press(name));
    game.until("the warning", |frame| frame.has("export-quit-again"));
    game.keys("Escape");
    assert!(game.ends().contains("An export is still running"));
    let deadline = Instant::now() + Duration::from_secs(60);
    while !exported(&folder).iter().any(|name| name.ends_with(".gif")) {
        assert!(Instant::now() < deadline, "no GIF came");
        thread::sleep(Duration::from_millis(100));
    }
}
