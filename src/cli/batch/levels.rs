//! The flags of `zuma batch` that say who plays the arcade levels, how often, and with which
//! changes.
//!
//! They become a [`LevelPlan`]. Its players are the built-in bots and an agent, which is another
//! program. Each [`Sweep`] is one `--set`: a key of the level file, and the numbers to try for it.

use std::{num::NonZeroU16, path::PathBuf};

use clap::Args;
use zuma_core::{bot::Skill, text::thousands};
use zuma_tools::{
    agent::Player,
    batch::{LevelPlan, Sweep},
};

use crate::cli::{Failure, agent::AgentFlags};

/// A slip in the flags should not fill the memory.
const MAX_GAMES_PER_LEVEL: u64 = 1_000_000;

#[derive(Args)]
#[command(next_help_heading = "Arcade levels")]
pub(super) struct LevelFlags {
    /// How well the bot plays. Name several, as in novice,expert, for a row each [default: expert]
    #[arg(long, value_delimiter = ',', value_enum)]
    skill: Vec<Skill>,
    /// Play each level on this many seeds, counting up from its own, and report the medians
    #[arg(long, value_name = "N", default_value = "1")]
    runs: NonZeroU16,
    /// Count up from this seed instead
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Try each of these numbers for a key of the level, as in tempo=1.4,1.8 or boss.hearts=6,9.
    /// Repeat it for every combination
    #[arg(long, value_name = "KEY=A,B,C")]
    set: Vec<Sweep>,
    /// Play each level as Hard mode does
    #[arg(long)]
    hard: bool,
    /// Give a row for every game, with its seed and its stars
    #[arg(long, conflicts_with = "answers")]
    pub each: bool,
    /// Also write a web page of the win rates, the scores and the losses
    #[arg(long, value_name = "FILE.html", conflicts_with = "answers")]
    pub report: Option<PathBuf>,
    #[command(flatten)]
    agent: AgentFlags,
}

impl LevelFlags {
    /// The games that the flags ask for, or what is wrong with the flags.
    pub fn plan(&self) -> Result<LevelPlan, Failure> {
        let mut players = Vec::new();
        for player in self.skill.iter().copied().map(Player::Bot).chain(self.agent.player()?) {
            if !players.contains(&player) {
                players.push(player);
            }
        }
        if players.is_empty() {
            players.push(Player::Bot(Skill::default()));
        }
        for (index, sweep) in self.set.iter().enumerate() {
            if self.set[..index].iter().any(|other| other.path() == sweep.path()) {
                let key = &sweep.key;
                return Err(Failure::because(format!(
                    "--set names {key} twice: give its numbers together, as in {key}=1,2"
                )));
            }
        }
        if self.seed.is_some() && self.set.iter().any(|sweep| sweep.key == "seed") {
            return Err(Failure::because("--seed and --set seed both name the seed: give one"));
        }
        let plan = LevelPlan {
            players,
            seed: self.seed,
            runs: self.runs,
            is_hard: self.hard,
            sweeps: self.set.clone(),
        };
        if plan.games_per_level() > MAX_GAMES_PER_LEVEL {
            let [asked, most] = [plan.games_per_level(), MAX_GAMES_PER_LEVEL].map(thousands);
            return Err(Failure::because(format!(
                "that makes {asked} games of each level, and the most is {most}"
            )));
        }
        Ok(plan)
    }
}
