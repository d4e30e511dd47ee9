//! Plays a stretch of an arcade replay, and lists what the camera should see in each tick.
//!
//! A chosen shot is one that the video was cut for. The camera must show where it leaves the shooter,
//! where it hits, and its points. All else is shown as far as that is calm. Lengths are screen units.

use std::ops::RangeInclusive;

use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::{
        BossEvent, SimEvent, Simulation,
        arcade::BossBody,
        replay::{Highlight, Playback},
    },
    track::Point,
};

use super::{path::STEPS_PER_TICK, search::Interest};
use crate::app::{FieldView, canvas::to_vec2};

/// How an [`Interest`] counts, and in which ticks before and after its moment.
struct Kind {
    margin: f32,
    weight: f32,
    reach: f32,
    ticks: RangeInclusive<i32>,
}

/// Outweighs all else, until the points have been read.
const CHOSEN_HIT: Kind = Kind { margin: 80.0, weight: 40.0, reach: f32::MAX, ticks: -1..=4 };
/// A margin of half the frame draws the hit towards the middle.
const CHOSEN_HIT_CENTRED: Kind = Kind { margin: 300.0, weight: 0.5, reach: f32::MAX, ticks: 0..=6 };
const CHOSEN_LINK: Kind = Kind { margin: 100.0, weight: 5.0, reach: 400.0, ticks: -1..=3 };
const CHOSEN_SHOOTER: Kind = Kind { margin: 55.0, weight: 10.0, reach: 500.0, ticks: -2..=1 };
/// These two are multiplied by the weight of each event or figure.
const EVENT: Kind = Kind { margin: 120.0, weight: 0.17, reach: 300.0, ticks: -2..=3 };
const FIGURE: Kind = Kind { margin: 120.0, weight: 1.0, reach: 340.0, ticks: 0..=0 };
/// A boss is large, and worth more than a close view, so that the frame does not cut it in half.
const BOSS: Kind = Kind { margin: 150.0, weight: 2.4, reach: 400.0, ticks: 0..=0 };
/// What a game ends on: its beaten boss, or the pit.
const ENDING: Kind = Kind { margin: 240.0, weight: 1.5, reach: f32::MAX, ticks: 0..=0 };

/// A shot is in the air for at least this long, so a later one is not the one that hit.
const SHORTEST_FLIGHT: Steps = Steps(2);
/// A hit with no shot this shortly before it came from a gap that closed.
const LONGEST_FLIGHT: Steps = Steps(80);
/// After a win, the spark that counts the spare track nears the pit at this time.
const SPARK_NEARS_PIT: Steps = Steps(80);

/// The step in which a highlight's shot was fired, if it began with one.
pub(super) fn fired_at(shot: &Highlight, playback: &Playback) -> Option<Steps> {
    let earlier = playback.shots.partition_point(|&fired| fired + SHORTEST_FLIGHT <= shot.from);
    playback.shots[..earlier].last().copied().filter(|&fired| fired + LONGEST_FLIGHT >= shot.from)
}

pub(super) struct Interests {
    start: Steps,
    view: FieldView,
    pub by_tick: Vec<Vec<Interest>>,
}

impl Interests {
    /// `others` multiplies the weights of all that does not belong to the `chosen` shots.
    pub fn collect(
        simulation: &mut Simulation,
        playback: &Playback,
        steps: RangeInclusive<Steps>,
        view: FieldView,
        chosen: &[Highlight],
        others: f32,
    ) -> Self {
        let (start, end) = (*steps.start(), playback.end().min(*steps.end()));
        let by_tick = vec![Vec::new(); ((end - start).0 / STEPS_PER_TICK + 1) as usize];
        let mut interests = Self { start, view, by_tick };
        chosen.iter().for_each(|shot| interests.add_hits(shot));
        let fired = Vec::from_iter(chosen.iter().filter_map(|shot| fired_at(shot, playback)));
        playback.seek(simulation, start);
        loop {
            let now = simulation.now();
            for (point, weight) in simulation.events().iter().filter_map(place_and_weight) {
                interests.add(&EVENT, now, point, weight * others);
            }
            if (now - start).0.is_multiple_of(STEPS_PER_TICK) {
                interests.add_figures(simulation, others);
            }
            if let Some(game) = simulation.arcade().filter(|_| fired.contains(&now)) {
                interests.add(&CHOSEN_SHOOTER, now, game.shooter.point, 1.0);
            }
            if now >= end {
                return interests;
            }
            playback.advance(simulation);
        }
    }

