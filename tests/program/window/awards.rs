//! The marathons, the achievements and the statistics.

use super::*;
use crate::desktop::Desktop;

fn awards_file(folder: &Folder) -> String {
    folder.read(&format!("{DATA_FOLDER}/awards.toml"))
}

#[test]
fn a_boss_rush_is_locked_until_the_finale_and_goes_on_where_it_was_left() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("marathons");
    assert!(!game.wait_for_screen("Marathons").has("boss-rush-start"));
    drop(game);

    let finished = "version = 2\nwon.6-10 = { stars = 1, score = 9 }";
    folder.write(&format!("{DATA_FOLDER}/progress.toml"), finished);
    let game = desktop.open(zuma(&folder, ""));
    for button in ["marathons", "boss-rush-start"] {
        game.click_control(button);
    }
    game.wait_for_screen("Play");
    game.click_at(800.0, 200.0);
    game.wait_until("a second of the fight", |frame| frame.step > 90);
    game.click_control("pause");
    let left_at = game.wait_for_screen("Pause").step;
    for button in ["restart", "cancel", "marathons", "boss-rush-continue"] {
        game.click_control(button);
    }
    assert_eq!(game.wait_for_screen("Pause").step, left_at);
    game.click_control("quit");
    game.wait_for_exit();
    let awards = awards_file(&folder);
    assert!(awards.contains(&format!("under_way = [{left_at}, ")), "{awards}");
    assert!(awards.contains(&format!("\nsteps = {left_at}\n")), "counted once: {awards}");
    assert!(folder.read(&only_recording(&folder)).contains(r#""campaign":"rush-1""#));
}

#[test]
fn a_continued_game_earns_its_achievements_and_the_awards_pages_open() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    // Without its last line, this replay is unfinished, with the winning shot in the air.
    let won = include_str!("../../fixtures/version-1/replays/1-6.won.replay");
    let (unfinished, _) = won.trim_end().rsplit_once('\n').unwrap();
    folder.write(&format!("{DATA_FOLDER}/replays/recent/left.replay"), format!("{unfinished}\n"));
    folder
        .write(&format!("{DATA_FOLDER}/progress.toml"), "version = 1\nunfinished = 'left.replay'");
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("continue-levels");
    game.wait_until("a toast", |frame| frame.boxes.keys().any(|it| it.starts_with("achievement-")));
    for button in ["resume", "level-map", "back", "awards", "achievement-one-life", "statistics"] {
        game.click_control(button);
    }
    game.wait_for_screen("Statistics");
    for button in ["back", "quit"] {
        game.click_control(button);
    }
    assert_eq!(game.wait_for_exit(), "");
    let awards = awards_file(&folder);
    assert!(awards.contains("[earned]") && awards.contains("\nwins = 1\n"), "{awards}");
}
