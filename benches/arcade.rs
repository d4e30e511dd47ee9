//! Times the arcade simulation on one core: `cargo bench --bench arcade -- [--against PROGRAM]`.
//!
//! The benchmark plays the frozen campaign of simulation 2, which older releases can play too.

mod median;

use std::{
    env,
    ffi::OsStr,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
    time::Instant,
};

use median::median;
use serde::Deserialize;

const ROUNDS: usize = 9;
const STEPS_PER_SECOND: f64 = 60.0;

/// What `zuma batch --json` says of one game.
#[derive(Deserialize, PartialEq)]
struct Game {
    score: u32,
    seconds: f64,
}

/// One `zuma batch` process, from its start to its end.
struct Run {
    games: Vec<Game>,
    seconds: f64,
}

impl Run {
    fn of(program: &Path, arguments: &[&OsStr]) -> io::Result<Self> {
        let began = Instant::now();
        let mut command = Command::new(program);
        command.args(["batch", "--json", "--jobs", "1"]).args(arguments).stderr(Stdio::null());
        let output = command.output()?;
        let seconds = began.elapsed().as_secs_f64();
        if !output.status.success() {
            return Err(io::Error::other(format!("{} failed", program.display())));
        }
        let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Ok(Self { games: rows.collect::<Result<_, _>>()?, seconds })
    }

    fn steps_per_second(&self) -> f64 {
        self.games.iter().map(|game| game.seconds).sum::<f64>() * STEPS_PER_SECOND / self.seconds
    }
}

fn main() -> io::Result<ExitCode> {
    let program = Path::new(env!("CARGO_BIN_EXE_zuma"));
    let other = env::args_os().skip_while(|it| it != "--against").nth(1).map(PathBuf::from);
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/frozen");
    let replays = tempfile::tempdir()?;
    Run::of(program, &[levels.as_ref(), "--out".as_ref(), replays.path().as_ref()])?;

    let (mut out, mut code) = (io::stdout(), ExitCode::SUCCESS);
    writeln!(out, "| Work | Steps a second | Against the other | Target |\n|---|---|---|---|")?;
    for (work, folder, target) in
        [("Verifying replays", replays.path(), 3.0), ("The expert bot's games", &levels, 2.5)]
    {
        let (mut speeds, mut ratios) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let ours = Run::of(program, &[folder.as_ref()])?;
            speeds.push(ours.steps_per_second());
            let Some(other) = &other else { continue };
            let theirs = Run::of(other, &[folder.as_ref()])?;
            if theirs.games != ours.games {
                return Err(io::Error::other("the two programs played different games"));
            }
            ratios.push(theirs.seconds / ours.seconds);
        }
        let (speed, ratio) = (median(speeds).unwrap_or_default(), median(ratios));
        let shown = ratio.map_or("not run".into(), |ratio| format!("{ratio:.2}×"));
        writeln!(out, "| {work} | {speed:.0} | {shown} | {target}× |")?;
        if ratio.is_some_and(|ratio| ratio < target) {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}
