//! Finds the [`Highlight`]s of a game, from which the viewer's timeline, the best clip and the
//! highlight reel are made. A *link* is a clear's place in its chain reaction: 0 for the one that
//! starts it.

use crate::{
    game::Steps,
    sim::{BurstCause, SimEvent, Simulation},
    track::Point,
};

/// A gap that closes later than this after a burst begins a highlight of its own.
const MAX_WAIT_FOR_LINK: Steps = Steps::seconds(5);
/// What a charm destroys within this time of a burst counts as following from it.
const MAX_WAIT_FOR_CHARM: Steps = Steps::seconds(1);
/// How many of the newest highlights a link may still belong to, which keeps the search short.
const MAX_OPEN_HIGHLIGHTS: usize = 64;

/// A shot that cleared or scored, with the chain reaction and the points that followed from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlight {
    pub from: Steps,
    pub to: Steps,
    /// The points earned, or in a turn-based game the number of balls cleared.
    pub points: u32,
    /// The number of links in the chain reaction.
    pub links: u32,
    /// The shot's own hit, and then each further burst. A turn-based game has none.
    pub hits: Vec<Hit>,
}

/// A burst, or a hit on a gem or a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The step in which the view shows it.
    pub step: Steps,
    pub at: Point,
    pub points: u32,
}

/// Adds the clears and points of the simulation's latest step.
pub(super) fn add_latest_step(highlights: &mut Vec<Highlight>, simulation: &Simulation) {
    let now = simulation.now();
    // The highlight of this step's latest event, which the power-ups and bonuses after it join.
    let mut current = None;
    for event in simulation.events() {
        let (hit, joined, link) = match event {
            SimEvent::Burst(burst) => {
                let hit = Hit { step: now + burst.delay, at: burst.middle(), points: burst.points };
                match burst.cause {
                    BurstCause::Power | BurstCause::Crumble => (hit, current, None),
                    BurstCause::Charm => {
                        let newest = highlights.len().checked_sub(1);
                        let is_recent = |&it: &usize| now <= highlights[it].to + MAX_WAIT_FOR_CHARM;
                        (hit, current.or(newest.filter(is_recent)), None)
                    }
                    _ => (hit, continued_by(highlights, burst.link, hit), Some(burst.link)),
                }
            }
            &SimEvent::Bonus { points, at, .. } if points > 0 => {
                (Hit { step: now, at, points }, current, None)
            }
            _ => continue,
        };
        let index = joined.unwrap_or_else(|| {
            highlights.push(Highlight { from: now, ..Highlight::default() });
            highlights.len() - 1
        });
        highlights[index].add(hit, link);
        current = Some(index);
    }
    let turn = simulation.turns().and_then(|turns| turns.history.last());
    if let Some(turn) = turn.filter(|turn| turn.lands_at() == now) {
        let points =
            turn.events.iter().flat_map(|event| event.vanished_rows()).map(|row| row.count()).sum();
        let (to, links) = (turn.settled_at(), turn.links);
        let highlight = Highlight { from: now, to, points, links, hits: Vec::new() };
        highlights.extend((points > 0).then_some(highlight));
    }
}

/// The index of the highlight whose chain reaction goes on with this `link`. It is the one that left
/// the nearest gap, which need not be the newest: other shots may have cleared while that closed.
fn continued_by(highlights: &[Highlight], link: u32, hit: Hit) -> Option<usize> {
    let link_before = link.checked_sub(1)?;
    let newest = highlights.iter().enumerate().rev().take(MAX_OPEN_HIGHLIGHTS);
    let open =
        newest.filter(|(_, it)| it.links == link_before && hit.step <= it.to + MAX_WAIT_FOR_LINK);
    let distance = |highlight: &Highlight| {
        highlight.hits.iter().map(|earlier| earlier.at.distance_squared(hit.at)).min()
    };
    open.min_by_key(|(_, highlight)| distance(highlight)).map(|(index, _)| index)
}

impl Highlight {
    fn add(&mut self, hit: Hit, link: Option<u32>) {
        self.to = self.to.max(hit.step);
        self.points = self.points.saturating_add(hit.points);
        self.links = link.unwrap_or(self.links);
        self.hits.push(hit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hit(step: u32, x: i32) -> Hit {
        Hit { step: Steps(step), at: Point { x, y: 0 }, points: 30 }
    }

    #[test]
    fn a_link_continues_the_nearest_recent_burst_and_not_the_newest() {
        let highlights = [hit(0, 500), hit(400, 400), hit(450, 9000)].map(|hit| {
            let mut highlight = Highlight::default();
            highlight.add(hit, Some(0));
            highlight
        });
        assert_eq!(continued_by(&highlights, 1, hit(500, 500)), Some(1));
        assert_eq!(continued_by(&highlights, 0, hit(500, 500)), None);
        assert_eq!(continued_by(&highlights, 2, hit(500, 500)), None);
    }
}
