//! The bot plays an arcade level, on one seed or many.

use std::{num::NonZeroU16, path::Path, sync::Arc};

use super::{Input, Row};
use crate::{
    bot::{Bot, Skill},
    game::{Header, Level, Replay, Setup, Steps},
    rules::Outcome,
    sim::Simulation,
    storage::{FileError, read, write},
};

/// An endless game is stopped after this long, and passes its check by lasting that long.
const ENDLESS_CAP: Steps = Steps::seconds(600);
const ENDLESS_GOAL: Steps = Steps::seconds(180);
/// Any other ends by itself unless it is huge and slow.
const CAP: Steps = Steps::seconds(3600);

/// Who plays the levels, and how often.
#[derive(Clone, Copy)]
pub(crate) struct Trial {
    pub skill: Skill,
    /// The first run is on the level's own seed, and each further one on the next.
    pub runs: NonZeroU16,
    pub is_hard: bool,
}

#[derive(Clone, Copy)]
struct Run {
    outcome: Option<Outcome>,
    score: u32,
    length: Steps,
    /// The fewest cells that lay between a ball and its pit.
    closest: u32,
}

impl Trial {
    pub(super) fn run(
        self,
        simulation: &mut Simulation,
        input: &Input,
        check: bool,
        out: Option<&Path>,
    ) -> Result<Row, FileError> {
        let level = read::level(&input.path)?;
        let level = Arc::new(if self.is_hard { level.hard() } else { level });
        let mut runs = Vec::new();
        for seed in (0..self.runs.get()).map(|run| level.seed.wrapping_add(run.into())) {
            let (run, replay) = play(simulation, &level, seed, self.skill);
            runs.push(run);
            if let Some(folder) = out {
                let name = input.output.with_extension(format!("{}-{seed}.replay", self.skill));
                let target = folder.join(name);
                write::with_folder(&target, replay.to_string().as_bytes())?;
            }
        }
        let mut row = self.summary(input, &runs);
        if check {
            let by_expert = match self.skill {
                Skill::Expert => runs[0],
                _ => play(simulation, &level, level.seed, Skill::Expert).0,
            };
            row.set_check(judge(&level, by_expert));
        }
        Ok(row)
    }

    /// The figures are medians of the games won, or of all if none was.
    fn summary(self, input: &Input, runs: &[Run]) -> Row {
        let won: Vec<_> =
            runs.iter().copied().filter(|run| run.outcome == Some(Outcome::Won)).collect();
        let median = |figure: fn(&Run) -> u32| {
            let mut figures: Vec<_> =
                if won.is_empty() { runs } else { &won }.iter().map(figure).collect();
            figures.sort_unstable();
            figures[figures.len() / 2]
        };
        let mut row = Row {
            skill: Some(self.skill),
            runs: Some(runs.len()),
            wins: Some(won.len()),
            score: Some(median(|run| run.score)),
            cells_from_pit: Some(median(|run| run.closest)),
            ..Row::new(input, runs[0].outcome.into())
        };
        row.set_duration(Steps(median(|run| run.length.0)));
        row
    }
}

fn play(simulation: &mut Simulation, level: &Arc<Level>, seed: u32, skill: Skill) -> (Run, Replay) {
    let game = Setup::seeded(seed, level.clone());
    simulation.load(&game);
    let mut replay = Replay::new(Header { title: level.name.clone(), campaign: None, game });
    let (mut bot, mut closest) = (Bot::new(skill, seed), u32::MAX);
    let cap = if level.is_endless() { ENDLESS_CAP } else { CAP };
    while simulation.ending().is_none() && simulation.now() < cap {
        simulation.step_recorded(&bot.orders(simulation), &mut replay);
        closest = closest.min(simulation.arcade().map_or(0, |game| game.cells_from_pit()));
    }
    simulation.seal(&mut replay);
    let run =
        Run { outcome: replay.outcome(), score: replay.score(), length: replay.length(), closest };
    (run, replay)
}

fn judge(level: &Level, by_expert: Run) -> Result<(), String> {
    let seconds = by_expert.length.0 / Steps::PER_SECOND;
    match by_expert.outcome {
        _ if level.is_endless() && by_expert.length >= ENDLESS_GOAL => Ok(()),
        _ if level.is_endless() => Err(format!(
            "the expert bot lasts {seconds} s, and must last {}",
            ENDLESS_GOAL.0 / Steps::PER_SECOND
        )),
        Some(Outcome::Won) => Ok(()),
        Some(Outcome::Lost) => Err(format!("the expert bot loses after {seconds} s")),
        None => Err(format!("the expert bot has not won after {seconds} s")),
    }
}
