//! The level map, and the Challenge and Daily modes.

use jiff::{Timestamp, tz::TimeZone};

use super::*;
use crate::desktop::Desktop;

fn wait_for_map_focus(game: &GameWindow, name: &str) {
    game.wait_until(name, |frame| frame.focus.as_deref() == Some(name) && frame.has(name));
    game.wait_for_screen("Map");
}

/// Fires once in the game that has just been started, and pauses it.
fn fire_and_pause(game: &GameWindow) {
    let from = game.wait_for_screen("Play").step;
    game.press_keys("Return");
    game.wait_until("the shot", |frame| frame.step > from + 40);
    game.press_keys("Escape");
    game.wait_for_screen("Pause");
}

#[test]
fn an_unfinished_game_of_the_first_release_is_won_with_the_old_scoring_and_unlocks_a_world() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    // Without its last line, this replay is unfinished, with the winning shot in the air.
    let won = include_str!("../../fixtures/version-1/replays/1-6.won.replay");
    let (unfinished, _) = won.trim_end().rsplit_once('\n').unwrap();
    folder.write(&format!("{DATA_FOLDER}/replays/recent/left.replay"), format!("{unfinished}\n"));
    folder
        .write(&format!("{DATA_FOLDER}/progress.toml"), "version = 1\nunfinished = 'left.replay'");
    let game = desktop.open(zuma(&folder, ""));
    for button in ["continue-levels", "resume"] {
        game.click_control(button);
    }
    assert_eq!(game.wait_for_screen("Results").score, 4270);
    game.click_control("level-map");
    wait_for_map_focus(&game, "1-7");
    game.press_keys("Next");
    wait_for_map_focus(&game, "2-1");
    let progress = folder.read(&format!("{DATA_FOLDER}/progress.toml"));
    assert!(progress.contains("[old_won.1-6]") && !progress.contains("[won."), "{progress}");
    assert!(progress.contains("score = 4270"), "{progress}");
}

#[test]
fn keys_walk_the_map_to_a_challenge_and_the_map_remembers_it() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write(
        &format!("{DATA_FOLDER}/progress.toml"),
        "version = 2\nwon.1-2 = { stars = 2, score = 9 }",
    );
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("play");
    wait_for_map_focus(&game, "1-1");
    game.press_keys("Right Right Right Return");
    wait_for_map_focus(&game, "1-4");
    assert!(
        !game.wait_for_screen("Map").has("hard"),
        "a locked level does not start, and Hard is not offered"
    );
    game.click_control("challenge");
    wait_for_map_focus(&game, "challenge-1-2");
    game.press_keys("Return");
    fire_and_pause(&game);
    quit_from_pause(game);
    assert!(folder.read(&only_recording(&folder)).contains(r#""campaign":"challenge-1-2""#));

    let game = desktop.open(zuma(&folder, ""));
    assert_eq!(game.wait_for_screen("Main").focus.as_deref(), Some("continue-challenge"));
    game.click_control("play");
    wait_for_map_focus(&game, "challenge-1-2");
}

#[test]
fn the_story_comes_before_the_first_level_and_the_map_shows_it_again() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    game.wait_for_screen("Main");
    for focus in ["next", "next", "story-begin"] {
        game.press_keys("Return");
        game.wait_until(focus, |frame| frame.focus.as_deref() == Some(focus));
        game.wait_for_screen("Story");
    }
    game.press_keys("Return");
    wait_for_map_focus(&game, "1-1");
    game.press_keys("Return");
    game.wait_for_screen("Play");
    game.press_keys("Escape");
    quit_from_pause(game);

    let game = desktop.open(zuma(&folder, ""));
    for button in ["play", "story"] {
        game.click_control(button);
    }
    game.wait_for_screen("Story");
    game.press_keys("Escape");
    game.wait_for_screen("Map");
}

