//! Tunes a level: finds the tempo, the par and the star scores that suit it, from the bots' games.
//!
//! The *tempo* is the speed of the balls, *par* is the time to beat for a bonus, and the *star
//! scores* are the points that earn the second and the third star.

use std::{ops::ControlFlow, sync::Arc};

use zuma_core::{
    bot::Skill,
    formats::level::{LevelData, NumberKey},
    level::{Goal, Level},
    rules::Outcome,
    sim::Simulation,
};

use super::{PlaytestResults, PlaytestRunner, SEEDS, WinRate};

/// The search for a tempo ends once one that passes and one that fails are this near.
const TEMPO_TOLERANCE_PERCENT: u32 = 3;

/// A par is rounded up to a multiple of this many seconds.
pub(super) const PAR_ROUNDING: u16 = 5;
/// A star's score is rounded down to a multiple of this.
const STAR_ROUNDING: u32 = 100;

/// The values that tuning has found for a level's keys. `None` leaves a key as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TunedValues {
    /// In hundredths of a cell a second.
    pub tempo: Option<u16>,
    /// In seconds.
    pub par: Option<u16>,
    /// The scores for the second and the third star.
    pub stars: Option<[u32; 2]>,
}

impl TunedValues {
    pub fn apply_to(self, data: &mut LevelData) {
        data.tempo = self.tempo.map(|tempo| f64::from(tempo) / 100.0).or(data.tempo);
        data.par = self.par.map(f64::from).or(data.par);
        data.stars = self.stars.map(|stars| stars.map(f64::from)).or(data.stars);
    }
}

/// Finds a level's par and star scores. With a `win_rate` it first finds the fastest tempo that
/// keeps to it, and calls `on_try` with each tempo that it tries.
///
/// Returns `None` if the bots cannot win that often, or if the runner is cancelled.
pub fn tune(
    runner: &PlaytestRunner,
    level: &Level,
    win_rate: Option<WinRate>,
    on_try: impl Fn(u16),
) -> Option<TunedValues> {
    let tempo = match win_rate {
        Some(rate) => Some(fastest_tempo(runner, level, rate, on_try)?),
        None => None,
    };
    let mut level = Level { tempo: tempo.unwrap_or(level.tempo), ..level.clone() };
    if level.is_endless() {
        return Some(TunedValues { tempo, ..TunedValues::default() });
    }
    let playtest = |level: &Level| {
        runner.playtest(Arc::new(level.clone()), &[Skill::Average, Skill::Expert], |_| {})
    };
    let mut par = None;
    if !matches!(level.goal, Goal::Timed(_)) {
        par = Some(suggested_par(&playtest(&level)?)?);
    }
    // Time under par earns points, so the stars need games with the new par.
    level.par_seconds = par.unwrap_or(level.par_seconds);
    Some(TunedValues { tempo, par, stars: Some(suggested_stars(&playtest(&level)?)?) })
}

/// The average bot's median time to win, rounded up. If that bot never wins, the expert's.
pub(super) fn suggested_par(results: &PlaytestResults) -> Option<u16> {
    let time = |skill| results.median_of_wins(skill, |game| game.length);
    let seconds = time(Skill::Average).or(time(Skill::Expert))?.as_seconds().ceil() as u16;
    Some(seconds.next_multiple_of(PAR_ROUNDING))
}

/// Two stars take 90% of the average bot's median score. Three take the expert's median, or 110% of
/// the average bot's if that is more, but never more than the expert's best.
pub(super) fn suggested_stars(results: &PlaytestResults) -> Option<[u32; 2]> {
    let score = |skill| results.median_of_wins(skill, |game| game.score);
    let best =
        results.games(Skill::Expert).filter(|game| game.is_won()).map(|game| game.score).max()?;
    let expert = score(Skill::Expert)?;
    let average = score(Skill::Average).unwrap_or(expert / 10 * 9);
    let three = expert.max(average / 10 * 11).min(best);
    Some(
        [(average / 10 * 9).min(three / 10 * 9), three]
            .map(|score| score / STAR_ROUNDING * STAR_ROUNDING),
    )
}

/// The fastest tempo that meets the win rate, by a binary search. Tempos matter by their ratio, so
/// each step tries the geometric mean of the two bounds.
fn fastest_tempo(
    runner: &PlaytestRunner,
    level: &Level,
    rate: WinRate,
    on_try: impl Fn(u16),
) -> Option<u16> {
    let (slowest, fastest) = NumberKey::Tempo.range().into_inner();
    // In hundredths. Both bounds start just outside the allowed range, and are never tried.
    let (mut slow, mut fast) = ((slowest * 100.0) as u32 - 1, (fastest * 100.0) as u32 + 1);
    let mut found = None;
    while fast - slow > (slow * TEMPO_TOLERANCE_PERCENT / 100).max(1) {
        let tempo = (slow * fast).isqrt().max(slow + 1);
        on_try(tempo as u16);
        if meets_win_rate(runner, &Arc::new(Level { tempo: tempo as u16, ..level.clone() }), rate)?
        {
            (slow, found) = (tempo, Some(tempo as u16));
        } else {
            fast = tempo;
        }
    }
    found
}

/// Whether the rate's bot avoids losing often enough, and the expert does not lose on the level's
/// own seed. Stops playing as soon as the answer is certain. Returns `None` if cancelled.
fn meets_win_rate(runner: &PlaytestRunner, level: &Arc<Level>, rate: WinRate) -> Option<bool> {
    let needed = (usize::from(rate.percent) * SEEDS + 50) / 100;
    let (mut survived, mut lost) = (0, 0);
    let games = Vec::from_iter((0..SEEDS).map(|seed_offset| (rate.skill, seed_offset)));
    runner.play_in_parallel(level, &games, |_, game| {
        if game.outcome == Some(Outcome::Lost) {
            lost += 1;
        } else {
            survived += 1;
        }
        let is_decided = survived >= needed || SEEDS - lost < needed;
        if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let by_expert = || runner.play(&mut Simulation::default(), level, (Skill::Expert, 0));
    Some(survived >= needed && by_expert()?.0.outcome != Some(Outcome::Lost))
}
