//! Playing and watching, by real clicks and keys.

use super::*;
use crate::desktop::Desktop;

#[test]
fn a_contest_file_won_by_real_clicks_has_the_same_answer_headless() {
    let folder = Folder::with(&[CONTEST_FILE]);
    for (width, height, scale_factor) in [(1280, 720, "1"), (1100, 900, "1.5")] {
        folder.write("played.in", "an older file");
        let desktop = Desktop::new(width, height);
        let mut command = zuma(&folder, "play game.in --record played.in");
        command.env("WINIT_X11_SCALE_FACTOR", scale_factor);
        let game = desktop.open(command);
        game.wait_until("a second without a shot", |frame| frame.is_ready && frame.step > 60);
        game.wait_for_screen("Play");
        assert_eq!(folder.read("played.in"), "an older file");
        click_cell(&game, 3.0);
        game.wait_until("a shot", |frame| frame.score == 1);
        game.press_keys("u");
        game.wait_until("the undo", |frame| frame.score == 0);
        win_contest_file(&game);
        assert_eq!(game.wait_for_screen("Results").score, 3);
        game.click_control("main-menu");
        game.click_control("quit");
        assert!(
            game.wait_for_exit().contains(
                "played.in is not a recording of this game, so it is kept as played.kept-"
            )
        );
        assert_eq!(folder.read("played.kept-1.in"), "an older file");
        assert_eq!(folder.read("played.in"), "24 15 3\nDBBACDCCAABDDBB\nB 15\nD 8\nD 9\n");
        assert_eq!(folder.run("played.in").exits(0).out, "0\n3\n");
        folder.run(&format!("batch {DATA_FOLDER}/replays")).exits(0).prints("0 unfinished");
    }
}

#[test]
fn from_the_title_into_a_level_and_back_to_it_after_a_restart() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for button in ["play", "story-skip", "1-1"] {
        game.click_control(button);
    }
    game.wait_for_screen("Play");
    let clicks = score_by_clicks(&game);
    game.click_control("pause");
    let paused = game.wait_for_screen("Pause");
    assert_eq!(game.wait_for_screen("Pause").step, paused.step);
    assert_eq!(quit_from_pause(game), "", "without a sound device the terminal is silent too");
    assert_eq!(
        shots_in(&folder.read(&only_recording(&folder))),
        clicks,
        "a click on a button fires nothing"
    );

    // A pointer that rested on one of the title's buttons would take the focus.
    desktop.xdotool("mousemove 5 440");
    let game = desktop.open(zuma(&folder, ""));
    game.wait_for_screen("Main");
    game.press_keys("Return");
    let resumed = game.wait_for_screen("Pause");
    assert_eq!((resumed.step, resumed.score), (paused.step, paused.score));
}

