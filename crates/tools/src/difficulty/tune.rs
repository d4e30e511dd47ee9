//! Finding a level's tempo, par and stars from the bots' games.

use std::sync::Arc;

use zuma_core::{
    bot::Skill,
    formats::level::{LevelData, NumberKey},
    level::{Goal, Level},
    rules::Outcome,
    sim::Simulation,
};

use super::{PlaytestRunner, SEEDS, Verdict};

/// The search ends once the tempos that pass and fail are this many percent apart.
const NEAR_ENOUGH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinRate {
    pub skill: Skill,
    pub percent: u8,
}

/// The keys that tuning sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tuned {
    /// In hundredths of a cell a second.
    pub tempo: Option<u16>,
    pub par: Option<u16>,
    pub stars: Option<[u32; 2]>,
}

impl Tuned {
    pub fn write(self, keys: &mut LevelData) {
        keys.tempo = self.tempo.map(|tempo| f64::from(tempo) / 100.0).or(keys.tempo);
        keys.par = self.par.map(f64::from).or(keys.par);
        keys.stars = self.stars.map(|stars| stars.map(f64::from)).or(keys.stars);
    }
}

/// Sets par and stars, and before those the tempo if there is a win rate to reach. `trying` hears of
/// each tempo. `None` if the bots cannot win that often, or the jury was dismissed.
pub fn tune(
    jury: &PlaytestRunner,
    level: &Level,
    win_rate: Option<WinRate>,
    trying: impl Fn(u16),
) -> Option<Tuned> {
    let tempo = match win_rate {
        Some(rate) => Some(fastest_tempo(jury, level, rate, trying)?),
        None => None,
    };
    let mut level = Level { tempo: tempo.unwrap_or(level.tempo), ..level.clone() };
    if level.is_endless() {
        return Some(Tuned { tempo, ..Tuned::default() });
    }
    let judge = |level: &Level| {
        jury.verdict(Arc::new(level.clone()), &[Skill::Average, Skill::Expert], |_| {})
    };
    let mut par = None;
    if !matches!(level.goal, Goal::Timed(_)) {
        par = Some(par_of(&judge(&level)?)?);
    }
    // Time under par earns points, so the stars need games with the new par.
    level.par = par.unwrap_or(level.par);
    Some(Tuned { tempo, par, stars: Some(stars_of(&judge(&level)?)?) })
}

/// The average bot's median time, up to the next five seconds.
fn par_of(verdict: &Verdict) -> Option<u16> {
    let time = |skill| verdict.median_of_wins(skill, |game| game.length);
    let seconds = time(Skill::Average).or(time(Skill::Expert))?.as_seconds().ceil() as u16;
    Some(seconds.next_multiple_of(5))
}

/// Two stars take 90% of the average bot's median score. Three take the expert's, or 110% of the
/// average bot's if that is more and the expert has reached it.
fn stars_of(verdict: &Verdict) -> Option<[u32; 2]> {
    let score = |skill| verdict.median_of_wins(skill, |game| game.score);
    let best =
        verdict.games(Skill::Expert).filter(|game| game.is_won()).map(|game| game.score).max()?;
    let expert = score(Skill::Expert)?;
    let average = score(Skill::Average).unwrap_or(expert / 10 * 9);
    let three = expert.max(average / 10 * 11).min(best);
    Some([(average / 10 * 9).min(three / 10 * 9), three].map(|score| score / 100 * 100))
}

/// By halving the ratio between a tempo that passes and one that fails.
fn fastest_tempo(
    jury: &PlaytestRunner,
    level: &Level,
    rate: WinRate,
    trying: impl Fn(u16),
) -> Option<u16> {
    let (slowest, fastest) = NumberKey::Tempo.range().into_inner();
    let (mut slow, mut fast) = ((slowest * 100.0) as u32 - 1, (fastest * 100.0) as u32 + 1);
    let mut found = None;
    while fast - slow > (slow * NEAR_ENOUGH / 100).max(1) {
        let tempo = (slow * fast).isqrt().max(slow + 1);
        trying(tempo as u16);
        if passes(jury, &Arc::new(Level { tempo: tempo as u16, ..level.clone() }), rate)? {
            (slow, found) = (tempo, Some(tempo as u16));
        } else {
            fast = tempo;
        }
    }
    found
}

/// Whether the bot holds out often enough, and the expert on the level's own seed.
fn passes(jury: &PlaytestRunner, level: &Arc<Level>, rate: WinRate) -> Option<bool> {
    let needed = (usize::from(rate.percent) * SEEDS + 50) / 100;
    let (mut held, mut lost) = (0, 0);
    let games = Vec::from_iter((0..SEEDS).map(|run| (rate.skill, run)));
    jury.sit(level, &games, |_, game| {
        *(if game.outcome == Some(Outcome::Lost) { &mut lost } else { &mut held }) += 1;
        held < needed && SEEDS - lost >= needed
    })?;
    let by_expert = || jury.play(&mut Simulation::default(), level, (Skill::Expert, 0));
    Some(held >= needed && by_expert()?.0.outcome != Some(Outcome::Lost))
}
