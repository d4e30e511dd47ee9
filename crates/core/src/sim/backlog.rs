//! [`Backlog`]: a queue for orders that cannot be carried out yet, such as clicks during a reload.

use std::collections::VecDeque;

use crate::game::Replay;

/// At most one item leaves a backlog in a step, so an item behind this many others would wait for
/// longer than the longest replay lasts.
const MAX_LENGTH: usize = Replay::MAX_LENGTH.0 as usize;

/// A first-in, first-out queue whose memory has a limit, however many orders a replay file holds.
#[derive(Clone)]
pub(super) struct Backlog<T>(VecDeque<T>);

impl<T> Backlog<T> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    /// Adds an item, unless its turn could never come.
    pub fn push_back(&mut self, item: T) {
        if self.0.len() < MAX_LENGTH {
            self.0.push_back(item);
        }
    }

    pub fn pop_front(&mut self) -> Option<T> {
        self.0.pop_front()
    }

    pub fn front(&self) -> Option<&T> {
        self.0.front()
    }

    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.0.back_mut()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backlog_keeps_only_as_many_items_as_a_replay_has_steps() {
        let mut backlog = Backlog::new();
        (0..Replay::MAX_LENGTH.0 + 100).for_each(|item| backlog.push_back(item));
        assert_eq!(backlog.front(), Some(&0));
        assert_eq!(backlog.back_mut(), Some(&mut (Replay::MAX_LENGTH.0 - 1)));
    }
}
