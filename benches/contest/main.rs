//! Times `zuma` on large contest files against the best simple solution, each as a whole process:
//! `cargo bench --bench contest -- [--against PROGRAM]`.
//!
//! Run as `contest baseline IN OUT`, this program is that simple solution. It uses none of the
//! game.

#![expect(clippy::print_stdout, reason = "the table is what a benchmark is for")]

mod baseline;
#[path = "../median.rs"]
mod median;
mod process;
mod workloads;

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
    time::Duration,
};

use self::{
    process::{peak_megabytes, time_alternately},
    workloads::Workload,
};

const ZUMA: &str = env!("CARGO_BIN_EXE_zuma");
const SMALL_FILES: u64 = 10_000;

#[derive(Clone, Copy)]
enum Target {
    AtLeast(f64),
    AtMost(f64),
}

struct Bench {
    folder: PathBuf,
    baseline: PathBuf,
    /// Another build of `zuma`, which ours should be no slower than.
    other_build: Option<PathBuf>,
    missed: u32,
}

impl Bench {
    /// Prints a figure beside its target, and counts a miss.
    fn report(&mut self, what: &str, figure: f64, unit: &str, target: Target) {
        let (is_met, bound, limit) = match target {
            Target::AtLeast(limit) => (figure >= limit, "at least", limit),
            Target::AtMost(limit) => (figure <= limit, "at most", limit),
        };
        self.missed += u32::from(!is_met);
        let result = if is_met { "met" } else { "MISSED" };
        println!("  {what:<34}{figure:>6.2}{unit:<4} {result}: {bound} {limit}{unit}");
    }

    fn zuma(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(ZUMA);
        command.args(arguments).current_dir(&self.folder);
        command
    }

    /// Writes the contest file `name`, reports `zuma`'s peak memory on it, and returns the command
    /// that runs it.
    fn zuma_on(&mut self, name: &str, file: &str) -> io::Result<Command> {
        fs::write(self.folder.join(format!("{name}.in")), file)?;
        let mut zuma = self.zuma(&[&format!("{name}.in"), &format!("{name}.out")]);
        match peak_megabytes(&mut zuma) {
            Some(peak) => {
                self.report(&format!("peak memory, {name}"), peak, " MB", Target::AtMost(100.0))
            }
            None => println!("  peak memory is measured on Linux only"),
        }
        Ok(zuma)
    }

    fn baseline(&self) -> Command {
        let mut baseline = Command::new(&self.baseline);
        baseline.args(["baseline", "game.in", "baseline.out"]).current_dir(&self.folder);
        baseline
    }

    fn require_the_same_answer(&self) -> io::Result<()> {
        let answer = |name| fs::read(self.folder.join(name));
        assert!(answer("game.out")? == answer("baseline.out")?, "the answers differ");
        Ok(())
    }

    fn many_shots(&mut self, name: &str, workload: Workload, goal: f64) -> io::Result<()> {
        println!("{name}: 1,000,000 balls, 100,000 shots");
        let zuma = self.zuma_on("game", &workload(1_000_000, 100_000))?;
        let tenfold = self.zuma_on("tenfold", &workload(10_000_000, 1_000_000))?;
        let [baseline, zuma, tenfold] = time_alternately([self.baseline(), zuma, tenfold]);
        self.require_the_same_answer()?;
        print_time("zuma", zuma.median());
        print_time("baseline, with the same answer", baseline.median());
        print_time("zuma on ten times as much", tenfold.median());
        self.report(
            "speed, against the baseline",
            baseline.ratio_to(&zuma),
            "x",
            Target::AtLeast(goal),
        );
        self.report(
            "time, for ten times as much",
            tenfold.ratio_to(&zuma),
            "x",
            Target::AtMost(15.0),
        );
        self.compare_with_other_build()
    }

    fn compare_with_other_build(&mut self) -> io::Result<()> {
        let Some(other_build) = &self.other_build else { return Ok(()) };
        let mut other = Command::new(other_build);
        other.args(["tenfold.in", "baseline.out"]).current_dir(&self.folder);
        let [other, ours] = time_alternately([other, self.zuma(&["tenfold.in", "game.out"])]);
        self.report(
            "speed, against the other build",
            other.ratio_to(&ours),
            "x",
            Target::AtLeast(1.0),
        );
        self.require_the_same_answer()
    }

    fn cascade(&mut self) -> io::Result<()> {
        println!("cascade: 10,000,000 balls, 1 shot");
        let zuma = self.zuma_on("game", &workloads::cascade(10_000_000, 1))?;
        let [baseline, zuma] = time_alternately([self.baseline(), zuma]);
        self.require_the_same_answer()?;
        print_time("zuma", zuma.median());
        print_time("baseline, with the same answer", baseline.median());
        self.report(
            "time, against the baseline",
            zuma.ratio_to(&baseline),
            "x",
            Target::AtMost(5.0),
        );
        Ok(())
    }

    /// Times `zuma batch` against a shell loop over the baseline. The loop writes the answers that
    /// `zuma` then checks, so a difference fails the run.
    fn batch(&mut self) -> io::Result<()> {
        println!("batch --check: 10,000 files of up to 60 balls and 50 shots");
        fs::create_dir(self.folder.join("small"))?;
        for seed in 0..SMALL_FILES {
            fs::write(self.folder.join(format!("small/{seed}.in")), workloads::small(seed))?;
        }
        let script = r#"for f in small/*.in; do "$0" baseline "$f" "${f%.in}.out"; done"#;
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(&self.baseline).current_dir(&self.folder);
        let [looped, zuma] = time_alternately([shell, self.zuma(&["batch", "small", "--check"])]);
        print_time("zuma", zuma.median());
        print_time("shell loop, with the same answers", looped.median());
        let speed = looped.ratio_to(&zuma);
        self.report("speed, against the loop", speed, "x", Target::AtLeast(10.0));
        Ok(())
    }
}

fn print_time(what: &str, time: Duration) {
    println!("  {what:<34}{:>6.0} ms", time.as_secs_f64() * 1000.0);
}

/// Runs the workloads that are named, or all.
fn compare(folder: &Path, names: &[OsString]) -> io::Result<ExitCode> {
    let other_build = names.iter().skip_while(|it| *it != "--against").nth(1);
    let other_build = other_build.map(std::path::absolute).transpose()?;
    let mut bench =
        Bench { folder: folder.to_owned(), baseline: env::current_exe()?, other_build, missed: 0 };
    let parts: [(&str, fn(&mut Bench) -> io::Result<()>); 5] = [
        ("wedge", |bench| bench.many_shots("wedge", workloads::wedge, 30.0)),
        ("mixed", |bench| bench.many_shots("mixed", workloads::mixed, 50.0)),
        ("wall", |bench| bench.many_shots("wall", workloads::wall, 50.0)),
        ("cascade", Bench::cascade),
        ("batch", Bench::batch),
    ];
    let is_named = |part: &str| names.iter().any(|name| name == part);
    let wants_all = !parts.iter().any(|(name, _)| is_named(name));
    for (_, run) in parts.iter().filter(|(name, _)| wants_all || is_named(name)) {
        run(&mut bench)?;
    }
    println!("targets missed: {}", bench.missed);
    Ok(if bench.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn main() -> io::Result<ExitCode> {
    match &env::args_os().collect::<Vec<_>>()[..] {
        [_, mode, input, output] if mode == "baseline" => {
            fs::write(output, baseline::answer(&fs::read(input)?)).map(|()| ExitCode::SUCCESS)
        }
        names => compare(tempfile::tempdir()?.path(), names),
    }
}
