//! Marking a clip in the replay viewer, and exporting it.

use super::{CONTEST_FILE, DATA_FOLDER, zuma};
use crate::{
    desktop::{Desktop, wait_for},
    support::Folder,
    video::probe,
};

fn exported_files(folder: &Folder) -> Vec<String> {
    folder.list(&format!("{DATA_FOLDER}/exports"))
}

#[test]
fn a_dragged_clip_is_exported_in_the_chosen_shape_and_a_cancelled_one_leaves_no_file() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    assert!(!game.wait_for_screen("Watch").has("clip-clear"));
    game.press_keys("Home Next i");
    game.click_control("clip-clear");
    game.wait_until("no clip", |frame| !frame.has("clip-clear"));

    for button in ["export", "export-start"] {
        game.click_control(button);
    }
    game.wait_until("the progress", |frame| frame.has("export-progress"));
    game.click_control("cancel");
    game.wait_until("the export to be cancelled", |frame| frame.has("export-cancelled"));
    assert_eq!(exported_files(&folder), [""; 0]);

    game.click_control("back");
    // The handle is narrow, so 60 of its widths to the left leave a short clip.
    game.drag("clip-end", 0.5, -60.0);
    for button in ["export", "export-square", "export-start"] {
        game.click_control(button);
    }
    game.wait_until("the export", |frame| frame.has("export-saved"));
    let file = folder.path(&format!("{DATA_FOLDER}/exports/{}", exported_files(&folder)[0]));
    let stream = probe(&file, "width,height,nb_read_frames").remove(0);
    let frames: u32 = stream.strip_prefix("360,360,").unwrap().parse().unwrap();
    assert!((5..30).contains(&frames), "{frames}");
}

#[test]
fn the_dialog_estimates_an_export_and_the_viewer_previews_its_crop() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("game.replay", include_str!("../../fixtures/version-2/replays/pads.won.replay"));
    let game = desktop.open(zuma(&folder, "watch game.replay"));
    game.wait_for_screen("Watch");
    for button in ["export", "export-upright", "1080p"] {
        game.click_control(button);
    }
    game.wait_until("the warning of a large file", |frame| frame.has("export-estimate-large"));
    game.click_control("5 MB");
    game.wait_until("the limit", |frame| frame.has("export-estimate-reduced"));

    for button in ["export-best-shot", "export-preview"] {
        game.click_control(button);
    }
    game.wait_until("the crop", |frame| frame.has("export-crop"));
    game.click_control("export-end-preview");
    game.wait_until("the preview's end", |frame| !frame.has("export-crop"));
}

#[test]
fn the_viewer_previews_the_crop_of_a_turn_based_game() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    game.wait_for_screen("Watch");
    for button in ["export", "export-upright", "export-preview"] {
        game.click_control(button);
    }
    game.wait_until("the crop", |frame| frame.has("export-crop"));
}

#[test]
fn quitting_warns_of_an_export_which_then_outlives_the_window() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "watch game.in"));
    game.wait_for_screen("Watch");
    for button in ["export", "export-start", "back", "close"] {
        game.click_control(button);
    }
    game.wait_until("the warning", |frame| frame.has("export-quit-again"));
    game.press_keys("Escape");
    assert!(game.wait_for_exit().contains("An export is still running"));
    wait_for("the GIF", || exported_files(&folder).iter().any(|name| name.ends_with(".gif")));
}
