//! Counting a finished game towards the player's progress.

use bevy::prelude::*;

use super::{Session, restart, sealed};
use crate::{
    campaign::{self, Entry},
    formats::profile::Best,
    rules::Outcome,
    screens::{Screen, open, profile::Profile, ui::toast},
    view::Stage,
};

/// What a game earned.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// `None` for a game that gives no stars.
    pub stars: Option<u8>,
    pub is_record: bool,
}

/// Whether the game takes no more shots, and has been seen to end.
fn is_over(stage: &Stage) -> bool {
    let (simulation, ending) = (stage.simulation(), stage.simulation().ending());
    match simulation.turns() {
        Some(turns) => {
            let since_last =
                turns.history.last().map_or(1.0, |turn| stage.since(turn.settled_at()));
            (ending.is_some() || turns.remaining().is_empty())
                && turns.is_still(simulation.now())
                && since_last > 0.5
        }
        None => ending.is_some_and(|ending| {
            stage.since(ending.at) > if ending.outcome == Outcome::Won { 1.6 } else { 2.0 }
        }),
    }
}

/// Progress is saved in the step that the game ends, and the results wait until that has been seen.
pub(super) fn conclude(world: &mut World) {
    count_if_over(world);
    let session = world.resource::<Session>();
    let is_settled = matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged)
        && session.orders.is_empty();
    if is_settled
        && *world.resource::<State<Screen>>() == Screen::Playing
        && is_over(world.resource())
    {
        if session.bot.is_some() { restart(world) } else { open(world, Screen::Results) }
    }
}

pub(super) fn count_if_over(world: &mut World) {
    let simulation = world.resource::<Stage>().simulation();
    let Some(ending) = simulation.ending() else {
        // An undo takes a turn-based game's end back.
        return world.resource_mut::<Session>().tally = None;
    };
    let (score, level) =
        (simulation.score(), simulation.arcade().map(|game| game.arena.level.clone()));
    if world.resource::<Session>().tally.is_some() {
        return;
    }
    let Some(replay) = sealed(world) else { return };
    let (entry, is_won) = (Entry::of(&replay.header), ending.outcome == Outcome::Won);
    let stars = match (entry, level) {
        (Some(Entry::Puzzle(index)), _) => Some(campaign::puzzle(index).stars_for(score)),
        (_, Some(level)) if !level.endless => Some(level.stars_for(score)),
        _ => None,
    };
    let stars = stars.map(|stars| if is_won { stars } else { 0 });

    let mut profile = world.resource_mut::<Profile>();
    let is_record = match (entry, stars) {
        (Some(Entry::Endless), _) => {
            profile.progress.change(|progress| progress.add_endless(score))
        }
        (Some(entry), Some(stars)) if is_won => {
            let is_better = if matches!(entry, Entry::Puzzle(_)) { u32::lt } else { u32::gt };
            profile
                .progress
                .change(|progress| progress.add_win(entry.key(), Best { stars, score }, is_better))
        }
        _ => false,
    };
    if let Some(Err(error)) =
        entry.filter(|_| is_record).map(|entry| profile.library.add_best(&entry.key(), &replay))
    {
        toast(world, error);
    }
    world.resource_mut::<Session>().tally = Some(Tally { stars, is_record });
}
