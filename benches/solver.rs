//! Times `zuma solve` on seeded boards and on the shipped puzzles: `cargo bench --bench solver`.

use std::{
    fmt::Write as _,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use rand_pcg::{Pcg32, rand_core::Rng};

const BOARDS: u32 = 100;
const BALLS: u32 = 20;
const CELLS: u32 = 34;
const REPEATS_PERCENT: u32 = 45;

fn main() -> io::Result<()> {
    let (folder, mut out) = (tempfile::tempdir()?, io::stdout());
    writeln!(
        out,
        "| Files | `--time` | Solved | No solution | Undecided | Median | 90% | Slowest |"
    )?;
    writeln!(out, "|---|---|---|---|---|---|---|---|")?;
    for shots in [6, 8, 10] {
        let mut files = Vec::new();
        for seed in 0..BOARDS {
            let file = folder.path().join(format!("{seed}.in"));
            fs::write(&file, random_board(seed, shots))?;
            files.push(file);
        }
        writeln!(out, "| {BOARDS} boards, {shots} shots | {} |", measure(&files, "2")?)?;
    }
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/puzzles");
    let puzzles: Vec<_> = (1..=40).map(|number| levels.join(format!("{number:02}.in"))).collect();
    writeln!(out, "| the {} puzzles | {} |", puzzles.len(), measure(&puzzles, "5")?)
}

/// A contest file in three colours for an even seed, and in four for an odd one.
fn random_board(seed: u32, shots: u32) -> String {
    let (mut random, colours) = (Pcg32::new(seed.into(), 0), 3 + seed % 2);
    let mut below = |bound| random.next_u32() % bound;
    let letter = |colour| char::from(b'A' + colour as u8);
    let mut file = format!("{CELLS} {BALLS} {shots}\n");
    let mut colour = below(colours);
    for _ in 0..BALLS {
        file.push(letter(colour));
        if below(100) >= REPEATS_PERCENT {
            colour = (colour + 1 + below(colours - 1)) % colours;
        }
    }
    (0..shots).for_each(|_| _ = write!(file, "\n{} 1", letter(below(colours))));
    file
}

/// Solves each file with a budget of `seconds`, and returns the cells of a table row. Each time is
/// the whole process's wall time.
fn measure(files: &[PathBuf], seconds: &str) -> io::Result<String> {
    let (mut solved, mut impossible, mut undecided) = (0, 0, 0);
    let mut times = Vec::new();
    for file in files {
        let mut command = Command::new(env!("CARGO_BIN_EXE_zuma"));
        let start = Instant::now();
        let output = command.args(["solve", "--time", seconds]).arg(file).output()?;
        times.push(start.elapsed());
        match output.status.code() {
            Some(0) => solved += 1,
            Some(1) => impossible += 1,
            Some(3) => undecided += 1,
            _ => return Err(io::Error::other(String::from_utf8_lossy(&output.stderr))),
        }
    }
    times.sort();
    let [median, most, slowest] = [50, 90, 100]
        .map(|percent| times[(times.len() * percent).div_ceil(100) - 1])
        .map(|time: Duration| format!("{} ms", time.as_millis()));
    Ok(format!("{seconds} | {solved} | {impossible} | {undecided} | {median} | {most} | {slowest}"))
}
