//! `zuma expedition`: lets a bot play whole Expedition runs, without a window and on all cores.

mod report;
mod run_record;

use std::path::{Path, PathBuf};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use rayon::prelude::*;
use zuma_core::{
    bot::Skill,
    expedition::{Run, RunStart, SeedCode},
    sim::Simulation,
};
use zuma_tools::{
    expedition::{BotRun, Draft, ExpeditionData},
    storage::{FileError, signals, write},
};

use self::run_record::RunRecord;
use super::{
    Exit, Failure, Jobs,
    output::{aligned_table, check_target, json_lines},
    terminal,
};

#[derive(Args)]
pub(super) struct ExpeditionArgs {
    /// How many runs to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The first run's seed: a number, or a code such as K7M-2QX. Each further run takes the next
    #[arg(long, value_name = "S", default_value = "1", value_parser = parse_seed)]
    seed: SeedCode,
    /// How well the bot shoots
    #[arg(long, value_enum, default_value_t = Skill::Average)]
    skill: Skill,
    /// Which charms it takes
    #[arg(long, default_value = "best", value_parser = draft_parser())]
    draft: Draft,
    /// The step of the ladder, from 1 to 8
    #[arg(long, value_name = "N", default_value_t = 1)]
    step: u8,
    /// jade, amber, lapis or ruby [default: each in turn, by the seed]
    #[arg(long, value_name = "NAME")]
    scarab: Option<String>,
    /// Take expedition.toml, charms.toml and expedition-bot.toml from this folder, where it has them
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep each run in this folder, to watch or to render
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print JSON Lines instead of the table
    #[arg(long)]
    json: bool,
    /// Also write a web page that shows what each charm is worth
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

/// Digits alone are a number. A code of digits needs its dash.
fn parse_seed(text: &str) -> Result<SeedCode, &'static str> {
    let seed = text.parse().map(SeedCode::new).or_else(|_| text.parse::<SeedCode>());
    seed.map_err(|_| "expected a whole number, or a code such as K7M-2QX")
}

fn draft_parser() -> impl TypedValueParser<Value = Draft> {
    PossibleValuesParser::new(Draft::ALL.map(Draft::name)).try_map(|name: String| {
        Draft::ALL.into_iter().find(|draft| draft.name() == name).ok_or("no such way to draft")
    })
}

pub(super) fn run(arguments: &ExpeditionArgs) -> Result<Exit, Failure> {
    check_target(arguments.report.as_deref(), &["html", "htm"])?;
    if let Some(folder) = arguments.data.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(FileError::in_english(folder, "there is no such folder").into());
    }
    let data = ExpeditionData::read(arguments.data.as_deref())?;
    // A wrong scarab or step is refused before any run is played.
    arguments.new_run(&data, 0)?;
    signals::listen();

    let bar = terminal::progress_bar(arguments.runs.into(), "runs");
    let play = |simulation: &mut Simulation, index: u16| -> Result<RunRecord, Failure> {
        let (run, player) = (arguments.new_run(&data, index)?, (arguments.skill, arguments.draft));
        let played = BotRun::play(run, player, &data.preferences, simulation);
        arguments.out.as_deref().map(|folder| arguments.keep(&played, folder)).transpose()?;
        bar.inc(1);
        Ok(RunRecord::new(played, player))
    };
    let records: Result<Vec<_>, _> = arguments.jobs.run(|| {
        let indices = (0..arguments.runs).into_par_iter().with_max_len(1);
        indices.map_init(Simulation::default, play).collect()
    });
    bar.finish_and_clear();
    let records = records?;

    let summary = run_record::summary(&records);
    if arguments.json {
        terminal::print(&json_lines(&records).map_err(Failure::because)?)?;
        terminal::print_to_stderr(summary);
    } else {
        let table = aligned_table(RunRecord::HEADINGS, records.iter().map(RunRecord::cells));
        terminal::print(format!("{table}\n{summary}\n").as_bytes())?;
    }
    if let Some(file) = &arguments.report {
        write::atomically(file, report::page(&records, &data.rulebook).as_bytes())?;
    }
    Ok(Exit::Success)
}

impl ExpeditionArgs {
    fn new_run(&self, data: &ExpeditionData, index: u16) -> Result<Run, Failure> {
        let seed = SeedCode::new(u64::from(self.seed.number()) + u64::from(index));
        let scarabs = &data.rulebook.rules.scarabs;
        let in_turn = &scarabs[seed.number() as usize % scarabs.len()].id;
        let scarab = self.scarab.as_ref().unwrap_or(in_turn).clone();
        let start = RunStart { seed, scarab, step: self.step, week: None };
        Run::new(data.rulebook.clone(), start).map_err(Failure::because)
    }

    /// Writes a run's file. Its name holds all the flags that decide how the run goes.
    fn keep(&self, played: &BotRun, folder: &Path) -> Result<(), FileError> {
        let RunStart { seed, scarab, step, .. } = played.log.run().start();
        let name = format!("{seed}.{scarab}-{step}.{}-{}.run", self.skill, self.draft.name());
        write::with_folder(&folder.join(name), played.log.to_string().as_bytes())
    }
}
