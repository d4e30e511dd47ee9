//! The window and the machine round it.

use std::{
    collections::HashSet,
    fs::File,
    io::{BufRead, BufReader, Read},
    process::Stdio,
    thread,
    time::Duration,
};

use super::*;
use crate::{
    desktop::{Desktop, Process, ZUMA, wait_for},
    support::Run,
};

#[test]
fn sound_reaches_a_device_that_comes_late_and_again_after_it_was_lost() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let (command, pipe) = (zuma(&folder, ""), folder.path("speaker"));
    let device = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file {pipe:?} }}");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    folder.write("alsa.conf", device);
    let game = desktop.open(command);
    // Each listener hangs up when it has heard the tune.
    for _ in 0..2 {
        let pipe = pipe.clone();
        let listener = thread::spawn(move || {
            let mut samples = [0; 4096];
            loop {
                let mut speaker = File::open(&pipe).unwrap();
                // Silence is one or two byte values in any sample format.
                while speaker.read_exact(&mut samples).is_ok() {
                    if HashSet::from(samples).len() > 200 {
                        return;
                    }
                }
            }
        });
        game.until("a sound", |_| listener.is_finished());
        listener.join().unwrap();
    }
    game.press("quit");
    assert_eq!(game.ends(), "");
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

#[test]
fn a_puzzle_is_won_by_clicks_and_keys_on_wayland() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let (game, _compositor) =
        desktop.open_on_wayland(zuma(&folder, "play game.in"), &folder.path(""));
    game.shows("Play");
    click_cell(&game, 3.0);
    game.until("the shot", |frame| frame.score == 1);
    game.keys("u");
    game.until("the undo", |frame| frame.score == 0);
    [15.0, 8.0, 9.0].into_iter().for_each(|cell| click_cell(&game, cell));
    assert_eq!(game.shows("Results").score, 3);
}

#[test]
fn the_window_opens_centred_in_the_work_area_and_remembers_its_size() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1366, 768));
    // A task bar of 60 pixels, as a window manager would announce it.
    desktop.ask("xprop", "-root -f _NET_WORKAREA 32c -set _NET_WORKAREA 0,0,1366,708");
    let place = || desktop.on_window(ZUMA, "getwindowgeometry --shell");
    let game = desktop.start(zuma(&folder, ""));
    wait_for("its place", || place().contains("X=85\nY=0\nWIDTH=1180\nHEIGHT=664\n"));
    game.resize(900, 500);
    wait_for("the settings", || folder.path(SETTINGS).exists());
    drop(game);
    let _game = desktop.start(zuma(&folder, ""));
    wait_for("its old size", || place().contains("X=225\nY=82\nWIDTH=900\nHEIGHT=500\n"));
}

#[test]
fn a_game_holds_the_screen_saver_off_through_the_desktop_or_else_through_x11() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[CONTEST]), Desktop::new(800, 450));
    let address = format!("--address=unix:path={}", folder.path("bus").display());
    let mut bus = desktop.command("dbus-daemon", "--session --nofork");
    let bus = bus.arg(&address).stderr(Stdio::null()).spawn();
    let _bus = Process(bus.expect("this needs dbus-daemon, which scripts/test installs"));
    wait_for("the bus", || folder.path("bus").exists());
    let mut monitor = desktop.command("dbus-monitor", "--address");
    let monitor = monitor.arg(&address["--address=".len()..]).stdout(Stdio::piped()).spawn();
    let mut monitor =
        Process(monitor.expect("this needs dbus-monitor, which scripts/test installs"));
    let mut heard = BufReader::new(monitor.0.stdout.take().unwrap()).lines().map_while(Result::ok);
    assert!(heard.any(|line| line.contains("NameLost")));
    let listener =
        thread::spawn(move || heard.any(|line| line.contains("ScreenSaver; member=Inhibit")));

    let idle = || desktop.ask("xprintidle", "").trim().parse::<u64>().unwrap();
    let _game = desktop.start(zuma(&folder, "play game.in"));
    wait_for("the request", || listener.is_finished());
    assert!(listener.join().unwrap());
    // Nobody on this bus answers it, and no key or pointer ever moves.
    let mut last = 0;
    wait_for("the idle time to start again", || std::mem::replace(&mut last, idle()) > last);
}

#[test]
fn the_language_follows_the_system_until_it_is_set_and_the_quality_can_be_fixed() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(1600, 900));
    let mut command = zuma(&folder, "");
    command.env("LC_ALL", "hu_HU.UTF-8");
    let game = desktop.open(command);
    game.press("settings");
    game.press("quality-low");
    game.until("fewer pixels", |frame| frame.pixels == [800, 450]);
    game.press("quality-high");
    game.until("all the pixels", |frame| frame.pixels == [1600, 900]);
    let width = || game.shows("Settings").boxes["language-system"][2];
    let in_hungarian = width();
    game.press("language-english");
    wait_for("English", || width() != in_hungarian);
    wait_for("the settings", || {
        folder.read(SETTINGS).contains("language = \"en\"\nquality = \"high\"")
    });
}
