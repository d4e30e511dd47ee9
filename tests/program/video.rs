//! Tests of `zuma render`, which makes GIF, MP4 and PNG files.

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

/// Decodes a video or picture, and returns each frame's grey levels. A frame has `pixels` pixels.
fn frames(file: &Path, pixels: usize) -> Vec<Vec<u8>> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg
        .args(["-v", "error", "-i"])
        .arg(file)
        // These options give each frame exactly once, in every version of ffmpeg.
        .args(["-vf", "settb=1/25,setpts=N", "-r", "25"])
        .args(["-f", "rawvideo", "-pix_fmt", "gray", "-"]);
    ffmpeg.output().unwrap().stdout.chunks(pixels).map(<[u8]>::to_vec).collect()
}

/// A folder with the bot's win of the first level, and that replay's name.
fn bots_game() -> (Folder, String) {
    let folder = Folder::with(&[]);
    folder.write("level.toml", include_str!("../../levels/frozen/1-1.toml"));
    folder.run("batch level.toml --out runs").exits(0);
    let replay = format!("runs/{}", folder.list("runs")[0]);
    (folder, replay)
}

/// Renders a PNG that has `pixels` pixels, and returns its grey levels.
fn still(folder: &Folder, arguments: &str, pixels: usize) -> Vec<u8> {
    folder.run(&format!("render {arguments} still.png")).exits(0);
    frames(&folder.path("still.png"), pixels).remove(0)
}

/// The mean difference between two frames' grey levels.
fn difference(a: &[u8], b: &[u8]) -> f32 {
    a.iter().zip(b).map(|(a, b)| f32::from(a.abs_diff(*b))).sum::<f32>() / a.len() as f32
}

#[test]
fn a_gif_has_every_frame_once_none_blank_and_is_the_same_twice() {
    let (folder, replay) = bots_game();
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
    folder.write("level.toml", include_str!("../../levels/frozen/4-6.toml"));
    for arguments in ["level.toml level.png", "game.in start.png", "game.in --at 2.5 end.png"] {
        folder.run(&format!("render {arguments} --size 333x200")).exits(0);
    }
    let [level, start, end] =
        ["level.png", "start.png", "end.png"].map(|name| frames(&folder.path(name), 333 * 200));
    assert!(level.len() == 1 && level != start && start != end);
    assert_eq!(probe(&folder.path("level.png"), "width,height"), ["333,200"]);
}

#[test]
fn an_upright_frame_is_the_same_in_any_clip() {
    let (folder, replay) = bots_game();
    let last_frame = |from: u32| {
        folder
            .run(&format!("render {replay} a.mp4 --size 180x320 --fps 2 --from {from} --to 14.5"))
            .exits(0);
        frames(&folder.path("a.mp4"), 180 * 320).pop().unwrap()
    };
    let moment =
        |flags| still(&folder, &format!("{replay} --at 14 --size 180x320 {flags}"), 180 * 320);
    let (close, whole) = (moment(""), moment("--whole"));
    // H.264 alone moves a grey level by two or so.
    for from in [4, 12] {
        assert!(difference(&last_frame(from), &close) < 4.0);
    }
    assert!(difference(&whole, &close) > 12.0);
}

#[test]
fn a_reel_is_shorter_than_its_game_and_can_end_on_the_result_card() {
    let (folder, replay) = bots_game();
    let [game, reel] = ["", "--highlights --result"].map(|flags| {
        folder.run(&format!("render {replay} a.gif --size 160x90 --fps 1 {flags}")).exits(0);
        frames(&folder.path("a.gif"), 160 * 90)
    });
    assert!((8..game.len()).contains(&reel.len()));
    let (card, last) = (
        still(&folder, &format!("{replay} --size 160x90 --result"), 160 * 90),
        &reel[reel.len() - 1],
    );
    assert!(difference(last, &card) < 4.0 && difference(last, &game[game.len() - 1]) > 12.0);
}

#[test]
fn a_contest_file_opens_on_its_own_shot() {
    let folder = Folder::with(&[("4/a.in", "7 5 1/CAACC/A 4/"), ("1/a.in", "7 5 1/CAACC/A 1/")]);
    for flags in ["", "--no-hud", "--shot 1"] {
        let [at_4, at_1] = [4, 1]
            .map(|cell| still(&folder, &format!("{cell}/a.in --size 320x180 {flags}"), 320 * 180));
        assert!(difference(&at_4, &at_1) > 0.5, "{flags}");
    }
}

