//! The frame rates of the window benchmark: on the busiest level, also against another build of the
//! game, and in the boss fights.

use std::{
    ffi::OsStr,
    fs, thread,
    time::{Duration, Instant},
};

use crate::{
    Target,
    desktop::{ChildGuard, Desktop, set_vulkan_drivers, software_driver, wait_for},
    report,
    support::Folder,
};

/// The level with the most balls on screen: two tracks and six colours.
pub const BUSIEST: &str = include_str!("../../tests/fixtures/version-1/levels/4-6.toml");
const ROUNDS: usize = 3;
const SECOND: Duration = Duration::from_secs(1);

pub fn measure_busiest_level(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
    let other = std::env::args_os().skip_while(|argument| argument != "--against").nth(1);
    let round = |_| {
        let ours = busiest_level_fps(env!("CARGO_BIN_EXE_zuma").as_ref(), folder, desktop);
        (ours, other.as_ref().map(|other| busiest_level_fps(other, folder, desktop)))
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let ours = median(rounds.iter().map(|round| round.0));
    let mut met =
        vec![report("frames a second on the busiest level", ours, "", Target::AtLeast(30.0))];
    if other.is_some() {
        println!("the other release: {:.2}", median(rounds.iter().filter_map(|round| round.1)));
        let ratio = median(rounds.iter().filter_map(|&(ours, other)| Some(ours / other?)));
        met.push(report("against the other release", ratio, "x", Target::AtLeast(1.0)));
    }
    met
}

pub fn measure_boss_fights(folder: &Folder, desktop: &Desktop) -> Vec<bool> {
    let fights = (1..=6).map(|world| measure_boss_fight(world, folder, desktop));
    let (worst, cost) =
        fights.fold((f64::MAX, 0.0_f64), |all, it| (all.0.min(it.0), all.1.max(it.1)));
    vec![
        report("frames in the worst second of any boss fight", worst, "", Target::AtLeast(30.0)),
        report("our own systems in a frame of the costliest", cost, "ms", Target::Under(1.0)),
    ]
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// `program`'s frames a second on the busiest level. This only counts the frame log's lines,
/// because their contents differ between releases.
fn busiest_level_fps(program: &OsStr, folder: &Folder, desktop: &Desktop) -> f64 {
    folder.write("frames", "");
    let mut command = folder.command_of(program, "play busiest.toml --bot novice");
    command.env("DISPLAY", desktop.name()).env("ZUMA_FRAME_LOG", folder.path("frames"));
    set_vulkan_drivers(&mut command, &[software_driver()]);
    let _game = ChildGuard(command.spawn().unwrap());
    desktop.maximise_game_window();
    let count = || fs::read(folder.path("frames")).unwrap().split(|&byte| byte == b'\n').count();
    wait_for("the first frames", || count() > 3);
    // Wait until the chain has rushed in.
    thread::sleep(6 * SECOND);
    let (began, before) = (Instant::now(), count());
    thread::sleep(15 * SECOND);
    (count() - before) as f64 / began.elapsed().as_secs_f64()
}

/// Lets the expert play a world's boss fight. Returns the frames in the worst second, and the mean
/// milliseconds of our systems in a frame.
fn measure_boss_fight(world: u32, folder: &Folder, desktop: &Desktop) -> (f64, f64) {
    let mut command = folder.command("play --bot expert");
    command.arg(format!("{}/levels/arcade/{world}-10.toml", env!("CARGO_MANIFEST_DIR")));
    let game = desktop.open(command);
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
    println!("{world}-10: {mean:.1} a second, {worst:.1} in the worst");
    (worst, micros as f64 / 1000.0 / times.len() as f64)
}
