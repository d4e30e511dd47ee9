//! `zuma versus`: lets two bots play Versus matches, without a window and on all cores, or opens
//! the window for a match over the network.

mod match_record;
mod named_bot;

use std::path::{Path, PathBuf};

use clap::Args;
use rayon::prelude::*;
use zuma_core::{
    game::VersusRules,
    level::Theme,
    sim::Simulation,
    versus::{MatchSetup, Side},
};
use zuma_tools::{
    storage::{FileError, signals, write},
    versus::{BotMatch, VersusData, net::Invitation},
};

use self::{match_record::MatchRecord, named_bot::NamedBot};
use super::{
    Exit, Failure, Jobs,
    output::{aligned_table, json_lines},
    terminal,
};

const BOT_FLAGS: [&str; 9] =
    ["bots", "runs", "seed", "handicap", "track", "data", "out", "json", "jobs"];

#[derive(Args)]
pub(super) struct VersusArgs {
    /// Open the window, show an address and a code, and wait for a friend
    #[arg(long, conflicts_with = "join", conflicts_with_all = BOT_FLAGS)]
    pub host: bool,
    /// Open the window, and join the friend who shows this, such as 192.168.1.5:38200/K7M-2QX
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = BOT_FLAGS)]
    pub join: Option<Invitation>,
    /// The two bots: novice, average or expert, which play for attacks; one of those with
    /// -survivor after it, which does not; or a boss, such as spider
    #[arg(long, value_name = "A,B", default_value = "average,average", value_parser = NamedBot::parse_two)]
    bots: [NamedBot; 2],
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The first match's seed. Each further match takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
    /// Each bot's handicap, from 0 to 8, or `suggested` [default: 0,0, or the ladder's if B is a boss]
    #[arg(long, value_name = "A,B", value_parser = parse_handicaps)]
    handicap: Option<Handicaps>,
    /// The world whose track is played [default: each in turn, by the seed, or the ladder's if B is a boss]
    #[arg(long, value_enum, value_name = "WORLD")]
    track: Option<Theme>,
    /// Take rules.toml, bots.toml and tracks/WORLD.toml from this folder, where it has them
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Keep each match's replay in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print JSON Lines instead of the table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy)]
enum Handicaps {
    Suggested,
    Given([u8; 2]),
}

fn parse_handicaps(text: &str) -> Result<Handicaps, String> {
    const MAX: u8 = VersusRules::MAX_HANDICAP;
    let number = |word: &str| word.trim().parse().ok().filter(|&number| number <= MAX);
    match text.split_once(',').map(|(left, right)| (number(left), number(right))) {
        Some((Some(left), Some(right))) => Ok(Handicaps::Given([left, right])),
        None if text == "suggested" => Ok(Handicaps::Suggested),
        _ => Err(format!("expected two numbers from 0 to {MAX}, such as 3,0, or `suggested`")),
    }
}

pub(super) fn run(arguments: &VersusArgs) -> Result<Exit, Failure> {
    if let Some(folder) = arguments.data.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(FileError::in_english(folder, "there is no such folder").into());
    }
    let data = VersusData::read(arguments.data.as_deref())?;
    let [left, right] = arguments.bots.map(|bot| bot.player(&data));
    let bots = [left?, right?];
    signals::listen();

    let bar = terminal::progress_bar(arguments.runs.into(), "matches");
    let play = |simulations: &mut [Simulation; 2], index: u16| -> Result<MatchRecord, Failure> {
        let mut setup = arguments.setup(&data, index);
        if let Some(Handicaps::Suggested) = arguments.handicap {
            for side in Side::BOTH {
                let [own, other] = [side, side.other()].map(|side| bots[side.index()].skill);
                setup.contestants[side.index()].handicap = data.suggested_handicap(own, other);
            }
        }
        let played = BotMatch::play(setup, bots, simulations);
        arguments.out.as_deref().map(|folder| arguments.keep(&played, folder)).transpose()?;
        bar.inc(1);
        Ok(MatchRecord::new(&played, arguments.bots))
    };
    let records: Result<Vec<_>, _> = arguments.jobs.run(|| {
        let indices = (0..arguments.runs).into_par_iter().with_max_len(1);
        indices.map_init(Default::default, play).collect()
    });
    bar.finish_and_clear();
    let records = records?;

    let summary = match_record::summary(&records, arguments.bots);
    if arguments.json {
        terminal::print(&json_lines(&records).map_err(Failure::because)?)?;
        terminal::print_to_stderr(summary);
    } else {
        let table = aligned_table(MatchRecord::HEADINGS, records.iter().map(MatchRecord::cells));
        terminal::print(format!("{table}\n{summary}\n").as_bytes())?;
    }
    Ok(Exit::Success)
}

impl VersusArgs {
    pub fn opens_window(&self) -> bool {
        self.host || self.join.is_some()
    }

    fn setup(&self, data: &VersusData, index: u16) -> MatchSetup {
        let seed = self.seed.wrapping_add(index.into());
        let rung = self.bots[1].rung(data);
        let track = self.track.map(|theme| theme as usize).or(rung.map(|rung| rung.track));
        let track = &data.tracks[track.unwrap_or(seed as usize % data.tracks.len())];
        let handicaps = match self.handicap {
            Some(Handicaps::Given(handicaps)) => handicaps,
            _ => rung.map(|rung| rung.handicaps).unwrap_or_default(),
        };
        let contestants = [0, 1].map(|side| self.bots[side].contestant(handicaps[side], data));
        MatchSetup::new(track.clone(), seed, data.rules.clone(), contestants)
    }

    /// Writes a match's replay. Its name holds all the flags that decide how the match goes.
    fn keep(&self, played: &BotMatch, folder: &Path) -> Result<(), FileError> {
        let MatchSetup { seed, level, contestants, .. } = &played.replay.setup;
        let [left, right] = [0, 1].map(|side| match contestants[side].handicap {
            0 => self.bots[side].to_string(),
            handicap => format!("{}+{handicap}", self.bots[side]),
        });
        let name = format!("{seed}.{}.{left}-vs-{right}.replay", level.theme);
        write::with_folder(&folder.join(name), played.replay.to_string().as_bytes())
    }
}
