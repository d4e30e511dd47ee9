//! The flags that say who plays the arcade levels, and how often.

use std::num::NonZeroU16;

use clap::Args;

use crate::{
    bot::Skill,
    cli::Failure,
    headless::batch::{Study, Sweep},
    text::thousands,
};

/// A slip in the flags should not fill the memory.
const MOST_GAMES_PER_LEVEL: u64 = 1_000_000;

#[derive(Args)]
#[command(next_help_heading = "Arcade levels")]
pub(super) struct LevelFlags {
    /// How well the bot plays. Name several, as in novice,expert, for a row each
    #[arg(long, value_enum, value_delimiter = ',', default_value = "expert")]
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
}

impl LevelFlags {
    pub fn study(&self) -> Result<Study, Failure> {
        let mut skills = Vec::new();
        for &skill in &self.skill {
            if !skills.contains(&skill) {
                skills.push(skill);
            }
        }
        for (index, sweep) in self.set.iter().enumerate() {
            if self.set[..index].iter().any(|other| other.path() == sweep.path()) {
                let key = &sweep.key;
                return Err(Failure::because(format!(
                    "--set names {key} twice: give its numbers together, as in {key}=1,2"
                )));
            }
        }
        let study = Study {
            skills,
            seed: self.seed,
            runs: self.runs,
            is_hard: self.hard,
            sweeps: self.set.clone(),
        };
        if study.games_per_level() > MOST_GAMES_PER_LEVEL {
            let [asked, most] = [study.games_per_level(), MOST_GAMES_PER_LEVEL].map(thousands);
            return Err(Failure::because(format!(
                "that makes {asked} games of each level, and the most is {most}"
            )));
        }
        Ok(study)
    }
}
