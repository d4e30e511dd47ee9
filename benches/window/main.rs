//! The window's and the video renderer's speed, on Xvfb. It prints each figure beside its target.
//!
//! `cargo bench --bench window` takes about ten minutes, or less with the names of some parts. With
//! `-- --against PROGRAM` it also compares the frame rate with another build's. With `-- --memory`
//! it instead follows the memory through 30 minutes of endless play.

#![expect(clippy::print_stdout, reason = "the figures are its output")]

#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/desktop.rs"]
mod desktop;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/support.rs"]
mod support;

mod editing;
mod frame_rate;

use std::{
    fs,
    process::ExitCode,
    time::{Duration, Instant},
};

use desktop::{Desktop, GameWindow};
use support::Folder;

const ENDLESS: &str = include_str!("../../levels/arcade/endless.toml");

enum Target {
    AtLeast(f64),
    Under(f64),
}

/// Prints a figure beside its target, and returns whether that is met.
fn report(what: &str, figure: f64, unit: &str, target: Target) -> bool {
    let (is_met, target) = match target {
        Target::AtLeast(least) => (figure >= least, format!("at least {least}")),
        Target::Under(limit) => (figure < limit, format!("under {limit}")),
    };
    println!("{what:<46} {figure:>8.2} {unit:<4} {target}{}", if is_met { "" } else { "  MISSED" });
    is_met
}

fn main() -> ExitCode {
    let folder = Folder::with(&[]);
    folder.write("busiest.toml", frame_rate::BUSIEST);
    folder.write("endless.toml", ENDLESS);
    let desktop = Desktop::new(1280, 720);
    let met = if std::env::args().any(|argument| argument == "--memory") {
        vec![measure_memory(&folder, &desktop)]
    } else {
        // The first run fills the driver's shader cache, as a player's first start does.
        desktop.open(folder.command("")).wait_for_screen("Main");
        let parts: [(_, fn(&Folder, &Desktop) -> Vec<bool>); 5] = [
            ("starts", measure_starts),
            ("level", frame_rate::measure_busiest_level),
            ("bosses", frame_rate::measure_boss_fights),
            ("editor", editing::measure),
            ("replays", measure_replays),
        ];
        let is_named = |name: &str| std::env::args().any(|argument| argument == name);
        let wants_all = !parts.iter().any(|(name, _)| is_named(name));
        let wanted = parts.into_iter().filter(|(name, _)| wants_all || is_named(name));
        wanted.flat_map(|(_, measure)| measure(&folder, &desktop)).collect()
    };
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn seconds_until_drawn(game: &GameWindow, screen: &str, since: Instant) -> f64 {
    let frame = game.wait_until(screen, |frame| frame.screen == screen && frame.is_ready);
    (frame.arrived - since).as_secs_f64()
}

/// Times the start of the program, and of a level.
fn measure_starts(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
    let began = Instant::now();
    let game = desktop.open(folder.command(""));
    let title = seconds_until_drawn(&game, "Main", began);
    game.wait_for_screen("Main");
    game.press_keys("Return");
    game.wait_for_screen("Map");
    let pressed = Instant::now();
    game.press_keys("Return");
    vec![
        report("from the start to the title screen", title, "s", Target::Under(2.0)),
        report(
            "from the map to a level",
            seconds_until_drawn(&game, "Play", pressed),
            "s",
            Target::Under(1.0),
        ),
    ]
}

/// Times rendering a GIF, and seeking in the viewer.
fn measure_replays(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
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
    let game = desktop.open(folder.command(&format!("watch {}", record("long", "expert"))));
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

/// Checks that the resident memory does not grow during 30 minutes of endless play.
fn measure_memory(folder: &Folder, desktop: &Desktop) -> bool {
    let game = desktop.open(folder.command("play endless.toml --bot expert"));
    let began = Instant::now();
    let megabytes_at = |minute: u64| {
        game.wait_until("another minute", |frame| {
            frame.arrived - began > Duration::from_secs(60 * minute)
        });
        let megabytes = game.process.resident_megabytes();
        println!("minute {minute}: {megabytes:.0} MB");
        megabytes
    };
    let minutes: Vec<_> = (1..=30).map(megabytes_at).collect();
    report(
        "growth from minute 2 to minute 30",
        (minutes[29] / minutes[1] - 1.0) * 100.0,
        "%",
        Target::Under(5.0),
    )
}
