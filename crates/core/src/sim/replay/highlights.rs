//! Finds the [`Highlight`]s of a game, from which the viewer's timeline, the best clip and the
//! highlight reel are made. A *link* is a clear's place in its chain reaction: 0 for the one that
//! starts it.

use crate::{
    game::Steps,
    sim::{BurstCause, SimEvent, Simulation},
};

/// How many of the newest highlights a link may still belong to. A gap closes long before this many
/// other shots have cleared, and the limit keeps the search short.
const MAX_OPEN_HIGHLIGHTS: usize = 64;

/// A shot that cleared, with the chain reaction and the points that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub from: Steps,
    pub to: Steps,
    /// The points earned, or in a turn-based game the number of balls cleared.
    pub points: u32,
    /// The number of links in the chain reaction.
    pub links: u32,
}

/// Adds the clears and points of the simulation's latest step.
pub(super) fn add_latest_step(highlights: &mut Vec<Highlight>, simulation: &Simulation) {
    let now = simulation.now();
    for event in simulation.events() {
        match event {
            SimEvent::Burst(burst) => {
                let link = (!matches!(
                    burst.cause,
                    BurstCause::Power | BurstCause::Charm | BurstCause::Crumble
                ))
                .then_some(burst.link);
                add_points(highlights, link, now, burst.delay, burst.points);
            }
            SimEvent::Bonus { points, .. } => {
                add_points(highlights, None, now, Steps::ZERO, *points)
            }
            _ => {}
        }
    }
    let turn = simulation.turns().and_then(|turns| turns.history.last());
    if let Some(turn) = turn.filter(|turn| turn.lands_at() == now) {
        let points =
            turn.events.iter().flat_map(|event| event.vanished_rows()).map(|row| row.count()).sum();
        let highlight = Highlight { from: now, to: turn.settled_at(), points, links: turn.links };
        highlights.extend((points > 0).then_some(highlight));
    }
}

/// Adds points to the highlight that they belong to.
///
/// Link 0 starts a new highlight. A later link joins the highlight that has the link before it,
/// which need not be the newest: other shots may have cleared while the gap was closing. Points
/// without a link go to the newest highlight.
fn add_points(
    highlights: &mut Vec<Highlight>,
    link: Option<u32>,
    now: Steps,
    delay: Steps,
    points: u32,
) {
    if link == Some(0) {
        highlights.push(Highlight { from: now, to: now, points: 0, links: 0 });
    }
    let continues = |highlight: &&mut Highlight| {
        link.is_none_or(|link| highlight.links == link.saturating_sub(1))
    };
    if let Some(highlight) = highlights.iter_mut().rev().take(MAX_OPEN_HIGHLIGHTS).find(continues) {
        highlight.to = highlight.to.max(now + delay);
        highlight.points = highlight.points.saturating_add(points);
        highlight.links = link.unwrap_or(highlight.links);
    }
}

/// The ranges of steps that show a game's best shots and its win, sorted and without overlap.
pub(super) fn reel(
    highlights: &[Highlight],
    won_at: Option<Steps>,
    end: Steps,
) -> Vec<(Steps, Steps)> {
    const BEST_SHOTS: usize = 6;
    const LEAD_IN: Steps = Steps(90);
    const LEAD_OUT: Steps = Steps(70);
    /// Clips that are nearer to each other than this are joined into one.
    const SHORTEST_SKIP: Steps = Steps(45);
    let mut best = highlights.to_vec();
    best.sort_by_key(|highlight| std::cmp::Reverse(highlight.points));
    let shots = best
        .iter()
        .take(BEST_SHOTS)
        .map(|shot| (shot.from - LEAD_IN, (shot.to + LEAD_OUT).min(end)));
    let mut clips: Vec<_> = shots.chain(won_at.map(|at| (at - LEAD_IN, end))).collect();
    clips.sort();
    clips.dedup_by(|next, last| {
        let is_near = next.0 < last.1 + SHORTEST_SKIP;
        if is_near {
            last.1 = last.1.max(next.1);
        }
        is_near
    });
    clips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reel_has_the_six_best_shots_in_order_and_joins_those_that_are_near() {
        let shots = [
            (50, 90),
            (1000, 10),
            (2000, 30),
            (2100, 80),
            (3000, 40),
            (4000, 20),
            (5000, 50),
            (6000, 60),
        ]
        .map(|(at, points)| Highlight {
            from: Steps(at),
            to: Steps(at + 10),
            points,
            links: 0,
        });
        let clips = reel(&shots, Some(Steps(6020)), Steps(6190));
        let clips: Vec<_> = clips.iter().map(|(from, to)| (from.0, to.0)).collect();
        assert_eq!(clips, [(0, 130), (1910, 2180), (2910, 3080), (4910, 5080), (5910, 6190)]);
    }
}
