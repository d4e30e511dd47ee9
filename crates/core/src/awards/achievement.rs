//! [`Achievement`]: a kind of play that earns a badge. `assets/achievements.toml` lists them, each
//! as conditions on the figures of one game.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Figures, MarathonRun, Measure};
use crate::{
    game::{GameHeader, GameMode, MarathonKind},
    level::BossKind,
};

static BUILT_IN: LazyLock<AchievementList> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/achievements.toml"))
        .unwrap_or_else(|error| panic!("assets/achievements.toml: {error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AchievementList {
    achievement: Vec<Achievement>,
}

/// An achievement is earned as soon as all of its conditions hold in one game.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    /// Names its badge and its words, and its entry in players' files.
    pub id: String,
    pub(super) mode: Option<RequiredMode>,
    pub(super) boss: Option<BossKind>,
    #[serde(default)]
    pub(super) at_least: HashMap<Measure, u32>,
    /// Measures that must still be 0.
    #[serde(default)]
    pub(super) without: Vec<Measure>,
    pub(super) run: Option<RequiredRun>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RequiredMode {
    Hard,
    Endless,
    Puzzle,
    BossRush,
    Gauntlet,
}

/// What the marathon that the game belongs to must have reached.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RequiredRun {
    stages: usize,
    #[serde(default)]
    unbeaten: bool,
}

/// All that an achievement is judged by.
#[derive(Clone, Copy)]
pub struct GameFacts<'a> {
    pub header: &'a GameHeader,
    pub figures: &'a Figures,
    /// The marathon run that the game is a stage of.
    pub run: Option<&'a MarathonRun>,
}

impl Achievement {
    /// Every achievement, in the order in which they are shown.
    pub fn all() -> &'static [Self] {
        &BUILT_IN.achievement
    }

    /// Only built-in games earn anything, because a level of the player's own could be made to
    /// hand achievements out. A game that was taken over from a replay has no mode.
    pub fn is_earned_by(&self, game: GameFacts) -> bool {
        let Some(mode) = game.header.mode().filter(|mode| mode.content_hash().is_none()) else {
            return false;
        };
        let boss = game.header.setup.level().and_then(|level| level.boss.as_ref());
        self.mode.is_none_or(|required| required.includes(mode))
            && self.boss.is_none_or(|kind| boss.is_some_and(|boss| boss.kind == kind))
            && self.at_least.iter().all(|(&measure, &least)| game.figures[measure] >= least)
            && self.without.iter().all(|&measure| game.figures[measure] == 0)
            && self.run.is_none_or(|required| game.run.is_some_and(|run| required.is_met_by(run)))
    }

    /// The one figure that the achievement asks for, if it asks for nothing else but a win, and the
    /// statistics keep the best of it. Then the player can be shown how near they have come.
    pub fn target(&self) -> Option<(Measure, u32)> {
        let is_unconditional =
            self.mode.is_none() && self.boss.is_none() && self.without.is_empty();
        let mut targets = self.at_least.iter().map(|(&measure, &least)| (measure, least));
        let (measure, least) = targets.next()?;
        (is_unconditional && targets.next().is_none() && !measure.is_count())
            .then_some((measure, least))
    }
}

impl RequiredMode {
    fn includes(self, mode: GameMode) -> bool {
        matches!(
            (self, mode),
            (Self::Hard, GameMode::Hard(_))
                | (Self::Endless, GameMode::Endless(_))
                | (Self::Puzzle, GameMode::Puzzle(_))
                | (Self::BossRush, GameMode::Marathon { kind: MarathonKind::BossRush, .. })
                | (Self::Gauntlet, GameMode::Marathon { kind: MarathonKind::Gauntlet, .. })
        )
    }
}

impl RequiredRun {
    fn is_met_by(self, run: &MarathonRun) -> bool {
        run.splits.len() >= self.stages && (!self.unbeaten || run.losses == 0)
    }
}
