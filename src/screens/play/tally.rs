//! Counting a finished game towards the player's progress.

use bevy::prelude::*;
use zuma_core::{
    game::{Best, Replay},
    rules::Outcome,
};
use zuma_tools::storage::user::Profile;

use super::{PlaySystems, Session};
use crate::{
    app::ActiveGame,
    campaign::{self, Entry},
    ui::{
        input::{Action, Actions, InputDelay},
        navigation::{Menu, Navigator},
    },
};

/// A player who is still clicking at the chain must not press a button with it.
const DEAF_SECONDS: f32 = 0.45;
/// The key that fires also presses Retry, so the results wait for a lull, though not for ever.
const LULL_SECONDS: f32 = 0.7;
const LONGEST_WAIT_SECONDS: f32 = 6.0;
const STARS_WITH_A_HINT: u8 = 2;

/// Progress is saved in the step that the game ends, and the results wait until that has been seen.
pub(super) fn plugin(app: &mut App) {
    let systems = (count, show_results.run_if(in_state(Menu::None))).chain();
    app.add_systems(Update, systems.in_set(PlaySystems::Conclude));
}

/// What a game earned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// `None` for a game that is lost, or gives no stars.
    pub stars: Option<u8>,
    /// What the same game had earned until then.
    pub stars_before: u8,
    pub is_record: bool,
}

pub(super) fn count(mut session: ResMut<Session>, active: Res<ActiveGame>, profile: Res<Profile>) {
    let simulation = active.simulation();
    let Some(ending) = simulation.ending() else {
        // An undo takes a turn-based game's end back.
        return session.tally = None;
    };
    if session.tally.is_some() {
        return;
    }
    let (replay, entry) = (session.seal(simulation, &profile), Entry::of(&active.header));
    let (score, scale) = (simulation.score(), active.header.game.scale());
    let (key, puzzle) = (campaign::key_of(&active.header), campaign::puzzle_of(&active.header));
    let level = simulation.arcade().map(|game| &game.config.level);
    let is_for_score =
        entry.is_some_and(Entry::is_for_score) || level.is_some_and(|it| it.is_endless());
    let stars = match &puzzle {
        _ if ending.outcome == Outcome::Lost || is_for_score => None,
        Some(puzzle) => {
            let most = if session.was_hinted { STARS_WITH_A_HINT } else { 3 };
            Some(puzzle.stars_for(score).min(most))
        }
        None => level.map(|level| level.stars_for(score)),
    };
    let stars_before = key.as_ref().map_or(0, |key| profile.progress().stars(key));
    let is_record = match (key.clone().filter(|_| !session.extras.is_trial), stars) {
        (Some(key), Some(stars)) => {
            let is_better = if puzzle.is_some() { u32::lt } else { u32::gt };
            profile.change_progress(move |it| {
                it.on_mut(scale).add_win(&key, Best { stars, score }, is_better)
            })
        }
        (Some(key), None) if is_for_score && score > 0 => {
            profile.change_progress(move |it| it.on_mut(scale).add_score(&key, score))
        }
        _ => false,
    };
    if let Some(key) = key.filter(|_| is_record) {
        profile.add_best(key, Replay::clone(&replay));
    }
    session.tally = Some(Tally { stars, stars_before, is_record });
}

/// Whether the game takes no more shots, and has been seen to end.
fn is_over(active: &ActiveGame, lull: f32) -> bool {
    let (simulation, ending) = (active.simulation(), active.simulation().ending());
    match simulation.turns() {
        Some(turns) => {
            let since_last = turns.history.last().map_or(1.0, |it| active.since(it.settled_at()));
            (ending.is_some() || turns.remaining().is_empty())
                && turns.is_still(simulation.now())
                && since_last > 0.5
        }
        None => ending.is_some_and(|ending| {
            let since = active.since(ending.at);
            let is_firing = lull < LULL_SECONDS && since < LONGEST_WAIT_SECONDS;
            !is_firing && since > if ending.outcome == Outcome::Won { 2.7 } else { 2.0 }
        }),
    }
}

fn show_results(
    session: Res<Session>,
    active: Res<ActiveGame>,
    mut navigator: Navigator,
    mut delay: ResMut<InputDelay>,
    (actions, time): (Res<Actions>, Res<Time<Real>>),
    mut lull: Local<f32>,
) {
    *lull = if actions.pressed.contains(&Action::Fire) { 0.0 } else { *lull + time.delta_secs() };
    if !navigator.is_staying() || !session.orders.is_empty() || !is_over(&active, *lull) {
        return;
    }
    if session.bot.is_some() {
        navigator.launch(session.again());
    } else {
        navigator.open(Menu::Results);
        delay.0 = DEAF_SECONDS;
    }
}
