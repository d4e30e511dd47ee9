//! The map and the modes.

use super::*;
use crate::desktop::Desktop;

fn focus_comes_to(game: &Game, name: &str) {
    game.until(name, |frame| frame.focus.as_deref() == Some(name) && frame.has(name));
    game.shows("Map");
}

/// Fires once in the game that has just been started, and pauses it.
fn fire_and_pause(game: &Game) {
    let from = game.shows("Play").step;
    game.keys("Return");
    game.until("the shot", |frame| frame.step > from + 40);
    game.keys("Escape");
    game.shows("Pause");
}

#[test]
fn a_game_left_in_the_first_release_is_won_on_the_old_scale_and_opens_its_world() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    // Its winning shot is in the air.
    let won = include_str!("../../fixtures/version-1/replays/1-6.won.replay");
    let (left, _) = won.trim_end().rsplit_once('\n').unwrap();
    folder.write(&format!("{DATA}/replays/recent/left.replay"), format!("{left}\n"));
    folder.write(&format!("{DATA}/progress.toml"), "version = 1\nunfinished = 'left.replay'");
    let game = desktop.open(zuma(&folder, ""));
    ["continue-levels", "resume"].into_iter().for_each(|button| game.press(button));
    assert_eq!(game.shows("Results").score, 4270);
    game.press("level-map");
    focus_comes_to(&game, "1-7");
    game.keys("Next");
    focus_comes_to(&game, "2-1");
    let progress = folder.read(&format!("{DATA}/progress.toml"));
    assert!(progress.contains("[old_won.1-6]") && !progress.contains("[won."), "{progress}");
    assert!(progress.contains("score = 4270"), "{progress}");
}

#[test]
fn keys_walk_the_map_to_a_challenge_and_the_map_remembers_it() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder
        .write(&format!("{DATA}/progress.toml"), "version = 2\nwon.1-2 = { stars = 2, score = 9 }");
    let game = desktop.open(zuma(&folder, ""));
    game.press("play");
    focus_comes_to(&game, "1-1");
    game.keys("Right Right Right Return");
    focus_comes_to(&game, "1-4");
    assert!(
        !game.shows("Map").has("hard"),
        "a locked level does not start, and Hard is not offered"
    );
    game.press("challenge");
    focus_comes_to(&game, "challenge-1-2");
    game.keys("Return");
    fire_and_pause(&game);
    quit_from_pause(game);
    assert!(folder.read(&recording(&folder)).contains(r#""campaign":"challenge-1-2""#));

    let game = desktop.open(zuma(&folder, ""));
    assert_eq!(game.shows("Main").focus.as_deref(), Some("continue-challenge"));
    game.press("play");
    focus_comes_to(&game, "challenge-1-2");
}

#[test]
fn a_daily_s_replay_is_checked_against_its_date() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    ["daily", "daily-play"].into_iter().for_each(|button| game.press(button));
    fire_and_pause(&game);
    quit_from_pause(game);
    let replay = folder.read(&recording(&folder));
    let date = &replay.split_once(r#""campaign":"daily-"#).unwrap().1[..10];
    for (replay, verdict) in [
        (replay.clone(), "daily-genuine"),
        (replay.replace(date, "2001-02-03"), "daily-not-genuine"),
    ] {
        folder.write("daily.replay", replay);
        desktop
            .open(zuma(&folder, "watch daily.replay"))
            .until(verdict, |frame| frame.has(verdict));
    }
}
