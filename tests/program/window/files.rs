//! What the window saves: progress, recordings and exports, also after a crash or on a bad disk.

use std::fs;

use super::*;
use crate::{desktop::Desktop, video::probe};

#[test]
fn each_mode_keeps_an_unfinished_game_and_an_abandoned_endless_run_still_scores() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let endless = include_str!("../../fixtures/version-1/replays/endless.unfinished.replay");
    folder.write(&format!("{DATA_FOLDER}/replays/recent/run.replay"), endless);
    folder.write(&format!("{DATA_FOLDER}/progress.toml"), "version = 1\nunfinished = 'run.replay'");
    let game = desktop.open(zuma(&folder, ""));
    for button in ["puzzles", "puzzle-3"] {
        game.click_control(button);
    }
    game.wait_for_screen("Play");
    game.press_keys("End Return");
    game.wait_until("a shot", |frame| frame.score == 1);
    for button in ["pause", "all-puzzles", "back"] {
        game.click_control(button);
    }
    assert_eq!(game.wait_for_screen("Main").focus.as_deref(), Some("continue-puzzles"));
    assert!(!game.wait_for_screen("Main").has("continue-endless"), "there is one Continue");
    for button in ["more-games", "continue-endless"] {
        game.click_control(button);
    }
    let continued = game.wait_for_screen("Pause");
    assert_eq!(continued.step, 75 * 60);

    for button in ["restart", "new-game-confirm"] {
        game.click_control(button);
    }
    game.wait_until("the new run", |frame| {
        frame.screen == "Play" && frame.is_ready && frame.step < 600
    });
    game.press_keys("Return");
    game.wait_until("the toast about the old run", |frame| frame.has("endless-banked"));
    game.press_keys("Escape");
    quit_from_pause(game);
    let saved_score = format!("endless = [{}]", continued.score);
    assert!(folder.read(&format!("{DATA_FOLDER}/progress.toml")).contains(&saved_score));
}

#[test]
fn a_newer_profile_is_left_alone_and_reported_even_without_a_display() {
    let progress = format!("{DATA_FOLDER}/progress.toml");
    let folder = Folder::with(&[(&progress, "version = 99/")]);
    folder.run("").exits(2).eprints("from a newer zuma").eprints("It is left as it is");
    assert_eq!(folder.list(DATA_FOLDER), ["progress.toml"]);
    assert_eq!(folder.read(&progress), "version = 99\n");
}

#[test]
fn a_signal_ends_a_recorded_game_with_its_video_and_names_its_replay() {
    let (folder, desktop) =
        (Folder::with(&[CONTEST_FILE, ("x.gif", "older")]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play game.in --record x.gif"));
    game.wait_for_screen("Play");
    click_cell(&game, 15.0);
    game.wait_until("a shot", |frame| frame.score == 1);
    ["TERM", "TERM"].into_iter().for_each(|name| game.process.signal(name));
    let stderr = game.wait_for_exit_code(143);
    assert!(
        stderr.contains(&only_recording(&folder)) && stderr.contains("x.kept-1.gif"),
        "{stderr}"
    );
    assert_eq!(probe(&folder.path("x.gif"), "width"), ["640"]);
    assert_eq!(folder.read("x.kept-1.gif"), "older");
}

#[test]
fn an_export_works_after_an_upgrade_has_replaced_the_program() {
    let (folder, desktop) =
        (Folder::with(&[("game.in", "12 5 1/AABBA/B 4/")]), Desktop::new(800, 450));
    // Not a copy: another test's child could inherit that open for writing, and it would not start.
    let installed = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = installed.path().join("zuma");
    fs::hard_link(env!("CARGO_BIN_EXE_zuma"), &program).unwrap();
    let game = desktop.open(folder.command_of(&program, "watch game.in"));
    game.wait_for_screen("Watch");
    fs::remove_file(&program).unwrap();
    fs::write(&program, "the next release").unwrap();
    game.press_keys("End");
    game.click_control("export");
    game.click_control("export-start");
    let done = game
        .wait_until("the export", |frame| frame.has("export-saved") || frame.has("export-failed"));
    assert!(done.has("export-saved"));
}

#[test]
fn a_won_puzzle_saves_its_best_shot_and_is_still_won_after_a_restart() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let start_next_puzzle = || {
        let game = desktop.open(zuma(&folder, ""));
        game.click_control("puzzles");
        game.wait_for_screen("Puzzles");
        game.press_keys("Return");
        game.wait_for_screen("Play");
        game
    };
    let game = start_next_puzzle();
    game.click_at(602.0, 330.0);
    game.click_control("save-best-shot");
    let exports = folder.path(&format!("{DATA_FOLDER}/exports"));
    let is_gif =
        |file: fs::DirEntry| file.file_name().to_string_lossy().ends_with("_first-shot.gif");
    game.wait_until("Save best shot", |_| {
        exports.read_dir().into_iter().flatten().flatten().any(is_gif)
    });
    drop(game);
    assert!(
        folder.read(&format!("{DATA_FOLDER}/progress.toml")).contains("[won.puzzle-1]\nstars = 3")
    );
    assert_eq!(folder.list(&format!("{DATA_FOLDER}/replays/best")).len(), 1);

    fs::remove_file(folder.path(&only_recording(&folder))).unwrap();
    let game = start_next_puzzle();
    game.press_keys("Return");
    game.wait_until("a recorded shot", |_| !recordings(&folder).is_empty());
    drop(game);
    assert!(folder.read(&only_recording(&folder)).contains(r#""campaign":"puzzle-2""#));
}

#[test]
fn a_killed_game_leaves_a_replay_that_verifies_and_renders_with_sound() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("level.toml", FIRST_LEVEL);
    let game = desktop.open(zuma(&folder, "play level.toml"));
    score_by_clicks(&game);
    let scored = game.wait_for_screen("Play");
    game.wait_until("a second more", |frame| frame.step >= scored.step + 60);
    drop(game);

    let row = folder.run(&format!("batch --json {}", only_recording(&folder))).exits(0).out;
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
fn a_home_folder_that_cannot_be_written_does_not_stop_play() {
    // Permissions would not stop root. A file in place of the home folder stops anyone.
    let (folder, desktop) = (Folder::with(&[("home", "")]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for (screen, key) in [("Main", "Return"), ("Story", "Escape"), ("Map", "Return")] {
        game.wait_for_screen(screen);
        game.press_keys(key);
    }
    score_by_clicks(&game);
    game.press_keys("Escape");
    quit_from_pause(game);
}

#[test]
fn a_level_in_another_encoding_plays_with_a_warning() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("a.toml", [b"# Csigah\xE1z\n", FIRST_LEVEL.as_bytes()].concat());
    let game = desktop.open(zuma(&folder, "play a.toml"));
    game.wait_until("the warning", |frame| frame.has("error-in-file"));
    game.wait_for_screen("Play");
    game.press_keys("Escape");
    assert_eq!(
        quit_from_pause(game).matches("a.toml: line 1, column 9: the text is not valid").count(),
        1
    );
}
