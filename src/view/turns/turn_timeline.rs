//! When the parts of a turn are shown. The rules settle a whole chain reaction in one step, and the
//! view then shows its links one after another.

use zuma_core::{
    game::Steps,
    rules::{Colour, Event},
    sim::turns::Turn,
};

use crate::app::ShownGame;

/// An event in which balls vanish, with the time at which they are seen to burst.
pub(super) struct TimedBurst {
    pub step: Steps,
    /// 0 for the balls that the shot itself clears, and from 1 for each link of the chain reaction.
    pub link: u32,
    pub colour: Colour,
    pub event: Event,
}

/// A turn's bursts, spread evenly over the time that the turn gives to its chain reaction.
pub(super) fn timed_bursts(turn: &Turn) -> impl Iterator<Item = TimedBurst> {
    let mut link = 0;
    turn.events.iter().filter_map(move |&event| {
        link += u32::from(event.is_link());
        let delay = Steps(turn.link_time().0 * link / turn.links.max(1));
        let colour = event.vanished_colour()?;
        Some(TimedBurst { step: turn.lands_at() + delay, link, colour, event })
    })
}

/// The latest turn of a turn-based game.
pub(super) fn last_turn(game: &ShownGame) -> Option<&Turn> {
    game.simulation().turns()?.history.last()
}

/// The seconds since the latest shot was fired, or `f32::MAX` before the first.
pub(super) fn seconds_since_last_shot(game: &ShownGame) -> f32 {
    last_turn(game).map_or(f32::MAX, |turn| game.seconds_since(turn.fired_at))
}
