//! [`RaceResult`]: who wins when two recordings of one level and seed are compared.

use std::cmp::Ordering;

use super::Replay;
use crate::{level::Goal, rules::Outcome};

/// A race's result, as the first of its two players sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceResult {
    Won(RaceMargin),
    Lost(RaceMargin),
    Tied,
}

/// What decided a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceMargin {
    Points(u32),
    /// Only the winner cleared the level, or beat its boss.
    Goal,
}

impl RaceResult {
    /// The points decide, unless only one game reached the level's goal. A timed level is played for
    /// points alone, as its best scores are.
    pub fn of(own: &Replay, rival: &Replay) -> Self {
        let has_reached_goal = |replay: &Replay| {
            let goal = replay.header.setup.level().map(|level| level.goal);
            replay.outcome() == Some(Outcome::Won) && !matches!(goal, Some(Goal::Timed(_)))
        };
        let (order, margin) = match has_reached_goal(own).cmp(&has_reached_goal(rival)) {
            Ordering::Equal => (
                own.score().cmp(&rival.score()),
                RaceMargin::Points(own.score().abs_diff(rival.score())),
            ),
            order => (order, RaceMargin::Goal),
        };
        match order {
            Ordering::Greater => Self::Won(margin),
            Ordering::Less => Self::Lost(margin),
            Ordering::Equal => Self::Tied,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{RaceMargin::Points, RaceResult::*, *};
    use crate::{
        game::{Check, Checksum, GameHeader, Steps},
        level::Level,
    };

    const LEVEL: &[u8] =
        b"version = 1\nname = 'A'\nshooter = [600, 400]\n[[track]]\npoints = [[70, 200], [1130, 200]]";

    #[test]
    fn reaching_the_goal_beats_points_except_on_a_timed_level() {
        let race = |goal, games: [(Option<Outcome>, u32); 2]| {
            let header =
                GameHeader::for_level(Level { goal, ..Level::parse(LEVEL).unwrap() }.into());
            let [own, rival] = games.map(|(outcome, score)| {
                let mut replay = Replay::new(header.clone());
                replay.checks.push(Check { step: Steps(1), score, checksum: Checksum(0), outcome });
                replay
            });
            RaceResult::of(&own, &rival)
        };
        let (won, lost) = (Some(Outcome::Won), Some(Outcome::Lost));
        assert_eq!(race(Goal::Clear, [(won, 900), (won, 700)]), Won(Points(200)));
        assert_eq!(race(Goal::Clear, [(won, 700), (lost, 900)]), Won(RaceMargin::Goal));
        assert_eq!(race(Goal::Boss, [(lost, 900), (won, 700)]), Lost(RaceMargin::Goal));
        assert_eq!(race(Goal::Timed(180), [(won, 700), (lost, 900)]), Lost(Points(200)));
        assert_eq!(race(Goal::Survive, [(lost, 700), (None, 700)]), Tied);
    }
}
