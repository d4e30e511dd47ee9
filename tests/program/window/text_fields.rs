//! Typing in a text field, with real keys and the system's clipboard.

use super::*;
use crate::desktop::Desktop;

#[test]
fn a_field_takes_shifted_keys_and_pastes_and_enter_saves_all_that_was_typed() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let replay = include_str!("../../fixtures/turns.replay");
    folder.write(&format!("{DATA_FOLDER}/replays/kept/a.replay"), replay);
    let game = desktop.open(zuma(&folder, ""));
    for button in ["replays", "shelf-kept", "rename"] {
        game.click_control(button);
    }
    game.wait_until("the field", |frame| frame.focus.as_deref() == Some("new-name"));
    game.wait_for_screen("Replays");
    // These arrive faster than frames are drawn, so several share a frame.
    game.press_keys("A n n x shift+BackSpace shift+space ctrl+a ctrl+c End ctrl+v L e e Return");
    game.wait_until("the Save button", |frame| frame.focus.as_deref() == Some("rename-save"));
    game.press_keys("Return");
    game.wait_until("the new title", |frame| frame.has("Ann Ann Lee"));
}
