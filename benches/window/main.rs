//! The window's and the video renderer's speed, on Xvfb. It prints each figure beside its target.
//!
//! `cargo bench --bench window` takes about fifteen minutes, or less with the names of some parts.
//! With `-- --against PROGRAM` it also compares the frame rates, the starts and an MP4 with another build's.
//! With `-- --memory` it instead follows the memory through 30 minutes of endless play.

#![expect(clippy::print_stdout, reason = "the figures are its output")]

#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/desktop/mod.rs"]
mod desktop;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/support.rs"]
mod support;

#[path = "../median.rs"]
mod median;

mod bench;
mod editing;
mod frame_rate;
mod memory;
mod video;

use std::{
    ffi::OsStr,
    fs,
    process::ExitCode,
    time::{Duration, Instant},
};

use bench::{Bench, OURS, Target, report, report_ratio};
use desktop::GameWindow;

const ENDLESS: &str = include_str!("../../levels/arcade/endless.toml");

fn main() -> ExitCode {
    let bench = Bench::new();
    bench.folder.write("busiest.toml", frame_rate::BUSIEST);
    bench.folder.write("endless.toml", ENDLESS);
    let met = if std::env::args().any(|argument| argument == "--memory") {
        vec![memory::measure_growth(&bench)]
    } else {
        // The first run fills the driver's shader cache, as a player's first start does.
        bench.in_turns(1, |program| start_seconds(&bench, program));
        let parts: [(_, fn(&Bench) -> Vec<bool>); 9] = [
            ("starts", measure_starts),
            ("level", frame_rate::measure_busiest_level),
            ("race", frame_rate::measure_race),
            ("versus", frame_rate::measure_versus),
            ("bosses", frame_rate::measure_boss_fights),
            ("editor", editing::measure),
            ("visits", memory::measure_all_levels),
            ("replays", measure_replays),
            ("video", video::measure),
        ];
        let is_named = |name: &str| std::env::args().any(|argument| argument == name);
        let wants_all = !parts.iter().any(|(name, _)| is_named(name));
        let wanted = parts.into_iter().filter(|(name, _)| wants_all || is_named(name));
        wanted.flat_map(|(_, measure)| measure(&bench)).collect()
    };
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn seconds_until_drawn(game: &GameWindow, screen: &str, since: Instant) -> f64 {
    let frame = game.wait_until(screen, |frame| frame.screen == screen && frame.is_ready);
    (frame.arrived - since).as_secs_f64()
}

/// The seconds from the program's start to the title screen, and from the map to a level.
fn start_seconds(bench: &Bench, program: &OsStr) -> [f64; 2] {
    let command = bench.command(program, "");
    let began = Instant::now();
    let game = bench.desktop.open(command);
    let title = seconds_until_drawn(&game, "Main", began);
    game.click_control("play");
    game.wait_for_screen("Map");
    // A player looks at the map for a moment.
    std::thread::sleep(Duration::from_secs(1));
    let pressed = Instant::now();
    game.press_keys("Return");
    [title, seconds_until_drawn(&game, "Play", pressed)]
}

fn measure_starts(bench: &Bench) -> Vec<bool> {
    const ROUNDS: usize = 5;
    let [title, level] = bench.in_turns(ROUNDS, |program| start_seconds(bench, program));
    vec![
        report("from the start to the title screen", title.0, "s", Target::Under(2.0)),
        report_ratio(title.0, title.1, Target::AtMost(1.0)),
        report("from the map to a level", level.0, "s", Target::Under(1.0)),
        report_ratio(level.0, level.1, Target::AtMost(1.0)),
    ]
}

/// Times rendering a GIF, and seeking in the viewer.
fn measure_replays(bench: &Bench) -> Vec<bool> {
    let folder = &bench.folder;
    let record = |level: &str, skill: &str| {
        folder
            .command(&format!("batch {level}.toml --skill {skill} --out {level}"))
            .output()
            .unwrap();
        format!("{level}/{}", folder.list(level)[0])
    };
    let render = format!("render {} clip.gif --from 10 --to 20", record("busiest", "average"));
    let began = Instant::now();
    folder.run(&render).exits(0);
    let speed = 10.0 / began.elapsed().as_secs_f64();
    let megabytes = fs::metadata(folder.path("clip.gif")).unwrap().len() as f64 / 1e6;

    // A chain slow enough for the bot to last its whole ten minutes.
    let gentle =
        ENDLESS.lines().map(|line| if line.starts_with("tempo") { "tempo = 0.5" } else { line });
    folder.write("long.toml", gentle.collect::<Vec<_>>().join("\n"));
    let game = bench.open(OURS, &format!("watch {}", record("long", "expert")));
    game.wait_for_screen("Watch");
    game.press_keys("comma");
    let mut at = game.wait_for_screen("Watch").step;
    let seek = |share: f32| {
        // The bar hides when it is left alone.
        game.press_keys("i");
        game.click_control_at("timeline", share);
        let frame = game.wait_until("the seek", |frame| frame.step != at);
        at = frame.step;
        Duration::from_micros(frame.micros)
    };
    let slowest = [0.984, 0.06, 0.728, 0.383, 0.939, 0.158, 0.577, 0.995]
        .map(seek)
        .into_iter()
        .max()
        .unwrap();
    assert!(at > 35_000, "the replay is ten minutes long");
    vec![
        report("a 640x360 GIF at 25 fps, against real time", speed, "x", Target::AtLeast(1.0)),
        report("ten seconds of that GIF", megabytes, "MB", Target::Under(5.0)),
        report(
            "the slowest of 8 seeks in ten minutes",
            slowest.as_secs_f64() * 1000.0,
            "ms",
            Target::Under(100.0),
        ),
    ]
}
