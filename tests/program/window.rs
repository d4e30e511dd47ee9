//! Playing in the window.

use std::{
    collections::HashSet,
    io::Read,
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use crate::{
    desktop::{Desktop, Game},
    support::{Folder, Run},
    video::probe,
};

const DATA: &str = "home/.local/share/zuma";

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

/// The one recording in the data folder.
fn recording(folder: &Folder) -> String {
    let recent = format!("{DATA}/replays/recent");
    let [name] = &folder.list(&recent)[..] else { panic!("{:?}", folder.list(&recent)) };
    format!("{recent}/{name}")
}

fn shots_in(replay: &str) -> usize {
    replay.lines().skip(2).map(|line| line.split(' ').next().unwrap().matches('f').count()).sum()
}

fn quit_from_pause(game: Game) -> String {
    game.shows("Paused");
    game.keys("Up Return");
    game.ends()
}

/// Clicks all round the first level's shooter until the score rises, and counts the clicks.
fn score_by_clicks(game: &Game) -> usize {
    game.until("the chain", |frame| frame.step > 240);
    for clicks in 1..200 {
        let angle = -2.6 + 0.37 * (clicks % 6) as f32;
        game.click(810.0 + 200.0 * angle.cos(), 470.0 + 200.0 * angle.sin());
        let from = game.shows("Playing").step;
        if game.until("the shot to land", |frame| frame.step > from + 20).score > 0 {
            return clicks;
        }
    }
    panic!("no shot scored");
}

#[test]
fn a_contest_file_won_by_real_clicks_has_the_same_answer_headless() {
    let _turn = turn();
    // The file's own cells all miss, so only the clicks can win.
    let folder = Folder::with(&[("game.in", "24 15 3/DBBACDCCAABDDBB/B 24/D 24/D 24/")]);
    for (width, height, scale_factor) in [(1280, 720, "1"), (1100, 900, "1.5")] {
        folder.write("played.in", "an older file");
        let desktop = Desktop::new(width, height);
        let mut command = zuma(&folder, "play game.in --record played.in");
        command.env("WINIT_X11_SCALE_FACTOR", scale_factor);
        let game = desktop.open(command);
        game.until("a second without a shot", |frame| frame.is_drawn && frame.step > 60);
        game.shows("Playing");
        assert_eq!(folder.read("played.in"), "an older file");
        let click_cell = |cell: f32| game.click(800.0 + (cell - 12.75) * 57.7, 330.0);
        click_cell(3.0);
        game.until("a shot", |frame| frame.score == 1);
        game.keys("u");
        game.until("its undoing", |frame| frame.score == 0);
        [15.0, 8.0, 9.0].into_iter().for_each(click_cell);
        assert_eq!(game.shows("Results").score, 3);
        drop(game);
        assert_eq!(folder.read("played.in"), "24 15 3\nDBBACDCCAABDDBB\nB 15\nD 8\nD 9\n");
        assert_eq!(folder.run("played.in").exits(0).out, "0\n3\n");
        folder.run(&format!("batch {DATA}/replays")).exits(0).prints("0 unfinished");
    }
}

#[test]
fn from_the_title_into_a_level_and_back_to_it_after_a_restart() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    game.shows("Title");
    game.click(305.0, 354.0);
    game.shows("Map");
    game.click(305.0, 200.0);
    game.shows("Playing");
    let clicks = score_by_clicks(&game);
    game.click(1554.0, 40.0);
    let paused = game.shows("Paused");
    assert_eq!(game.shows("Paused").step, paused.step);
    assert_eq!(quit_from_pause(game), "", "without a sound device the terminal is silent too");
    assert_eq!(
        shots_in(&folder.read(&recording(&folder))),
        clicks,
        "a click on a button fires nothing"
    );

    let game = desktop.open(zuma(&folder, ""));
    game.shows("Title");
    game.keys("Return");
    let resumed = game.shows("Paused");
    assert_eq!((resumed.step, resumed.score), (paused.step, paused.score));
}

