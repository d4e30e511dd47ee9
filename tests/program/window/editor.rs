//! The editor and the packs that it makes, driven by real drags, clicks and keys.

use super::*;
use crate::desktop::Desktop;

/// A loop around the field's centre that crosses itself at the top, in shares of the field's size.
fn loop_around_the_shooter() -> Vec<[f32; 2]> {
    let point = |step: u8| {
        let angle = (f32::from(step) / 60.0 - 0.5) * 7.6;
        [
            0.5 + 0.26 * angle.sin() - 0.03 / 7.0 * angle.powi(3),
            0.5 + 0.3 * angle.cos() - 0.0005 * angle.powi(4),
        ]
    };
    (0..=60).map(point).collect()
}

/// Waits for the control or the message with this name.
#[track_caller]
fn wait_for_node(game: &GameWindow, name: &str) {
    game.wait_until(name, |frame| frame.has(name));
}

/// Chooses Quit in the editor's menu, and returns the program's standard error.
fn quit_from_editor(game: GameWindow) -> String {
    game.click_control("editor-menu");
    game.click_control("quit");
    game.wait_for_exit()
}

#[test]
fn a_level_is_drawn_tried_saved_and_shared_as_a_pack() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 600));
    let game = desktop.open(zuma(&folder, ""));
    game.click_control("editor");
    game.wait_for_screen("Edit");
    game.drag_through("field", &loop_around_the_shooter());
    wait_for_node(&game, "difficulty-complete");

    // A second track, right through the shooter, is a flaw until it is undone. Draw is still
    // the tool.
    game.drag_through("field", &[[0.1, 0.5], [0.5, 0.5], [0.9, 0.5]]);
    wait_for_node(&game, "difficulty-flaws");
    game.press_keys("ctrl+z");
    wait_for_node(&game, "difficulty-complete");

    game.press_keys("F5");
    game.wait_for_screen("Play");
    game.press_keys("F5");
    assert!(game.wait_for_screen("Edit").has("difficulty-complete"));

    game.press_keys("ctrl+s");
    wait_for_node(&game, "editor-saved");
    game.click_control("editor-share");
    game.click_control("share-export");
    wait_for_node(&game, "share-done");
    game.click_control("back");
    quit_from_editor(game);

    let level = format!("{DATA_FOLDER}/levels/my-level.toml");
    assert_eq!(folder.read(&level).matches("[[track]]").count(), 1);
    folder.run(&format!("batch {level} --check")).exits(0).prints("1 right");

    let pack = std::fs::read(folder.path(&format!("{DATA_FOLDER}/exports/my-level.zip"))).unwrap();
    let friends_folder = Folder::with(&[]);
    friends_folder.write("gift.zip", pack);
    friends_folder.run("batch gift.zip --check").exits(0).prints("1 right");
    let game = desktop.open(zuma(&friends_folder, "play gift.zip"));
    game.click_control("own-0");
    game.wait_for_screen("Play");
    assert_eq!(friends_folder.list(&format!("{DATA_FOLDER}/packs")).len(), 1);
}

#[test]
fn a_variant_never_replaces_its_original_and_a_deleted_level_comes_back() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 600));
    let levels = format!("{DATA_FOLDER}/levels");
    let game = desktop.open(zuma(&folder, "edit"));
    game.wait_for_screen("Edit");
    game.drag_through("field", &loop_around_the_shooter());
    wait_for_node(&game, "editor-unsaved");
    game.press_keys("ctrl+s");
    wait_for_node(&game, "editor-saved");
    let original = folder.read(&format!("{levels}/my-level.toml"));

    game.click_control("key-name");
    game.wait_until("the focus", |frame| frame.focus.as_deref() == Some("key-name"));
    game.wait_for_screen("Edit");
    game.press_keys("ctrl+a b ctrl+s");
    game.click_control("renamed-keep-both");
    wait_for_node(&game, "editor-saved");
    for control in
        ["editor-menu", "editor-save-as", "save-as-confirm", "editor-menu", "editor-duplicate"]
    {
        game.click_control(control);
    }
    wait_for_node(&game, "editor-duplicated");
    assert_eq!(folder.list(&levels), ["b-2.toml", "b-3.toml", "b.toml", "my-level.toml"]);
    assert_eq!(folder.read(&format!("{levels}/my-level.toml")), original);

    for control in ["editor-menu", "editor-delete", "delete-confirm"] {
        game.click_control(control);
    }
    game.wait_for_screen("MyLevels");
    assert_eq!(folder.list(&levels), ["b-3.toml", "b.toml", "my-level.toml"]);
    game.click_control("my-levels-deleted");
    game.click_control("restore-0");
    wait_for_node(&game, "edit-3");
    assert_eq!(folder.read(&format!("{levels}/b-2.toml")), original.replace("My level", "b 2"));
}

