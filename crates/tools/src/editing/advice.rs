//! Finds out what besides a slower tempo would help the bots to win a level, by trying it.
//!
//! Each [`Remedy`] is one change that should make the level easier. One bot plays every seed again
//! with each of them, and only those with which it does clearly better are advised.

use std::cmp::Reverse;

use zuma_core::{
    bot::Skill,
    formats::level::{LevelData, NumberKey},
    game::Steps,
    level::{Level, Power},
};

use super::{EditGoal, EditedLevel, GoalKind};
use crate::difficulty::{PlaytestResults, PlaytestRunner, SEEDS};

/// A remedy that shortens the game leaves this share of the balls, points, seconds or hearts.
const SHORTER: f64 = 2.0 / 3.0;
/// By how many percent more often a ball repeats its neighbour's colour.
const MORE_REPEATS: f64 = 20.0;
/// One more win in twelve games is chance.
const MIN_MORE_WINS: usize = 2;
/// Where no game is won either way, a remedy must make the games last this many times as long.
const MIN_LONGER: f32 = 1.25;

/// One change that should make a level easier. A number is the key's new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Colours(u32),
    Repeat(u32),
    /// A third fewer balls on every track.
    FewerBalls,
    Quota(u32),
    Seconds(u32),
    Hearts(u32),
    /// The seconds between a boss's attacks.
    Rest(u32),
    /// Every chain rushes in half as far.
    ShorterRush,
    NoSpecialBalls,
    NoTunnels,
    NoTide,
    AllPowers,
    /// Leaves out the track with this index, on which most games are lost.
    WithoutTrack(usize),
}

/// How one bot did in all its games on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BotRecord {
    pub wins: usize,
    /// The median length of the won games, or of all games if none was won.
    pub length: Steps,
}

/// Why one bot loses a level, and what has been found to help it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub skill: Skill,
    /// How the bot does on the level as it is.
    pub record: BotRecord,
    /// The index of the track on which it loses most often.
    pub losing_track: usize,
    /// The remedies that help, from the best to the worst.
    pub remedies: Vec<(Remedy, BotRecord)>,
    /// Whether every remedy has been tried.
    pub is_complete: bool,
}

impl Remedy {
    /// The remedies to try. Some may leave the level as it is.
    fn candidates(EditedLevel { data, baked, .. }: &EditedLevel, losing_track: usize) -> Vec<Self> {
        let changed = |key: NumberKey, change: fn(f64) -> f64| {
            let (min, max) = key.range().into_inner();
            change(key.get(data, baked)).round().clamp(min, max) as u32
        };
        let shortened = |key| changed(key, |number| number * SHORTER);
        let mut remedies = vec![Self::Colours(changed(NumberKey::Colours, |count| count - 1.0))];
        remedies.extend(match data.goal() {
            GoalKind::Clear => vec![Self::FewerBalls],
            GoalKind::Quota => vec![Self::Quota(shortened(NumberKey::Quota))],
            GoalKind::Timed => vec![Self::Seconds(shortened(NumberKey::Seconds))],
            GoalKind::Boss => vec![
                Self::Hearts(shortened(NumberKey::Hearts)),
                Self::Rest(changed(NumberKey::Rest, |seconds| 2.0 * seconds)),
            ],
            GoalKind::Endless => Vec::new(),
        });
        remedies.push(Self::Repeat(changed(NumberKey::Repeat, |percent| percent + MORE_REPEATS)));
        remedies.extend([Self::ShorterRush, Self::NoSpecialBalls, Self::NoTunnels, Self::NoTide]);
        remedies.extend((baked.powers.len() < Power::ALL.len()).then_some(Self::AllPowers));
        remedies.extend((data.tracks.len() > 1).then_some(Self::WithoutTrack(losing_track)));
        remedies
    }

