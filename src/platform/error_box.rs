//! Shows a fatal error in a message box, when the game was opened from a menu and so has no terminal.
//!
//! A box waits for a click, so it must never appear for a script. Only the launchers in `packaging`
//! ask for one: the `.desktop` files and `Info.plist` set [`ENABLING_VARIABLE`]. On Windows,
//! `zuma.exe` shows a box of its own. On Linux the box needs `zenity`.

use rfd::{MessageDialog, MessageLevel};

const ENABLING_VARIABLE: &str = "ZUMA_ERROR_BOX";

pub(crate) fn show_if_enabled(message: &str) {
    if std::env::var_os(ENABLING_VARIABLE).is_some() {
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Zuma");
        dialog.set_description(message).show();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_launcher_of_linux_and_macos_asks_for_the_box() {
        let launchers = [
            include_str!("../../packaging/linux/zuma.desktop"),
            include_str!("../../packaging/linux/zuma-replay.desktop"),
            include_str!("../../packaging/macos/Info.plist"),
        ];
        assert!(launchers.iter().all(|launcher| launcher.contains(ENABLING_VARIABLE)));
    }
}
