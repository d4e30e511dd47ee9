//! Racing a replay, and the Daily's table, by real clicks.

use super::*;
use crate::desktop::{Desktop, Frame};

/// Twelve seconds of a chain in which nearly every hit scores.
const SHORT_LEVEL: &str = "version = 2\nname = 'Short'\nshooter = [800, 700]\nseconds = 12\n\
    colours = 2\nrepeat = 80\ntempo = 0.5\n[[track]]\npoints = [[60, 300], [1540, 300]]\nrush = 14\n";
/// The Daily of 2026-12-30, as Zsófi sent it.
const FRIENDS_DAILY: &str = include_str!("../../fixtures/dailies/signed.replay");

/// The score in a replay's last line.
fn score_of(replay: &str) -> u32 {
    replay.lines().last().unwrap().split(' ').nth(2).unwrap().parse().unwrap()
}

fn shows_result(results: &Frame, rival_score: u32) -> bool {
    results.has(match results.score.cmp(&rival_score) {
        std::cmp::Ordering::Greater => "race-won",
        std::cmp::Ordering::Less => "race-lost",
        std::cmp::Ordering::Equal => "race-tied",
    })
}

#[test]
fn a_replay_is_raced_from_the_viewer_and_the_race_from_its_results() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("short.toml", SHORT_LEVEL);
    folder.run("batch short.toml --skill expert --out bot").exits(0);
    let rival_file = format!("bot/{}", folder.list("bot")[0]);
    let rival = folder.read(&rival_file);
    let game = desktop.open(zuma(&folder, &format!("watch {rival_file}")));
    game.click_control("race");
    game.click_control("race-offered");
    let start = game.wait_for_screen("Play");
    assert!(start.has("rival-field") && start.score == 0, "{start:?}");
    game.wait_until("the rival's first points", |frame| frame.has("race-behind"));
    let mut clicks = 0;
    while game.next_frame().step < 600 {
        game.click_at(200.0 + 60.0 * (clicks % 5) as f32, 320.0);
        clicks += 1;
        let fired_at = game.next_frame().step;
        game.wait_until("the shot to land", |frame| frame.step > fired_at + 30);
    }
    let results = game.wait_for_screen("Results");
    assert!(results.score > 0 && shows_result(&results, score_of(&rival)), "{results:?}");

    // The race is an ordinary recording, of the rival's level and seed.
    let recorded = only_recording(&folder);
    let recording = folder.read(&recorded);
    assert_eq!(recording.lines().nth(1), rival.lines().nth(1));
    assert_eq!((shots_in(&recording), score_of(&recording)), (clicks, results.score));
    folder.run(&format!("batch {recorded}")).exits(0).prints("0 unfinished");

    // Without a shot, the player loses to their own last game.
    game.click_control("race");
    game.click_control("race-offered");
    game.wait_until("the last game's points", |it| it.screen == "Play" && it.has("race-behind"));
    assert!(game.wait_for_screen("Results").has("race-lost"));
    game.click_control("race-again");
    assert!(game.wait_for_screen("Play").has("rival-field"));

    // Continue brings the rival back.
    game.wait_until("the recording to begin", |frame| frame.step > 330);
    game.click_control("pause");
    game.click_control("main-menu");
    assert!(!game.wait_for_screen("Main").has("rival-field"));
    game.click_control("continue-other");
    game.wait_until("the race", |frame| frame.screen == "Pause" && frame.has("rival-field"));
}

#[test]
fn a_daily_is_saved_under_a_typed_name_and_raced_from_a_friends_table() {
    let (sender, receiver) = (Folder::with(&[]), Folder::with(&[]));
    let desktop = Desktop::new(800, 450);
    let open_table = |folder: &Folder| {
        let game = desktop.open(zuma(folder, ""));
        game.click_control("daily");
        game.click_control("table-open");
        // The table opens on today, and an arrow leads to the only other day with a friend's game.
        let today = game.wait_for_screen("DailyTable");
        if let Some(arrow) = ["table-day-back", "table-day-on"].iter().find(|it| today.has(it)) {
            game.click_control(arrow);
        }
        game
    };
    let table_file = |name| format!("{DATA_FOLDER}/friends/daily-2026-12-30-{name}.replay");

    let own_best = FRIENDS_DAILY.replace("\"player\":\"Zsófi\",", "");
    sender.write(&format!("{DATA_FOLDER}/replays/best/a_daily-2026-12-30.replay"), own_best);
    sender.write(&table_file("forged"), FRIENDS_DAILY.replace(" 49360 ", " 99999 "));
    let game = open_table(&sender);
    let table = game.wait_until("the refusal", |frame| frame.has("table-refused"));
    assert!(!table.has("Zsófi"));
    game.click_control("table-send");
    game.click_control("player-name");
    desktop.xdotool("type Ann");
    game.click_control("send-save");
    game.wait_until("the file", |frame| frame.has("export-saved"));
    drop(game);
    let sent = sender.read(&format!("{DATA_FOLDER}/exports/daily-2026-12-30-ann-49360.replay"));
    assert_eq!(sent, FRIENDS_DAILY.replace("Zsófi", "Ann"));

    receiver.write(&table_file("ann"), sent);
    let game = open_table(&receiver);
    game.wait_until("the friend's row", |frame| frame.has("Ann"));
    game.click_control("race-1");
    game.click_control("race-offered");
    game.wait_until("the friend's points", |it| it.screen == "Play" && it.has("race-behind"));
}
