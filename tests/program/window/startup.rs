//! Starting on a machine that lacks a display or a graphics adapter, or has one that is no use.

use std::path::PathBuf;

use super::*;
use crate::{
    desktop::{Desktop, set_vulkan_drivers, software_driver},
    support::Run,
};

#[test]
fn without_a_display_or_an_adapter_the_program_says_what_to_do() {
    let folder = Folder::with(&[CONTEST_FILE]);
    for arguments in ["", "play game.in", "watch game.in"] {
        let run = folder.run(arguments).exits(2).eprints("found no display");
        assert_eq!(run.err.lines().count(), 1);
    }
    let mut command = folder.command("render game.in frame.png");
    set_vulkan_drivers(&mut command, &[folder.path("none.json")]);
    Run::of(command.spawn().unwrap()).exits(2).eprints("found no graphics adapter");
}

#[test]
fn only_a_window_that_is_started_from_a_menu_shows_its_error_in_a_box() {
    let folder = Folder::with(&[]);
    // On Linux the box is shown by zenity. This one prints its arguments into a file.
    folder.write("bin/script", "#!/bin/sh\necho \"$@\" >box\n");
    // Another process writes the program, so no child of this one holds it open while it starts.
    assert!(folder.command_of("install", "bin/script bin/zenity").status().unwrap().success());
    let error_box = |arguments, is_from_menu: bool| {
        folder.write("box", "");
        let mut command = folder.command(arguments);
        command.env("PATH", folder.path("bin")).env_remove("ZUMA_ERROR_BOX");
        command.envs(is_from_menu.then_some(("ZUMA_ERROR_BOX", "1")));
        Run::of(command.spawn().unwrap()).exits(2).eprints("error: ");
        folder.read("box")
    };
    assert!(error_box("", true).contains("found no display"));
    assert!(error_box("watch gone.replay", true).contains("gone.replay"));
    assert_eq!(error_box("", false), "");
    // The window's exports run this command, and inherit its environment.
    assert_eq!(error_box("render gone.replay out.gif", true), "");
}

/// Compiles the mock driver, and returns its manifest.
fn build_card_that_cannot_present(folder: &Folder) -> PathBuf {
    folder.write("card.c", include_str!("card_that_cannot_present.c"));
    let compiler = folder.command_of("cc", "-shared -fPIC card.c -o card.so -ldl").spawn();
    Run::of(compiler.unwrap()).exits(0);
    let driver = serde_json::json!({ "api_version": "1.1.230", "library_path": "./card.so" });
    let manifest = serde_json::json!({ "file_format_version": "1.0.0", "ICD": driver });
    folder.write("card.json", manifest.to_string());
    folder.path("card.json")
}

#[test]
fn a_card_that_cannot_present_gives_way_to_the_next_adapter_or_to_a_message() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let card = build_card_that_cannot_present(&folder);
    let mut command = zuma(&folder, "");
    set_vulkan_drivers(&mut command, &[card.clone(), software_driver()]);
    let game = desktop.open(command);
    game.click_control("quit");
    assert_eq!(game.wait_for_exit(), "");

    let mut command = zuma(&folder, "");
    set_vulkan_drivers(command.env("DISPLAY", desktop.name()), &[card]);
    Run::of(command.spawn().unwrap()).exits(2).eprints("found no graphics adapter");
}

#[test]
fn a_wayland_display_that_does_not_answer_gives_way_to_x11() {
    let (folder, desktop) = (Folder::with(&[]), Desktop::new(800, 450));
    let mut command = zuma(&folder, "");
    command.env("WAYLAND_DISPLAY", folder.path("gone"));
    let game = desktop.open(command);
    game.click_control("quit");
    assert_eq!(game.wait_for_exit(), "");
}
