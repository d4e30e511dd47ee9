//! How near a game is to its goal, as the HUD's middle plate shows it.

use zuma_core::{
    game::Steps,
    level::Goal,
    sim::{
        Simulation,
        arcade::{ArcadeState, BossFight, Gates},
    },
};

use super::boss_phrases;
use crate::{
    app::endless_stage_name,
    locale::{Phrase, phrase},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum GoalProgress {
    /// A turn-based game.
    BallsOnBoard(u32),
    /// A level with a fixed number of balls to clear.
    Balls { left: usize, total: u32 },
    /// A level whose gates close at a quota of points.
    Points { left: u32, total: u32 },
    /// The same level once its gates have closed.
    BallsAfterQuota { left: usize },
    /// A level that lasts for a fixed time.
    Seconds { left: u32, total: u32 },
    /// A boss fight, whose plate shows the boss's health.
    Boss,
    /// An endless game.
    Survived { seconds: u32 },
}

/// The game's time, which stops when the game ends.
pub(super) fn played_time(simulation: &Simulation) -> Steps {
    simulation.ending().map_or(simulation.now(), |ending| ending.at)
}

impl GoalProgress {
    /// `score` is the score that the HUD shows, which may lag behind the game's.
    pub fn of_arcade(game: &ArcadeState, score: u32) -> Self {
        if game.simulation.resource::<BossFight>().is_some() {
            return Self::Boss;
        }
        let level = &game.config.level;
        let seconds = played_time(game.simulation).0 / Steps::PER_SECOND;
        let open_gates =
            game.simulation.resource::<Gates>().filter(|gates| gates.closed_at.is_none());
        match level.goal {
            Goal::Survive => Self::Survived { seconds },
            Goal::Timed(limit) => {
                let total = u32::from(limit);
                Self::Seconds { left: total.saturating_sub(seconds), total }
            }
            Goal::Quota(total) => match open_gates {
                Some(gates) => Self::Points { left: gates.quota.saturating_sub(score), total },
                None => Self::BallsAfterQuota { left: game.balls_left() },
            },
            Goal::Clear | Goal::Boss => Self::Balls {
                left: game.balls_left(),
                total: level.tracks.iter().map(|track| track.balls).sum(),
            },
        }
    }

    /// How full the goal's bar is, from 0 to 1. `None` for a goal without a bar.
    pub fn bar_share(self) -> Option<f32> {
        match self {
            Self::Balls { total: 0, .. } | Self::BallsAfterQuota { .. } => Some(1.0),
            Self::Balls { left, total } => Some(1.0 - left as f32 / total as f32),
            Self::Points { left, total } => Some(1.0 - left as f32 / total as f32),
            Self::Seconds { left, total } => Some(left as f32 / total as f32),
            Self::BallsOnBoard(_) | Self::Boss | Self::Survived { .. } => None,
        }
    }

    /// The small heading: the kind of goal, the boss's name, or an endless game's stage.
    pub fn heading(self, simulation: &Simulation) -> Option<Phrase> {
        match self {
            Self::BallsOnBoard(_) => None,
            Self::Balls { .. } | Self::BallsAfterQuota { .. } => Some(phrase!("hud-goal-clear")),
            Self::Points { .. } => Some(phrase!("hud-goal-quota")),
            Self::Seconds { .. } => Some(phrase!("hud-goal-time")),
            Self::Boss => boss_phrases::name(&simulation.arcade()?.config.level),
            Self::Survived { .. } => endless_stage_name(simulation),
        }
    }

    /// The count or the time. A boss's hearts are shown as pictures instead.
    pub fn amount(self) -> Option<Phrase> {
        match self {
            Self::Boss => None,
            Self::BallsOnBoard(balls) => Some(phrase!("balls", balls = balls)),
            Self::Balls { left, .. } | Self::BallsAfterQuota { left } => {
                Some(phrase!("hud-left", count = left))
            }
            Self::Points { left, .. } => Some(phrase!("hud-quota", points = left)),
            Self::Seconds { left: seconds, .. } | Self::Survived { seconds } => {
                Some(Phrase::verbatim(Steps::seconds(seconds).format_clock()))
            }
        }
    }
}
