//! The game itself: one ECS schedule on a world of its own. No window, assets or clock.
//!
//! Every mode calls [`Simulation::step`]. The view is only lent `&Simulation`, so it cannot write.

pub(crate) mod arcade;
mod journal;
pub(crate) mod playback;
mod schedule;
mod snapshot;
mod state;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

use bevy_ecs::prelude::*;

pub(crate) use journal::{Bonus, Burst, Cause, Happening};
pub(crate) use snapshot::Snapshot;
pub(crate) use state::Ending;

use self::{
    journal::Journal,
    state::{Cells, Clock, Orders, Rulebook, Tracks, Verdict},
    turns::Pace,
};
use crate::{
    formats::{
        contest::Contest,
        orders::{Order, Steps},
        replay::Setup,
    },
    rules::{Board, Readings},
};

/// A world and the schedule that runs it. It is reused from game to game, for it is slow to build.
pub(crate) struct Simulation {
    world: World,
    schedule: Schedule,
    has_arcade_systems: bool,
}

impl Default for Simulation {
    fn default() -> Self {
        let mut simulation =
            Self { world: World::new(), schedule: schedule::build(), has_arcade_systems: false };
        simulation.reset(Readings::default(), false);
        simulation
    }
}

impl Simulation {
    /// A game as the window plays it.
    pub fn new(setup: &Setup) -> Self {
        let mut simulation = Self::default();
        simulation.load(setup);
        simulation
    }

    pub fn load(&mut self, setup: &Setup) {
        match setup {
            Setup::Turns { contest, readings } => {
                self.load_turns(contest, *readings, Pace::Watched);
            }
            Setup::Arcade { level, seed, tuning } => {
                self.reset(Readings::ARCADE, true);
                self.add_arcade_systems();
                arcade::load(&mut self.world, level, *seed, *tuning);
            }
        }
    }

    pub fn load_turns(&mut self, contest: &Contest, readings: Readings, pace: Pace) {
        self.reset(readings, pace != Pace::Instant);
        turns::load(&mut self.world, contest, pace);
    }

    /// They are added late, for merely skipping them would take a quarter of a contest's time.
    fn add_arcade_systems(&mut self) {
        if !std::mem::replace(&mut self.has_arcade_systems, true) {
            arcade::add_systems(&mut self.schedule);
        }
    }

    fn reset(&mut self, readings: Readings, keeps_journal: bool) {
        snapshot::clear(&mut self.world);
        self.world.insert_resource(Clock::default());
        self.world.insert_resource(Orders::default());
        self.world.insert_resource(Verdict::default());
        self.world.insert_resource(Rulebook(readings));
        self.world.insert_resource(Journal::new(keeps_journal));
    }

    /// Runs the schedule once, with the orders given since the last time.
    pub fn step(&mut self, orders: &[Order]) {
        orders.clone_into(&mut self.world.resource_mut::<Orders>().0);
        self.schedule.run(&mut self.world);
        // Nothing else rotates the buffers that despawning fills.
        self.world.clear_trackers();
    }

    /// The number of steps so far. It goes on after the end, for the view's sake.
    pub fn now(&self) -> Steps {
        self.world.resource::<Clock>().0
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.resource::<Verdict>().0
    }

    pub fn readings(&self) -> Readings {
        self.world.resource::<Rulebook>().0
    }

    /// What happened in the last step.
    pub fn happenings(&self) -> &[Happening] {
        self.world.resource::<Journal>().entries()
    }

    /// Each track's board.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.on_tracks::<Cells>().map(|cells| &cells.0)
    }

    /// Moves the first board out, to spare the copy of a huge one.
    pub fn take_board(&mut self) -> Option<Board> {
        let track = *self.world.resource::<Tracks>().0.first()?;
        Some(self.world.entity_mut(track).take::<Cells>()?.0)
    }

    fn on_tracks<C: Component>(&self) -> impl Iterator<Item = &C> {
        self.world.resource::<Tracks>().0.iter().filter_map(|&track| self.world.get(track))
    }

    /// Every entity's `C`, in no fixed order.
    fn all<C: Component + Clone>(&self) -> Vec<C> {
        let query = self.world.try_query::<&C>();
        query.map(|mut query| query.iter(&self.world).cloned().collect()).unwrap_or_default()
    }
}