#[test]
fn an_mp4_has_its_colour_tags_and_the_volumes_that_were_asked_for() {
    let folder = Folder::with(&[GAME]);
    let peak = |flags: &str| {
        folder.run(&format!("render game.in a.mp4 --size 64x64 --fps 5 {flags}")).exits(0);
        let sound =
            folder.command_of("ffmpeg", "-v error -i a.mp4 -f s16le -").output().unwrap().stdout;
        sound
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| i16::from_le_bytes(bytes).unsigned_abs())
            .max()
            .unwrap()
    };
    let [full, half, none] =
        ["--music 0", "--music 0 --effects 50", "--music 0 --effects 0"].map(peak);
    assert!(none == 0 && half > 100 && full > 2 * half, "{full} {half} {none}");
    let tags = &probe(&folder.path("a.mp4"), "color_space,color_transfer,color_primaries")[0];
    assert!(tags.starts_with("bt709,iec61966-2-1,bt709"), "{tags}");
}

#[test]
fn a_reel_keeps_to_its_length_and_to_its_size_in_both_formats() {
    let (folder, replay) = bots_game();
    for (name, megabytes) in [("a.gif", 0.5), ("a.mp4", 0.1)] {
        let flags = format!("--size 180x320 --fps 10 --length 6 --max-size {megabytes}");
        folder.run(&format!("render {replay} {name} {flags}")).exits(0);
        let size = fs::metadata(folder.path(name)).unwrap().len() as f64 / 1e6;
        assert!((0.7 * megabytes..=megabytes).contains(&size), "{name} has {size} MB");
        let frames: u32 = probe(&folder.path(name), "nb_read_frames")[0].parse().unwrap();
        assert!((30..=60).contains(&frames), "{name} has {frames} frames");
    }
}

#[test]
fn a_quiet_and_a_loud_mix_come_out_equally_loud_with_room_above_their_peaks() {
    let (folder, replay) = bots_game();
    for volumes in ["--music 20 --effects 20", "--music 0"] {
        let flags = format!("--size 64x64 --fps 2 --best --loudness -14 {volumes}");
        folder.run(&format!("render {replay} a.mp4 {flags}")).exits(0);
        let meter = "-nostats -i a.mp4 -af ebur128=peak=true -f null -";
        let log = folder.command_of("ffmpeg", meter).output().unwrap().stderr;
        let log = String::from_utf8_lossy(&log);
        let [loudness, peak] = [" I:", " Peak:"].map(|name| {
            let figure = log.rsplit(name).next().unwrap().split_whitespace().next().unwrap();
            figure.parse::<f32>().unwrap()
        });
        assert!((loudness + 14.0).abs() <= 0.5 && peak <= -1.0, "{volumes}: {loudness}, {peak}");
    }
}

#[test]
fn a_caption_is_drawn_at_the_bottom_whatever_it_says() {
    const PIXELS: usize = 180 * 320;
    let folder = Folder::with(&[GAME]);
    let plain = still(&folder, "game.in --size 180x320", PIXELS);
    let captioned = still(&folder, "game.in --size 180x320 --caption={$x}%{pts}:'<b>\\", PIXELS);
    let upper = PIXELS * 9 / 10;
    assert_eq!(plain[..upper], captioned[..upper]);
    assert!(difference(&plain[upper..], &captioned[upper..]) > 2.0);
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
        ("quiet.in out.gif --highlights", "no highlights"),
        ("game.in out.png --highlights", "a .gif or an .mp4"),
        ("quiet.in out.gif --result", "was not won"),
        ("game.in out.png --shot 2", "no shot 2"),
        ("game.in out.gif --shot 1", "makes a .png"),
        ("game.in out.gif --music 5", "only an .mp4"),
        ("game.in out.mp4 --effects 101", "0..=100"),
        ("game.in out.gif --loudness -14", "only an .mp4"),
        ("game.in out.mp4 --loudness 14", "from -40 to -10"),
        ("game.in out.png --length 9", "--length makes"),
        ("game.in out.gif --length 3 --result", "no time for a shot before the result card"),
        ("game.in out.png --max-size 9", "--max-size is for"),
        ("game.in out.mp4 --max-size 0.01", "does not fit in 0.01 MB"),
        ("game.in out.gif --max-size 0.01", "does not fit in 0.01 MB"),
        ("game.in out.png --caption a\u{202e}b", "one line of 1 to 80"),
        ("game.in nowhere/out.gif", "folder does not exist"),
        ("--last out.gif", "no recording yet"),
        ("--last", "OUT is missing"),
    ] {
        folder.run(&format!("render {arguments}")).exits(2).eprints(cause);
    }
    let mut command = folder.command("render game.in out.mp4");
    Run::of(command.env("PATH", folder.path("empty")).spawn().unwrap())
        .exits(2)
        .eprints("needs ffmpeg");
    // The window words this cause itself, from the figures.
    folder.write("progress", "");
    let for_window = folder.run("render game.in out.mp4 --max-size 0.01 --ticket progress");
    for_window.exits(2).prints(r#"{"limit":10000,"least":"#);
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
    run.eprints("out.mp4: cannot write it: ffmpeg failed: no space left on device");
    assert!(folder.list("").iter().all(|name| !name.contains("mp4") && !name.starts_with('.')));
}

