//! Chooses the cuts of a highlight reel: a game's best shots, and its win.

use std::cmp::Reverse;

use zuma_core::{
    game::Steps,
    rules::Outcome,
    sim::replay::{Highlight, Playback},
};

use super::cut::{Cut, Pace, add_result_card};

/// How many shots a reel has, unless it is given a length to fill.
const USUAL_SHOTS: usize = 6;
/// Such a reel takes no further shot that would make it longer than both this and half of its game.
const USUAL_LENGTH_OF_SHORT_GAME: Steps = Steps::seconds(15);
/// More than the longest reel has room for.
const MAX_CANDIDATES: usize = 1000;
const LEAD_IN: Steps = Steps(90);
const LEAD_OUT: Steps = Steps(70);
/// A shot that is cut short keeps at least this much before its hit.
const SHORTEST_LEAD_IN: Steps = Steps(45);
/// An arcade game's title card has gone by then. A reel's first frame is often its thumbnail.
const AFTER_TITLE_CARD: Steps = Steps(130);
/// Cuts that are nearer to each other than this are joined into one.
const SHORTEST_SKIP: Steps = Steps(45);
/// The time that the camera needs from one chosen shot to the next.
const SEPARATION: Steps = Steps(100);
/// A shot that bursts this shortly before a win is the one that won.
const WINNING_SHOT_TIME: Steps = Steps(30);

/// How long a reel may be.
#[derive(Clone, Copy)]
pub(crate) struct ReelLimit {
    pub seconds: f64,
    pub pace: Pace,
    /// Whether the result card will be added, and must fit too.
    pub has_result_card: bool,
}

impl ReelLimit {
    /// Whether there is time for these cuts of a replay that ends at `end`.
    pub fn admits(self, cuts: &[Cut], end: Steps) -> bool {
        let mut cuts = cuts.to_vec();
        if self.has_result_card {
            add_result_card(&mut cuts, end);
        }
        self.pace.seconds(&cuts) <= self.seconds
    }

    /// As much of `cut` as there is time for, round its first shot and without slow motion.
    pub fn shorten(self, cut: &Cut, end: Steps) -> Option<Cut> {
        let hit = cut.shots.first().map_or(cut.to, |shot| shot.from);
        let mut cut = Cut { slow_motion: None, ..cut.clone() };
        while !self.admits(std::slice::from_ref(&cut), end) {
            if cut.from + SHORTEST_LEAD_IN < hit {
                cut.from += Steps(1);
            } else if cut.to > hit + Steps(1) {
                cut.to = cut.to - Steps(1);
            } else {
                return None;
            }
        }
        Some(cut)
    }
}

/// A reel's cuts, in order. The biggest moment comes first when time is short, then the win, and
/// then the other shots by their points. Empty if the game has none of these, or nothing fits.
pub(crate) fn reel_cuts(playback: &Playback, limit: Option<ReelLimit>) -> Vec<Cut> {
    let is_won = playback.replay.outcome() == Some(Outcome::Won);
    let has_boss = playback.replay.header.setup.level().is_some_and(|level| level.boss.is_some());
    let win = is_won.then(|| Win { at: playback.replay.length(), beats_boss: has_boss });
    choose(&playback.highlights, win, playback.end(), limit)
}

#[derive(Clone, Copy)]
struct Win {
    at: Steps,
    /// The blow that beats a boss is the game's biggest moment, whatever it scores.
    beats_boss: bool,
}

fn choose(shots: &[Highlight], win: Option<Win>, end: Steps, limit: Option<ReelLimit>) -> Vec<Cut> {
    let mut chosen: Vec<Cut> = Vec::new();
    let mut shots_left = if limit.is_some() { usize::MAX } else { USUAL_SHOTS };
    let usual_length = Steps(end.0 / 2).max(USUAL_LENGTH_OF_SHORT_GAME);
    for mut cut in candidates(shots, win, end) {
        let is_win = win.is_some() && cut.to == end;
        let taken = Vec::from_iter(chosen.iter().flat_map(|cut| &cut.shots));
        cut.shots.retain(|shot| taken.iter().all(|other| are_apart(shot, other)));
        if !is_win && (cut.shots.is_empty() || shots_left == 0) {
            continue;
        }
        let longer = joined(chosen.iter().chain([&cut]));
        let length = Steps(longer.iter().map(|cut| (cut.to - cut.from).0).sum());
        match limit {
            None if !is_win && !chosen.is_empty() && length > usual_length => {}
            Some(limit) if !limit.admits(&longer, end) && chosen.is_empty() => {
                return Vec::from_iter(limit.shorten(&cut, end));
            }
            Some(limit) if !limit.admits(&longer, end) => {}
            _ => (chosen, shots_left) = (longer, shots_left - usize::from(!is_win)),
        }
    }
    chosen
}

