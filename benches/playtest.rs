//! Times the bots' playtest, which rates a level in the editor, on every shipped level: `cargo
//! bench --bench playtest`.
//!
//! `zuma tune --verdict` plays the same games, and prints its first line once each bot has played
//! one.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Command, ExitCode, Stdio},
    time::Instant,
};

/// What is timed, and its limit in seconds.
const TARGETS: [(&str, f64); 2] = [("A game of each bot", 1.0), ("Twelve seeds each", 6.0)];

fn main() -> io::Result<ExitCode> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/arcade");
    let mut levels = Vec::new();
    for file in fs::read_dir(folder)? {
        let file = file?.path();
        levels.push((
            measure(&file)?,
            file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        ));
    }
    let (mut out, mut code) = (io::stdout(), ExitCode::SUCCESS);
    writeln!(
        out,
        "| {} levels | Median | Slowest | Target | Within it |\n|---|---|---|---|---|",
        levels.len()
    )?;
    for (index, (name, target)) in TARGETS.into_iter().enumerate() {
        levels.sort_by(|a, b| a.0[index].total_cmp(&b.0[index]));
        let (median, (slowest, level)) =
            (levels[levels.len() / 2].0[index], &levels[levels.len() - 1]);
        let within = levels.iter().filter(|(seconds, _)| seconds[index] <= target).count();
        writeln!(
            out,
            "| {name} | {median:.2} s | {:.2} s, {level} | {target} s | {within} |",
            slowest[index]
        )?;
        if within < levels.len() {
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

/// The seconds until `zuma tune --verdict` prints its first line, and until its last.
fn measure(level: &Path) -> io::Result<[f64; 2]> {
    let began = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_zuma"));
    let mut child =
        command.args(["tune", "--verdict"]).arg(level).stdout(Stdio::piped()).spawn()?;
    let lines = child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines());
    let seconds: Vec<_> = lines.map(|_| began.elapsed().as_secs_f64()).collect();
    match (child.wait()?.success(), seconds.as_slice()) {
        (true, &[first, .., last]) => Ok([first, last]),
        _ => Err(io::Error::other(format!("no verdict on {}", level.display()))),
    }
}
