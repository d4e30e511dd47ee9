//! Tests of the game in its window, and the helpers that they share.

mod awards;
mod campaign;
mod display;
mod editor;
mod expedition;
mod exports;
mod files;
mod menus;
mod playing;
mod racing;
mod screen_changes;
mod screens;
mod sound;
mod startup;
mod text_fields;
mod versus;

use std::process::Command;

use crate::{desktop::GameWindow, support::Folder};

/// The game's data folder, within a test's [`Folder`].
const DATA_FOLDER: &str = "home/.local/share/zuma";
const SETTINGS_FILE: &str = "home/.config/zuma/settings.toml";
const FIRST_LEVEL: &str = include_str!("../../../levels/frozen/1-1.toml");
/// The name and the text of a contest file whose own shots all miss.
const CONTEST_FILE: (&str, &str) = ("game.in", "24 15 3/DBBACDCCAABDDBB/B 24/D 24/D 24/");

/// The command that runs the program in `folder`, with an ALSA configuration that names no device.
fn zuma(folder: &Folder, arguments: &str) -> Command {
    folder.write("alsa.conf", "");
    let mut command = folder.command(arguments);
    command.env("ALSA_CONFIG_PATH", folder.path("alsa.conf"));
    command
}

/// The paths of the recent replays, within `folder`.
fn recordings(folder: &Folder) -> Vec<String> {
    let recent = format!("{DATA_FOLDER}/replays/recent");
    let names = if folder.path(&recent).exists() { folder.list(&recent) } else { Vec::new() };
    let replays = names.into_iter().filter(|name| name.ends_with(".replay"));
    replays.map(|name| format!("{recent}/{name}")).collect()
}

/// The path of the recent replay. It fails unless there is exactly one.
fn only_recording(folder: &Folder) -> String {
    let [name] = &recordings(folder)[..] else { panic!("{:?}", recordings(folder)) };
    name.clone()
}

/// Counts the orders to fire in a replay's text. After two lines of header, each line starts with
/// its orders, and `f` is fire.
fn shots_in(replay: &str) -> usize {
    replay.lines().skip(2).map(|line| line.split(' ').next().unwrap().matches('f').count()).sum()
}

/// Chooses Quit in the pause menu, and returns the program's standard error.
fn quit_from_pause(game: GameWindow) -> String {
    game.wait_for_screen("Pause");
    // The focus wraps round from the first button to the last.
    game.press_keys("Up Return");
    game.wait_for_exit()
}

/// Fires in several directions on [`FIRST_LEVEL`] until the score rises. Returns how many clicks
/// that took.
fn score_by_clicks(game: &GameWindow) -> usize {
    const SHOOTER: [f32; 2] = [810.0, 470.0];
    game.wait_until("the chain", |frame| frame.screen == "Play" && frame.step > 240);
    for clicks in 1..200 {
        let angle = -2.6 + 0.37 * (clicks % 6) as f32;
        game.click_at(SHOOTER[0] + 200.0 * angle.cos(), SHOOTER[1] + 200.0 * angle.sin());
        let fired_at = game.wait_for_screen("Play").step;
        if game.wait_until("the shot to land", |frame| frame.step > fired_at + 20).score > 0 {
            return clicks;
        }
    }
    panic!("no shot scored");
}

/// Clicks a cell of a board of 24 cells, such as that of [`CONTEST_FILE`].
fn click_cell(game: &GameWindow, cell: f32) {
    game.click_at(800.0 + (cell - 12.75) * 57.7, 330.0);
}

/// Fires the three shots that win [`CONTEST_FILE`].
fn win_contest_file(game: &GameWindow) {
    for cell in [15.0, 8.0, 9.0] {
        click_cell(game, cell);
    }
}
