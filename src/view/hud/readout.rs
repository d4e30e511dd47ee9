//! The HUD's words and figures, from the state of the game.

use bevy::prelude::*;

use crate::{
    campaign::{self, Entry},
    formats::{
        orders::Steps,
        text::{counted, thousands},
    },
    rules::Outcome,
    sim::{arcade::Arcade, turns::Turns},
    view::{Stage, theme, turns::Preview},
};

/// What the HUD says in one frame.
#[derive(Default)]
pub(super) struct Readout {
    pub progress: String,
    pub bar: Option<(f32, Color)>,
    pub score: (&'static str, String),
    pub hint: String,
    pub forecast: String,
    pub magazine: String,
}

impl Readout {
    pub fn of_arcade(game: &Arcade, now: Steps) -> Self {
        let level = &game.arena.level;
        let (left, total) =
            (game.balls_left() as u32, level.tracks.iter().map(|track| track.balls).sum::<u32>());
        let seconds = now.0 / Steps::PER_SECOND;
        let colour = if game.danger() > 0 { theme::ALARM } else { theme::MINT };
        let (progress, bar) = match [
            ("Reverse", game.powers.reverse, game.arena.tuning.reverse_lasts),
            ("Slow", game.powers.slow, game.arena.tuning.slow_lasts),
        ]
        .into_iter()
        .find(|(_, left, _)| *left > Steps::ZERO)
        {
            Some((name, left, lasts)) => {
                (name.to_owned(), Some((left.0 as f32 / f32::from(lasts), theme::GOLD)))
            }
            None if level.endless => (now.clock(), None),
            None => (format!("{left} left"), Some((1.0 - left as f32 / total as f32, colour))),
        };
        // A lone hint stays a while. Of several, the first waits for a clear and the second for a swap.
        let since_swap = game.shooter.swapped_at.map(|at| now - at);
        let hint = match level.hints.len() {
            1 => (seconds < 10).then_some(0),
            _ if game.score.clearing_shots == 0 => Some(0),
            _ if since_swap.is_none() && game.score.clearing_shots < 5 => Some(1),
            _ => (game.score.clearing_shots < 8).then_some(2),
        };
        let hint = hint.and_then(|index| level.hints.get(index)).cloned().unwrap_or_default();
        Self { progress, bar, score: ("SCORE", thousands(game.score.total())), hint, ..default() }
    }

    pub fn of_turns(stage: &Stage, turns: &Turns, preview: &Preview) -> Self {
        let puzzle = match Entry::of(&stage.header) {
            Some(Entry::Puzzle(index)) => Some(campaign::puzzle(index)),
            _ => None,
        };
        let balls = stage.simulation().boards().map(|board| board.ball_count()).sum::<u32>();
        let is_still = turns.is_still(stage.simulation().now());
        let forecast =
            match (&preview.forecast, stage.simulation().ending().map(|ending| ending.outcome)) {
                (Some(forecast), _) => forecast.sentence(),
                _ if !is_still => String::new(),
                (_, Some(Outcome::Won)) if turns.fired == 0 => "The board starts empty".to_owned(),
                (_, Some(Outcome::Lost)) if turns.fired == 0 => {
                    "The board starts with a ball at the edge".to_owned()
                }
                (_, Some(Outcome::Won)) => format!("Won with shot {}", turns.fired),
                (_, Some(Outcome::Lost)) => format!("Lost in time unit {}", turns.fired),
                (_, None) => "No shot is left".to_owned(),
            };
        let score = match puzzle {
            Some(puzzle) => format!("{} / par {}", turns.fired, puzzle.par),
            None => thousands(turns.fired),
        };
        Self {
            progress: counted(balls, "ball"),
            score: ("SHOTS", score),
            hint: puzzle.and_then(|puzzle| puzzle.lesson.clone()).unwrap_or_default(),
            magazine: format!("{} left", thousands(turns.remaining().len() as u64)),
            forecast,
            bar: None,
        }
    }
}
