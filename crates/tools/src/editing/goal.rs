//! Chooses a level's goal and its boss. Each choice sets or clears several keys of the file.

use bevy_math::{DVec2, dvec2};
use zuma_core::{
    formats::level::{BossData, LevelData},
    level::BossKind,
};

use super::EditObjects;

const NEW_QUOTA: f64 = 10_000.0;
const NEW_TIME_LIMIT_SECONDS: f64 = 120.0;
/// A new boss's route, in fractions of the field's size.
const NEW_BOSS_ROUTE: [DVec2; 2] = [dvec2(0.35, 0.12), dvec2(0.65, 0.12)];

/// What wins a level, without its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// Remove every ball.
    Clear,
    /// Reach a score, which stops new balls, and then remove the rest.
    Quota,
    Timed,
    Endless,
    Boss,
}

impl GoalKind {
    pub const ALL: [Self; 5] = [Self::Clear, Self::Quota, Self::Timed, Self::Endless, Self::Boss];
}

pub trait EditGoal {
    fn goal(&self) -> GoalKind;

    /// Sets the keys of this goal, and clears those of the others. A change of goal also resets par
    /// (the time to beat) and the scores for stars, because they were measured for the old goal.
    fn set_goal(&mut self, goal: GoalKind);

    /// Makes a boss of this kind the goal. A second body gets the first one's route, flipped.
    fn set_boss(&mut self, kind: BossKind);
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
            self.par = None;
            self.stars = None;
        }
        let boss = self.boss.take().unwrap_or_else(|| new_boss(self.field_size()));
        self.boss = (goal == GoalKind::Boss).then_some(boss);
        self.quota = (goal == GoalKind::Quota).then_some(self.quota.unwrap_or(NEW_QUOTA));
        self.seconds =
            (goal == GoalKind::Timed).then_some(self.seconds.unwrap_or(NEW_TIME_LIMIT_SECONDS));
        self.endless = (goal == GoalKind::Endless).then_some(true);
    }

    fn set_boss(&mut self, kind: BossKind) {
        self.set_goal(GoalKind::Boss);
        let width = self.field_size().x;
        let Some(boss) = &mut self.boss else { return };
        boss.kind = kind.keyword().to_owned();
        if kind.body_count() == 1 {
            boss.twin.clear();
        } else if boss.twin.is_empty() {
            boss.twin = boss.route.iter().map(|&[x, y]| [width - x, y]).collect();
        }
    }
}

fn new_boss(field_size: DVec2) -> BossData {
    BossData {
        kind: BossKind::Spider.keyword().to_owned(),
        route: NEW_BOSS_ROUTE.map(|fractions| (field_size * fractions).round().to_array()).into(),
        ..BossData::default()
    }
}
