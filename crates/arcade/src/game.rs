//! [`Game`]: one arcade game and its recording, and [`Snapshot`], a copy of both.

use std::fmt;

use zuma_core::{
    game::{GameHeader, Replay, Setup},
    rules::Outcome,
    sim::{self, Simulation, arcade::ArcadeState},
};

use crate::{
    event::{Event, latest_events},
    layout::{Layout, layout_of},
    level::Level,
    observation::{Observation, observe},
    order::{Order, OrderError, convert_orders},
};

/// An arcade game, on the simulation that the window plays. The same level, seed and orders give
/// the same game on every system.
pub struct Game {
    simulation: Simulation,
    recording: Replay,
}

/// A game as it was between two steps, with its recording up to there.
#[derive(Clone)]
pub struct Snapshot {
    simulation: sim::Snapshot,
    recording: Replay,
}

impl Game {
    /// A game before its first step. The seed chooses the balls, the power-ups and a boss's moves.
    pub fn new(level: &Level, seed: u32) -> Self {
        let recording = new_recording(level, seed);
        Self { simulation: Simulation::new(&recording.header.setup), recording }
    }

    /// Starts another game in this one's place. On the same level that is much quicker than
    /// [`Self::new`].
    pub fn reset(&mut self, level: &Level, seed: u32) {
        self.recording = new_recording(level, seed);
        self.simulation.load(&self.recording.header.setup);
    }

    /// Plays a sixtieth of a second, with these orders in their sequence.
    ///
    /// # Errors
    /// An order does not fit the level, or the game is over. The game then stays as it was.
    pub fn step(&mut self, orders: &[Order]) -> Result<(), OrderError> {
        if self.outcome().is_some() {
            return Err(OrderError::GameOver);
        }
        let orders =
            if orders.is_empty() { Vec::new() } else { convert_orders(orders, &self.state())? };
        self.simulation.step_recorded(&orders, &mut self.recording);
        Ok(())
    }

    /// How many steps have been played.
    pub fn steps(&self) -> u32 {
        self.simulation.now().0
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.simulation.score()
    }

    /// `None` while the game is going on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.simulation.ending().map(|ending| ending.outcome)
    }

    /// Everything that does not change during the game.
    pub fn layout(&self) -> Layout {
        layout_of(self.state().config)
    }

    /// What is on the field now.
    pub fn observe(&self) -> Observation {
        observe(&self.state())
    }

    /// What happened in the latest step, in order. There is nothing just after a reset or a restore.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        latest_events(&self.simulation)
    }

    /// A copy of the game, to [`restore`](Self::restore) any number of times.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { simulation: self.simulation.snapshot(), recording: self.recording.clone() }
    }

    /// Replaces the game and its recording with a snapshot's, which may be of any game.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.simulation.restore(&snapshot.simulation);
        self.recording.clone_from(&snapshot.recording);
    }

    /// The text of a `.replay` file of the game so far, which `zuma watch` and `zuma render` open.
    /// A replay holds no more than the game's first 24 hours.
    pub fn replay(&self) -> String {
        let mut replay = self.recording.clone();
        self.simulation.add_final_check(&mut replay);
        replay.to_string()
    }

    pub(crate) fn simulation(&self) -> &Simulation {
        &self.simulation
    }

    pub(crate) fn state(&self) -> ArcadeState<'_> {
        self.simulation.arcade().expect("only arcade games are loaded")
    }
}

fn new_recording(level: &Level, seed: u32) -> Replay {
    let setup = Setup::arcade_with_seed(seed, level.0.clone());
    Replay::new(GameHeader { setup, ..GameHeader::for_level(level.0.clone()) })
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("level", &self.recording.header.title)
            .field("steps", &self.steps())
            .field("score", &self.score())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot")
            .field("level", &self.recording.header.title)
            .finish_non_exhaustive()
    }
}