#[test]
fn a_medal_is_shown_in_play_and_on_the_results_and_is_kept_beside_an_earlier_best() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    // The bot plays a timed level. Without its last line the replay is an unfinished Challenge.
    let keys = "version = 3\nsimulation = 3\nseconds = 120";
    folder.write("timed.toml", FIRST_LEVEL.replace("version = 2", keys));
    folder.run("batch timed.toml --seed 1 --out runs").exits(0);
    let played = folder.read("runs/timed.expert-1.replay");
    let played = played.replace(r#""campaign":null"#, r#""campaign":"challenge-1-1""#);
    let (unfinished, _) = played.trim_end().rsplit_once('\n').unwrap();
    folder.write(&format!("{DATA_FOLDER}/replays/recent/left.replay"), format!("{unfinished}\n"));
    let progress = format!("{DATA_FOLDER}/progress.toml");
    folder
        .write(&progress, "version = 2\nunfinished = ['left.replay']\nscores.challenge-1-1 = [7]");

    let game = desktop.open(zuma(&folder, ""));
    for button in ["continue-challenge", "resume"] {
        game.click_control(button);
    }
    let frame = game.wait_for_screen("Results");
    let earned =
        ["bronze", "silver", "gold"].into_iter().find(|it| frame.has(&format!("earned-{it}")));
    let medal = earned.expect("a medal hangs on the score's plate");
    game.wait_until("the medal", |frame| frame.has(&format!("medal-{medal}")));
    game.click_control("level-map");
    game.wait_for_screen("Map");
    let progress = folder.read(&progress);
    for part in [&format!("challenge-1-1 = \"{medal}\""), "[v2_scores]\nchallenge-1-1 = [7]"] {
        assert!(progress.contains(part), "{progress}");
    }
}

#[test]
fn the_calendar_shows_each_days_medal_and_turns_its_months_by_click_and_by_key() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let today = Timestamp::now().to_zoned(TimeZone::UTC).date();
    let last_month = today.first_of_month().yesterday().unwrap();
    let day = |date, medal| format!("scores.daily-{date} = [9]\nmedals.daily-{date} = '{medal}'\n");
    let progress = format!("version = 3\n{}{}", day(today, "gold"), day(last_month, "bronze"));
    folder.write(&format!("{DATA_FOLDER}/progress.toml"), progress);
    let (gold, bronze) = (format!("{today}-gold"), format!("{last_month}-bronze"));

    let game = desktop.open(zuma(&folder, ""));
    game.click_control("daily");
    game.wait_until("this month", |frame| frame.has(&gold) && frame.has("daily-streak"));
    game.click_control("month-back");
    game.wait_until("last month", |frame| frame.has(&bronze) && !frame.has(&gold));
    // No month before the first Daily is shown, so the first key does nothing.
    game.press_keys("Prior Next");
    game.wait_until("this month again", |frame| frame.has(&gold) && !frame.has(&bronze));
}

#[test]
fn the_replay_of_a_daily_is_checked_against_its_date() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    for button in ["daily", "daily-play"] {
        game.click_control(button);
    }
    fire_and_pause(&game);
    quit_from_pause(game);
    let replay = folder.read(&only_recording(&folder));
    let date = &replay.split_once(r#""campaign":"daily-"#).unwrap().1[..10];
    for (replay, toast) in [
        (replay.clone(), "daily-genuine"),
        (replay.replace(date, "2001-02-03"), "daily-not-genuine"),
    ] {
        folder.write("daily.replay", replay);
        desktop
            .open(zuma(&folder, "watch daily.replay"))
            .wait_until(toast, |frame| frame.has(toast));
    }
}

/// The fixture is never recorded again. If this fails, a change to the first edition of the
/// Daily has made players' Daily replays read as forged.
#[test]
fn a_daily_replay_of_an_earlier_release_stays_genuine() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("daily.replay", include_str!("../../fixtures/daily.replay"));
    let game = desktop.open(zuma(&folder, "watch daily.replay"));
    let frame = game.wait_until("the toast about the Daily", |frame| {
        frame.has("daily-genuine-earlier") || frame.has("daily-not-genuine")
    });
    assert!(frame.has("daily-genuine-earlier"));
}
