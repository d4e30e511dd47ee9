//! The mechanic that keeps the [`Score`]: points for bursts, bonuses for good shots, and points for
//! the track and the time that a win leaves to spare.
//!
//! A *burst* is a set of balls that vanish together, and a *link* is each further burst of a chain
//! reaction. A *bank* shot has bounced off a mirror. The *pit* is the end of a track, and *par* is
//! the level's time to beat.

use bevy_ecs::prelude::*;

use super::{ArcadeConfig, Chain, Mechanic, track_query::TrackQuery};
use crate::{
    game::Steps,
    rules::Outcome,
    sim::{
        Bonus, Burst, BurstCause, SimEvent, events::EventLog, outcome::Objective, registry::Phase,
        state::CurrentStep,
    },
    track::Point,
};

pub(super) static MECHANIC: Mechanic = Mechanic {
    is_enabled: |_| true,
    rng_streams: 0..0,
    register: |registry| _ = registry.resource::<Score>().reaction(Phase::Score, update_score),
    load: |world, _, _| world.insert_resource(Score { multiplier: 1, ..Score::default() }),
};

/// Each further clearing shot of a streak adds a tenth to its bonus, this many times at most.
const MAX_STREAK_TENTHS: u32 = 40;
/// A gap of up to this many cells earns the full bonus, and each further cell a tenth less.
const NARROW_GAP_CELLS: u32 = 2;
const MIN_GAP_POINTS: u32 = 10;

/// The points so far, by what earned them, and the statistics for the results screen.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Points for balls that burst.
    pub balls: u32,
    /// Points for the links of chain reactions.
    pub links: u32,
    /// Points for clearing shots in a row.
    pub streaks: u32,
    /// Points for clearing shots through gaps.
    pub gaps: u32,
    /// Points for gems.
    pub gems: u32,
    /// Points for clearing shots off mirrors.
    pub banks: u32,
    /// Points for fuses that burst in time.
    pub fuses: u32,
    /// Points for hits on the boss.
    pub boss: u32,
    /// Points, at a win, for the cells between the foremost ball and the pit.
    pub spare_track: u32,
    /// Points, at a win, for the seconds under par.
    pub spare_time: u32,
    /// Multiplies all new points, except those for spare track and time.
    pub multiplier: u32,
    /// Set once a boss fight has lasted longer than its par. From then on only hits on the boss
    /// earn points, so that dragging the fight out does not pay.
    pub(super) is_overtime: bool,
    /// The current number of clearing shots in a row.
    pub(super) streak: u32,
    pub clearing_shots: u32,
    /// How many gems were shot, or earned by charms.
    pub gem_count: u32,
    /// The most bursts in one chain reaction.
    pub longest_chain: u32,
}

