//! `zuma generate DIR`: a test set, or puzzles, with their answers. `generate_levels` has `--levels`.
//!
//! Both are contest files: a row of balls and the shots to fire at it. A puzzle's par is the fewest
//! shots that win it. A reading is a choice of meanings for the phrases that the contest's rules
//! leave open. A [`Ruleset`] holds all five choices, and its `readings()` are those of `--match`,
//! `--block` and `--edge`. A case is disputed if its answer depends on those three.

use std::{
    fmt::{self, Write},
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum, value_parser};
use zuma_core::{game::Contest, rules::Ruleset, sim::Runner, text::counted};
use zuma_tools::{
    solver::generate::{CaseSize, MAX_PAR, Puzzles, TestSet},
    storage::{FileError, ProvisionalFiles, printable_path, signals, write},
};

use super::{
    Exit, Failure, ReadingFlags,
    generate_levels::{self, LevelFlags},
    solve, terminal,
};

#[derive(Args)]
pub(super) struct GenerateArgs {
    /// The folder for 01.in, 01.out and so on. No file in it is replaced
    dir: PathBuf,
    /// How many contest files or levels to write
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=100_000))]
    count: u32,
    /// The same seed and options give the same files
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The balls of the largest test case
    #[arg(long, value_name = "P", default_value_t = CaseSize::USUAL.balls, value_parser = value_parser!(u32).range(2..=1_000_000))]
    balls: u32,
    /// The shots of the largest test case
    #[arg(long, value_name = "K", default_value_t = CaseSize::USUAL.shots, value_parser = value_parser!(u32).range(2..=1_000_000))]
    shots: u32,
    /// Write cases whose answer depends on --match, --block or --edge, not those on which they agree
    #[arg(long)]
    disputed: bool,
    /// 12 writes the same files for a seed as the first release did, which knew 12 readings
    #[arg(long = "readings", value_name = "N", value_enum, default_value = "48")]
    known_readings: KnownReadings,
    /// Write puzzles that are proven to need N shots, not a test set
    #[arg(
        long,
        value_name = "N",
        value_parser = value_parser!(u32).range(1..=i64::from(MAX_PAR)),
        conflicts_with_all = ["balls", "shots", "disputed"]
    )]
    par: Option<u32>,
    #[command(flatten)]
    level_flags: LevelFlags,
    #[command(flatten)]
    readings: ReadingFlags,
}

/// The values of `--readings`.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum KnownReadings {
    #[value(name = "12")]
    Twelve,
    #[value(name = "48")]
    All,
}

pub(super) fn run(arguments: &GenerateArgs) -> Result<Exit, Failure> {
    let &GenerateArgs { count, seed, balls, shots, disputed, .. } = arguments;
    if arguments.level_flags.levels {
        let files = new_files(arguments, ["toml"])?.into_flattened();
        return generate_levels::run(&arguments.level_flags, seed, &arguments.dir, &files);
    }
    let (readings, dir) = (arguments.readings.into(), printable_path(&arguments.dir));
    let report = if let Some(par) = arguments.par {
        let puzzles = Puzzles::new(par, seed, readings);
        save(arguments, puzzles.map(|new| solve::confirm(&new, readings, par).map(|()| new)))?;
        format!("{} of par {par} in {dir}\n", counted(count, "puzzle"))
    } else {
        let mut set = TestSet::new(count, CaseSize { balls, shots }, disputed, seed, readings);
        if arguments.known_readings == KnownReadings::Twelve {
            set.match_first_release();
        }
        let mut dependence = ReadingDependence::default();
        save(arguments, set.by_ref().inspect(|case| dependence.add(case, readings)).map(Ok))?;
        let kind = match disputed {
            true => format!("the readings differ on each, and the answers follow {readings}"),
            false => "every reading of --match, --block and --edge agrees on each".to_owned(),
        };
        format!(
            "{}{} in {dir}; {kind}\n{dependence}\n",
            coverage_table(&set, disputed),
            counted(count, "test case")
        )
    };
    terminal::print(report.as_bytes()).map(|()| Exit::Success)
}