#[test]
fn a_won_puzzle_saves_its_best_shot_and_is_still_won_after_a_restart() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let start_next_puzzle = || {
        let game = desktop.open(zuma(&folder, ""));
        for (screen, keys) in [("Title", "Down Return"), ("Puzzles", "Return")] {
            game.shows(screen);
            game.keys(keys);
        }
        game.shows("Playing");
        game
    };
    let game = start_next_puzzle();
    game.click(602.0, 330.0);
    let shown = game.shows("Results").cost.1;
    game.until("the buttons to listen", |frame| (frame.cost.1 - shown).as_secs() >= 1);
    game.click(930.0, 833.0);
    let exports = folder.path(&format!("{DATA}/exports"));
    let is_gif =
        |file: std::fs::DirEntry| file.file_name().to_string_lossy().ends_with("_first-shot.gif");
    game.until("Save best shot", |_| {
        exports.read_dir().into_iter().flatten().flatten().any(is_gif)
    });
    drop(game);
    assert!(folder.read(&format!("{DATA}/progress.toml")).contains("[won.puzzle-1]\nstars = 3"));
    assert_eq!(folder.list(&format!("{DATA}/replays/best")).len(), 1);

    std::fs::remove_file(folder.path(&recording(&folder))).unwrap();
    let game = start_next_puzzle();
    game.keys("Return");
    game.until("a recorded shot", |_| {
        !folder.list(&format!("{DATA}/replays/recent")).is_empty()
            && folder
                .list(&format!("{DATA}/replays/recent"))
                .iter()
                .all(|name| name.ends_with(".replay"))
    });
    drop(game);
    assert!(folder.read(&recording(&folder)).contains(r#""campaign":"puzzle-2""#));
}

#[test]
fn a_killed_game_leaves_a_replay_that_verifies_and_renders_with_sound() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("level.toml", include_str!("../../levels/arcade/1-1.toml"));
    let game = desktop.open(zuma(&folder, "play level.toml"));
    score_by_clicks(&game);
    let scored = game.shows("Playing");
    game.until("a second more", |frame| frame.step >= scored.step + 60);
    drop(game);

    let row = folder.run(&format!("batch --json {}", recording(&folder))).exits(0).out;
    let row: serde_json::Value = serde_json::from_str(&row).unwrap();
    assert_eq!(
        (row["outcome"].as_str(), row["check"].as_str()),
        (Some("unfinished"), Some("pass"))
    );
    assert!(row["score"].as_u64().unwrap() >= scored.score.into());

    folder.run("render --last clip.mp4 --size 320x180 --fps 10 --from 1 --to 4").exits(0);
    let streams = probe(&folder.path("clip.mp4"), "codec_name,nb_read_frames,duration");
    assert!(
        matches!(&streams[..], [video, sound] if video == "h264,3.000000,30" && sound.starts_with("aac,3.0")),
        "{streams:?}"
    );
    let sound = Command::new("ffmpeg")
        .args(["-v", "error", "-i"])
        .arg(folder.path("clip.mp4"))
        .args(["-f", "s8", "-"])
        .output()
        .unwrap();
    assert!(
        sound.stdout.iter().any(|&sample| (8..120).contains(&sample)),
        "the sound track is not silent"
    );
}

#[test]
fn a_level_is_loaded_again_when_saved_and_a_click_after_losing_fires_nothing() {
    let _turn = turn();
    let level = |tempo: &str| {
        format!(
            "version = 1\nname = \"Short\"\nshooter = [800, 700]\ntempo = {tempo}\n[[track]]\npoints = [[200, 300], [1400, 300]]\n"
        )
    };
    let (folder, desktop) =
        (Folder::with(&[("level.toml", &level("0.2"))]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play level.toml --record out.replay"));
    let before = game.until("some play", |frame| frame.step > 100).step;
    folder.write("level.toml", level("10"));
    game.until("a new start", |frame| frame.step < before);
    let lost = game.shows("Results");
    game.click(100.0, 100.0);
    game.until("a while", |frame| frame.step > lost.step + 60);
    let replay = folder.read("out.replay");
    assert!(replay.ends_with(" lost\n") && shots_in(&replay) == 0, "{replay}");
    game.keys("Return");
    assert!(game.shows("Playing").step < lost.step);
}

#[test]
fn the_viewer_seeks_and_taking_over_plays_on_from_there() {
    let _turn = turn();
    let folder = Folder::with(&[("game.in", "24 15 3/DBBACDCCAABDDBB/B 15/D 8/D 9/")]);
    let desktop = Desktop::new(800, 450);
    let game = desktop.open(zuma(&folder, "watch game.in"));
    game.shows("Watching");
    game.keys("comma Prior Prior Prior Prior Next Next");
    game.until("the second shot", |frame| frame.score == 1);
    let shown = game.shows("Watching");
    game.keys("comma period");
    game.shows("Watching");
    game.click(1370.0, 846.0);
    let playing = game.shows("Playing");
    assert!(playing.score == 1 && playing.step >= shown.step);
    game.keys("Escape");
    game.shows("Paused");
    assert!(folder.read(&recording(&folder)).contains(r#""campaign":null"#));
}

#[test]
fn the_title_tune_reaches_the_sound_device() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let command = zuma(&folder, "");
    let device = "pcm.default { type file; slave.pcm { type null }; file \"/dev/stderr\" }";
    folder.write("alsa.conf", device);
    let mut game = desktop.open(command);
    let mut speaker = game.process.0.stderr.take().unwrap();
    let listener = thread::spawn(move || {
        let mut samples = [0; 4096];
        // Silence is one or two byte values in any sample format.
        while speaker.read_exact(&mut samples).is_ok() {
            if HashSet::from(samples).len() > 200 {
                return true;
            }
        }
        false
    });
    game.until("a sound", |_| listener.is_finished());
    assert!(listener.join().unwrap(), "the program ended in silence");
}

#[test]
fn a_disk_that_takes_no_file_does_not_stop_play() {
    let _turn = turn();
    // Permissions would not stop root. A file in place of the home folder stops anyone.
    let (folder, desktop) = (Folder::with(&[("home", "")]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for screen in ["Title", "Map"] {
        game.shows(screen);
        game.keys("Return");
    }
    score_by_clicks(&game);
    game.keys("Escape");
    quit_from_pause(game);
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
