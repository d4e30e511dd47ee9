//! The window's and the video renderer's speed, on Xvfb. It prints each figure beside its target.
//!
//! `cargo bench --bench window` takes about two minutes. With `-- --memory` it instead follows the
//! memory through 30 minutes of endless play.

#![expect(clippy::print_stdout, reason = "the figures are its output")]

#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/desktop.rs"]
mod desktop;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../tests/program/support.rs"]
mod support;

use std::{
    fs,
    process::ExitCode,
    time::{Duration, Instant},
};

use desktop::{Desktop, Game};
use support::Folder;

/// Two tracks and six colours: the most balls on screen.
const BUSIEST: &str = include_str!("../../levels/arcade/4-6.toml");
const ENDLESS: &str = include_str!("../../levels/arcade/endless.toml");

enum Target {
    AtLeast(f64),
    Under(f64),
}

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
    folder.write("busiest.toml", BUSIEST);
    folder.write("endless.toml", ENDLESS);
    let desktop = Desktop::new(1280, 720);
    let met = if std::env::args().any(|argument| argument == "--memory") {
        vec![memory(&folder, &desktop)]
    } else {
        // The first run fills the driver's shader cache, as a player's first start does.
        desktop.open(folder.command("")).shows("Title");
        [starts(&folder, &desktop), frames(&folder, &desktop), replays(&folder, &desktop)].concat()
    };
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn seconds_until_drawn(game: &Game, screen: &str, since: Instant) -> f64 {
    let frame = game.until(screen, |frame| frame.screen == screen && frame.is_drawn);
    (frame.cost.1 - since).as_secs_f64()
}

fn starts(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
    let began = Instant::now();
    let game = desktop.open(folder.command(""));
    let title = seconds_until_drawn(&game, "Title", began);
    game.shows("Title");
    game.keys("Return");
    game.shows("Map");
    let pressed = Instant::now();
    game.keys("Return");
    vec![
        report("from the start to the title screen", title, "s", Target::Under(2.0)),
        report(
            "from the map to a level",
            seconds_until_drawn(&game, "Playing", pressed),
            "s",
            Target::Under(1.0),
        ),
    ]
}

fn frames(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
    let game = desktop.open(folder.command("play busiest.toml --bot novice"));
    let first = game.until("the chain", |frame| frame.step > 300);
    let mut costs = Vec::new();
    let last = game.until("half a minute", |frame| {
        costs.push(frame.cost.0);
        frame.cost.1 - first.cost.1 > Duration::from_secs(30)
    });
    let rate = costs.len() as f64 / (last.cost.1 - first.cost.1).as_secs_f64();
    let mean = costs.iter().sum::<Duration>().as_secs_f64() * 1000.0 / costs.len() as f64;
    vec![
        report("frames a second at 1280x720", rate, "", Target::AtLeast(30.0)),
        report("our own systems in a frame, mean", mean, "ms", Target::Under(1.0)),
    ]
}

fn replays(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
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
    game.shows("Watching");
    game.keys("comma");
    let mut at = game.shows("Watching").step;
    let seek = |x: u16| {
        game.click(x.into(), 790.0);
        let frame = game.until("the seek", |frame| frame.step != at);
        at = frame.step;
        frame.cost.0
    };
    let slowest = [1460, 200, 1111, 640, 1399, 333, 905, 1475].map(seek).into_iter().max().unwrap();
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

fn memory(folder: &Folder, desktop: &Desktop) -> bool {
    let game = desktop.open(folder.command("play endless.toml --bot expert"));
    let began = Instant::now();
    let megabytes_at = |minute: u64| {
        game.until("another minute", |frame| {
            frame.cost.1 - began > Duration::from_secs(60 * minute)
        });
        let status = fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        let megabytes = resident.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0;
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
