//! [`BallQueue`]: the balls that wait behind a track's gate, where they enter it. Their colours
//! follow from the game's seed.

use std::collections::VecDeque;

use super::ArcadeConfig;
use crate::{level::Goal, rng::Rng, rules::Colour};

#[derive(Clone)]
pub struct BallQueue {
    /// The next ball to come out is at the front.
    waiting: VecDeque<Colour>,
    /// Whether new balls are generated as these are taken.
    is_refilled: bool,
    /// Whether the gate has closed, so that no ball ever comes out again.
    is_closed: bool,
    rng: Rng,
    generated_count: u32,
    /// The colour of the newest ball.
    run_colour: Option<Colour>,
    /// How many of the newest balls have that colour.
    run_length: u32,
}

impl BallQueue {
    /// Starts with the balls that the level spells out for the track, and generates the rest.
    pub(super) fn new(config: &ArcadeConfig, track: usize, rng: Rng) -> Self {
        let (level, params) = (&config.level, &config.physics.queue);
        let waiting: VecDeque<_> = level.tracks[track].opening.iter().copied().collect();
        let is_refilled = level.goal != Goal::Clear;
        let mut queue = Self {
            run_colour: waiting.back().copied(),
            // The first generated ball never continues the run that the level spelled out.
            run_length: params.max_run,
            waiting,
            is_refilled,
            is_closed: false,
            rng,
            generated_count: 0,
        };
        let length =
            if is_refilled { params.look_ahead } else { level.tracks[track].balls as usize };
        queue.fill_to(length, config);
        queue
    }

    /// Generates balls until `length` are waiting. Each repeats the colour before it with the
    /// level's chance, up to the longest run allowed, and otherwise gets another colour at random.
    fn fill_to(&mut self, length: usize, config: &ArcadeConfig) {
        let (level, params) = (&config.level, &config.physics.queue);
        while self.waiting.len() < length {
            if self.run_length < params.max_run && self.rng.percent(level.repeat_percent.into()) {
                self.run_length += 1;
            } else {
                let in_use = Colour::ALL.into_iter().take(self.colour_count(config));
                let others: Vec<_> =
                    in_use.filter(|&colour| Some(colour) != self.run_colour).collect();
                self.run_colour = self.rng.pick(&others);
                self.run_length = 1;
            }
            self.waiting.push_back(self.run_colour.unwrap_or(Colour::A));
            self.generated_count += 1;
        }
    }

    /// The level's number of colours, and in an endless level those that it has gained since.
    fn colour_count(&self, config: &ArcadeConfig) -> usize {
        let gained = self.generated_count / config.physics.queue.balls_per_new_colour;
        let gained = if config.level.is_endless() { gained as usize } else { 0 };
        usize::from(config.level.colours) + gained
    }

    /// Takes the next ball out.
    pub(super) fn take(&mut self, config: &ArcadeConfig) -> Option<Colour> {
        if self.is_refilled {
            self.fill_to(config.physics.queue.look_ahead, config);
        }
        self.waiting.pop_front()
    }

    /// Closes the gate for good, and discards the waiting balls.
    pub(super) fn close(&mut self) {
        self.is_refilled = false;
        self.is_closed = true;
        self.waiting.clear();
    }

    /// Takes in a ball that rolled back through the gate. It will be the next to come out, unless
    /// the gate has closed.
    pub(super) fn give_back(&mut self, colour: Colour) {
        if !self.is_closed {
            self.waiting.push_front(colour);
        }
    }

    pub(super) fn upcoming(&self) -> impl Iterator<Item = Colour> {
        self.waiting.iter().copied()
    }

    /// How many balls have been generated so far. An endless level's speed rises with this.
    pub fn generated_count(&self) -> u32 {
        self.generated_count
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}