    /// Changes `data`. `baked` is the level that was built from it, and gives missing keys' values.
    pub fn apply_to(self, data: &mut LevelData, baked: &Level) {
        let scale_every_track = |data: &mut LevelData, key: fn(usize) -> NumberKey, factor: f64| {
            for key in (0..data.tracks.len()).map(key) {
                let number = key.get(data, baked);
                key.set(data, baked, number * factor);
            }
        };
        match self {
            Self::Colours(count) => NumberKey::Colours.set(data, baked, count.into()),
            Self::Repeat(percent) => NumberKey::Repeat.set(data, baked, percent.into()),
            Self::Quota(points) => NumberKey::Quota.set(data, baked, points.into()),
            Self::Seconds(seconds) => NumberKey::Seconds.set(data, baked, seconds.into()),
            Self::Hearts(hearts) => NumberKey::Hearts.set(data, baked, hearts.into()),
            Self::Rest(seconds) => NumberKey::Rest.set(data, baked, seconds.into()),
            Self::FewerBalls => scale_every_track(data, NumberKey::Balls, SHORTER),
            Self::ShorterRush => scale_every_track(data, NumberKey::Rush, 0.5),
            Self::NoSpecialBalls => (data.stone, data.frost, data.fuse) = (None, None, None),
            Self::NoTunnels => data.tracks.iter_mut().for_each(|track| track.tunnels.clear()),
            Self::NoTide => data.tide = None,
            Self::AllPowers => data.powers = None,
            Self::WithoutTrack(index) if index < data.tracks.len() => _ = data.tracks.remove(index),
            Self::WithoutTrack(_) => {}
        }
    }
}

impl BotRecord {
    fn of(results: &PlaytestResults, skill: Skill) -> Self {
        let length = results.median_length(skill).unwrap_or(Steps::ZERO);
        Self { wins: results.wins(skill), length }
    }

    fn is_clearly_better_than(self, other: Self) -> bool {
        match (self.wins, other.wins) {
            (0, 0) => self.length.as_seconds() >= MIN_LONGER * other.length.as_seconds(),
            (wins, 0) => wins > 0,
            (wins, before) => wins >= (before + MIN_MORE_WINS).min(SEEDS),
        }
    }
}

impl Advice {
    /// The advice before any remedy is tried, or `None` if no game was lost. It is for the best bot
    /// that loses more than one game in four, or else for the one that loses most.
    pub fn new(results: &PlaytestResults) -> Option<Self> {
        let losses = |skill| results.games(skill).filter_map(|game| game.loss);
        let struggles = |&skill: &Skill| losses(skill).count() > SEEDS / 4;
        let skill = (Skill::ALL.into_iter().rev().find(struggles))
            .or_else(|| Skill::ALL.into_iter().max_by_key(|&skill| losses(skill).count()))?;
        let losses_on = |&track: &usize| losses(skill).filter(|loss| loss.track == track).count();
        let losing_track = losses(skill).map(|loss| loss.track).max_by_key(losses_on)?;
        let record = BotRecord::of(results, skill);
        Some(Self { skill, record, losing_track, remedies: Vec::new(), is_complete: false })
    }

    /// Lets the bot play `level` with each remedy, and calls `on_progress` after each one and at
    /// the end. Returns `None` if the runner is cancelled.
    pub fn try_remedies(
        mut self,
        runner: &PlaytestRunner,
        level: &EditedLevel,
        on_progress: impl Fn(&Self),
    ) -> Option<Self> {
        let playable_with = |data: &LevelData| level.with_data(data).ok()?.playable().cloned();
        let unchanged = playable_with(&level.data);
        for remedy in Remedy::candidates(level, self.losing_track) {
            let mut data = level.data.clone();
            remedy.apply_to(&mut data, &level.baked);
            let Some(changed) = playable_with(&data).filter(|it| Some(it) != unchanged.as_ref())
            else {
                continue;
            };
            let results = runner.playtest(changed, &[self.skill], |_| {})?;
            let record = BotRecord::of(&results, self.skill);
            if record.is_clearly_better_than(self.record) {
                self.remedies.push((remedy, record));
                self.remedies.sort_by_key(|&(_, record)| Reverse(record));
                on_progress(&self);
            }
        }
        self.is_complete = true;
        on_progress(&self);
        Some(self)
    }
}
