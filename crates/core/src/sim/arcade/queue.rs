//! The seeded balls that wait behind a track's gate.

use std::collections::VecDeque;

use super::ArcadeConfig;
use crate::{level::Goal, rng::Rng, rules::Colour};

#[derive(Clone)]
pub struct Queue {
    waiting: VecDeque<Colour>,
    /// It makes more as they are taken.
    is_fed: bool,
    is_closed: bool,
    rng: Rng,
    made: u32,
    last: Option<Colour>,
    row: u32,
}

impl Queue {
    pub(super) fn new(config: &ArcadeConfig, track: usize, rng: Rng) -> Self {
        let (level, physics) = (&config.level, &config.physics.queue);
        let waiting: VecDeque<_> = level.tracks[track].opening.iter().copied().collect();
        let is_fed = level.goal != Goal::Clear;
        let mut queue = Self {
            last: waiting.back().copied(),
            waiting,
            is_fed,
            is_closed: false,
            rng,
            made: 0,
            row: physics.longest_row,
        };
        let balls = if is_fed { physics.look_ahead } else { level.tracks[track].balls as usize };
        queue.fill(config, balls);
        queue
    }

    fn fill(&mut self, config: &ArcadeConfig, balls: usize) {
        let (level, physics) = (&config.level, &config.physics.queue);
        while self.waiting.len() < balls {
            let extra =
                if level.is_endless() { self.made / physics.balls_per_new_colour } else { 0 };
            let in_use = Colour::ALL.into_iter().take(usize::from(level.colours) + extra as usize);
            if self.row < physics.longest_row && self.rng.percent(level.repeat.into()) {
                self.row += 1;
            } else {
                let others: Vec<_> = in_use.filter(|&colour| Some(colour) != self.last).collect();
                (self.last, self.row) = (self.rng.pick(&others), 1);
            }
            self.waiting.push_back(self.last.unwrap_or(Colour::A));
            self.made += 1;
        }
    }

    pub(super) fn take(&mut self, config: &ArcadeConfig) -> Option<Colour> {
        if self.is_fed {
            self.fill(config, config.physics.queue.look_ahead);
        }
        self.waiting.pop_front()
    }

    pub(super) fn close(&mut self) {
        (self.is_fed, self.is_closed) = (false, true);
        self.waiting.clear();
    }

    /// A ball that rolled back through the gate is the next to come out, unless the gate has closed.
    pub(super) fn give_back(&mut self, colour: Colour) {
        if !self.is_closed {
            self.waiting.push_front(colour);
        }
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
