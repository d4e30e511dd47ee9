//! The HUD's figures, from the state of the game, and the words for them.

use bevy::prelude::*;
use zuma_core::{
    game::{GameMode, Steps},
    level::{Goal, Hint, HintEnd},
    rules::{Outcome, Shot},
    sim::arcade::{Arcade, Fight, Gates},
};

use super::{
    boss_words::{self, Advice},
    layout::Field,
};
use crate::{
    app::{Audience, ShownGame},
    campaign,
    locale::{Phrase, phrase},
    view::{arcade, effects::Effects, turns::Preview},
};

const LONGEST_TITLE: usize = 34;

/// Plain figures, which are cheap to compare. The words are made again only when one changes.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Readout {
    pub has_number: bool,
    pub standing: Standing,
    /// Points, or the shots of a turn-based game.
    pub score: u32,
    pub multiplier: Option<u32>,
    pub target: Option<Target>,
    pub tip: Option<Tip>,
    /// In a turn-based game: whether the board is still, and the shot that is forecast.
    turn: (bool, Option<Shot>),
}

/// How far the goal is.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Standing {
    #[default]
    Unknown,
    OnBoard(u32),
    Balls {
        left: usize,
        of: u32,
    },
    Points {
        left: u32,
        of: u32,
    },
    Seconds {
        left: u32,
        of: u32,
    },
    Hearts {
        left: u8,
        of: u8,
    },
    Survived {
        seconds: u32,
    },
}

