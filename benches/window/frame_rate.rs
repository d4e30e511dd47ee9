//! The frame rates of the window benchmark: on the busiest level, in a race, and in the boss fights.

use std::{
    ffi::OsStr,
    time::{Duration, Instant},
};

use crate::{
    bench::{Bench, OURS, Target, WORLDS, report, report_ratio},
    desktop::{ChildGuard, GameWindow},
    median::median,
};

/// The level with the most balls on screen: two tracks and six colours.
pub const BUSIEST: &str = include_str!("../../tests/fixtures/version-1/levels/4-6.toml");
/// A fight with each boss that older builds can play too, unlike the campaign's.
const VERSION_2_FIGHTS: [&str; 6] = ["boss", "scorpion", "owl", "dragons", "octopus", "moth"];
const ROUNDS: usize = 3;
const SECOND: Duration = Duration::from_secs(1);
const AGAINST_BASELINE: Target = Target::AtLeast(1.5);

pub fn measure_busiest_level(bench: &Bench) -> Vec<bool> {
    let [(ours, baseline)] = bench.in_turns(ROUNDS, |program| [busiest_level_fps(bench, program)]);
    vec![
        report("frames a second on the busiest level", ours, "", Target::AtLeast(30.0)),
        report_ratio(ours, baseline, AGAINST_BASELINE),
    ]
}

/// Compares the busiest level beside a bot's game of it with that level alone. Nobody fires on the
/// player's field in either.
pub fn measure_race(bench: &Bench) -> Vec<bool> {
    bench.folder.run("batch busiest.toml --skill expert --out rival");
    let watch = format!("watch rival/{}", bench.folder.list("rival")[0]);
    let ratio = |_| {
        let alone = mean_fps(&bench.open(OURS, "play busiest.toml"));
        let game = bench.open(OURS, &watch);
        game.click_control("race");
        game.click_control("race-offered");
        game.wait_for_screen("Play");
        mean_fps(&game) / alone
    };
    let ratio = median((0..ROUNDS).map(ratio)).unwrap();
    vec![report("a race's frame rate, against one field's", ratio, "x", Target::AtLeast(0.7))]
}

/// Compares a Versus match on the ladder's first track with that track alone in the window. A bot
/// plays one field in each, and a click every half second the other field of the match.
pub fn measure_versus(bench: &Bench) -> Vec<bool> {
    bench.folder.write("versus.toml", include_str!("../../assets/versus/tracks/jungle.toml"));
    let ratio = |_| {
        let alone = mean_fps(&bench.open(OURS, "play versus.toml --bot novice"));
        let game = bench.open(OURS, "");
        for control in ["versus", "versus-ladder", "rung-1"] {
            game.click_control(control);
        }
        game.wait_for_screen("Match");
        let mut clicks = bench.desktop.command("xdotool", "click --repeat 60 --delay 500 1");
        let _clicks = ChildGuard(clicks.spawn().unwrap());
        mean_fps(&game) / alone
    };
    let ratio = median((0..ROUNDS).map(ratio)).unwrap();
    vec![report("Versus's frame rate, against one field's", ratio, "x", Target::AtLeast(0.7))]
}

pub fn measure_boss_fights(bench: &Bench) -> Vec<bool> {
    let levels = match bench.baseline {
        Some(_) => {
            VERSION_2_FIGHTS.map(|it| format!("tests/fixtures/version-2/levels/{it}")).into()
        }
        None => Vec::from_iter((1..=WORLDS).map(|world| format!("levels/arcade/{world}-10"))),
    };
    let fight =
        |level: &String| bench.in_turns(1, |program| measure_boss_fight(bench, program, level));
    let fights = Vec::from_iter(levels.iter().map(fight));
    let worst = fights.iter().map(|[worst, _]| worst.0).fold(f64::MAX, f64::min);
    let baseline = fights.iter().filter_map(|[worst, _]| worst.1).reduce(f64::min);
    let cost = fights.iter().map(|[_, cost]| cost.0).fold(0.0, f64::max);
    vec![
        report("frames in the worst second of any boss fight", worst, "", Target::AtLeast(30.0)),
        report_ratio(worst, baseline, AGAINST_BASELINE),
        report("our own systems in a frame of the costliest", cost, "ms", Target::Under(1.0)),
    ]
}

pub fn busiest_level_fps(bench: &Bench, program: &OsStr) -> f64 {
    mean_fps(&bench.open(program, "play busiest.toml --bot novice"))
}

/// The frames a second over fifteen seconds of a game that has just begun.
fn mean_fps(game: &GameWindow) -> f64 {
    const CHAIN_HAS_RUSHED_IN: u32 = 360;
    let first = game.wait_until("the chain", |frame| frame.step > CHAIN_HAS_RUSHED_IN);
    let mut frames = 0;
    let last = game.wait_until("the round's end", |frame| {
        frames += 1;
        frame.arrived - first.arrived > 15 * SECOND
    });
    f64::from(frames) / (last.arrived - first.arrived).as_secs_f64()
}

/// Lets the expert play a boss's level. Returns the frames in the worst second, and the mean
/// milliseconds of the game's own systems in a frame.
fn measure_boss_fight(bench: &Bench, program: &OsStr, level: &str) -> [f64; 2] {
    let mut command = bench.command(program, "play --bot expert");
    command.arg(format!("{}/{level}.toml", env!("CARGO_MANIFEST_DIR")));
    let game = bench.desktop.open(command);
    game.wait_until("the boss's entrance", |frame| frame.step > 180);
    let (mut times, mut micros, mut step) = (Vec::new(), 0, 0);
    // A bot restarts when its game is over, so the fight has ended when the step number falls.
    let last = game.wait_until_with_timeout(600 * SECOND, "the fight's end", |frame| {
        times.push(frame.arrived);
        micros += frame.micros;
        std::mem::replace(&mut step, frame.step) > frame.step
    });
    let frames_from = |(index, &time): (usize, &Instant)| {
        let later = times[index..].iter().position(|&later| later - time >= SECOND);
        later.map(|frames| frames as f64 / (times[index + frames] - time).as_secs_f64())
    };
    let worst = times.iter().enumerate().filter_map(frames_from).fold(f64::MAX, f64::min);
    let mean = times.len() as f64 / (last.arrived - times[0]).as_secs_f64();
    println!("{level}: {mean:.1} a second, {worst:.1} in the worst, by {}", program.display());
    [worst, micros as f64 / 1000.0 / times.len() as f64]
}
