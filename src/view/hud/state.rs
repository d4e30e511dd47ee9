//! Reads each game into the few figures that its HUD shows.

use bevy::prelude::*;
use zuma_core::{
    awards::MarathonStanding,
    game::Steps,
    level::Medal,
    rules::{Board, Shot},
    sim::{
        arcade::{ArcadeState, BossPressure},
        turns::TurnState,
    },
};

use super::{
    goal_progress::{GoalProgress, played_time},
    layout::{Arrangement, HudLayout},
    score_target::ScoreTarget,
    shown_score::ShownScore,
    speech::Speech,
    tip::{FollowedHints, Tip},
};
use crate::{
    app::{GameFrame, Games},
    campaign,
    view::turns::AimedShot,
};

/// What one game's HUD shows. The figures are cheap to compare, so that the labels' text need only
/// be made again when one of them changes.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct HudState {
    /// A toast lies over the place of the title and the hint.
    pub is_under_toast: bool,
    /// A boss's speech bubble lies over that place.
    pub is_under_speech: bool,
    /// The game has a number in the campaign, such as "1-3".
    pub has_number: bool,
    /// The balls show letters, and the cells show numbers.
    pub is_lettered: bool,
    /// `None` only while the HUD is hidden.
    pub progress: Option<GoalProgress>,
    /// The points of an arcade game, or the shots fired in a turn-based one.
    pub score: u32,
    /// The whole seconds of a Boss Rush, which are shown in place of the score.
    pub clock: Option<Steps>,
    pub multiplier: Option<u32>,
    pub target: Option<ScoreTarget>,
    /// The best medal that `score` earns, in a mode that has medals.
    pub medal: Option<Medal>,
    pub tip: Option<Tip>,
    pub speech: Option<Speech>,
    /// `None` unless the game has a boss whose fury rises.
    pub fury: Option<u32>,
    /// No turn is being animated or waits to be.
    pub is_board_still: bool,
    /// The shot that the forecast is about.
    aimed_shot: Option<Shot>,
}

/// Reads each game's state anew, and marks it as changed only if the HUD has to follow.
pub(super) fn update_states(
    mut games: Games<(&ShownScore, &AimedShot, &FollowedHints, &mut HudState)>,
) {
    for (frame, (&score, aimed_shot, followed, mut state)) in games.iter_mut() {
        state.set_if_neq(HudState::of(&frame, score, aimed_shot, *followed));
        // A new game may have the same figures under another title.
        if frame.has_jumped {
            state.set_changed();
        }
    }
}

impl HudState {
    fn of(
        frame: &GameFrame,
        ShownScore(score): ShownScore,
        aimed_shot: &AimedShot,
        followed: FollowedHints,
    ) -> Self {
        if !frame.has_ordinary_hud() {
            return Self::default();
        }
        let mut state = Self {
            is_under_toast: frame.options.has_toast && frame.viewport.area.min == Vec2::ZERO,
            score,
            has_number: !frame.header.number().is_empty(),
            is_lettered: frame.is_lettered(frame.options),
            tip: Tip::of(frame, followed, frame.hud.lesson),
            aimed_shot: aimed_shot.0.as_ref().map(|forecast| forecast.shot),
            ..default()
        };
        if let Some(game) = frame.simulation().arcade() {
            state.read_arcade(frame, &game);
            if let Some(standing) = frame.hud.marathon {
                state.add_marathon(standing, played_time(frame.simulation()));
            }
        } else if let Some((turns, board)) = frame.simulation().turns_and_board() {
            state.read_turns(frame, turns, board);
        }
        state
    }

    fn read_arcade(&mut self, frame: &GameFrame, game: &ArcadeState) {
        self.progress = Some(GoalProgress::of_arcade(game, self.score));
        self.multiplier = game.config.physics.multiplier.is_some().then_some(game.score.multiplier);
        self.fury = game.simulation.resource::<BossPressure>().map(|pressure| pressure.fury);

        // The warning of an attack matters more than the boss's words.
        let is_warning = matches!(self.tip, Some(Tip::Boss(advice)) if advice.is_warning());
        self.speech = Speech::of(frame).filter(|_| !is_warning);
        self.is_under_speech =
            self.speech.is_some() && HudLayout::of(frame).arrangement != Arrangement::TwoLines;

        let level = &game.config.level;
        let awards_stars = !level.is_endless()
            && !frame
                .header
                .mode()
                .is_some_and(|mode| mode.is_for_score() || mode.is_part_of_run())
            && !campaign::is_easier_try(&frame.header);
        let medals = campaign::medal_scores_of_game(&frame.header);
        self.medal = medals.and_then(|medals| medals.earned_by(self.score));
        self.target = match (medals, frame.hud.record) {
            (Some(medals), record) => Some(ScoreTarget::next_medal(medals, record, self.score)),
            (None, Some(record)) => Some(ScoreTarget::Record(record)),
            (None, None) => {
                awards_stars.then(|| ScoreTarget::next_star(level.star_scores, self.score))
            }
        };
    }

    /// Shows the whole run's time or points, and the best run's, in place of this game's.
    fn add_marathon(&mut self, standing: MarathonStanding, played: Steps) {
        match standing {
            MarathonStanding::Clock { before, best } => {
                let now = Steps::seconds((before + played).0 / Steps::PER_SECOND);
                self.clock = Some(now);
                self.target = best.map(|best| ScoreTarget::Split { start: before, now, best });
            }
            MarathonStanding::Points { before, best } => {
                self.score = self.score.saturating_add(before);
                self.target = best.map(ScoreTarget::Record);
            }
        }
    }

    fn read_turns(&mut self, frame: &GameFrame, turns: &TurnState, board: &Board) {
        self.progress = Some(GoalProgress::BallsOnBoard(board.ball_count()));
        self.is_board_still = turns.is_still(frame.simulation().now());
    }
}