impl Score {
    pub fn total(&self) -> u32 {
        let parts = [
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
        parts.into_iter().fold(0, u32::saturating_add)
    }

    /// Adds a bonus of `points` times the multiplier, and reports it as earned at `at`.
    pub(super) fn award(&mut self, kind: Bonus, points: u32, at: Point, log: &mut EventLog) {
        let points =
            points * if kind == Bonus::Boss { self.multiplier } else { self.non_boss_multiplier() };
        let part = match kind {
            Bonus::Streak(_) => &mut self.streaks,
            Bonus::Gap(_) => &mut self.gaps,
            Bonus::Gem => &mut self.gems,
            Bonus::Bank => &mut self.banks,
            Bonus::Fuse => &mut self.fuses,
            Bonus::Boss => &mut self.boss,
        };
        *part = part.saturating_add(points);
        self.gem_count += u32::from(kind == Bonus::Gem);
        log.push(SimEvent::Bonus { kind, points, at });
    }

    fn non_boss_multiplier(&self) -> u32 {
        if self.is_overtime { 0 } else { self.multiplier }
    }

    /// Adds the points for a burst's balls and for its link, and returns their sum.
    fn add_burst(&mut self, burst: &Burst, config: &ArcadeConfig) -> u32 {
        let ArcadeConfig { tuning, physics, .. } = config;
        let paid =
            burst.balls.iter().filter(|ball| physics.scoring.pays_fired_balls || !ball.was_fired);
        let multiplier = self.non_boss_multiplier();
        let ball_points = paid.count() as u32 * u32::from(tuning.ball_points) * multiplier;
        let link_points = burst.link * u32::from(tuning.link_points) * multiplier;
        self.balls = self.balls.saturating_add(ball_points);
        self.links = self.links.saturating_add(link_points);
        self.longest_chain = self.longest_chain.max(burst.link + 1);
        ball_points + link_points
    }

    /// Counts a clearing shot, and awards the streak's bonus if the streak is long enough.
    fn extend_streak(&mut self, at: Point, config: &ArcadeConfig, log: &mut EventLog) {
        self.clearing_shots += 1;
        self.streak += 1;
        if let Some(first_paid) = config.physics.scoring.streak_from
            && let Some(further_shots) = self.streak.checked_sub(first_paid)
        {
            let tenths = 10 + further_shots.min(MAX_STREAK_TENTHS);
            let points = u32::from(config.tuning.streak_points) * tenths / 10;
            self.award(Bonus::Streak(self.streak), points, at, log);
        }
    }

    /// Sets the points for a win's spare track and time. The foremost ball may be one of those that
    /// have just burst.
    fn add_win_points(
        &mut self,
        tracks: &TrackQuery,
        bursts: &[Burst],
        config: &ArcadeConfig,
        now: Steps,
    ) {
        let ArcadeConfig { level, tuning, physics, .. } = config;
        let spare_cells = |chain: &Chain| {
            let burst_balls = bursts
                .iter()
                .filter(|burst| burst.track == chain.track)
                .flat_map(|burst| &burst.balls);
            let front = burst_balls.chain(&chain.balls).map(|ball| ball.cell).max()?;
            Some(chain.path().cells().saturating_sub(front.0))
        };
        let cells = tracks.chains().filter_map(spare_cells).min().unwrap_or_default();
        let spare_steps = (Steps::seconds(level.par_seconds.into()) - now).0;
        let seconds = if physics.scoring.rounds_spare_time_up {
            spare_steps.div_ceil(Steps::PER_SECOND)
        } else {
            spare_steps / Steps::PER_SECOND
        };
        self.spare_track = cells * u32::from(tuning.spare_cell_points);
        self.spare_time = seconds * u32::from(tuning.spare_second_points);
    }
}

/// The bonus for a clearing shot through `gap_count` gaps, the first of them `cells` wide. The
/// second gap is worth twice as much as the first, the third three times, and so on.
fn gap_points(cells: u32, gap_count: u32, config: &ArcadeConfig) -> u32 {
    let tenths = 10_u32.saturating_sub(cells.saturating_sub(NARROW_GAP_CELLS));
    let first_gap = (u32::from(config.tuning.best_gap_points) * tenths / 10).max(MIN_GAP_POINTS);
    first_gap * (1..=gap_count).sum::<u32>()
}

/// Awards the points of this step's bursts, and reports the bursts as events.
fn update_score(
    mut score: ResMut<Score>,
    tracks: TrackQuery,
    config: Res<ArcadeConfig>,
    objective: Res<Objective>,
    mut step: ResMut<CurrentStep>,
) {
    let CurrentStep { now, ref mut log, .. } = *step;
    if objective.ending.is_some_and(|ending| ending.outcome == Outcome::Won) {
        score.add_win_points(&tracks, log.pending_bursts(), &config, now);
    }
    if log.entries().iter().any(|event| matches!(event, SimEvent::Missed | SimEvent::Wedged(_))) {
        score.streak = 0;
    }
    for mut burst in log.take_pending_bursts() {
        burst.points = score.add_burst(&burst, &config);
        let (cause, at) = (burst.cause, burst.middle());
        log.push(SimEvent::Burst(burst));
        let BurstCause::Shot { gap, further_gaps, is_banked } = cause else { continue };
        if is_banked {
            score.award(Bonus::Bank, config.physics.mirrors.points, at, log);
        }
        score.extend_streak(at, &config, log);
        if let Some(cells) = gap {
            let count = if config.physics.scoring.pays_further_gaps { 1 + further_gaps } else { 1 };
            score.award(Bonus::Gap(count), gap_points(cells, count, &config), at, log);
        }
    }
}
