//! Shows and hides the parts of the HUD that only some games or moments have.

use bevy::prelude::*;
use zuma_core::level::{Medal, Power};

use super::{
    goal_progress::GoalProgress, power_ups::ActivePowerUps, score_target::ScoreTarget,
    state::HudState,
};
use crate::{
    app::ShownGame,
    view::{game_ui::UiOf, ui_style},
};

/// Says when a node of the HUD is shown.
#[derive(Component, Clone, Copy)]
pub(super) enum HudSection {
    Title,
    Number,
    Author,
    /// An arcade game's tip, which takes the title's place.
    Hint,
    /// A puzzle's tip, which has a panel of its own.
    Lesson,
    /// What a boss says.
    Speech,
    GoalBar,
    /// The fury of a boss.
    Fury,
    PowerUp(Power),
    Multiplier,
    ScoreTarget,
    /// The first, second or third star beside the score that wins it.
    Star(u8),
    /// A medal beside the score that earns it.
    NextMedal(Medal),
    /// The medal that hangs on the score's plate.
    EarnedMedal(Medal),
    /// The sentence about what the aimed shot would do. It names colours and cells, so it is shown
    /// only while the balls have letters and the cells numbers.
    Forecast,
}

/// Shows or hides each section's node, by the state of the game that it belongs to.
pub(super) fn update_sections(
    games: Query<(&ShownGame, &HudState, &ActivePowerUps)>,
    mut sections: Query<(&UiOf, &HudSection, &mut Node)>,
) {
    for (&UiOf(game), section, mut node) in &mut sections {
        if let Ok((game, state, power_ups)) = games.get(game) {
            ui_style::set_shown(&mut node, section.is_shown(game, state, power_ups));
        }
    }
}

impl HudSection {
    fn is_shown(self, game: &ShownGame, state: &HudState, power_ups: &ActivePowerUps) -> bool {
        let has_hint = state.tip.is_some() && game.is_arcade();
        let has_room = !state.is_under_toast && !state.is_under_speech;
        match self {
            // A toast, speech, a hint and the title share one place, where none hides the field.
            Self::Title => has_room && !has_hint,
            Self::Hint => has_room && has_hint,
            Self::Number => state.has_number,
            Self::Author => game.header.setup.level().is_some_and(|level| level.author.is_some()),
            Self::Lesson => state.tip.is_some() && !game.is_arcade(),
            Self::Speech => state.speech.is_some(),
            Self::GoalBar => state.progress.and_then(GoalProgress::bar_share).is_some(),
            Self::Fury => state.fury.is_some(),
            Self::PowerUp(power) => power_ups.share_left(power).is_some(),
            Self::Multiplier => state.multiplier.is_some(),
            Self::ScoreTarget => state.target.is_some(),
            Self::Star(star) => {
                matches!(state.target, Some(ScoreTarget::Stars { count, .. }) if star <= count)
            }
            Self::NextMedal(next) => {
                matches!(state.target, Some(ScoreTarget::Medal { medal, .. }) if medal == next)
            }
            Self::EarnedMedal(medal) => state.medal == Some(medal),
            Self::Forecast => state.is_lettered,
        }
    }
}
