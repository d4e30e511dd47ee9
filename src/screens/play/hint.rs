//! The next best shot, searched for in the background.

use std::{
    sync::{Arc, Weak},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Session;
use crate::{
    campaign::Entry,
    formats::{orders::Order, text::counted},
    rules::{Board, Cell, Colour, Readings},
    screens::{
        Screen, open,
        ui::{Toasts, Ui, toast},
    },
    solver::{Budget, Search, solve},
    view::{Stage, theme, turns::Layout},
};

const THINKING: Duration = Duration::from_secs(6);
/// For all the earlier positions together.
const LOOKING_BACK: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Offer), offer);
}

#[derive(Clone, Debug, PartialEq)]
enum Advice {
    Shoot {
        cell: Cell,
        shots: usize,
        is_shortest: bool,
    },
    /// With how many shots to undo to reach a position that is known to be winnable.
    Stuck {
        is_proven: bool,
        undo: Option<usize>,
    },
}

pub(super) struct Hint {
    /// The shots fired and the board that it was asked about.
    position: (u32, Board),
    search: Option<JoinHandle<Advice>>,
    advice: Option<Advice>,
    /// The search ends when this is dropped.
    _asker: Arc<()>,
}

/// `boards` are the positions from the game's start to now.
fn advise(
    boards: &[Board],
    magazine: &[Colour],
    readings: Readings,
    start_is_winnable: bool,
    asker: &Weak<()>,
) -> Advice {
    let search = |fired: usize, time| {
        solve(
            &boards[fired],
            &magazine[fired..],
            readings,
            Budget::time(time).for_asker(asker.clone()),
        )
    };
    let win = |found: Search| match found {
        Search::Shortest(cells) => Ok((cells, true)),
        Search::OutOfBudget { best: Some(cells) } => Ok((cells, false)),
        other => Err(matches!(other, Search::Impossible)),
    };
    let now = boards.len() - 1;
    let is_proven = match win(search(now, THINKING)) {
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
            || (time > Duration::from_millis(20) && win(search(fired, time)).is_ok())
    };
    Advice::Stuck { is_proven, undo: (0..now).rev().find(is_winnable).map(|fired| now - fired) }
}

fn position(stage: &Stage) -> Option<(u32, Board)> {
    let turns =
        stage.simulation().turns().filter(|turns| turns.is_still(stage.simulation().now()))?;
    Some((turns.fired, stage.simulation().boards().next()?.clone()))
}

pub(super) fn ask(world: &mut World) {
    let stage = world.resource::<Stage>();
    let (Some(turns), Some(position)) = (stage.simulation().turns(), position(stage)) else {
        return;
    };
    if position.1.ball_count() == 0 {
        return;
    }
    let boards: Vec<_> =
        turns.history.iter().map(|turn| turn.before.clone()).chain([position.1.clone()]).collect();
    let (magazine, readings) = (turns.magazine.clone(), stage.simulation().readings());
    let (is_puzzle, asker) = (Entry::of(&stage.header).is_some(), Arc::new(()));
    let hint = &mut world.resource_mut::<Session>().into_inner().hint;
    if hint.as_ref().is_none_or(|hint| hint.search.is_none()) {
        let waiting = Arc::downgrade(&asker);
        let search =
            thread::spawn(move || advise(&boards, &magazine, readings, is_puzzle, &waiting));
        *hint = Some(Hint { position, search: Some(search), advice: None, _asker: asker });
    }
    toast(world, "Thinking…");
}

/// Shows the advice when it comes, and drops it when the board changes.
pub(super) fn follow(
    mut session: ResMut<Session>,
    stage: Res<Stage>,
    mut layout: ResMut<Layout>,
    mut toasts: ResMut<Toasts>,
    mut next: ResMut<NextState<Screen>>,
) {
    if session.hint.take_if(|hint| Some(&hint.position) != position(&stage).as_ref()).is_some() {
        layout.suggested = None;
        toasts.clear();
    }
    let Some(hint) = &mut session.hint else { return };
    if hint.search.is_some() && toasts.is_empty() {
        toasts.add("Still thinking…");
    }
    let Some(search) = hint.search.take_if(|search| search.is_finished()) else { return };
    hint.advice = search.join().ok();
    toasts.clear();
    match hint.advice {
        Some(Advice::Shoot { cell, shots, is_shortest }) => {
            layout.suggested = Some(cell);
            layout.reveal(cell);
            let doubt = if is_shortest { "" } else { ", though a shorter way may exist" };
            toasts.add(format!(
                "Shoot at cell {cell}: that wins in {}{doubt}",
                counted(shots, "shot")
            ));
        }
        _ => next.set(Screen::Offer),
    }
}

fn offer(world: &mut World) {
    let (is_proven, undo) =
        match world.resource::<Session>().hint.as_ref().and_then(|hint| hint.advice.clone()) {
            Some(Advice::Stuck { is_proven, undo }) => (is_proven, undo),
            _ => (false, None),
        };
    let play_on = |world: &mut World| open(world, Screen::Playing);
    let mut ui = Ui::screen(world, 0.6).on_back(play_on);
    let mut panel = ui.panel("Hint");
    let verdict = if is_proven {
        "There is no way to win from here."
    } else {
        "No win was found in time, though there may be one."
    };
    panel.label(verdict, 28.0, theme::CREAM);
    if let Some(shots) = undo {
        panel.label(
            format!("It could still be won {} ago.", counted(shots, "shot")),
            22.0,
            theme::MUTED,
        );
        let go_back = move |world: &mut World| {
            world.resource_mut::<Session>().orders.extend(std::iter::repeat_n(Order::Undo, shots));
            play_on(world);
        };
        panel.button(&format!("Undo {}", counted(shots, "shot")), go_back).prominent();
    }
    panel.button("Play on", play_on);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_names_the_next_shot_or_how_far_to_go_back() {
        let boards = ["AABBA.....", ".AABBAB..."].map(|board| board.parse::<Board>().unwrap());
        let asker = Arc::new(());
        let advice = |positions| {
            advise(
                &boards[..positions],
                &[Colour::B, Colour::C],
                default(),
                false,
                &Arc::downgrade(&asker),
            )
        };
        assert!(matches!(
            advice(1),
            Advice::Shoot { cell: Cell(3..=6), shots: 1, is_shortest: true }
        ));
        assert_eq!(advice(2), Advice::Stuck { is_proven: true, undo: Some(1) });
    }
}