#[cfg(unix)]
#[test]
fn a_harmless_line_from_ffmpeg_does_not_discard_the_video() {
    let folder = Folder::with(&[GAME]);
    let ffmpeg = "#!/bin/sh\necho 'libncursesw.so.6: no version information available' >&2\n\
                  PATH=${PATH#*:} exec ffmpeg \"$@\"\n";
    folder.write("bin/script", ffmpeg);
    assert!(folder.command_of("install", "bin/script bin/ffmpeg").status().unwrap().success());
    let mut command = folder.command("render game.in out.mp4 --size 64x64 --to 0.2");
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    Run::of(command.env("PATH", path).spawn().unwrap()).exits(0);
    assert_eq!(frames(&folder.path("out.mp4"), 64 * 64)[0].len(), 64 * 64);
}

#[test]
fn a_versus_match_renders_with_times_that_run_on_through_its_rounds() {
    const PIXELS: usize = 128 * 72;
    let folder = Folder::with(&[]);
    let bytes = fs::read(format!("{}/versus-1/match.replay", crate::support::FIXTURES)).unwrap();
    folder.write("match.replay", &bytes);
    let first = zuma_core::versus::MatchReplay::parse(&bytes).unwrap().rounds[0].length();
    // A round is shown for 170 steps beyond its end.
    let later = format!("--at {}", (first.0 + 170 + 300) as f64 / 60.0);
    let [in_first, in_second, run_on] = ["--at 5", "--game 2 --at 5", &later]
        .map(|time| still(&folder, &format!("match.replay --size 128x72 {time}"), PIXELS));
    assert!(run_on == in_second && in_first != in_second);
    assert!(still(&folder, "match.replay --size 128x72 --result", PIXELS) != in_first);

    for (flags, cause) in
        [("--game 9", "it has no round 9"), ("--at 9000", "these options select nothing")]
    {
        folder.run(&format!("render match.replay a.png {flags}")).exits(2).eprints(cause);
    }
}

#[test]
fn two_games_stand_side_by_side_on_one_clock_until_the_longer_ends() {
    const WIDTH: usize = 320;
    /// The rows above the scoreboard.
    const FIELD_ROWS: usize = 150;
    /// The columns of a half, without those that the line between the two may touch.
    const FIELD_COLUMNS: std::ops::Range<usize> = 2..WIDTH / 2 - 2;
    let (folder, expert) = bots_game();
    let start = Vec::from_iter(folder.read(&expert).lines().take(2 + 12).map(str::to_owned));
    folder.write("six-seconds.replay", start.join("\n"));
    let halves = |first: &str, second: &str| {
        let arguments = format!("{first} --against {second} --at 20 --no-hud --size 320x180");
        let picture = still(&folder, &arguments, WIDTH * 180);
        let rows = || picture.chunks(WIDTH).take(FIELD_ROWS);
        [0, WIDTH / 2]
            .map(|left| rows().flat_map(|row| &row[left..][FIELD_COLUMNS]).copied().collect())
    };
    let [long, short]: [Vec<u8>; 2] = halves(&expert, "six-seconds.replay");
    let [swapped_short, swapped_long] = halves("six-seconds.replay", &expert);
    let between_games = difference(&long, &short);
    assert!(difference(&long, &swapped_long) < between_games / 4.0, "{between_games}");
    assert!(difference(&short, &swapped_short) < between_games / 4.0, "{between_games}");

    folder.write("turns.replay", include_str!("../fixtures/turns.replay"));
    folder.write("forged.replay", start.join("\n").replace(" 360 ", " 360 9"));
    for (rival, cause) in [
        ("turns.replay", "turns.replay: --against compares two replays of arcade games"),
        ("level.toml", "level.toml: --against compares two replays of arcade games"),
        ("forged.replay", "forged.replay: the replay does not play as it was recorded"),
    ] {
        folder.run(&format!("render {expert} a.gif --against {rival}")).exits(2).eprints(cause);
    }
    assert!(!folder.path("a.gif").exists());
}
