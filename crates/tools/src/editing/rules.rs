//! The choices of a level that change several keys at once.

use bevy_math::{DVec2, dvec2};
use zuma_core::{
    formats::level::{BossData, LevelData, word},
    level::BossKind,
};

use super::EditParts;

const USUAL_QUOTA: f64 = 10_000.0;
const USUAL_SECONDS: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Clear,
    Quota,
    Timed,
    Endless,
    Boss,
}

/// Reading and changing what wins a level.
pub trait EditGoal {
    fn goal(&self) -> GoalKind;

    /// Par and stars go back to their defaults, for they were those of another game.
    fn set_goal(&mut self, goal: GoalKind);

    /// A second body gets the first one's route from the other side.
    fn set_boss(&mut self, kind: BossKind);

    fn stand_at(&mut self, at: DVec2);
}

impl EditGoal for LevelData {
    fn goal(&self) -> GoalKind {
        match self {
            Self { boss: Some(_), .. } => GoalKind::Boss,
            Self { quota: Some(_), .. } => GoalKind::Quota,
            Self { seconds: Some(_), .. } => GoalKind::Timed,
            Self { endless: Some(true), .. } => GoalKind::Endless,
            _ => GoalKind::Clear,
        }
    }

    fn set_goal(&mut self, goal: GoalKind) {
        if goal != self.goal() {
            (self.par, self.stars) = (None, None);
        }
        let route = [0.35, 0.65].map(|share| (self.size() * dvec2(share, 0.12)).round().to_array());
        let spider =
            BossData { kind: word(BossKind::Spider), route: route.into(), ..BossData::default() };
        self.quota = (goal == GoalKind::Quota).then(|| self.quota.unwrap_or(USUAL_QUOTA));
        self.seconds = (goal == GoalKind::Timed).then(|| self.seconds.unwrap_or(USUAL_SECONDS));
        self.endless = (goal == GoalKind::Endless).then_some(true);
        self.boss = (goal == GoalKind::Boss).then(|| self.boss.take().unwrap_or(spider));
    }

    fn set_boss(&mut self, kind: BossKind) {
        let width = self.size().x;
        let Some(boss) = &mut self.boss else { return };
        boss.kind = word(kind);
        if kind.bodies() == 1 {
            boss.twin.clear();
        } else if boss.twin.is_empty() {
            boss.twin = boss.route.iter().map(|&[x, y]| [width - x, y]).collect();
        }
    }

    fn stand_at(&mut self, at: DVec2) {
        (self.shooter, self.rail, self.pads) =
            (Some(at.round().to_array()), Vec::new(), Vec::new());
    }
}
