//! Marking a clip in the replay viewer, and exporting it.

use super::{CONTEST, DATA, zuma};
use crate::{
    desktop::{Desktop, wait_for},
    support::Folder,
    video::probe,
};

fn exported_files(folder: &Folder) -> Vec<String> {
    folder.list(&format!("{DATA}/exports"))
}

#[test]
fn a_dragged_clip_is_exported_in_the_chosen_shape_and_a_cancelled_one_leaves_no_file() {
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    assert!(!game.shows("Watch").has("clip-clear"));
    game.keys("Home Next i");
    game.press("clip-clear");
    game.until("no clip", |frame| !frame.has("clip-clear"));

    for button in ["export", "export-start"] {
        game.press(button);
    }
    game.until("the progress", |frame| frame.has("export-progress"));
    game.press("cancel");
    game.until("the export to be cancelled", |frame| frame.has("export-cancelled"));
    assert_eq!(exported_files(&folder), [""; 0]);

    game.press("back");
    // The handle is narrow, so 60 of its widths to the left leave a short clip.
    game.drag("clip-end", 0.5, -60.0);
    for button in ["export", "export-square", "export-start"] {
        game.press(button);
    }
    game.until("the export", |frame| frame.has("export-saved"));
    let file = folder.path(&format!("{DATA}/exports/{}", exported_files(&folder)[0]));
    let stream = probe(&file, "width,height,nb_read_frames").remove(0);
    let frames: u32 = stream.strip_prefix("360,360,").unwrap().parse().unwrap();
    assert!((5..30).contains(&frames), "{frames}");
}

#[test]
fn quitting_warns_of_an_export_which_then_outlives_the_window() {
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    game.shows("Watch");
    for button in ["export", "export-start", "back", "close"] {
        game.press(button);
    }
    game.until("the warning", |frame| frame.has("export-quit-again"));
    game.keys("Escape");
    assert!(game.ends().contains("An export is still running"));
    wait_for("the GIF", || exported_files(&folder).iter().any(|name| name.ends_with(".gif")));
}
