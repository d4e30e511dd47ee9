//! Points.

use bevy_ecs::prelude::*;

use super::{Arena, Bursts, lane::Lanes};
use crate::{
    formats::{orders::Steps, tuning::Tuning},
    rules::{Cell, Outcome},
    sim::{
        Bonus, Burst, Cause, Happening,
        journal::Journal,
        state::{Clock, Verdict},
    },
};

/// The clearing shot in a row from which a streak pays.
const STREAK_FROM: u32 = 5;

/// The points by their kind, and the figures for the results screen.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub balls: u32,
    pub links: u32,
    pub streaks: u32,
    pub gaps: u32,
    pub spare_track: u32,
    pub spare_time: u32,
    /// Clearing shots in a row.
    pub streak: u32,
    pub clearing_shots: u32,
    /// The most bursts in one chain reaction.
    pub longest_chain: u32,
}

impl Score {
    pub fn total(&self) -> u32 {
        let kinds =
            [self.balls, self.links, self.streaks, self.gaps, self.spare_track, self.spare_time];
        kinds.into_iter().fold(0, u32::saturating_add)
    }

    fn add_burst(&mut self, burst: &Burst, tuning: &Tuning) -> u32 {
        let balls = burst.beads.len() as u32 * u32::from(tuning.ball_points);
        let links = burst.link * u32::from(tuning.link_points);
        self.balls = self.balls.saturating_add(balls);
        self.links = self.links.saturating_add(links);
        self.longest_chain = self.longest_chain.max(burst.link + 1);
        balls + links
    }

    fn add_clearing_shot(
        &mut self,
        gap: Option<u32>,
        tuning: &Tuning,
    ) -> [Option<(Bonus, u32)>; 2] {
        self.clearing_shots += 1;
        self.streak += 1;
        let streak = self.streak.checked_sub(STREAK_FROM).map(|extra| {
            let points = u32::from(tuning.streak_points) * (10 + extra.min(40)) / 10;
            self.streaks = self.streaks.saturating_add(points);
            (Bonus::Streak(self.streak), points)
        });
        let gap = gap.map(|width| {
            let best = u32::from(tuning.best_gap_points);
            let points = (best * 12_u32.saturating_sub(width.max(2)) / 10).max(10);
            self.gaps = self.gaps.saturating_add(points);
            (Bonus::Gap, points)
        });
        [streak, gap]
    }
}

pub(super) fn score(
    mut score: ResMut<Score>,
    mut bursts: ResMut<Bursts>,
    lanes: Lanes,
    arena: Res<Arena>,
    clock: Res<Clock>,
    verdict: Res<Verdict>,
    mut journal: ResMut<Journal>,
) {
    let tuning = &arena.tuning;
    if verdict.0.is_some_and(|ending| ending.outcome == Outcome::Won) {
        // The track that was left ahead of the last balls to go.
        let spare_cells = |burst: &Burst| {
            let front = burst.beads.iter().map(|bead| bead.cell).max().unwrap_or(Cell(0));
            lanes
                .chains()
                .nth(burst.track)
                .map_or(0, |chain| chain.path().cells().saturating_sub(front.0))
        };
        let cells = bursts.0.iter().map(spare_cells).min().unwrap_or_default();
        let seconds = (Steps::seconds(arena.level.par.into()) - clock.0).0 / Steps::PER_SECOND;
        score.spare_track = cells * u32::from(tuning.spare_cell_points);
        score.spare_time = seconds * u32::from(tuning.spare_second_points);
    }
    for mut burst in bursts.0.drain(..) {
        burst.points = score.add_burst(&burst, tuning);
        let (cause, at) = (burst.cause, burst.middle());
        journal.note(Happening::Burst(burst));
        if let Cause::Shot { gap } = cause {
            for (kind, points) in score.add_clearing_shot(gap, tuning).into_iter().flatten() {
                journal.note(Happening::Bonus { kind, points, at });
            }
        }
    }
}
