//! The editor and packs, by real drags, clicks and keys.

use super::*;
use crate::desktop::Desktop;

/// Once round the middle, in a loop that crosses itself at the top.
fn loop_round_the_shooter() -> Vec<[f32; 2]> {
    let point = |step: u8| {
        let angle = (f32::from(step) / 60.0 - 0.5) * 7.6;
        [
            0.5 - 0.03 * angle * angle.abs().powi(2) / 7.0 + 0.26 * angle.sin(),
            0.5 + 0.3 * angle.cos() - 0.002 * angle.powi(4) / 4.0,
        ]
    };
    (0..=60).map(point).collect()
}

fn waits_for(game: &Game, name: &str) {
    game.until(name, |frame| frame.has(name));
}

#[test]
fn a_track_is_drawn_undone_saved_and_checked_and_reaches_another_home_as_a_pack() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 600));
    let game = desktop.open(zuma(&folder, ""));
    game.press("editor");
    game.shows("Edit");
    game.stroke("field", &loop_round_the_shooter());
    waits_for(&game, "verdict-complete");
    // A second track, right through the shooter, is a flaw until it is undone.
    game.press("tool-draw");
    game.stroke("field", &[[0.1, 0.5], [0.5, 0.5], [0.9, 0.5]]);
    waits_for(&game, "verdict-flaws");
    game.keys("ctrl+z");
    waits_for(&game, "verdict-complete");
    game.keys("F5");
    game.shows("Play");
    game.keys("F5");
    assert!(game.shows("Edit").has("verdict-complete"));
    game.keys("ctrl+s");
    waits_for(&game, "editor-saved");
    game.press("editor-share");
    game.press("share-export");
    waits_for(&game, "share-done");
    game.press("back");
    game.press("editor-menu");
    game.press("quit");
    game.ends();

    let level = format!("{DATA}/levels/my-level.toml");
    assert_eq!(folder.read(&level).matches("[[track]]").count(), 1);
    folder.run(&format!("batch {level} --check")).exits(0).prints("1 right");

    let friend = Folder::with(&[]);
    friend.write(
        "gift.zip",
        std::fs::read(folder.path(&format!("{DATA}/exports/my-level.zip"))).unwrap(),
    );
    friend.run("batch gift.zip --check").exits(0).prints("1 right");
    let game = desktop.open(zuma(&friend, "play gift.zip"));
    game.press("own-0");
    game.shows("Play");
    assert_eq!(friend.list(&format!("{DATA}/packs")).len(), 1);
}

#[test]
fn unsaved_work_is_asked_about_survives_a_kill_and_spares_a_text_editors_change() {
    let _turn = turn();
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("a.toml", FIRST_LEVEL);
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    game.press("theme-frost");
    waits_for(&game, "editor-unsaved");
    game.press("editor-menu");
    game.press("quit");
    game.shows("Unsaved");
    drop(game);

    let game = desktop.open(zuma(&folder, "edit a.toml"));
    game.press("rescue-accept");
    waits_for(&game, "editor-unsaved");
    let theirs = format!("# Theirs\n{FIRST_LEVEL}");
    folder.write("a.toml", &theirs);
    game.keys("ctrl+s");
    game.shows("Conflict");
    assert_eq!(folder.read("a.toml"), theirs);
    game.press("conflict-mine");
    game.press("editor-menu");
    game.press("quit");
    game.ends();
    assert_eq!(folder.read("a.toml"), FIRST_LEVEL.replace("\"jungle\"", "\"frost\""));
    assert_eq!(folder.read("a.kept-1.toml"), theirs);
    assert!(folder.list(&format!("{DATA}/unsaved")).is_empty());
}

#[test]
fn a_packs_puzzle_has_its_par_earns_stars_and_leads_to_the_next() {
    let _turn = turn();
    let puzzle = "Mine/24 15 3/DBBACDCCAABDDBB/B/D/D/";
    let (folder, desktop) =
        (Folder::with(&[("p/1.in", puzzle), ("p/2.in", "9 2 1/AA/A/")]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play p"));
    game.press("own-0");
    for (shots, cell) in (1..).zip([15.0, 8.0, 9.0]) {
        game.shows("Play");
        click_cell(&game, cell);
        let from = game.until("the shot", |frame| frame.score == shots).step;
        game.until("its end", |frame| frame.step > from + 78 || frame.screen == "Results");
    }
    game.press("next");
    game.shows("Play");
    game.keys("Escape");
    game.press("my-levels");
    game.press("edit-1");
    waits_for(&game, "puzzle-proven");
    game.press("brush-B");
    game.press("shot-0");
    waits_for(&game, "puzzle-impossible");
    let progress = folder.read(&format!("{DATA}/progress.toml"));
    assert!(progress.contains("[won.own-") && progress.contains("stars = 3"), "{progress}");
}
