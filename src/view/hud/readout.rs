//! The HUD's words and figures, from the state of the game.

use bevy::prelude::*;

use crate::{
    app::ActiveGame,
    campaign::{self, Entry},
    game::{Goal, Hint, HintEnd, Power, Steps},
    locale::{Phrase, phrase},
    rules::{Board, Outcome},
    sim::{
        arcade::{Arcade, Gates, Multiplier, Powers},
        turns::Turns,
    },
    view::{power_name, theme, turns::Preview},
};

/// What the HUD says in one frame.
#[derive(Default)]
pub(super) struct Readout {
    pub author: Option<Phrase>,
    pub progress: Phrase,
    pub bar: Option<(f32, Color)>,
    pub score_name: Phrase,
    pub score: Phrase,
    /// With how far it is towards the next.
    pub multiplier: Option<(Phrase, f32)>,
    pub hint: Option<Phrase>,
    pub forecast: Phrase,
    pub magazine: Phrase,
}

impl Readout {
    pub fn of_arcade(game: &Arcade, now: Steps) -> Self {
        let level = &game.config.level;
        let colour = if game.danger() > 0 { theme::ALARM } else { theme::MINT };
        let (progress, bar) = match running_power(game) {
            // A countdown is never hidden.
            Some((power, share)) if !matches!(level.goal, Goal::Timed(_)) => {
                (power_name(power), Some((share, theme::GOLD)))
            }
            _ => {
                let (words, share) = towards_goal(game, now);
                (words, share.map(|share| (share, colour)))
            }
        };
        let multiplier = game.simulation.resource::<Multiplier>().map(|it| {
            (phrase!("multiplier", times = game.score.multiplier), it.progress as f32 / 100.0)
        });
        let hint = current_hint(&level.hints, now, game.score.clearing_shots, game.shooter.swaps);
        Self {
            author: level.author.clone().map(|author| phrase!("hud-author", author = author)),
            progress,
            bar,
            multiplier,
            score_name: phrase!("hud-score"),
            score: Phrase::number(game.score.total()),
            hint: hint.map(Phrase::verbatim),
            ..default()
        }
    }

    pub fn of_turns(active: &ActiveGame, turns: &Turns, board: &Board, preview: &Preview) -> Self {
        let puzzle = match Entry::of(&active.header) {
            Some(Entry::Puzzle(index)) => Some(campaign::puzzle(index)),
            _ => None,
        };
        let (simulation, shot) = (active.simulation(), turns.fired);
        let forecast = match (&preview.forecast, simulation.ending().map(|ending| ending.outcome)) {
            (Some(forecast), _) => forecast.sentence(),
            _ if !turns.is_still(simulation.now()) => Phrase::default(),
            (_, Some(Outcome::Won)) if shot == 0 => phrase!("board-starts-empty"),
            (_, Some(Outcome::Lost)) if shot == 0 => phrase!("board-starts-lost"),
            (_, Some(Outcome::Won)) => phrase!("board-won", shot = shot),
            (_, Some(Outcome::Lost)) => phrase!("board-lost", shot = shot),
            (_, None) => phrase!("board-out-of-shots"),
        };
        Self {
            progress: phrase!("balls", balls = board.ball_count()),
            score_name: phrase!("hud-shots"),
            score: match puzzle {
                Some(puzzle) => phrase!("hud-shots-of-par", shots = shot, par = puzzle.par),
                None => Phrase::number(shot),
            },
            hint: puzzle.and_then(|puzzle| puzzle.lesson.as_ref()).map(Phrase::verbatim),
            magazine: phrase!("hud-left", count = turns.remaining().len()),
            forecast,
            bar: None,
            author: None,
            multiplier: None,
        }
    }
}

/// What is left to do, and the share that is done.
fn towards_goal(game: &Arcade, now: Steps) -> (Phrase, Option<f32>) {
    let (level, left, score) = (&game.config.level, game.balls_left(), game.score.total());
    let are_gates_open =
        game.simulation.resource::<Gates>().is_some_and(|it| it.closed_at.is_none());
    match level.goal {
        Goal::Survive | Goal::Boss => (Phrase::verbatim(now.clock()), None),
        Goal::Clear => {
            let total: u32 = level.tracks.iter().map(|it| it.balls).sum();
            (phrase!("hud-left", count = left), Some(1.0 - left as f32 / total as f32))
        }
        Goal::Quota(quota) if are_gates_open => (
            phrase!("hud-quota", points = quota.saturating_sub(score)),
            Some(score as f32 / quota as f32),
        ),
        Goal::Quota(_) => (phrase!("hud-left", count = left), Some(1.0)),
        Goal::Timed(seconds) => {
            let limit = Steps::seconds(seconds.into());
            let shown = Steps::seconds((limit - now).0.div_ceil(Steps::PER_SECOND));
            (Phrase::verbatim(shown.clock()), Some(1.0 - now.as_seconds() / limit.as_seconds()))
        }
    }
}

/// With the share of its time that is left.
fn running_power(game: &Arcade) -> Option<(Power, f32)> {
    let (powers, tuning) = (game.simulation.resource::<Powers>()?, &game.config.tuning);
    [
        (Power::Reverse, powers.reverse, tuning.reverse_lasts),
        (Power::Slow, powers.slow, tuning.slow_lasts),
    ]
    .into_iter()
    .find(|(_, left, _)| *left > Steps::ZERO)
    .map(|(power, left, lasts)| (power, left.0 as f32 / f32::from(lasts)))
}

fn current_hint(hints: &[Hint], now: Steps, clears: u32, swaps: u32) -> Option<&str> {
    let is_current = |hint: &&Hint| match hint.end {
        HintEnd::Time(end) => now < end,
        HintEnd::Clears(end) => clears < end,
        HintEnd::SwapOrClears(end) => swaps == 0 && clears < end,
    };
    hints.iter().find(is_current).map(|hint| hint.text.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Level;

    #[test]
    fn every_hint_of_a_level_has_its_turn() {
        let file = include_bytes!("../../../tests/fixtures/version-1/levels/bare-twins.toml");
        let hints = Level::parse(file).unwrap().hints;
        let shown = [(0, 0), (1, 0), (1, 1), (5, 0), (8, 0), (11, 0)]
            .map(|(clears, swaps)| current_hint(&hints, Steps::ZERO, clears, swaps));
        assert_eq!(
            shown,
            [Some("One"), Some("Two"), Some("Three"), Some("Three"), Some("Four"), None]
        );
    }
}
