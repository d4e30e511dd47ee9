//! [`Tally`] follows a game step by step, and keeps a figure for each [`Measure`].
//!
//! A *burst* is a set of balls that vanish together, and a *link* is each further burst of a chain
//! reaction. *Par* is a level's time to beat.

use std::ops::Index;

use super::Measure;
use crate::{
    game::Steps,
    level::{Goal, Power},
    rules::Outcome,
    sim::{
        Bonus, BossEvent, Burst, BurstCause, SimEvent, Simulation,
        arcade::{ArcadeState, BallModifier, Gates},
    },
};

/// A fuse with no more than this left counts among the [`Measure::LateFuses`].
const LATE_FUSE: Steps = Steps::seconds(1);
/// The most time between the two hits of one of the [`Measure::TwinStrikes`].
const TWIN_STRIKE: Steps = Steps::seconds(2);
/// A chain must come this many percent into the danger zone, for its leaving to be an escape.
/// Otherwise one that hovers at the zone's border would escape again and again.
const DANGER_TO_ESCAPE_FROM: i32 = 25;

/// A figure for each [`Measure`]. None of them ever falls during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures([u32; Measure::ALL.len()]);

impl Default for Figures {
    fn default() -> Self {
        Self([0; Measure::ALL.len()])
    }
}

impl Index<Measure> for Figures {
    type Output = u32;

    fn index(&self, measure: Measure) -> &u32 {
        &self.0[measure as usize]
    }
}

impl Figures {
    /// Adds to a count, or raises any other measure to `value`.
    pub fn record(&mut self, measure: Measure, value: u32) {
        let figure = &mut self.0[measure as usize];
        *figure =
            if measure.is_count() { figure.saturating_add(value) } else { value.max(*figure) };
    }
}

/// The figures of one game so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub figures: Figures,
    streak: u32,
    hop_streak: u32,
    has_hopped_since_clearing: bool,
    gem_streak: u32,
    /// Whether the latest gem to appear has not been shot.
    is_gem_unclaimed: bool,
    top_multiplier_time: Steps,
    is_in_danger: bool,
    dragon_wounded_at: Option<Steps>,
}

impl Tally {
    /// Takes in the simulation's latest step. Call it once after each step.
    pub fn observe(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        let Some(game) = simulation.arcade() else { return self.observe_turn(simulation) };
        // A simulation steps on after its end, for the view's animations.
        if now == Steps::ZERO || simulation.ending().is_some_and(|ending| ending.at < now) {
            return;
        }
        let before = self.figures.clone();
        simulation.events().iter().for_each(|event| self.observe_event(event, &game));
        // Once the gates have closed, the game hands out lightning, whose bursts are no feat.
        let is_finishing = simulation
            .resource::<Gates>()
            .is_some_and(|gates| gates.closed_at.is_some_and(|at| at < now));
        for (count, at_once) in [
            (Measure::Balls, Measure::BallsAtOnce),
            (Measure::Stones, Measure::StonesAtOnce),
            (Measure::CrackedIce, Measure::IceAtOnce),
            (Measure::PowersUsed, Measure::PowersAtOnce),
        ] {
            if !is_finishing {
                self.figures.record(at_once, self.figures[count] - before[count]);
            }
        }
        self.observe_state(&game);
        if let Some(ending) = simulation.ending() {
            self.observe_ending(ending.outcome, &game);
        }
    }

    fn count(&mut self, measure: Measure) {
        self.figures.record(measure, 1);
    }

    fn observe_turn(&mut self, simulation: &Simulation) {
        for event in simulation.events() {
            match event {
                SimEvent::Fired => self.count(Measure::PuzzleShots),
                SimEvent::Undone => self.count(Measure::Undos),
                _ => {}
            }
        }
    }

    fn observe_event(&mut self, event: &SimEvent, game: &ArcadeState) {
        let now = game.simulation.now();
        match event {
            SimEvent::Fired => self.count(Measure::Shots),
            SimEvent::Swapped => self.count(Measure::Swaps),
            SimEvent::HopEnded(_) => self.has_hopped_since_clearing = true,
            SimEvent::Wedged(_) | SimEvent::Missed => {
                self.count(Measure::WastedShots);
                (self.streak, self.hop_streak) = (0, 0);
            }
            SimEvent::Burst(burst) => self.observe_burst(burst),
            SimEvent::GemAppeared(_) if self.is_gem_unclaimed => self.gem_streak = 0,
            SimEvent::GemAppeared(_) => self.is_gem_unclaimed = true,
            SimEvent::Bonus { kind: Bonus::Gem, .. } => {
                (self.gem_streak, self.is_gem_unclaimed) = (self.gem_streak + 1, false);
                self.count(Measure::Gems);
                self.figures.record(Measure::GemStreak, self.gem_streak);
            }
            SimEvent::IceCracked(_) => self.count(Measure::CrackedIce),
            SimEvent::PowerAppeared(_) => self.count(Measure::PowersOffered),
            SimEvent::PowerUsed { power, .. } => {
                self.count(Measure::PowersUsed);
                self.count(Measure::of_power(*power));
                let uses = Power::ALL.map(|power| self.figures[Measure::of_power(power)]);
                let kinds = uses.into_iter().filter(|&uses| uses > 0).count();
                self.figures.record(Measure::PowerKinds, kinds as u32);
            }
            SimEvent::Boss(BossEvent::Wounded(_)) => self.dragon_wounded_at = Some(now),
            SimEvent::Boss(BossEvent::Hurt(_)) => {
                let first_hit = self.dragon_wounded_at.take();
                let is_twin_strike = first_hit.is_some_and(|at| now - at <= TWIN_STRIKE);
                self.figures.record(Measure::TwinStrikes, is_twin_strike.into());
                self.figures.record(Measure::WebbedHits, game.shooter.is_webbed.into());
            }
            _ => {}
        }
    }