#[test]
fn a_surprise_replaces_the_level_until_it_is_undone() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    folder.write("a.toml", FIRST_LEVEL);
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    game.click_control("editor-surprise");
    wait_for_node(&game, "editor-surprised");
    wait_for_node(&game, "editor-unsaved");
    game.wait_for_screen("Edit");
    game.press_keys("ctrl+z");
    game.wait_until("the first level", |frame| !frame.has("editor-unsaved"));
}

#[test]
fn the_advice_for_a_lost_level_changes_it_but_not_its_tempo() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let keys =
        "version = 2\nname = 'A'\nshooter = [800, 600]\ntempo = 2.2\ncolours = 6\nrepeat = 20";
    let track = "[[track]]\nballs = 30\npoints = [[100, 250], [800, 150], [1500, 250]]";
    folder.write("a.toml", format!("{keys}\n{track}\n"));
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    game.click_control("advice-open");
    game.click_control("remedy-0");
    wait_for_node(&game, "editor-unsaved");
    game.press_keys("ctrl+s");
    wait_for_node(&game, "editor-saved");
    assert!(folder.read("a.toml").contains("tempo = 2.2"));
}

#[test]
fn unsaved_work_survives_a_kill_and_a_conflict_keeps_both_versions() {
    let (folder, desktop) = (Folder::with(&[("sub/other.txt", "")]), Desktop::new(800, 450));
    let with_theme = |theme: &str| FIRST_LEVEL.replace("\"jungle\"", &format!("\"{theme}\""));
    let theirs = format!("# Theirs\n{FIRST_LEVEL}");
    folder.write("a.toml", FIRST_LEVEL);
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    game.click_control("page-look");
    game.click_control("theme-frost");
    wait_for_node(&game, "editor-unsaved");
    game.click_control("editor-menu");
    game.click_control("quit");
    game.wait_for_screen("Unsaved");
    // Dropping the game kills it.
    drop(game);

    let game = desktop.open(zuma(&folder, "edit sub/../a.toml"));
    game.click_control("recovery-accept");
    wait_for_node(&game, "editor-unsaved");
    folder.write("a.toml", &theirs);
    game.press_keys("ctrl+s");
    game.wait_for_screen("Conflict");
    assert_eq!(folder.read("a.toml"), theirs);
    game.click_control("conflict-mine");
    wait_for_node(&game, "conflict-kept-theirs");
    assert_eq!(folder.read("a.toml"), with_theme("frost"));
    assert_eq!(folder.read("a.kept-1.toml"), theirs);

    game.click_control("page-look");
    game.click_control("theme-reef");
    wait_for_node(&game, "editor-unsaved");
    folder.write("a.toml", &theirs);
    game.press_keys("ctrl+s");
    game.click_control("conflict-theirs");
    wait_for_node(&game, "conflict-kept-mine");
    assert_eq!(folder.read("a.toml"), theirs);
    assert_eq!(folder.read("a.kept-2.toml"), with_theme("reef"));

    quit_from_editor(game);
    assert!(folder.list(&format!("{DATA_FOLDER}/unsaved")).is_empty());
}

