//! The moments of a game that are worth seeing again.

use crate::{
    game::Steps,
    sim::{Cause, SimEvent, Simulation},
};

/// A gap closes before so many other shots have cleared.
const STILL_OPEN: usize = 64;

/// A shot that cleared, with all that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Highlight {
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
