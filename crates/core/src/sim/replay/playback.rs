//! Moving about in a replay.

use std::sync::Arc;

use super::{
    Desync,
    highlights::{self, Highlight},
};
use crate::{
    game::{Order, Replay, Steps},
    rules::Outcome,
    sim::{SimEvent, Simulation, Snapshot},
};

const MOST_SNAPSHOTS: u32 = 1000;

/// A verified replay that can be moved about in.
pub struct Playback {
    pub replay: Arc<Replay>,
    /// The steps in which a shot left.
    pub shots: Vec<Steps>,
    pub highlights: Vec<Highlight>,
    /// In rising steps, the first at the start.
    snapshots: Vec<(Steps, Snapshot)>,
    spacing: u32,
}

impl Playback {
    /// How long the view has something to show after a game's end.
    const EPILOGUE: Steps = Steps(170);

    /// Leaves `simulation` at the replay's start.
    pub fn new(replay: Arc<Replay>, simulation: &mut Simulation) -> Result<Self, Desync> {
        let spacing = (replay.length().0 / MOST_SNAPSHOTS).max(2 * Steps::PER_SECOND);
        let mut playback = Self {
            replay: replay.clone(),
            shots: Vec::new(),
            highlights: Vec::new(),
            snapshots: Vec::new(),
            spacing,
        };
        simulation.verify_with(&replay, |simulation| playback.take_notes(simulation))?;
        simulation.restore(&playback.snapshots[0].1);
        Ok(playback)
    }

    fn take_notes(&mut self, simulation: &Simulation) {
        let now = simulation.now();
        // With a step or more for each thing copied, memory stays in proportion to the file.
        let is_due = |&(last, _): &(Steps, _)| {
            let since = (now - last).0;
            since >= self.spacing && since as usize >= simulation.backlog()
        };
        if self.snapshots.last().is_none_or(is_due) {
            self.snapshots.push((now, simulation.snapshot()));
        }
        self.shots.extend(simulation.events().contains(&SimEvent::Fired).then_some(now));
        highlights::note(&mut self.highlights, simulation);
    }

    #[cfg(test)]
    pub fn snapshot_count(&self) -> usize {
        self.snapshots.len()
    }

    /// The first step that there is to see. A turn-based game that opens with an aim is seen with it.
    pub fn start(&self) -> Steps {
        match self.replay.orders.first() {
            Some(&(step @ Steps(1), Order::Point(_))) => step,
            _ => Steps::ZERO,
        }
    }

    /// The last step that there is to see.
    pub fn end(&self) -> Steps {
        let is_arcade = self.replay.header.game.is_arcade();
        self.replay.length()
            + if is_arcade && self.replay.outcome().is_some() {
                Self::EPILOGUE
            } else {
                Steps::ZERO
            }
    }

    /// The few seconds around the highest-scoring shot.
    pub fn best_clip(&self) -> Option<(Steps, Steps)> {
        let best = self.highlights.iter().rev().max_by_key(|highlight| highlight.points)?;
        Some((best.from - Steps::seconds(2), (best.to + Steps::seconds(2)).min(self.end())))
    }

    /// The best moments in their order, and the win if there is one. None overlaps the next.
    pub fn reel(&self) -> Vec<(Steps, Steps)> {
        let is_won = self.replay.outcome() == Some(Outcome::Won);
        highlights::reel(&self.highlights, is_won.then(|| self.replay.length()), self.end())
    }

    /// Takes one step, unless the replay is over.
    pub fn advance(&self, simulation: &mut Simulation) {
        if simulation.now() < self.end() {
            simulation.step_replayed(&self.replay);
        }
    }

    pub fn seek(&self, simulation: &mut Simulation, to: Steps) {
        let to = to.min(self.end());
        let (at, snapshot) =
            &self.snapshots[self.snapshots.partition_point(|(at, _)| *at <= to) - 1];
        if !(*at..=to).contains(&simulation.now()) {
            simulation.restore(snapshot);
        }
        while simulation.now() < to {
            simulation.step_replayed(&self.replay);
        }
    }

    /// The replay up to where `simulation` stands, to be played on from there.
    pub fn up_to(&self, simulation: &Simulation) -> Replay {
        let mut replay = Replay::clone(&self.replay);
        replay.orders.retain(|(step, _)| *step <= simulation.now());
        replay.checks.retain(|check| check.step <= simulation.now());
        simulation.seal(&mut replay);
        replay
    }
}
