//! The game in its window.

mod campaign;
mod editor;
mod exports;
mod files;
mod menus;
mod playing;
mod system;

use std::{
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::{desktop::Game, support::Folder};

const DATA: &str = "home/.local/share/zuma";
const SETTINGS: &str = "home/.config/zuma/settings.toml";
const FIRST_LEVEL: &str = include_str!("../../../levels/arcade/1-1.toml");
/// The file's own cells all miss. Cells 15, 8 and 9 win.
const CONTEST: (&str, &str) = ("game.in", "24 15 3/DBBACDCCAABDDBB/B 24/D 24/D 24/");

/// Software rendering takes every core, so windows open one at a time.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The program on a machine whose sound configuration names no device.
fn zuma(folder: &Folder, arguments: &str) -> Command {
    folder.write("alsa.conf", "");
    let mut command = folder.command(arguments);
    command.env("ALSA_CONFIG_PATH", folder.path("alsa.conf"));
    command
}

fn recordings(folder: &Folder) -> Vec<String> {
    let recent = format!("{DATA}/replays/recent");
    let names = if folder.path(&recent).exists() { folder.list(&recent) } else { Vec::new() };
    let replays = names.into_iter().filter(|name| name.ends_with(".replay"));
    replays.map(|name| format!("{recent}/{name}")).collect()
}

/// The one recording in the data folder.
fn recording(folder: &Folder) -> String {
    let [name] = &recordings(folder)[..] else { panic!("{:?}", recordings(folder)) };
    name.clone()
}

fn shots_in(replay: &str) -> usize {
    replay.lines().skip(2).map(|line| line.split(' ').next().unwrap().matches('f').count()).sum()
}

fn quit_from_pause(game: Game) -> String {
    game.shows("Pause");
    game.keys("Up Return");
    game.ends()
}

/// Clicks all round the first level's shooter until the score rises, and counts the clicks.
fn score_by_clicks(game: &Game) -> usize {
    game.until("the chain", |frame| frame.screen == "Play" && frame.step > 240);
    for clicks in 1..200 {
        let angle = -2.6 + 0.37 * (clicks % 6) as f32;
        game.click(810.0 + 200.0 * angle.cos(), 470.0 + 200.0 * angle.sin());
        let from = game.shows("Play").step;
        if game.until("the shot to land", |frame| frame.step > from + 20).score > 0 {
            return clicks;
        }
    }
    panic!("no shot scored");
}

/// On the board of [`CONTEST`].
fn click_cell(game: &Game, cell: f32) {
    game.click(800.0 + (cell - 12.75) * 57.7, 330.0);
}
