//! [`Playback`]: plays a replay with seeking. It verifies the replay once, and takes snapshots on
//! the way, so that a seek need only simulate from the nearest one.

use std::sync::Arc;

use super::{
    Desync,
    highlights::{self, Highlight},
};
use crate::{
    game::{Order, Replay, Steps},
    sim::{SimEvent, Simulation, Snapshot},
};

const MAX_SNAPSHOTS: u32 = 1000;
const MIN_SNAPSHOT_INTERVAL: Steps = Steps::seconds(2);
/// How much the best clip shows before and after its shot.
const CLIP_MARGIN: Steps = Steps::seconds(2);

/// A verified replay, with what is needed to seek in it. The game itself is in a `Simulation` that
/// the caller passes in.
pub struct Playback {
    pub replay: Arc<Replay>,
    /// The steps in which a shot was fired.
    pub shots: Vec<Steps>,
    pub highlights: Vec<Highlight>,
    /// Sorted by step. The first is of the game's start.
    snapshots: Vec<(Steps, Snapshot)>,
    snapshot_interval: Steps,
}

impl Playback {
    /// How long the view's animations go on after the end of an arcade game.
    const EPILOGUE: Steps = Steps(170);

    /// Verifies the replay, and leaves `simulation` at its start.
    pub fn new(replay: Arc<Replay>, simulation: &mut Simulation) -> Result<Self, Desync> {
        let snapshot_interval = Steps(replay.length().0 / MAX_SNAPSHOTS).max(MIN_SNAPSHOT_INTERVAL);
        let mut playback = Self {
            replay: replay.clone(),
            shots: Vec::new(),
            highlights: Vec::new(),
            snapshots: Vec::new(),
            snapshot_interval,
        };
        simulation.verify_with(&replay, |simulation| playback.after_step(simulation))?;
        simulation.restore(&playback.snapshots[0].1);
        Ok(playback)
    }

    fn after_step(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        // A snapshot waits one step for each backlog item that it would copy. So all snapshots
        // together never copy more items than the replay has steps.
        let is_due = |&(previous, _): &(Steps, _)| {
            let since = now - previous;
            since >= self.snapshot_interval && since.0 as usize >= simulation.backlog_length()
        };
        if self.snapshots.last().is_none_or(is_due) {
            self.snapshots.push((now, simulation.snapshot()));
        }
        self.shots.extend(simulation.events().contains(&SimEvent::Fired).then_some(now));
        highlights::add_latest_step(&mut self.highlights, simulation);
    }

    #[cfg(test)]
    pub fn snapshot_count(&self) -> usize {
        self.snapshots.len()
    }

    /// The first step to show. If a turn-based game selects a cell in step 1, it starts there, so
    /// that its first frame has the right aim.
    pub fn start(&self) -> Steps {
        match self.replay.orders_in(Steps::ZERO, Steps(1)).next() {
            Some((step, Order::SelectCell(_))) => step,
            _ => Steps::ZERO,
        }
    }

    /// The last step to show.
    pub fn end(&self) -> Steps {
        let has_epilogue = self.replay.header.setup.is_arcade() && self.replay.outcome().is_some();
        self.replay.length() + if has_epilogue { Self::EPILOGUE } else { Steps::ZERO }
    }

    /// The highest-scoring shot, or the first of several.
    pub fn best_shot(&self) -> Option<&Highlight> {
        self.highlights.iter().rev().max_by_key(|highlight| highlight.points)
    }

    /// From two seconds before the best shot's hit to two after its last burst.
    pub fn best_clip(&self) -> Option<(Steps, Steps)> {
        let best = self.best_shot()?;
        Some((best.from - CLIP_MARGIN, (best.to + CLIP_MARGIN).min(self.end())))
    }

    /// Takes one step, unless the replay is over.
    pub fn advance(&self, simulation: &mut Simulation) {
        if simulation.now() < self.end() {
            self.step(simulation);
        }
    }

    /// Runs the next step with the orders that the replay has for it.
    fn step(&self, simulation: &mut Simulation) {
        let orders = self.replay.orders_in(simulation.now(), simulation.now() + Steps(1));
        simulation.step_with(orders.map(|(_, order)| order));
    }

    /// Brings `simulation` to step `to`, or to the end if that is earlier.
    pub fn seek(&self, simulation: &mut Simulation, to: Steps) {
        let to = to.min(self.end());
        let nearest = self.snapshots.partition_point(|(step, _)| *step <= to) - 1;
        let (snapshot_step, snapshot) = &self.snapshots[nearest];
        // Stepping on is faster if the simulation is already between the snapshot and the target.
        if !(*snapshot_step..=to).contains(&simulation.now()) {
            simulation.restore(snapshot);
        }
        while simulation.now() < to {
            self.step(simulation);
        }
    }

    /// A copy of the replay that ends at the simulation's step, so that a player can take over.
    pub fn replay_so_far(&self, simulation: &Simulation) -> Replay {
        let mut replay = Replay::clone(&self.replay);
        replay.player = None;
        replay.discard_orders_after(simulation.now());
        replay.checks.retain(|check| check.step <= simulation.now());
        simulation.add_final_check(&mut replay);
        replay
    }
}