/// A cut for each shot and for the win, the most wanted first. The first is in slow motion.
fn candidates(shots: &[Highlight], win: Option<Win>, end: Steps) -> Vec<Cut> {
    let around = |shot: &Highlight| Cut {
        shots: vec![shot.clone()],
        ..Cut::between(start_of(shot), (shot.to + LEAD_OUT).min(end))
    };
    let mut best = Vec::from_iter(shots);
    best.sort_by_key(|shot| Reverse(shot.points));
    let mut cuts = Vec::from_iter(best.into_iter().take(MAX_CANDIDATES).map(around));
    if let Some(win) = win {
        let last = shots.last().filter(|shot| shot.to + WINNING_SHOT_TIME >= win.at);
        let cut = Cut { to: end, ..last.map_or(Cut::between(win.at - LEAD_IN, end), around) };
        cuts.insert(if win.beats_boss { 0 } else { cuts.len().min(1) }, cut);
    }
    cuts.iter_mut().take(1).for_each(Cut::slow_down);
    cuts
}

fn start_of(shot: &Highlight) -> Steps {
    let can_skip_title = !shot.hits.is_empty() && shot.from >= AFTER_TITLE_CARD + SHORTEST_LEAD_IN;
    (shot.from - LEAD_IN).max(if can_skip_title { AFTER_TITLE_CARD } else { Steps::ZERO })
}

/// Whether the camera has the time to show both shots. A turn-based game's wait for each other.
fn are_apart(one: &Highlight, other: &Highlight) -> bool {
    let time = if one.hits.is_empty() { Steps(1) } else { SEPARATION };
    one.from >= other.to + time || other.from >= one.to + time
}

/// The cuts in order, with those that overlap or nearly touch made one.
fn joined<'a>(cuts: impl Iterator<Item = &'a Cut>) -> Vec<Cut> {
    let mut cuts = Vec::from_iter(cuts.cloned());
    cuts.sort_by_key(|cut| cut.from);
    cuts.dedup_by(|next, last| {
        let is_near = next.from < last.to + SHORTEST_SKIP;
        if is_near {
            last.to = last.to.max(next.to);
            last.shots.append(&mut next.shots);
            last.slow_motion = last.slow_motion.or(next.slow_motion);
        }
        is_near
    });
    cuts
}

#[cfg(test)]
mod tests {
    use zuma_core::{sim::replay::Hit, track::Point};

    use super::*;

    const END: Steps = Steps(6190);
    const PACE: Pace = Pace { fps: 25, speed: 1.0, rounds_down: true };

    fn reel(beats_boss: bool, seconds: Option<f64>, has_result_card: bool) -> Vec<Cut> {
        let times = [50, 1000, 2000, 2150, 2200, 3000, 4000, 5000, 5500, 6000];
        let points = [50, 10, 30, 90, 85, 40, 20, 60, 15, 5];
        let shot = |(at, points)| {
            let hits = vec![Hit { step: Steps(at), at: Point::default(), points }];
            Highlight { from: Steps(at), to: Steps(at + 10), points, links: 0, hits }
        };
        let shots = Vec::from_iter(times.into_iter().zip(points).map(shot));
        let limit = seconds.map(|seconds| ReelLimit { seconds, pace: PACE, has_result_card });
        choose(&shots, Some(Win { at: Steps(6020), beats_boss }), END, limit)
    }

    fn slowed(cuts: &[Cut]) -> Vec<Steps> {
        cuts.iter().filter_map(|cut| cut.slow_motion).collect()
    }

    #[test]
    fn a_reel_has_the_six_best_shots_and_the_win_in_order_and_joins_those_that_are_near() {
        let cuts = reel(false, None, false);
        let times = Vec::from_iter(cuts.iter().map(|cut| (cut.from.0, cut.to.0)));
        let expected =
            [(0, 130), (1910, 2230), (2910, 3080), (3910, 4080), (4910, 5080), (5910, 6190)];
        assert_eq!(times, expected);
        assert_eq!(slowed(&cuts), [Steps(2150)]);
        assert_eq!(slowed(&reel(true, None, false)), [Steps(6000)]);
    }

    #[test]
    fn a_reel_of_any_length_keeps_its_best_shot_and_uses_most_of_its_time() {
        for seconds in (2..=28).map(f64::from) {
            for has_card in [false, true].into_iter().filter(|&card| !card || seconds >= 6.0) {
                let mut cuts = reel(false, Some(seconds), has_card);
                assert!(cuts.iter().any(|cut| (cut.from..cut.to).contains(&Steps(2150))));
                if has_card {
                    add_result_card(&mut cuts, END);
                }
                let length = PACE.seconds(&cuts);
                assert!((seconds - 3.0..=seconds).contains(&length), "{length} of {seconds}");
            }
        }
        assert!(reel(false, Some(4.0), true).is_empty());
    }
}
