//! Keeps the text of the HUD's labels up to date.

use bevy::prelude::*;
use zuma_core::rules::Outcome;

use super::{layout::MAX_TITLE_LENGTH, state::HudState};
use crate::{
    app::ShownGame,
    campaign,
    locale::{Phrase, phrase},
    view::{game_ui::UiOf, turns::AimedShot},
};

const MAX_AUTHOR_LENGTH: usize = 50;

/// Says what a text node of the HUD shows.
#[derive(Component, Clone, Copy)]
pub(super) enum HudLabel {
    /// The game's number in the campaign.
    Number,
    Title,
    Author,
    Tip,
    Speech,
    GoalHeading,
    GoalAmount,
    /// The fury of a boss.
    Fury,
    Multiplier,
    ScoreTarget,
    Score,
    /// What the aimed shot of a turn-based game would do, or how that game ended.
    Forecast,
    ShotsLeft,
}

/// Gives each label its phrase, for the games whose [`HudState`] has changed.
pub(super) fn update_labels(
    games: Query<(&ShownGame, &HudState, &AimedShot), Changed<HudState>>,
    mut labels: Query<(&UiOf, &HudLabel, &mut Phrase)>,
) {
    for (&UiOf(game), label, mut phrase) in &mut labels {
        if let Ok((game, state, aimed_shot)) = games.get(game) {
            phrase.set_if_neq(label.phrase(game, state, aimed_shot).unwrap_or_default());
        }
    }
}

impl HudLabel {
    /// `None` if this label has nothing to say about the game.
    fn phrase(self, game: &ShownGame, state: &HudState, aimed_shot: &AimedShot) -> Option<Phrase> {
        let simulation = game.simulation();
        Some(match self {
            Self::Number => Phrase::verbatim(game.header.mode()?.number()),
            Self::Title => Phrase::title(&game.header.title, MAX_TITLE_LENGTH),
            Self::Author => {
                let author = game.header.setup.level()?.author.as_ref()?;
                phrase!("hud-author", author = Phrase::user_name(author, MAX_AUTHOR_LENGTH))
            }
            Self::Tip => state.tip?.phrase(game)?,
            Self::Speech => state.speech?.phrase(),
            Self::GoalHeading => state.progress?.heading(simulation)?,
            Self::GoalAmount => state.progress?.amount()?,
            Self::Fury => phrase!("hud-fury", fury = state.fury?),
            Self::Multiplier => phrase!("multiplier", times = state.multiplier?),
            Self::ScoreTarget => state.target?.phrase(state.score)?,
            Self::Score if state.clock.is_some() => Phrase::verbatim(state.clock?.format_clock()),
            // A puzzle shows the shots fired against its par, the fewest shots that win it.
            Self::Score => match campaign::puzzle_of(&game.header) {
                Some(puzzle) => phrase!("hud-shots-of-par", shots = state.score, par = puzzle.par),
                None => Phrase::number(state.score),
            },
            Self::Forecast => match &aimed_shot.0 {
                Some(forecast) => forecast.sentence(),
                None if state.is_board_still => ending_sentence(game, state.score),
                None => return None,
            },
            Self::ShotsLeft => phrase!("hud-left", count = simulation.turns()?.remaining().len()),
        })
    }
}

/// Says why a turn-based game has no next shot.
fn ending_sentence(game: &ShownGame, shots_fired: u32) -> Phrase {
    match (game.simulation().ending().map(|ending| ending.outcome), shots_fired) {
        (Some(Outcome::Won), 0) => phrase!("board-starts-empty"),
        (Some(Outcome::Lost), 0) => phrase!("board-starts-lost"),
        (Some(Outcome::Won), shot) => phrase!("board-won", shot = shot),
        (Some(Outcome::Lost), shot) => phrase!("board-lost", shot = shot),
        (None, _) => phrase!("board-out-of-shots"),
    }
}
