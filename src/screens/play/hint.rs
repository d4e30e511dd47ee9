//! The next best shot, searched for in the background.

use std::{
    sync::{Arc, Weak},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use zuma_core::{
    game::Order,
    rules::{Board, Cell, Colour, Ruleset},
};
use zuma_tools::solver::{Budget, Search, solve};

use super::{PlaySystems, Session};
use crate::{
    app::{ActiveGame, BoardLayout},
    campaign::Entry,
    locale::{Phrase, phrase},
    ui::{
        input::{Action, on_action},
        navigation::{Activity, Menu, Navigator},
        toasts::Toasts,
    },
};

const THINKING: Duration = Duration::from_secs(6);
/// For all the earlier positions together.
const LOOKING_BACK: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (ask.run_if(on_action(Action::Hint)), follow.run_if(resource_exists::<Hint>));
    app.add_systems(Update, systems.chain().in_set(PlaySystems::Control))
        .add_systems(OnExit(Activity::Play), forget.run_if(resource_exists::<Hint>));
}

#[derive(Clone, Debug, PartialEq)]
enum Advice {
    Shoot { cell: Cell, shots: usize, is_shortest: bool },
    Stuck(Stuck),
}

/// What the search found when it found no win.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stuck {
    pub is_proven: bool,
    /// How many shots to undo to reach a position that is known to be winnable.
    pub undo: Option<usize>,
}

#[derive(Resource)]
struct Hint {
    /// The shots fired and the board that it was asked about.
    position: (u32, Board),
    search: Option<JoinHandle<Advice>>,
    /// The message that it has up.
    said: Phrase,
    /// The search ends when this is dropped.
    _asker: Arc<()>,
}

impl Hint {
    fn say(&mut self, words: Phrase, toasts: &mut Toasts) {
        toasts.remove(&std::mem::replace(&mut self.said, words.clone()));
        toasts.add(words);
    }
}

/// `board_after` gives the position after any number of shots, up to the `now` that have been fired.
fn advise(
    board_after: impl Fn(usize) -> Board,
    now: usize,
    magazine: &[Colour],
    readings: Ruleset,
    start_is_winnable: bool,
    asker: &Weak<()>,
) -> Advice {
    let search = |fired: usize, time| {
        let budget = Budget::time(time).cancelled_with(asker.clone());
        match solve(&board_after(fired), &magazine[fired..], readings, budget) {
            Search::Shortest(cells) => Ok((cells, true)),
            Search::OutOfBudget { best: Some(cells) } => Ok((cells, false)),
            other => Err(matches!(other, Search::Impossible)),
        }
    };
    let is_proven = match search(now, THINKING) {
        Ok((cells, is_shortest)) if !cells.is_empty() => {
            return Advice::Shoot { cell: cells[0], shots: cells.len(), is_shortest };
        }
        Ok(_) => false,
        Err(is_proven) => is_proven,
    };
    let began = Instant::now();
    let is_winnable = |&fired: &usize| {
        let time = LOOKING_BACK.saturating_sub(began.elapsed()) / 2;
        (fired == 0 && start_is_winnable)
            || (time > Duration::from_millis(20) && search(fired, time).is_ok())
    };
    let undo = (0..now).rev().find(is_winnable).map(|fired| now - fired);
    Advice::Stuck(Stuck { is_proven, undo })
}

/// None while a turn is shown.
fn position(active: &ActiveGame) -> Option<(u32, &Board)> {
    let (turns, board) = active.simulation().turns_and_board()?;
    turns.is_still(active.simulation().now()).then_some((turns.fired, board))
}

fn ask(
    mut commands: Commands,
    active: Res<ActiveGame>,
    hint: Option<ResMut<Hint>>,
    mut toasts: ResMut<Toasts>,
) {
    let Some((turns, (fired, board))) = active.simulation().turns().zip(position(&active)) else {
        return;
    };
    if board.ball_count() == 0 || hint.as_ref().is_some_and(|hint| hint.search.is_some()) {
        return;
    }
    hint.inspect(|old| toasts.remove(&old.said));
    let (turns, now, readings) = (turns.clone(), board.clone(), active.simulation().readings());
    let (is_puzzle, asker) = (Entry::of(&active.header).is_some(), Arc::new(()));
    let waiting = Arc::downgrade(&asker);
    let search = thread::spawn(move || {
        let board_after =
            |fired| turns.history.board_before(fired, readings).unwrap_or(now.clone());
        advise(board_after, fired as usize, &turns.magazine, readings, is_puzzle, &waiting)
    });
    let position = (fired, board.clone());
    let mut hint = Hint { position, search: Some(search), said: default(), _asker: asker };
    hint.say(phrase!("hint-thinking"), &mut toasts);
    commands.insert_resource(hint);
}

/// Shows the advice when it comes, and drops it when the board changes.
fn follow(
    mut commands: Commands,
    mut hint: ResMut<Hint>,
    mut active: ResMut<ActiveGame>,
    (mut layout, mut session): (ResMut<BoardLayout>, ResMut<Session>),
    mut toasts: ResMut<Toasts>,
    mut navigator: Navigator,
) {
    if position(&active) != Some((hint.position.0, &hint.position.1)) {
        return commands.run_system_cached(forget);
    }
    if hint.search.is_some() && toasts.is_empty() {
        hint.say(phrase!("hint-still-thinking"), &mut toasts);
    }
    let Some(search) = hint.search.take_if(|search| search.is_finished()) else { return };
    match search.join().unwrap_or(Advice::Stuck(Stuck { is_proven: false, undo: None })) {
        Advice::Shoot { cell, shots, is_shortest } => {
            active.suggested = Some(cell);
            layout.reveal(cell);
            session.order(Order::Point(cell));
            session.was_hinted = true;
            let words = match is_shortest {
                true => phrase!("hint-shoot", shots = shots),
                false => phrase!("hint-shoot-unproven", shots = shots),
            };
            hint.say(words, &mut toasts);
        }
        Advice::Stuck(stuck) => {
            toasts.remove(&hint.said);
            commands.insert_resource(stuck);
            navigator.open(Menu::Stuck);
        }
    }
}

fn forget(
    mut commands: Commands,
    hint: Res<Hint>,
    mut active: ResMut<ActiveGame>,
    mut toasts: ResMut<Toasts>,
) {
    active.suggested = None;
    toasts.remove(&hint.said);
    commands.remove_resource::<Hint>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_names_the_next_shot_or_how_far_to_go_back() {
        let board_after = |fired: usize| ["AABBA.....", ".AABBAB..."][fired].parse().unwrap();
        let (magazine, asker) = ([Colour::B, Colour::C], Arc::new(()));
        let advice = |fired| {
            advise(board_after, fired, &magazine, default(), false, &Arc::downgrade(&asker))
        };
        assert!(matches!(
            advice(0),
            Advice::Shoot { cell: Cell(3..=6), shots: 1, is_shortest: true }
        ));
        assert_eq!(advice(1), Advice::Stuck(Stuck { is_proven: true, undo: Some(1) }));
    }
}