    fn add(&mut self, kind: &Kind, step: Steps, point: Point, factor: f32) {
        let since_start = step.0 as f32 - self.start.0 as f32;
        let tick = (since_start / STEPS_PER_TICK as f32).round() as i32;
        let x = self.view.to_screen(to_vec2(point)).x;
        let interest =
            Interest { x, margin: kind.margin, weight: kind.weight * factor, reach: kind.reach };
        for near in kind.ticks.clone().filter_map(|offset| usize::try_from(tick + offset).ok()) {
            self.by_tick.get_mut(near).into_iter().for_each(|list| list.push(interest));
        }
    }

    fn add_hits(&mut self, shot: &Highlight) {
        let Some((first, links)) = shot.hits.split_first() else { return };
        self.add(&CHOSEN_HIT, first.step, first.at, 1.0);
        self.add(&CHOSEN_HIT_CENTRED, first.step, first.at, 1.0);
        links.iter().for_each(|hit| self.add(&CHOSEN_LINK, hit.step, hit.at, 1.0));
    }

    /// Adds what is always worth seeing: the shooter, bosses, and pits with balls near.
    fn add_figures(&mut self, simulation: &Simulation, factor: f32) {
        const SHOOTER: f32 = 0.8;
        let (Some(game), now) = (simulation.arcade(), simulation.now()) else { return };
        let bosses = simulation.entities_with::<BossBody>().map(|(_, body)| body.previous_point);
        let pits = game.chains.iter().map(|it| (it.path().point(it.path().end()), it.danger()));
        let ends_on = match simulation.ending() {
            None => {
                let dangers = pits.map(|(pit, danger)| (pit, danger as f32 / 100.0));
                let figures = [(game.shooter.point, SHOOTER)].into_iter().chain(dangers);
                for (point, weight) in figures.filter(|&(_, weight)| weight > 0.0) {
                    self.add(&FIGURE, now, point, weight * factor);
                }
                bosses.for_each(|boss| self.add(&BOSS, now, boss, factor));
                return;
            }
            Some(ending) if ending.outcome == Outcome::Lost => {
                Vec::from_iter(pits.max_by_key(|&(_, danger)| danger).map(|(pit, _)| pit))
            }
            Some(_) if game.config.level.boss.is_some() => bosses.collect(),
            Some(ending) if game.score.spare_track > 0 && now >= ending.at + SPARK_NEARS_PIT => {
                pits.map(|(pit, _)| pit).take(1).collect()
            }
            Some(_) => Vec::new(),
        };
        ends_on.into_iter().for_each(|point| self.add(&ENDING, now, point, 1.0));
    }
}

/// Where an event that is worth seeing happened, and how much it is worth.
fn place_and_weight(event: &SimEvent) -> Option<(Point, f32)> {
    match *event {
        SimEvent::Wedged(at) | SimEvent::Bonus { at, .. } => Some((at, 1.0)),
        SimEvent::Bounced(at) => Some((at, 2.0)),
        SimEvent::Burst(ref burst) => Some((burst.middle(), 3.0 + 2.0 * burst.link as f32)),
        SimEvent::PowerUsed { at, .. } | SimEvent::WeaponStruck { at, .. } => Some((at, 4.0)),
        SimEvent::Boss(BossEvent::Hurt(at)) => Some((at, 20.0)),
        SimEvent::Boss(BossEvent::Wounded(at) | BossEvent::ArmHit(at)) => Some((at, 6.0)),
        _ => None,
    }
}
