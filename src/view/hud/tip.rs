//! Chooses the one piece of advice that the HUD gives a player at a time.

use bevy::prelude::*;
use zuma_core::{
    game::{GameMode, Steps},
    level::{Hint, HintEnd},
};

use super::boss_phrases::BossAdvice;
use crate::{
    app::{Audience, ShownGame},
    campaign::{self, HintTask, Lesson},
    locale::Phrase,
};

/// A lone hint whose task is not known stays until this many shots have cleared balls.
const CLEARS_FOR_UNKNOWN_TASK: u32 = 3;

/// One bit for each of a level's hints, which is set once the player has done what the hint says.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct FollowedHints(u64);

impl FollowedHints {
    /// For a game that starts or is continued, whose earlier events are not known.
    fn before_now(game: &ShownGame) -> Self {
        let Some(arcade) = game.simulation().arcade() else { return Self::default() };
        let has_played = arcade.score.clearing_shots >= CLEARS_FOR_UNKNOWN_TASK;
        let tasks = tasks_of(game).iter().enumerate();
        let done = tasks.filter(|(_, task)| task.was_done_in(&arcade).unwrap_or(has_played));
        Self(done.fold(0, |bits, (index, _)| bits | Self::bit(index)))
    }

    fn contains(self, index: usize) -> bool {
        self.0 & Self::bit(index) != 0
    }

    fn bit(index: usize) -> u64 {
        1_u64.unbounded_shl(index as u32)
    }
}

/// What each hint of an Adventure level asks of the player. Other levels do not say.
fn tasks_of(game: &ShownGame) -> &'static [HintTask] {
    match game.header.mode() {
        Some(GameMode::Level(id)) => campaign::hint_tasks(id),
        _ => &[],
    }
}

pub(super) fn record_followed_hints(mut games: Query<(&ShownGame, &mut FollowedHints)>) {
    for (game, mut followed) in &mut games {
        if game.has_jumped {
            *followed = FollowedHints::before_now(game);
        }
        for (_, event) in game.new_events() {
            for (index, task) in tasks_of(game).iter().enumerate() {
                if task.is_done_by(event) {
                    followed.0 |= FollowedHints::bit(index);
                }
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tip {
    /// One of the hints in an arcade level's file, by its index.
    LevelHint(usize),
    Boss(BossAdvice),
    /// The sentence that a campaign puzzle teaches.
    PuzzleLesson,
    Lesson(Lesson),
}

impl Tip {
    /// Only a player gets tips, and only until the game ends.
    pub fn of(game: &ShownGame, followed: FollowedHints, lesson: Option<Lesson>) -> Option<Self> {
        let simulation = game.simulation();
        if game.audience != Audience::Player || simulation.ending().is_some() {
            return None;
        }
        let lesson = lesson.map(Self::Lesson);
        let Some(arcade) = simulation.arcade() else {
            let has_own = campaign::puzzle_of(&game.header).is_some_and(|it| it.lesson.is_some());
            return has_own.then_some(Self::PuzzleLesson).or(lesson);
        };
        let (clears, swaps) = (arcade.score.clearing_shots, arcade.shooter.swaps);
        let (hints, now) = (&arcade.config.level.hints, simulation.now());
        let hint = match tasks_of(game) {
            [] => current_hint(hints, now, clears, swaps),
            _ => first_not_followed(hints, now, followed),
        };
        BossAdvice::of(&arcade).map(Self::Boss).or(hint.map(Self::LevelHint)).or(lesson)
    }

    pub fn phrase(self, game: &ShownGame) -> Option<Phrase> {
        Some(match self {
            Self::LevelHint(index) => {
                Phrase::level_text(&game.header.setup.level()?.hints.get(index)?.text)
            }
            Self::Lesson(lesson) => lesson.phrase(),
            Self::Boss(advice) => advice.phrase(),
            Self::PuzzleLesson => Phrase::level_text(&campaign::puzzle_of(&game.header)?.lesson?),
        })
    }
}

/// A hint with a set time stays that long even if it is followed at once, so that it can be read.
fn first_not_followed(hints: &[Hint], now: Steps, followed: FollowedHints) -> Option<usize> {
    let is_being_read = |hint: &Hint| matches!(hint.end, HintEnd::Time(end) if now < end);
    (0..hints.len()).find(|&index| !followed.contains(index) || is_being_read(&hints[index]))
}

/// The index of the first hint that has not ended, in a level whose hints' tasks are not known.
fn current_hint(hints: &[Hint], now: Steps, clears: u32, swaps: u32) -> Option<usize> {
    hints.iter().position(|hint| match hint.end {
        HintEnd::Time(end) => now < end || clears < CLEARS_FOR_UNKNOWN_TASK,
        HintEnd::Clears(end) => clears < end,
        HintEnd::SwapOrClears(end) => swaps == 0 && clears < end,
    })
}

#[cfg(test)]
mod tests {
    use zuma_core::level::Level;

    use super::*;

    #[test]
    fn a_hint_stays_until_it_is_followed_however_long_that_takes() {
        let hints = [Hint { text: "Hop".into(), end: HintEnd::Time(Steps::seconds(10)) }];
        let (early, late) = (Steps::seconds(5), Steps::seconds(500));
        let shown = [(late, 0), (early, 1), (late, 1)]
            .map(|(now, followed)| first_not_followed(&hints, now, FollowedHints(followed)));
        assert_eq!(shown, [Some(0), Some(0), None]);
        assert_eq!([2, 3].map(|clears| current_hint(&hints, late, clears, 0)), [Some(0), None]);
    }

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
