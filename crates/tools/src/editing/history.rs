//! Undo and redo, kept as the file's bytes after every change.

use std::collections::BTreeSet;

use super::PointId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    Undo,
    Redo,
}

/// Consecutive changes of the same group are undone in one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UndoGroup {
    /// The characters typed into one text field.
    Typing,
    /// The moves of this selection by the arrow keys.
    Nudge(BTreeSet<PointId>),
    /// The balls of a puzzle that one drag paints.
    Painting,
}

#[derive(Clone, Debug)]
pub(super) struct UndoHistory {
    /// From the oldest to the newest. There is always at least one.
    states: Vec<Vec<u8>>,
    current: usize,
    /// The group of the newest change, while further changes may still join it.
    open_group: Option<UndoGroup>,
}

impl UndoHistory {
    pub fn new(first_state: Vec<u8>) -> Self {
        Self { states: vec![first_state], current: 0, open_group: None }
    }

    /// Records a change, and forgets the changes that could have been redone.
    pub fn push(&mut self, state: Vec<u8>, group: Option<UndoGroup>) {
        let joins_last_change = group.is_some() && group == self.open_group;
        if !joins_last_change {
            self.current += 1;
        }
        self.states.truncate(self.current);
        self.states.push(state);
        self.open_group = group;
    }

    pub fn close_group(&mut self) {
        self.open_group = None;
    }

    pub fn can_step(&self, step: HistoryStep) -> bool {
        self.index_after(step).is_some()
    }

    /// Returns the new current state, or `None` if there is nothing to undo or redo.
    pub fn step(&mut self, step: HistoryStep) -> Option<&[u8]> {
        self.current = self.index_after(step)?;
        self.close_group();
        Some(&self.states[self.current])
    }

    fn index_after(&self, step: HistoryStep) -> Option<usize> {
        match step {
            HistoryStep::Undo => self.current.checked_sub(1),
            HistoryStep::Redo => Some(self.current + 1).filter(|&next| next < self.states.len()),
        }
    }
}
