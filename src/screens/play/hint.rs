//! The Hint action of a turn-based game: the solver looks for the best next shot on a background
//! thread.

use std::{
    sync::{Arc, Weak},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use zuma_core::{
    game::{GameMode, Order},
    rules::{Board, Cell, Colour, Ruleset},
};
use zuma_tools::solver::{Budget, Search, solve};

use super::{PlaySystems, Session, is_expedition_game};
use crate::{
    app::{Active, BoardLayout, HudOptions, ShownGame},
    locale::{Phrase, phrase},
    ui::{
        input::{Action, on_action},
        navigation::{Activity, Menu, Navigator},
        toasts::Toasts,
    },
};

/// The time allowed for finding a win from the current position.
const SEARCH_TIME: Duration = Duration::from_secs(6);
/// The time allowed for finding an earlier position that can be won, for all positions together.
const UNDO_SEARCH_TIME: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (
        start_hint.run_if(on_action(Action::Hint)).run_if(not(is_expedition_game)),
        update_hint.run_if(resource_exists::<ActiveHint>),
    );
    app.add_systems(Update, systems.chain().in_set(PlaySystems::Control))
        .add_systems(OnExit(Activity::Play), clear_hint.run_if(resource_exists::<ActiveHint>));
}

#[derive(Clone, Debug, PartialEq)]
enum HintAdvice {
    /// Fire at `cell`, which begins a win in `shots` shots.
    Shoot {
        cell: Cell,
        shots: usize,
        is_shortest: bool,
    },
    NoWin(NoWinFound),
}

/// The result of a hint that found no win, for the dialog that says so.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct NoWinFound {
    /// Whether no win exists. Otherwise the search ran out of time.
    pub is_proven: bool,
    /// How many shots to undo to reach a position that is known to be winnable.
    pub shots_to_undo: Option<usize>,
}

/// A hint that is being searched for or shown. It is removed when the board changes.
#[derive(Resource)]
struct ActiveHint {
    /// The number of shots fired, and the board, when the hint was asked for.
    position: (u32, Board),
    search: Option<JoinHandle<HintAdvice>>,
    /// The toast that the hint is showing.
    toast: Phrase,
    /// The solver holds a weak reference to this, and stops when it is dropped.
    _keep_searching: Arc<()>,
}

impl ActiveHint {
    fn show_toast(&mut self, words: Phrase, toasts: &mut Toasts) {
        toasts.remove(&std::mem::replace(&mut self.toast, words.clone()));
        toasts.add(words);
    }
}

/// Searches for a win from the position after `shots_fired` shots, and failing that for the latest
/// earlier position that can be won. `board_after` gives the board after any number of shots so
/// far. `magazine` holds the colours of all the game's shots, and `ruleset` is the variant of the
/// rules that it is played by.
fn advise(
    board_after: impl Fn(usize) -> Board,
    shots_fired: usize,
    magazine: &[Colour],
    ruleset: Ruleset,
    start_is_winnable: bool,
    keep_searching: &Weak<()>,
) -> HintAdvice {
    // Gives a win's cells and whether it is the shortest, or else whether a win is impossible.
    let search = |fired: usize, time| {
        let budget = Budget::time(time).cancelled_with(keep_searching.clone());
        match solve(&board_after(fired), &magazine[fired..], ruleset, budget) {
            Search::Shortest(cells) => Ok((cells, true)),
            Search::OutOfBudget { best: Some(cells) } => Ok((cells, false)),
            other => Err(matches!(other, Search::Impossible)),
        }
    };
    let is_proven = match search(shots_fired, SEARCH_TIME) {
        Ok((cells, is_shortest)) if !cells.is_empty() => {
            return HintAdvice::Shoot { cell: cells[0], shots: cells.len(), is_shortest };
        }
        Ok(_) => false,
        Err(is_proven) => is_proven,
    };
    let start = Instant::now();
    // Each earlier position gets half of the time that is left.
    let is_winnable = |&fired: &usize| {
        let time = UNDO_SEARCH_TIME.saturating_sub(start.elapsed()) / 2;
        (fired == 0 && start_is_winnable)
            || (time > Duration::from_millis(20) && search(fired, time).is_ok())
    };
    let shots_to_undo = (0..shots_fired).rev().find(is_winnable).map(|fired| shots_fired - fired);
    HintAdvice::NoWin(NoWinFound { is_proven, shots_to_undo })
}

