//! The seeded balls that wait behind a track's gate.

use std::collections::VecDeque;

use crate::{chance::Chance, formats::level::Level, rules::Colour};

/// How many balls an endless queue keeps ready.
const LOOK_AHEAD: usize = 40;
/// An endless game gains a colour after this many balls, and again after twice as many.
const BALLS_PER_NEW_COLOUR: u32 = 250;
/// Longer rows would make a level a matter of luck.
const LONGEST_ROW: u32 = 4;

#[derive(Clone)]
pub(crate) struct Queue {
    waiting: VecDeque<Colour>,
    chance: Chance,
    made: u32,
    last: Option<Colour>,
    row: u32,
}

impl Queue {
    pub(super) fn new(level: &Level, track: usize, chance: Chance) -> Self {
        let waiting: VecDeque<_> = level.tracks[track].opening_colours().collect();
        let mut queue =
            Self { last: waiting.back().copied(), waiting, chance, made: 0, row: LONGEST_ROW };
        let balls = if level.endless { LOOK_AHEAD } else { level.tracks[track].balls as usize };
        queue.fill(level, balls);
        queue
    }

    fn fill(&mut self, level: &Level, balls: usize) {
        while self.waiting.len() < balls {
            let extra = if level.endless { self.made / BALLS_PER_NEW_COLOUR } else { 0 };
            let in_use = Colour::ALL.into_iter().take(usize::from(level.colours) + extra as usize);
            if self.row < LONGEST_ROW && self.chance.percent(level.repeat.into()) {
                self.row += 1;
            } else {
                let others: Vec<_> = in_use.filter(|&colour| Some(colour) != self.last).collect();
                (self.last, self.row) = (self.chance.pick(&others), 1);
            }
            self.waiting.push_back(self.last.unwrap_or(Colour::A));
            self.made += 1;
        }
    }

    pub(super) fn take(&mut self, level: &Level) -> Option<Colour> {
        if level.endless {
            self.fill(level, LOOK_AHEAD);
        }
        self.waiting.pop_front()
    }

    /// A ball that rolled back through the gate is the next to come out.
    pub(super) fn give_back(&mut self, colour: Colour) {
        self.waiting.push_front(colour);
    }

    pub(super) fn upcoming(&self) -> impl Iterator<Item = Colour> {
        self.waiting.iter().copied()
    }

    /// How many balls an endless queue has made, which sets its tempo.
    pub fn made(&self) -> u32 {
        self.made
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}