#[test]
fn a_level_is_loaded_again_when_saved_and_a_click_after_losing_fires_nothing() {
    let level = |tempo: &str| {
        format!(
            "version = 1\nname = \"Short\"\nshooter = [800, 700]\ntempo = {tempo}\n[[track]]\npoints = [[200, 300], [1400, 300]]\n"
        )
    };
    let (folder, desktop) =
        (Folder::with(&[("level.toml", &level("0.2"))]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play level.toml --record out.replay"));
    game.wait_until("some play", |frame| frame.step > 100);
    folder.write("level.toml", level("99"));
    // After five seconds the game has begun, so Restart asks first.
    game.wait_until("the level's error", |frame| frame.has("error-in-file") && frame.step > 300);
    for button in ["pause", "restart", "new-game-confirm"] {
        game.click_control(button);
    }
    game.wait_until("the restart", |frame| frame.step < 100);
    let frame = game.wait_until("some more play", |frame| frame.step > 100);
    assert!(frame.has("error-in-file"), "the file is still broken");
    let before = frame.step;
    folder.write("level.toml", level("10"));
    game.wait_until("a new start", |frame| frame.step < before);
    let lost = game.wait_for_screen("Results");
    assert!(!lost.has("error-in-file"));
    game.click_at(100.0, 100.0);
    game.wait_until("a while", |frame| frame.step > lost.step + 60);
    let replay = folder.read("out.replay");
    assert!(replay.ends_with(" lost\n") && shots_in(&replay) == 0, "{replay}");
    game.press_keys("Return");
    assert!(game.wait_for_screen("Play").step < lost.step);
}

#[test]
fn the_viewer_seeks_and_taking_over_plays_on_from_there() {
    let folder = Folder::with(&[("game.in", "24 15 3/DBBACDCCAABDDBB/B 15/D 8/D 9/")]);
    let desktop = Desktop::new(800, 450);
    let game = desktop.open(zuma(&folder, "watch game.in"));
    game.wait_for_screen("Watch");
    game.press_keys("comma Prior Prior Prior Prior Next Next");
    game.wait_until("the second shot", |frame| frame.score == 1);
    let shown = game.wait_for_screen("Watch");
    game.press_keys("comma period");
    game.wait_for_screen("Watch");
    game.click_control("take-over");
    let playing = game.wait_for_screen("Play");
    assert!(playing.score == 1 && playing.step >= shown.step);
    game.press_keys("Escape");
    quit_from_pause(game);
    assert!(folder.read(&only_recording(&folder)).contains(r#""campaign":null"#));
}

#[test]
fn a_shooter_glides_and_hops_by_real_clicks_and_keys() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    // Plays a level with this kind of shooter, and returns all the orders in its replay. There `l`
    // and `r` give a side and a position on a rail, `h` hops to a pad, and `f` fires.
    let orders_of = |mount: &str, play: &dyn Fn(&GameWindow)| {
        // This field is drawn unscaled, with its origin at (24, 76) on the screen.
        let head = format!("version = 2\nname = 'A'\nfield = [1552, 800]\ntempo = 0.2\n{mount}");
        folder.write("a.toml", format!("{head}\n[[track]]\npoints = [[-50, 100], [1500, 100]]"));
        let game = desktop.open(zuma(&folder, "play a.toml --record a.replay"));
        game.wait_for_screen("Play");
        play(&game);
        let from = game.wait_for_screen("Play").step;
        game.wait_until("a while", |frame| frame.step > from + 40);
        game.press_keys("Escape");
        quit_from_pause(game);
        folder.run("batch a.replay").exits(0);
        let replay = folder.read("a.replay");
        assert!(replay.starts_with("zuma replay 2\n"));
        String::from_iter(replay.lines().skip(2).filter_map(|line| line.split(' ').next()))
            .replace(',', "")
    };
    let orders = orders_of("rail = [[280, 600], [1320, 600]]", &|game| {
        game.click_at(564.0, 300.0);
        game.wait_for_screen("Play");
        game.press_keys("e");
    });
    assert!(orders.contains("l20480f") && orders.ends_with("r20480"), "five cells along: {orders}");
    let orders = orders_of("pads = [[400, 600], [1200, 600]]", &|game| {
        game.click_at(1224.0, 676.0);
        game.wait_for_screen("Play");
        game.press_keys("Tab Up");
    });
    assert!(
        orders.contains("h1") && orders.contains("h0") && orders.matches('f').count() == 1,
        "{orders}"
    );
}

#[test]
fn a_player_who_is_still_firing_by_key_does_not_press_retry() {
    let level = "version = 2\nname = 'A'\nshooter = [200, 800]\ntempo = 10\n\
                 [[track]]\nrush = 9\npoints = [[800, 100], [1330, 100]]";
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("a.toml", level);
    let game = desktop.open(zuma(&folder, "play a.toml"));
    // The game is lost within three seconds, and the results would show two seconds later.
    let mut step = game.wait_for_screen("Play").step;
    while step < 6 * 60 {
        game.press_keys("Return");
        let frame =
            game.wait_until("a few steps", |frame| frame.step > step + 4 || frame.step < step);
        assert!(frame.screen == "Play" && frame.step > step, "{frame:?}");
        step = frame.step;
    }
    game.wait_for_screen("Results");
}

#[test]
fn a_boss_is_hurt_and_beaten_from_a_rail_by_real_clicks() {
    // This field is drawn unscaled, with its origin at (24, 76) on the screen. The boss stands still
    // in front of a slow chain and stops every shot, so nothing else can score.
    let level = "version = 2\nname = 'A'\nfield = [1552, 800]\ntempo = 0.2\npowers = []\n\
                 rail = [[200, 700], [1450, 700]]\n\
                 [boss]\nkind = 'spider'\nhearts = 3\nroute = [[1376, 480]]\nattacks = [[], [], []]\n\
                 [[track]]\npoints = [[-50, 80], [1450, 80], [1450, 240], [100, 240]]\ncorners = 80";
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("a.toml", level);
    let game = desktop.open(zuma(&folder, "play a.toml --record a.replay"));
    let mut frame = game.wait_for_screen("Play");
    let mut scores = vec![frame.score];
    // A shot at the boss's shield does nothing, so keep firing until the game ends.
    while frame.screen == "Play" {
        assert!(frame.step < 120 * 60, "the boss still stands, after scores of {scores:?}");
        game.click_at(1400.0, 660.0);
        let fired = game.next_frame().step;
        frame = game.wait_until("the shot to land", |frame| frame.step > fired + 60);
        scores.push(frame.score);
    }
    assert!(
        scores.iter().any(|&score| 0 < score && score < frame.score),
        "hurt before beaten: {scores:?}"
    );
    for button in ["main-menu", "quit"] {
        game.click_control(button);
    }
    game.wait_for_exit();
    folder.run("batch a.replay").exits(0).prints("won");
    let replay = folder.read("a.replay");
    assert!(replay.ends_with(" won\n") && shots_in(&replay) >= 3, "{replay}");
}
