//! Points.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Bursts, Mechanic, lane::Lanes};
use crate::{
    game::{Steps, Tuning},
    rules::{Cell, Outcome},
    sim::{
        Bonus, Burst, Cause, SimEvent, events::EventLog, outcome::Verdict, registry::Phase,
        state::Clock,
    },
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 0..0,
    register: |registry| _ = registry.resource::<Score>().systems(Phase::Score, score),
    load: |world, _, _| world.insert_resource(Score::default()),
};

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
        let balls = burst.balls.len() as u32 * u32::from(tuning.ball_points);
        let links = burst.link * u32::from(tuning.link_points);
        self.balls = self.balls.saturating_add(balls);
        self.links = self.links.saturating_add(links);
        self.longest_chain = self.longest_chain.max(burst.link + 1);
        balls + links
    }

    fn add_clearing_shot(
        &mut self,
        gap: Option<u32>,
        config: &ArcadeConfig,
    ) -> [Option<(Bonus, u32)>; 2] {
        let ArcadeConfig { tuning, physics, .. } = config;
        self.clearing_shots += 1;
        self.streak += 1;
        let streak = self.streak.checked_sub(physics.streak_from).map(|extra| {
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

fn score(
    mut score: ResMut<Score>,
    mut bursts: ResMut<Bursts>,
    lanes: Lanes,
    config: Res<ArcadeConfig>,
    clock: Res<Clock>,
    verdict: Res<Verdict>,
    mut log: ResMut<EventLog>,
) {
    let tuning = &config.tuning;
    if verdict.0.is_some_and(|ending| ending.outcome == Outcome::Won) {
        // The track that was left ahead of the last balls to go.
        let spare_cells = |burst: &Burst| {
            let front = burst.balls.iter().map(|ball| ball.cell).max().unwrap_or(Cell(0));
            lanes
                .chains()
                .nth(burst.track)
                .map_or(0, |chain| chain.path().cells().saturating_sub(front.0))
        };
        let cells = bursts.0.iter().map(spare_cells).min().unwrap_or_default();
        let seconds = (Steps::seconds(config.level.par.into()) - clock.0).0 / Steps::PER_SECOND;
        score.spare_track = cells * u32::from(tuning.spare_cell_points);
        score.spare_time = seconds * u32::from(tuning.spare_second_points);
    }
    if log.entries().iter().any(|event| matches!(event, SimEvent::Missed | SimEvent::Wedged(_))) {
        score.streak = 0;
    }
    for mut burst in bursts.0.drain(..) {
        burst.points = score.add_burst(&burst, tuning);
        let (cause, at) = (burst.cause, burst.middle());
        log.push(SimEvent::Burst(burst));
        if let Cause::Shot { gap } = cause {
            for (kind, points) in score.add_clearing_shot(gap, &config).into_iter().flatten() {
                log.push(SimEvent::Bonus { kind, points, at });
            }
        }
    }
}
