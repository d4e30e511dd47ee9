//! The window and the machine round it.

use std::{collections::HashSet, fs::File, io::Read, thread, time::Duration};

use super::*;
use crate::{desktop::Desktop, support::Run};

#[test]
fn the_title_tune_reaches_the_sound_device() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let command = zuma(&folder, "");
    let pipe = folder.path("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?} }}");
    folder.write("alsa.conf", device);

    let listener = thread::spawn(move || {
        let (mut speaker, mut samples) =
            (File::options().read(true).write(true).open(pipe).unwrap(), [0; 4096]);
        // Silence is one or two byte values in any sample format.
        while speaker.read_exact(&mut samples).is_ok() {
            if HashSet::from(samples).len() > 200 {
                return true;
            }
        }
        false
    });
    let game = desktop.open(command);
    game.until("a sound", |_| listener.is_finished());
    assert!(listener.join().unwrap(), "the program ended in silence");
}

#[test]
fn without_a_display_or_an_adapter_it_says_what_to_do() {
    let folder = Folder::with(&[("game.in", "5 1 0/A/")]);
    for arguments in ["", "play game.in", "watch game.in"] {
        let run = folder.run(arguments).exits(2).tells("found no display");
        assert_eq!(run.err.lines().count(), 1);
    }
    let mut command = folder.command("render game.in frame.png");
    command
        .env("VK_DRIVER_FILES", folder.path("none.json"))
        .env("VK_ICD_FILENAMES", folder.path("none.json"));
    Run::of(command.spawn().unwrap()).exits(2).tells("found no graphics adapter");
}

#[test]
fn memory_stays_flat_through_any_number_of_window_sizes() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1280, 720));
    let game = desktop.open(zuma(&folder, ""));
    game.press("help");
    game.shows("Help");
    let before = game.process.megabytes();
    // As in a drag, each frame has a new size.
    for step in (0..60).rev() {
        game.resize(1280 - 9 * step, 720 - 5 * step);
        game.until("a frame", |_| true);
    }
    game.shows("Help");
    game.until("the memory to be given back", |_| game.process.megabytes() < before + 50.0);
}

#[test]
fn a_still_board_stops_redrawing_until_it_is_touched() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    let (mut last, mut rests) = (game.shows("Play").arrived, 0);
    game.until("two long rests in a row", |frame| {
        let rest = frame.arrived - std::mem::replace(&mut last, frame.arrived);
        rests = if rest > Duration::from_millis(800) { rests + 1 } else { 0 };
        rests == 2
    });
    [15.0, 8.0, 9.0].into_iter().for_each(|cell| click_cell(&game, cell));
    assert_eq!(game.shows("Results").score, 3);
}

#[test]
fn a_wayland_display_that_does_not_answer_gives_way_to_x11() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let mut command = zuma(&folder, "");
    command.env("WAYLAND_DISPLAY", folder.path("gone"));
    let game = desktop.open(command);
    game.press("quit");
    assert_eq!(game.ends(), "");
}
