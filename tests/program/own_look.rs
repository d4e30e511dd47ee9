//! Tests of levels with pictures and music of their own, on the command line.

use std::fs;

use crate::support::{FIXTURES, Folder};

const FILES: [&str; 4] = ["painted.toml", "art/dusk.svg", "art/roof.png", "art/tone.ogg"];

/// A folder with a painted level and its files in `mine`.
fn painted_level() -> Folder {
    let folder = Folder::with(&[]);
    for name in FILES {
        let bytes = fs::read(format!("{FIXTURES}/version-3/levels/{name}")).unwrap();
        folder.write(&format!("mine/{name}"), bytes);
    }
    folder
}

#[test]
fn a_faulty_file_fails_the_check_with_its_cause_and_its_place() {
    let folder = painted_level();
    folder.run("batch mine/painted.toml --check").exits(0);
    folder.write("mine/art/dusk.svg", "<svg>\n<image href='../../photo.png'/></svg>");
    let cause = "line 5, column 14: art/dusk.svg: line 2 refers to another file, ../../photo.png";
    folder.run("batch mine/painted.toml --check").exits(1).prints(cause);
}

#[test]
fn a_pack_of_version_2_carries_its_levels_files() {
    let folder = Folder::with(&[]);
    folder.write("gift.zip", fs::read(format!("{FIXTURES}/version-3/pack-2.zip")).unwrap());
    folder.run("batch gift.zip --check").exits(0).prints("painted.toml");
}

#[cfg(feature = "window")]
#[test]
fn a_levels_own_picture_is_not_rendered_over() {
    let folder = painted_level();
    let in_other_case = folder.read("mine/painted.toml").replace("roof.png", "Roof.PNG");
    folder.write("mine/painted.toml", in_other_case);
    let run = folder.run("render mine/painted.toml mine/art/roof.png");
    run.exits(2).eprints("the level shows this picture");
}

#[cfg(feature = "window")]
#[test]
fn a_replay_shows_its_levels_pictures_and_without_them_its_theme() {
    let folder = painted_level();
    let level = folder.read("mine/painted.toml");
    let plain = level.lines().filter(|line| !line.contains("art/"));
    folder.write("plain/painted.toml", plain.collect::<Vec<_>>().join("\n"));
    let still = |runs: &str| {
        let replay = folder.list(runs).into_iter().find(|name| name.ends_with(".replay")).unwrap();
        folder.run(&format!("render {runs}/{replay} still.png --size 320x180 --at 3")).exits(0);
        fs::read(folder.path("still.png")).unwrap()
    };
    folder.run("batch mine/painted.toml --out runs").exits(0);
    folder.run("batch plain/painted.toml --out plain-runs").exits(0);
    let on_theme = still("plain-runs");
    assert!(still("runs") != on_theme);

    // A file with the right name is not shown unless it has the right hash too.
    fs::remove_dir_all(folder.path("runs/media")).unwrap();
    folder.write("runs/art/dusk.svg", folder.read("mine/art/dusk.svg") + "\n");
    assert!(still("runs") == on_theme);
}
