//! The moments of a game that are worth seeing again.

use crate::{
    game::Steps,
    sim::{Cause, SimEvent, Simulation},
};

/// A gap closes before so many other shots have cleared.
const STILL_OPEN: usize = 64;

/// A shot that cleared, with all that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub from: Steps,
    pub to: Steps,
    pub points: u32,
    /// Of its chain reaction.
    pub links: u32,
}

/// Adds what the last step brought.
pub(super) fn note(highlights: &mut Vec<Highlight>, simulation: &Simulation) {
    let now = simulation.now();
    for event in simulation.events() {
        match event {
            SimEvent::Burst(burst) => {
                let link =
                    (!matches!(burst.cause, Cause::Power | Cause::Crumble)).then_some(burst.link);
                credit(highlights, link, now, burst.delay, burst.points);
            }
            SimEvent::Bonus { points, .. } => credit(highlights, None, now, Steps::ZERO, *points),
            _ => {}
        }
    }
    let turn = simulation.turns().and_then(|turns| turns.history.last());
    if let Some(turn) = turn.filter(|turn| turn.lands_at() == now) {
        let points =
            turn.events.iter().flat_map(|event| event.vanished()).map(|row| row.count()).sum();
        let highlight = Highlight { from: now, to: turn.settled_at(), points, links: turn.links };
        highlights.extend((points > 0).then_some(highlight));
    }
}

/// Link 0 begins a highlight. A later link goes to the one that it continues, though other shots
/// may have cleared while its gap was closing. Points without a link go to the newest.
fn credit(
    highlights: &mut Vec<Highlight>,
    link: Option<u32>,
    now: Steps,
    delay: Steps,
    points: u32,
) {
    if link == Some(0) {
        highlights.push(Highlight { from: now, to: now, points: 0, links: 0 });
    }
    let continues =
        |it: &&mut Highlight| link.is_none_or(|link| it.links == link.saturating_sub(1));
    if let Some(highlight) = highlights.iter_mut().rev().take(STILL_OPEN).find(continues) {
        highlight.to = highlight.to.max(now + delay);
        highlight.points = highlight.points.saturating_add(points);
        highlight.links = link.unwrap_or(highlight.links);
    }
}

/// The stretches of a game that show its best shots, and from `won_at` on, its end.
pub(super) fn reel(
    highlights: &[Highlight],
    won_at: Option<Steps>,
    end: Steps,
) -> Vec<(Steps, Steps)> {
    const SHOTS: usize = 6;
    const BEFORE: Steps = Steps(90);
    const AFTER: Steps = Steps(70);
    /// A cut that would skip less than this is not made.
    const SHORTEST_SKIP: Steps = Steps(45);
    let mut best = highlights.to_vec();
    best.sort_by_key(|highlight| std::cmp::Reverse(highlight.points));
    let shots = best.iter().take(SHOTS).map(|it| (it.from - BEFORE, (it.to + AFTER).min(end)));
    let mut cuts: Vec<_> = shots.chain(won_at.map(|at| (at - BEFORE, end))).collect();
    cuts.sort();
    cuts.dedup_by(|next, last| {
        let joins = next.0 < last.1 + SHORTEST_SKIP;
        if joins {
            last.1 = last.1.max(next.1);
        }
        joins
    });
    cuts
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
        let cuts = reel(&shots, Some(Steps(6020)), Steps(6190));
        let cuts: Vec<_> = cuts.iter().map(|(from, to)| (from.0, to.0)).collect();
        assert_eq!(cuts, [(0, 130), (1910, 2180), (2910, 3080), (4910, 5080), (5910, 6190)]);
    }
}
