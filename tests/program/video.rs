//! `zuma render`.

use std::{fs, path::Path, process::Command};

use crate::support::{Folder, Run};

const GAME: (&str, &str) = ("game.in", "12 5 1/AABBA/B 4/");

/// One line of `ffprobe`'s fields for each stream.
pub fn probe(file: &Path, fields: &str) -> Vec<String> {
    let listed = Command::new("ffprobe")
        .args([
            "-v",
            "error",
            "-count_frames",
            "-of",
            "csv=p=0",
            "-show_entries",
            &format!("stream={fields}"),
        ])
        .arg(file)
        .output()
        .expect("this needs ffmpeg, which scripts/test installs");
    String::from_utf8(listed.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// Each frame's grey levels.
fn frames(file: &Path, pixels: usize) -> Vec<Vec<u8>> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg
        .args(["-v", "error", "-i"])
        .arg(file)
        .args(["-vsync", "0", "-f", "rawvideo", "-pix_fmt", "gray", "-"]);
    ffmpeg.output().unwrap().stdout.chunks(pixels).map(<[u8]>::to_vec).collect()
}

#[test]
fn a_gif_has_every_frame_once_none_blank_and_is_the_same_twice() {
    let folder = Folder::with(&[]);
    folder.write("level.toml", include_str!("../../levels/arcade/1-1.toml"));
    folder.run("batch level.toml --out runs").exits(0);
    let replay = format!("runs/{}", folder.list("runs")[0]);
    for name in ["a.gif", "b.gif"] {
        folder
            .run(&format!("render {replay} {name} --size 320x180 --from 3 --to 7 --speed 2"))
            .exits(0);
    }
    assert!(fs::read(folder.path("a.gif")).unwrap() == fs::read(folder.path("b.gif")).unwrap());
    let frames = frames(&folder.path("a.gif"), 320 * 180);
    assert_eq!(frames.len(), 50);
    assert!(
        frames
            .iter()
            .all(|frame| frame.iter().filter(|&&grey| grey > 30).count() > frame.len() / 2)
    );
    assert!(frames.array_windows().all(|[before, after]| before != after));
}

#[test]
fn a_png_shows_a_level_or_a_moment_of_a_contest_file() {
    let folder = Folder::with(&[GAME]);
    folder.write("level.toml", include_str!("../../levels/arcade/4-6.toml"));
    for arguments in ["level.toml level.png", "game.in start.png", "game.in --at 2.5 end.png"] {
        folder.run(&format!("render {arguments} --size 333x200")).exits(0);
    }
    let [level, start, end] =
        ["level.png", "start.png", "end.png"].map(|name| frames(&folder.path(name), 333 * 200));
    assert!(level.len() == 1 && level != start && start != end);
    assert_eq!(probe(&folder.path("level.png"), "width,height"), ["333,200"]);
}

#[test]
fn a_render_that_cannot_be_made_says_why_and_leaves_no_file() {
    let folder = Folder::with(&[GAME, ("quiet.in", "9 2 1/AB/C 1/")]);
    for (arguments, cause) in [
        ("game.in out.avi", "must end in .gif, .mp4 or .png"),
        ("game.in out.mp4 --size 321x180", "even width and height"),
        ("game.in out.gif --size 9x9", "sides from 64"),
        ("game.in out.gif --fps 60", "at most 50"),
        ("game.in out.gif --from 99", "nothing at 99.0 s"),
        ("game.in out.gif --from 2 --to 1", "nothing between"),
        ("game.in out.gif --speed NaN", "from 0.25 to 16"),
        ("quiet.in out.gif --best", "no best shot"),
        ("game.in nowhere/out.gif", "folder does not exist"),
        ("--last out.gif", "no recording yet"),
        ("--last", "OUT is missing"),
    ] {
        folder.run(&format!("render {arguments}")).exits(2).tells(cause);
    }
    let mut command = folder.command("render game.in out.mp4");
    Run::of(command.env("PATH", folder.path("empty")).spawn().unwrap())
        .exits(2)
        .tells("needs ffmpeg");
    assert_eq!(folder.list(""), ["game.in", "quiet.in"]);
}

#[cfg(unix)]
#[test]
fn an_mp4_that_cannot_be_written_gives_the_disks_cause() {
    let folder = Folder::with(&[GAME]);
    // As ffmpeg does on a full disk: it says so when it closes the file, and exits with 0.
    let ffmpeg = "#!/bin/sh\ncase \"$*\" in *-encoders*) echo libx264; exit;; esac\ncat >/dev/null\n\
                  echo 'Error writing trailer of file:.zuma-1: No space left on device' >&2\n";
    folder.write("bin/script", ffmpeg);
    // Another process writes it, so no child of this one can hold it open while it starts.
    assert!(folder.command_of("install", "bin/script bin/ffmpeg").status().unwrap().success());
    let mut command = folder.command("render game.in out.mp4 --size 64x64 --to 0.2");
    command.env("PATH", format!("{}:/usr/bin:/bin", folder.path("bin").display()));
    let run = Run::of(command.spawn().unwrap()).exits(2);
    run.tells("out.mp4: cannot write it: ffmpeg failed: no space left on device");
    assert!(folder.list("").iter().all(|name| !name.contains("mp4") && !name.starts_with('.')));
}
