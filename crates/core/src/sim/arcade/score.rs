//! Points.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Bursts, Chain, Mechanic, lane::Lanes};
use crate::{
    game::Steps,
    rules::Outcome,
    sim::{
        Bonus, Burst, Cause, SimEvent, events::EventLog, outcome::Verdict, registry::Phase,
        state::CurrentStep,
    },
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_on: |_| true,
    streams: 0..0,
    register: |registry| _ = registry.resource::<Score>().systems(Phase::Score, score),
    load: |world, _, _| world.insert_resource(Score { multiplier: 1, ..Score::default() }),
};

/// The points by their kind, and the figures for the results screen.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub balls: u32,
    pub links: u32,
    pub streaks: u32,
    pub gaps: u32,
    pub gems: u32,
    pub banks: u32,
    pub fuses: u32,
    pub boss: u32,
    pub spare_track: u32,
    pub spare_time: u32,
    /// Of all but the spare track and time.
    pub multiplier: u32,
    /// A boss fight has gone past its par, and only hits on the boss still pay: stalling must not.
    pub is_overtime: bool,
    /// Clearing shots in a row.
    pub streak: u32,
    pub clearing_shots: u32,
    /// The most bursts in one chain reaction.
    pub longest_chain: u32,
}

impl Score {
    pub fn total(&self) -> u32 {
        let kinds = [
            self.balls,
            self.links,
            self.streaks,
            self.gaps,
            self.gems,
            self.banks,
            self.fuses,
            self.boss,
            self.spare_track,
            self.spare_time,
        ];
        kinds.into_iter().fold(0, u32::saturating_add)
    }

    pub(super) fn award(&mut self, kind: Bonus, points: u32, at: Point, log: &mut EventLog) {
        let points =
            points * if kind == Bonus::Boss { self.multiplier } else { self.chain_multiplier() };
        let sum = match kind {
            Bonus::Streak(_) => &mut self.streaks,
            Bonus::Gap(_) => &mut self.gaps,
            Bonus::Gem => &mut self.gems,
            Bonus::Bank => &mut self.banks,
            Bonus::Fuse => &mut self.fuses,
            Bonus::Boss => &mut self.boss,
        };
        *sum = sum.saturating_add(points);
        log.push(SimEvent::Bonus { kind, points, at });
    }

    fn chain_multiplier(&self) -> u32 {
        if self.is_overtime { 0 } else { self.multiplier }
    }

    fn add_burst(&mut self, burst: &Burst, config: &ArcadeConfig) -> u32 {
        let ArcadeConfig { tuning, physics, .. } = config;
        let paid =
            burst.balls.iter().filter(|ball| physics.scoring.pays_fired_balls || !ball.is_fired);
        let balls = paid.count() as u32 * u32::from(tuning.ball_points) * self.chain_multiplier();
        let links = burst.link * u32::from(tuning.link_points) * self.chain_multiplier();
        self.balls = self.balls.saturating_add(balls);
        self.links = self.links.saturating_add(links);
        self.longest_chain = self.longest_chain.max(burst.link + 1);
        balls + links
    }

    fn add_clearing_shot(
        &mut self,
        gap: Option<u32>,
        further_gaps: u32,
        config: &ArcadeConfig,
    ) -> [Option<(Bonus, u32)>; 2] {
        let (tuning, scoring) = (&config.tuning, &config.physics.scoring);
        self.clearing_shots += 1;
        self.streak += 1;
        let streak =
            scoring.streak_from.and_then(|from| self.streak.checked_sub(from)).map(|extra| {
                (
                    Bonus::Streak(self.streak),
                    u32::from(tuning.streak_points) * (10 + extra.min(40)) / 10,
                )
            });
        let gap = gap.map(|width| {
            let best = u32::from(tuning.best_gap_points);
            let points = (best * 12_u32.saturating_sub(width.max(2)) / 10).max(10);
            let gaps = if scoring.pays_further_gaps { 1 + further_gaps } else { 1 };
            (Bonus::Gap(gaps), points * (1..=gaps).sum::<u32>())
        });
        [streak, gap]
    }

    /// The track that was left ahead of the foremost balls, which may have just burst, and the time under par.
    fn add_spare(&mut self, lanes: &Lanes, bursts: &[Burst], config: &ArcadeConfig, now: Steps) {
        let ArcadeConfig { level, tuning, physics } = config;
        let spare_cells = |chain: &Chain| {
            let burst = bursts
                .iter()
                .filter(|burst| burst.track == chain.track)
                .flat_map(|burst| &burst.balls);
            let front = burst.chain(&chain.balls).map(|ball| ball.cell).max()?;
            Some(chain.path().cells().saturating_sub(front.0))
        };
        let cells = lanes.chains().filter_map(spare_cells).min().unwrap_or_default();
        let left = (Steps::seconds(level.par.into()) - now).0;
        let seconds = if physics.scoring.rounds_spare_time_up {
            left.div_ceil(Steps::PER_SECOND)
        } else {
            left / Steps::PER_SECOND
        };
        self.spare_track = cells * u32::from(tuning.spare_cell_points);
        self.spare_time = seconds * u32::from(tuning.spare_second_points);
    }
}

fn score(
    mut score: ResMut<Score>,
    mut bursts: ResMut<Bursts>,
    lanes: Lanes,
    config: Res<ArcadeConfig>,
    step: Res<CurrentStep>,
    verdict: Res<Verdict>,
    mut log: ResMut<EventLog>,
) {
    if verdict.0.is_some_and(|ending| ending.outcome == Outcome::Won) {
        score.add_spare(&lanes, &bursts.0, &config, step.now);
    }
    if log.entries().iter().any(|event| matches!(event, SimEvent::Missed | SimEvent::Wedged(_))) {
        score.streak = 0;
    }
    for mut burst in bursts.0.drain(..) {
        burst.points = score.add_burst(&burst, &config);
        let (cause, at) = (burst.cause, burst.middle());
        log.push(SimEvent::Burst(burst));
        if let Cause::Shot { gap, further_gaps, is_banked } = cause {
            if is_banked {
                score.award(Bonus::Bank, config.physics.mirrors.points, at, &mut log);
            }
            for (kind, points) in
                score.add_clearing_shot(gap, further_gaps, &config).into_iter().flatten()
            {
                score.award(kind, points, at, &mut log);
            }
        }
    }
}