#[test]
fn a_command_or_a_button_sees_everything_that_was_typed_before_it() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    let click_into = |field: &str| {
        game.click_control(field);
        game.wait_until("the focus", |frame| frame.focus.as_deref() == Some(field));
        game.wait_for_screen("Edit");
    };
    click_into("key-author");
    // Without a delay between them, these keys arrive within one frame.
    game.press_keys("--delay 0 A n n ctrl+s");
    wait_for_node(&game, "editor-saved");
    assert!(folder.read("a.toml").contains("author = \"Ann\""), "{}", folder.read("a.toml"));

    click_into("key-width");
    game.press_keys("--delay 0 ctrl+a 2 0 0 0");
    game.click_control("key-width-more");
    game.wait_for_screen("Edit");
    game.press_keys("ctrl+s");
    wait_for_node(&game, "editor-saved");
    assert!(folder.read("a.toml").contains("field = [2100, 900]"), "{}", folder.read("a.toml"));
}

#[test]
fn a_file_in_another_encoding_opens_with_a_warning_and_keeps_its_bytes() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let with_windows_1250_comment = |level: &str| [b"# Csigah\xE1z\n", level.as_bytes()].concat();
    folder.write("a.toml", with_windows_1250_comment(FIRST_LEVEL));
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    game.click_control("page-look");
    game.click_control("theme-frost");
    wait_for_node(&game, "editor-unsaved");
    game.press_keys("ctrl+s");
    wait_for_node(&game, "editor-saved");

    let warnings = quit_from_editor(game);
    assert_eq!(warnings.matches("not valid UTF-8").count(), 1, "{warnings}");
    let expected = with_windows_1250_comment(&FIRST_LEVEL.replace("\"jungle\"", "\"frost\""));
    assert_eq!(std::fs::read(folder.path("a.toml")).unwrap(), expected);
}

#[test]
fn a_huge_faulty_level_takes_little_memory_and_survives_a_window_of_one_pixel() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let mirrors = "[[1, 1], [900, 800]], ".repeat(40_000);
    let track = "[[track]]\npoints = [[100, 100], [1500, 100]]";
    folder.write("a.toml", format!("version = 2\nname = 'A'\nmirrors = [{mirrors}]\n{track}\n"));
    let game = desktop.open(zuma(&folder, "edit a.toml"));
    wait_for_node(&game, "difficulty-flaws");
    game.wait_for_screen("Edit");
    game.press_keys("ctrl+a");
    game.wait_for_screen("Edit");
    let megabytes = game.process.resident_megabytes();
    assert!(megabytes < 700.0, "{megabytes} MB");

    for size in [[300, 1], [1, 300], [1, 1], [800, 450]] {
        game.resize(size[0], size[1]);
        game.wait_until("the new size", |frame| frame.pixels == size);
        game.press_keys("plus minus 0");
        game.wait_for_screen("Edit");
    }
    quit_from_editor(game);
}

#[test]
fn a_puzzle_of_a_pack_earns_stars_leads_to_the_next_and_opens_in_the_editor() {
    let first = ("pack/1.in", "Mine/24 15 3/DBBACDCCAABDDBB/B/D/D/");
    let second = ("pack/2.in", "9 2 1/AA/A/");
    let (folder, desktop) = (Folder::with(&[first, second]), Desktop::new(800, 450));
    let game = desktop.open(zuma(&folder, "play pack"));
    game.click_control("own-0");
    // The next click must wait until the shot's animation has ended.
    const SHOT_STEPS: u32 = 78;
    for (shots, cell) in (1..).zip([15.0, 8.0, 9.0]) {
        game.wait_for_screen("Play");
        click_cell(&game, cell);
        let fired_at = game.wait_until("the shot", |frame| frame.score == shots).step;
        game.wait_until("its end", |frame| {
            frame.step > fired_at + SHOT_STEPS || frame.screen == "Results"
        });
    }
    game.click_control("next");
    game.wait_for_screen("Play");
    game.press_keys("Escape");
    game.click_control("my-levels");
    game.click_control("edit-1");
    wait_for_node(&game, "puzzle-proven");
    game.click_control("brush-B");
    game.click_control("shot-0");
    wait_for_node(&game, "puzzle-impossible");
    let progress = folder.read(&format!("{DATA_FOLDER}/progress.toml"));
    assert!(progress.contains("[won.own-") && progress.contains("stars = 3"), "{progress}");
}
