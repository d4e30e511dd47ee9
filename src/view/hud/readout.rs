//! The HUD's words and figures, from the state of the game.

use bevy::prelude::*;

use crate::{
    app::ActiveGame,
    campaign::{self, Entry},
    game::{Hint, HintEnd, Power, Steps},
    locale::{Phrase, phrase},
    rules::{Board, Outcome},
    sim::{
        arcade::{Arcade, Powers},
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
    pub hint: Option<Phrase>,
    pub forecast: Phrase,
    pub magazine: Phrase,
}

impl Readout {
    pub fn of_arcade(game: &Arcade, now: Steps) -> Self {
        let level = &game.config.level;
        let (left, total) =
            (game.balls_left(), level.tracks.iter().map(|it| it.balls).sum::<u32>());
        let colour = if game.danger() > 0 { theme::ALARM } else { theme::MINT };
        let (progress, bar) = match running_power(game) {
            Some((power, share)) => (power_name(power), Some((share, theme::GOLD))),
            None if level.is_endless() => (Phrase::verbatim(now.clock()), None),
            None => (
                phrase!("hud-left", count = left),
                Some((1.0 - left as f32 / total as f32, colour)),
            ),
        };
        let hint = current_hint(&level.hints, now, game.score.clearing_shots, game.shooter.swaps);
        Self {
            author: level.author.clone().map(|author| phrase!("hud-author", author = author)),
            progress,
            bar,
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
