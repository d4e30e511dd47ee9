//! The window's resident memory: after a visit to every level, and through a long game.

use std::time::{Duration, Instant};

use crate::bench::{Bench, LEVELS_PER_WORLD, OURS, Target, WORLDS, report};

/// Starts each level of the campaign from the map, and waits for its finished picture.
pub fn measure_all_levels(bench: &Bench) -> Vec<bool> {
    let game = bench.open(OURS, "");
    game.click_control("play");
    for world in 1..=WORLDS {
        for level in 1..=LEVELS_PER_WORLD {
            game.click_control(&format!("{world}-{level}"));
            game.wait_for_screen("Play");
            game.wait_until("the finished picture", |frame| !frame.is_baking);
            game.press_keys("Escape");
            game.click_control("level-map");
            game.wait_for_screen("Map");
        }
        game.press_keys("Next");
    }
    let megabytes = game.process.resident_megabytes();
    vec![report("memory after visiting all 60 levels", megabytes, "MB", Target::Under(450.0))]
}

/// Checks that the resident memory does not grow during 30 minutes of endless play.
pub fn measure_growth(bench: &Bench) -> bool {
    let game = bench.open(OURS, "play endless.toml --bot expert");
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
    let growth = (minutes[29] / minutes[1] - 1.0) * 100.0;
    report("growth from minute 2 to minute 30", growth, "%", Target::Under(5.0))
}
