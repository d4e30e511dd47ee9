//! Chooses the one piece of advice that the HUD gives a player at a time.

use zuma_core::{
    game::Steps,
    level::{Hint, HintEnd},
};

use super::boss_phrases::BossAdvice;
use crate::{
    app::{Audience, ShownGame},
    campaign,
    locale::Phrase,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tip {
    /// One of the hints in an arcade level's file, by its index.
    LevelHint(usize),
    Boss(BossAdvice),
    /// The sentence that a campaign puzzle teaches.
    PuzzleLesson,
}

impl Tip {
    /// Only a player gets tips, and only until the game ends.
    pub fn of(game: &ShownGame) -> Option<Self> {
        let simulation = game.simulation();
        if game.audience != Audience::Player || simulation.ending().is_some() {
            return None;
        }
        let Some(arcade) = simulation.arcade() else {
            return campaign::puzzle_of(&game.header)?
                .lesson
                .is_some()
                .then_some(Self::PuzzleLesson);
        };
        let (clears, swaps) = (arcade.score.clearing_shots, arcade.shooter.swaps);
        let hint = current_hint(&arcade.config.level.hints, simulation.now(), clears, swaps);
        BossAdvice::of(&arcade).map(Self::Boss).or(hint.map(Self::LevelHint))
    }

    pub fn phrase(self, game: &ShownGame) -> Option<Phrase> {
        Some(match self {
            Self::LevelHint(index) => {
                Phrase::level_text(&game.header.setup.level()?.hints.get(index)?.text)
            }
            Self::Boss(advice) => advice.phrase(),
            Self::PuzzleLesson => Phrase::level_text(&campaign::puzzle_of(&game.header)?.lesson?),
        })
    }
}

/// The index of the first hint that has not ended.
fn current_hint(hints: &[Hint], now: Steps, clears: u32, swaps: u32) -> Option<usize> {
    hints.iter().position(|hint| match hint.end {
        HintEnd::Time(end) => now < end,
        HintEnd::Clears(end) => clears < end,
        HintEnd::SwapOrClears(end) => swaps == 0 && clears < end,
    })
}

#[cfg(test)]
mod tests {
    use zuma_core::level::Level;

    use super::*;

    #[test]
    fn a_levels_hints_are_shown_one_after_another() {
        let file = include_bytes!("../../../tests/fixtures/version-1/levels/bare-twins.toml");
        let hints = Level::parse(file).unwrap().hints;
        let shown = [(0, 0), (1, 0), (1, 1), (5, 0), (8, 0), (11, 0)]
            .map(|(clears, swaps)| current_hint(&hints, Steps::ZERO, clears, swaps))
            .map(|index| Some(hints[index?].text.as_str()));
        assert_eq!(
            shown,
            [Some("One"), Some("Two"), Some("Three"), Some("Three"), Some("Four"), None]
        );
    }
}
