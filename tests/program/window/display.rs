//! How the window gets on with the desktop: its size, its memory and frame rate, Wayland, the screen
//! saver and the system's language.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
    time::Duration,
};

use super::*;
use crate::desktop::{ChildGuard, Desktop, GAME_WINDOW, wait_for};

#[test]
fn memory_stays_flat_through_any_number_of_window_sizes() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1280, 720));
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("help");
    game.wait_for_screen("Help");
    let before = game.process.resident_megabytes();
    // As in a drag, each frame has a new size.
    for step in (0..60).rev() {
        game.resize(1280 - 9 * step, 720 - 5 * step);
        game.wait_until("a frame", |_| true);
    }
    game.wait_for_screen("Help");
    game.wait_until("the memory to be freed", |_| {
        game.process.resident_megabytes() < before + 50.0
    });
}

#[test]
#[cfg_attr(feature = "dev", ignore = "an idle window keeps polling for saved assets")]
fn a_still_board_stops_redrawing_until_it_is_touched() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in"));
    let (mut last, mut long_gaps) = (game.wait_for_screen("Play").arrived, 0);
    game.wait_until("two long gaps between frames in a row", |frame| {
        let gap = frame.arrived - std::mem::replace(&mut last, frame.arrived);
        long_gaps = if gap > Duration::from_millis(800) { long_gaps + 1 } else { 0 };
        long_gaps == 2
    });
    win_contest_file(&game);
    assert_eq!(game.wait_for_screen("Results").score, 3);
}

#[test]
fn a_puzzle_is_won_by_clicks_and_keys_on_wayland() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let (game, _compositor) =
        desktop.open_on_wayland(zuma(&folder, "play game.in"), &folder.path(""));
    game.wait_for_screen("Play");
    click_cell(&game, 3.0);
    game.wait_until("the shot", |frame| frame.score == 1);
    game.press_keys("u");
    game.wait_until("the undo", |frame| frame.score == 0);
    win_contest_file(&game);
    assert_eq!(game.wait_for_screen("Results").score, 3);
}

#[test]
fn the_window_opens_centred_in_the_work_area_and_remembers_its_size() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1366, 768));
    // A task bar of 60 pixels, as a window manager would announce it.
    desktop.run("xprop", "-root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,1366,708");
    let geometry = || desktop.xdotool_on_window(GAME_WINDOW, "getwindowgeometry --shell");
    let game = desktop.open_unmaximised(zuma(&folder, ""));
    wait_for("the centred window", || geometry().contains("X=85\nY=0\nWIDTH=1180\nHEIGHT=664\n"));
    game.resize(900, 500);
    wait_for("the settings", || folder.path(SETTINGS_FILE).exists());
    drop(game);
    let _game = desktop.open_unmaximised(zuma(&folder, ""));
    wait_for("the saved size", || geometry().contains("X=225\nY=82\nWIDTH=900\nHEIGHT=500\n"));
}

#[test]
fn a_window_that_starts_in_full_screen_returns_to_its_saved_size() {
    let settings = "version = 2/full_screen = true/window_size = [900, 500]/";
    let (folder, desktop) = (Folder::with(&[(SETTINGS_FILE, settings)]), Desktop::new(1366, 768));
    let game = desktop.open_unmaximised(zuma(&folder, ""));
    desktop.xdotool_on_window(GAME_WINDOW, "windowfocus");
    game.wait_for_screen("Main");
    game.press_keys("F11");
    wait_for("the setting", || folder.read(SETTINGS_FILE).contains("full_screen = false"));
    let geometry = || desktop.xdotool_on_window(GAME_WINDOW, "getwindowgeometry --shell");
    wait_for("the saved size", || geometry().contains("WIDTH=900\nHEIGHT=500\n"));
}

#[test]
fn a_game_holds_the_screen_saver_off_through_the_desktop_or_else_through_x11() {
    let (folder, desktop) = (Folder::with(&[CONTEST_FILE]), Desktop::new(800, 450));
    let address = format!("--address=unix:path={}", folder.path("bus").display());
    let mut bus = desktop.command("dbus-daemon", "--session --nofork");
    let bus = bus.arg(&address).stderr(Stdio::null()).spawn();
    let _bus = ChildGuard(bus.expect("this needs dbus-daemon, which scripts/test installs"));
    wait_for("the bus", || folder.path("bus").exists());
    let mut monitor = desktop.command("dbus-monitor", "--address");
    let monitor = monitor.arg(&address["--address=".len()..]).stdout(Stdio::piped()).spawn();
    let mut monitor =
        ChildGuard(monitor.expect("this needs dbus-monitor, which scripts/test installs"));
    let mut bus_messages =
        BufReader::new(monitor.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    assert!(bus_messages.any(|line| line.contains("NameLost")));
    let listener = thread::spawn(move || {
        bus_messages.any(|line| line.contains("ScreenSaver; member=Inhibit"))
    });

    let idle_millis = || desktop.run("xprintidle", "").trim().parse::<u64>().unwrap();
    let _game = desktop.open_unmaximised(zuma(&folder, "play game.in"));
    wait_for("the request", || listener.is_finished());
    assert!(listener.join().unwrap());
    // No service on this bus answers, and there is no input, so only the game can reset X11's timer.
    let mut last = 0;
    wait_for("the idle time to start again", || std::mem::replace(&mut last, idle_millis()) > last);
}

#[test]
fn the_language_follows_the_system_until_it_is_set_and_the_quality_can_be_fixed() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1600, 900));
    let mut command = zuma(&folder, "");
    command.env("LC_ALL", "hu_HU.UTF-8");
    let game = desktop.open(command);
    game.click_control("settings");
    game.click_control("quality-low");
    game.wait_until("fewer pixels", |frame| frame.pixels == [800, 450]);
    game.click_control("quality-high");
    game.wait_until("all the pixels", |frame| frame.pixels == [1600, 900]);
    let width = || game.wait_for_screen("Settings").boxes["language-system"][2];
    let in_hungarian = width();
    game.click_control("language-english");
    wait_for("English", || width() != in_hungarian);
    wait_for("the settings", || {
        folder.read(SETTINGS_FILE).contains("language = \"en\"\nquality = \"high\"")
    });
}