/// The score that is worth reaching next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    /// So many stars, at a score. The star before it came at `from`.
    Stars {
        stars: u8,
        from: u32,
        at: u32,
    },
    Record(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tip {
    /// The index of one of the level's.
    Hint(usize),
    Boss(Advice),
    Lesson,
}

impl Standing {
    fn of(game: &Arcade, now: Steps, score: u32) -> Self {
        let (level, seconds) = (&game.config.level, now.0 / Steps::PER_SECOND);
        let are_gates_open =
            game.simulation.resource::<Gates>().is_some_and(|it| it.closed_at.is_none());
        match (level.goal, game.simulation.resource::<Fight>()) {
            (_, Some(fight)) => Self::Hearts { left: fight.hearts, of: fight.boss.hearts },
            (Goal::Survive, _) => Self::Survived { seconds },
            (Goal::Timed(limit), _) => {
                Self::Seconds { left: u32::from(limit).saturating_sub(seconds), of: limit.into() }
            }
            (Goal::Quota(of), _) if are_gates_open => {
                Self::Points { left: of.saturating_sub(score), of }
            }
            (Goal::Quota(_), _) => Self::Balls { left: game.balls_left(), of: 0 },
            _ => Self::Balls {
                left: game.balls_left(),
                of: level.tracks.iter().map(|it| it.balls).sum(),
            },
        }
    }

    /// How full its bar is.
    pub fn share(self) -> Option<f32> {
        match self {
            Self::Balls { of: 0, .. } => Some(1.0),
            Self::Balls { left, of } => Some(1.0 - left as f32 / of as f32),
            Self::Points { left, of } => Some(1.0 - left as f32 / of as f32),
            Self::Seconds { left, of } => Some(left as f32 / of as f32),
            _ => None,
        }
    }

    fn name(self, active: &ShownGame) -> Option<Phrase> {
        Some(match self {
            Self::Unknown | Self::OnBoard(_) => return None,
            Self::Balls { .. } => phrase!("hud-goal-clear"),
            Self::Points { .. } => phrase!("hud-goal-quota"),
            Self::Seconds { .. } => phrase!("hud-goal-time"),
            Self::Hearts { .. } => {
                boss_words::name(active.simulation().resource::<Fight>()?.boss.kind)
            }
            Self::Survived { .. } => crate::app::endless_stage_name(active.simulation())?,
        })
    }

    fn figure(self) -> Option<Phrase> {
        Some(match self {
            Self::Unknown | Self::Hearts { .. } => return None,
            Self::OnBoard(balls) => phrase!("balls", balls = balls),
            Self::Balls { left, .. } => phrase!("hud-left", count = left),
            Self::Points { left, .. } => phrase!("hud-quota", points = left),
            Self::Seconds { left: seconds, .. } | Self::Survived { seconds } => {
                Phrase::verbatim(Steps::seconds(seconds).clock())
            }
        })
    }
}

impl Target {
    fn next_star([second, third]: [u32; 2], score: u32) -> Self {
        if score < second {
            Self::Stars { stars: 2, from: 0, at: second }
        } else {
            Self::Stars { stars: 3, from: second, at: third }
        }
    }

    pub fn share(self, score: u32) -> f32 {
        let (from, at) = match self {
            Self::Stars { from, at, .. } => (from, at),
            Self::Record(at) => (0, at),
        };
        if score >= at {
            1.0
        } else {
            score.saturating_sub(from) as f32 / at.saturating_sub(from) as f32
        }
    }
}

impl Readout {
    pub fn of(
        active: &ShownGame,
        record: Option<u32>,
        effects: &Effects,
        preview: &Preview,
    ) -> Self {
        let simulation = active.simulation();
        let readout = match (simulation.arcade(), simulation.turns_and_board()) {
            (Some(game), _) => Self::of_arcade(active, record, &game, effects),
            (_, Some((turns, board))) => Self {
                standing: Standing::OnBoard(board.ball_count()),
                score: turns.fired,
                tip: campaign::puzzle_of(&active.header)
                    .and_then(|puzzle| puzzle.lesson)
                    .map(|_| Tip::Lesson),
                turn: (
                    turns.is_still(simulation.now()),
                    preview.forecast.as_ref().map(|it| it.shot),
                ),
                ..default()
            },
            _ => default(),
        };
        let is_taught = active.audience == Audience::Player && simulation.ending().is_none();
        Self {
            has_number: !active.header.number().is_empty(),
            tip: readout.tip.filter(|_| is_taught),
            ..readout
        }
    }

    fn of_arcade(
        active: &ShownGame,
        record: Option<u32>,
        game: &Arcade,
        effects: &Effects,
    ) -> Self {
        let (level, simulation) = (&game.config.level, game.simulation);
        let now = simulation.ending().map_or(simulation.now(), |ending| ending.at);
        // The rules pay at once, and the score rises as the picture catches up.
        let uncounted =
            effects.pending_points(active).saturating_add(arcade::pending_win_points(active, game));
        let score = game.score.total().saturating_sub(uncounted);
        let is_for_score =
            level.is_endless() || active.header.mode().is_some_and(GameMode::is_for_score);
        let star = (!is_for_score).then(|| Target::next_star(level.stars, score));
        let hint = current_hint(&level.hints, now, game.score.clearing_shots, game.shooter.swaps);
        Self {
            standing: Standing::of(game, now, score),
            score,
            multiplier: game.config.physics.multiplier.as_ref().map(|_| game.score.multiplier),
            target: record.map(Target::Record).or(star),
            tip: Advice::of(game).map(Tip::Boss).or(hint.map(Tip::Hint)),
            ..default()
        }
    }

    pub fn words(&self, field: Field, active: &ShownGame, preview: &Preview) -> Option<Phrase> {
        let simulation = active.simulation();
        let level = || simulation.arcade().map(|game| &game.config.level);
        Some(match field {
            Field::Number => Phrase::verbatim(active.header.mode()?.number()),
            Field::Title => Phrase::title(&active.header.title, LONGEST_TITLE),
            Field::Author => phrase!("hud-author", author = level()?.author.clone()?),
            Field::Tip => match self.tip? {
                Tip::Hint(index) => Phrase::authored(&level()?.hints.get(index)?.text),
                Tip::Boss(advice) => advice.words(),
                Tip::Lesson => Phrase::authored(&campaign::puzzle_of(&active.header)?.lesson?),
            },
            Field::Goal => self.standing.name(active)?,
            Field::Standing => self.standing.figure()?,
            Field::Multiplier => phrase!("multiplier", times = self.multiplier?),
            Field::Target => match self.target? {
                Target::Stars { at, .. } if self.score < at => Phrase::number(at),
                Target::Stars { .. } => return None,
                Target::Record(best) if self.score > best => phrase!("hud-new-best"),
                Target::Record(best) => phrase!("hud-best", score = best),
            },
            Field::Score => match campaign::puzzle_of(&active.header) {
                Some(puzzle) => phrase!("hud-shots-of-par", shots = self.score, par = puzzle.par),
                None => Phrase::number(self.score),
            },
            Field::Forecast => self.forecast(active, preview)?,
            Field::Magazine => phrase!("hud-left", count = simulation.turns()?.remaining().len()),
        })
    }

    fn forecast(&self, active: &ShownGame, preview: &Preview) -> Option<Phrase> {
        let (shot, (is_still, _)) = (self.score, self.turn);
        Some(match (&preview.forecast, active.simulation().ending().map(|ending| ending.outcome)) {
            _ if active.is_arcade() => return None,
            (Some(forecast), _) => forecast.sentence(),
            _ if !is_still => return None,
            (_, Some(Outcome::Won)) if shot == 0 => phrase!("board-starts-empty"),
            (_, Some(Outcome::Lost)) if shot == 0 => phrase!("board-starts-lost"),
            (_, Some(Outcome::Won)) => phrase!("board-won", shot = shot),
            (_, Some(Outcome::Lost)) => phrase!("board-lost", shot = shot),
            (_, None) => phrase!("board-out-of-shots"),
        })
    }
}

fn current_hint(hints: &[Hint], now: Steps, clears: u32, swaps: u32) -> Option<usize> {
    hints.iter().position(|hint| match hint.end {
        HintEnd::Time(end) => now < end,
        HintEnd::Clears(end) => clears < end,
        HintEnd::SwapOrClears(end) => swaps == 0 && clears < end,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use zuma_core::level::Level;

    #[test]
    fn every_hint_of_a_level_has_its_turn() {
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

    #[test]
    fn the_next_star_fills_from_the_one_before_it() {
        let shares = [0, 500, 1000, 2500, 9000]
            .map(|score| Target::next_star([1000, 3000], score).share(score));
        assert_eq!(shares, [0.0, 0.5, 0.0, 0.75, 1.0]);
        assert_eq!(Target::next_star([0, 0], 0).share(0), 1.0);
    }
}