/// The number of shots fired and the board, or `None` while a shot is being animated.
fn settled_position(active: &ShownGame) -> Option<(u32, &Board)> {
    let (turns, board) = active.simulation().turns_and_board()?;
    turns.is_still(active.simulation().now()).then_some((turns.fired, board))
}

/// Starts the search, unless a shot is being animated, the board is empty or a search is running.
fn start_hint(
    mut commands: Commands,
    active: Active<&ShownGame>,
    hint: Option<ResMut<ActiveHint>>,
    mut toasts: ResMut<Toasts>,
) {
    let Some((turns, (fired, board))) = active.simulation().turns().zip(settled_position(&active))
    else {
        return;
    };
    if board.ball_count() == 0 || hint.as_ref().is_some_and(|hint| hint.search.is_some()) {
        return;
    }
    hint.inspect(|old| toasts.remove(&old.toast));
    let (turns, current_board, ruleset) =
        (turns.clone(), board.clone(), active.simulation().readings());
    let (is_puzzle, keep_searching) =
        (matches!(active.header.mode(), Some(GameMode::Puzzle(_))), Arc::new(()));
    let search_token = Arc::downgrade(&keep_searching);
    let search = thread::spawn(move || {
        let board_after =
            |fired| turns.history.board_before(fired, ruleset).unwrap_or(current_board.clone());
        advise(board_after, fired as usize, &turns.magazine, ruleset, is_puzzle, &search_token)
    });
    let position = (fired, board.clone());
    let mut hint = ActiveHint {
        position,
        search: Some(search),
        toast: default(),
        _keep_searching: keep_searching,
    };
    hint.show_toast(phrase!("hint-thinking"), &mut toasts);
    commands.insert_resource(hint);
}

/// Shows the advice when the search ends, and clears the hint when the board changes.
fn update_hint(
    mut commands: Commands,
    mut hint: ResMut<ActiveHint>,
    (active, mut hud): (Active<&ShownGame>, Active<&mut HudOptions>),
    (mut layout, mut session): (Active<&mut BoardLayout>, ResMut<Session>),
    mut toasts: ResMut<Toasts>,
    mut navigator: Navigator,
) {
    if settled_position(&active) != Some((hint.position.0, &hint.position.1)) {
        return commands.run_system_cached(clear_hint);
    }
    if hint.search.is_some() && toasts.is_empty() {
        hint.show_toast(phrase!("hint-still-thinking"), &mut toasts);
    }
    let Some(search) = hint.search.take_if(|search| search.is_finished()) else { return };
    match search
        .join()
        .unwrap_or(HintAdvice::NoWin(NoWinFound { is_proven: false, shots_to_undo: None }))
    {
        HintAdvice::Shoot { cell, shots, is_shortest } => {
            hud.suggested_cell = Some(cell);
            layout.reveal(cell);
            session.order(Order::SelectCell(cell));
            session.was_hinted = true;
            let words = match is_shortest {
                true => phrase!("hint-shoot", shots = shots),
                false => phrase!("hint-shoot-unproven", shots = shots),
            };
            hint.show_toast(words, &mut toasts);
        }
        HintAdvice::NoWin(no_win) => {
            toasts.remove(&hint.toast);
            commands.insert_resource(no_win);
            navigator.open(Menu::NoWinHint);
        }
    }
}

fn clear_hint(
    mut commands: Commands,
    hint: Res<ActiveHint>,
    mut hud: Active<&mut HudOptions>,
    mut toasts: ResMut<Toasts>,
) {
    hud.suggested_cell = None;
    toasts.remove(&hint.toast);
    commands.remove_resource::<ActiveHint>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_names_the_next_shot_or_how_far_to_go_back() {
        let board_after = |fired: usize| ["AABBA.....", ".AABBAB..."][fired].parse().unwrap();
        let (magazine, keep_searching) = ([Colour::B, Colour::C], Arc::new(()));
        let advice = |fired| {
            advise(
                board_after,
                fired,
                &magazine,
                default(),
                false,
                &Arc::downgrade(&keep_searching),
            )
        };
        assert!(matches!(
            advice(0),
            HintAdvice::Shoot { cell: Cell(3..=6), shots: 1, is_shortest: true }
        ));
        assert_eq!(
            advice(1),
            HintAdvice::NoWin(NoWinFound { is_proven: true, shots_to_undo: Some(1) })
        );
    }
}