/// Makes the folder, and gives the numbered files to write in it. Fails if one of them exists.
fn new_files<const N: usize>(
    arguments: &GenerateArgs,
    extensions: [&str; N],
) -> Result<Vec<[PathBuf; N]>, Failure> {
    let digits = arguments.count.to_string().len().max(2);
    let files = Vec::from_iter((1..=arguments.count).map(|number| {
        extensions.map(|extension| arguments.dir.join(format!("{number:0digits$}.{extension}")))
    }));
    if let Some(taken) = files.iter().flatten().find(|path| path.symlink_metadata().is_ok()) {
        let cause = "it exists, and will not be replaced: name another folder";
        return Err(FileError::in_english(taken, cause).into());
    }
    write::make_folder_for(&arguments.dir.join("NAME.in"))?;
    Ok(files)
}

/// Writes each contest and its answer into the folder. No existing file is replaced.
fn save(
    arguments: &GenerateArgs,
    mut contests: impl Iterator<Item = Result<Contest, Failure>>,
) -> Result<(), Failure> {
    let files = new_files(arguments, ["in", "out"])?;
    signals::listen();
    let (bar, mut runner) =
        (terminal::progress_bar(arguments.count.into(), "files"), Runner::default());
    // After an error or Ctrl+C the files are removed again, or they would block the next try.
    let mut set = ProvisionalFiles::default();
    for [input, output] in files {
        let Some(contest) = contests.next().transpose()? else {
            set.keep();
            return Err(no_case_found(&input).into());
        };
        let answer = runner.run_with_ruleset(&contest, arguments.readings.into());
        for (path, text) in [(input, contest.to_string()), (output, answer.text())] {
            set.add(&path);
            write::atomically(&path, text.as_bytes())?;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    set.keep();
    Ok(())
}

/// Counts the cases whose answer changes under another `--chain` or `--lost-at`.
#[derive(Default)]
struct ReadingDependence {
    on_chain: u32,
    on_lost_at: u32,
    on_either: u32,
}

impl ReadingDependence {
    fn add(&mut self, case: &Contest, chosen: Ruleset) {
        let answer =
            |readings| Runner::with_thread_local(|runner| runner.run_with_ruleset(case, readings));
        let ours = answer(chosen);
        let others = Ruleset::all().filter(|other| other.readings() == chosen.readings());
        let differing: Vec<_> = others.filter(|&other| answer(other) != ours).collect();
        // A differing ruleset that shares one of the two choices must differ in the other.
        self.on_chain += u32::from(differing.iter().any(|other| other.lost_at == chosen.lost_at));
        self.on_lost_at += u32::from(differing.iter().any(|other| other.chain == chosen.chain));
        self.on_either += u32::from(!differing.is_empty());
    }
}

impl fmt::Display for ReadingDependence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { on_chain, on_lost_at, on_either } = self;
        let verb = if *on_either == 1 { "depends" } else { "depend" };
        write!(
            f,
            "{on_either} of them {verb} on --chain or --lost-at: {on_chain} on --chain, {on_lost_at} on --lost-at"
        )
    }
}

fn no_case_found(file: &Path) -> FileError {
    FileError::in_english(
        file,
        "no case with these options turned up; the files before it are written",
    )
}

/// The table of how many files take each branch of the rules.
fn coverage_table(set: &TestSet, is_disputed: bool) -> String {
    let mut table = "files  branch of the rules\n".to_owned();
    let (mut covered, mut possible) = (0, 0);
    for branch in set.coverage() {
        let note = match (branch.is_possible, is_disputed) {
            (true, _) => "",
            (false, true) => " (not in a disputed case under these readings)",
            (false, false) => " (only with --disputed)",
        };
        _ = writeln!(table, "{:>5}  {}{note}", branch.files, branch.name);
        possible += u32::from(branch.is_possible);
        covered += u32::from(branch.is_possible && branch.files > 0);
    }
    let advice = if covered < possible { ": more or larger files cover more" } else { "" };
    format!("{table}\n{covered} of {possible} possible branches covered{advice}\n")
}