    fn observe_burst(&mut self, burst: &Burst) {
        for ball in &burst.balls {
            self.count(Measure::Balls);
            let kind = ball.matching_colour().map_or(Some(Measure::Stones), Measure::of_colour);
            kind.into_iter().for_each(|kind| self.count(kind));
            if let Some(BallModifier::Fuse(left)) = ball.modifier {
                self.count(Measure::Fuses);
                self.figures.record(Measure::LateFuses, (left <= LATE_FUSE).into());
            }
        }
        match burst.cause {
            BurstCause::Shot { gap, further_gaps, is_banked, .. } => {
                self.observe_clearing_shot(gap.map_or(0, |_| 1 + further_gaps), is_banked);
            }
            BurstCause::Link => {}
            BurstCause::GapClosed => self.count(Measure::GapClosures),
            // Power-ups and crumbling stones are no part of a chain reaction.
            _ => return,
        }
        self.figures.record(Measure::ChainReactions, (burst.link == 1).into());
        self.figures.record(Measure::ChainLength, burst.link + 1);
    }

    fn observe_clearing_shot(&mut self, gaps: u32, is_banked: bool) {
        let has_hopped = std::mem::take(&mut self.has_hopped_since_clearing);
        self.streak += 1;
        self.hop_streak = if has_hopped { self.hop_streak + 1 } else { 0 };
        for (measure, value) in [
            (Measure::ClearingShots, 1),
            (Measure::Streak, self.streak),
            (Measure::HopStreak, self.hop_streak),
            (Measure::GapsInAShot, gaps),
            (Measure::GapShots, (gaps > 0).into()),
            (Measure::BankShots, is_banked.into()),
            (Measure::BankedGapShots, (is_banked && gaps > 0).into()),
        ] {
            self.figures.record(measure, value);
        }
    }

    fn observe_state(&mut self, game: &ArcadeState) {
        let (multiplier, danger) = (game.score.multiplier, game.danger());
        let params = game.config.physics.multiplier.as_ref();
        let is_at_top = params.is_some_and(|params| multiplier >= params.highest);
        self.top_multiplier_time =
            if is_at_top { self.top_multiplier_time + Steps(1) } else { Steps::ZERO };
        let has_escaped = self.is_in_danger && danger == 0;
        self.is_in_danger = danger >= DANGER_TO_ESCAPE_FROM || (self.is_in_danger && !has_escaped);
        for (measure, value) in [
            (Measure::Steps, 1),
            (Measure::Seconds, game.simulation.now().0 / Steps::PER_SECOND),
            (Measure::Score, game.score.total()),
            (Measure::Multiplier, multiplier),
            (Measure::TopMultiplierSeconds, self.top_multiplier_time.0 / Steps::PER_SECOND),
            (Measure::Danger, danger.unsigned_abs()),
            (Measure::Escapes, has_escaped.into()),
        ] {
            self.figures.record(measure, value);
        }
    }

    fn observe_ending(&mut self, outcome: Outcome, game: &ArcadeState) {
        let level = &game.config.level;
        if outcome == Outcome::Lost {
            // An endless game has no other end, so it is not counted as a loss.
            return self.figures.record(Measure::Losses, (!level.is_endless()).into());
        }
        let percent =
            |part: u32, whole: u32| part.saturating_mul(100).checked_div(whole).unwrap_or(0);
        let (clearing, wasted) =
            (self.figures[Measure::ClearingShots], self.figures[Measure::WastedShots]);
        let par = Steps::seconds(level.par_seconds.into());
        for (measure, value) in [
            (Measure::Wins, 1),
            (Measure::BossesBeaten, (level.goal == Goal::Boss).into()),
            (Measure::Accuracy, percent(clearing, clearing.saturating_add(wasted))),
            (Measure::SpareTime, percent((par - game.simulation.now()).0, par.0)),
        ] {
            self.figures.record(measure, value);
        }
    }
}
