//! The game itself: one ECS schedule on a world of its own. No window, assets or clock.
//!
//! Every mode calls [`Simulation::step`]. The view is only lent `&Simulation`, so it cannot write.

pub mod arcade;
mod checksum;
mod events;
mod outcome;
mod physics;
mod registry;
pub mod replay;
mod runner;
mod snapshot;
mod state;
#[cfg(test)]
mod tests;
pub mod turns;

use bevy_ecs::prelude::*;

use self::{
    arcade::{ArcadeConfig, Mechanic},
    events::EventLog,
    outcome::{Objective, Verdict},
    physics::Physics,
    registry::{Registry, StateTable},
    state::{Cells, CurrentStep, Rulebook, Tracks},
    turns::Pace,
};
pub use self::{
    events::{Bonus, BossEvent, Burst, Cause, SimEvent},
    outcome::Ending,
    runner::Runner,
    snapshot::Snapshot,
};
use crate::{
    game::{Contest, Order, Setup, Steps},
    level::Goal,
    rules::{Board, Ruleset},
};

/// Which systems and state a game has.
#[derive(Clone, PartialEq)]
enum GameKind {
    Turns { is_watched: bool },
    Arcade(Vec<&'static Mechanic>),
}

/// A world and the schedule that runs it. It is reused from game to game, for it is slow to build.
pub struct Simulation {
    world: World,
    schedule: Schedule,
    state: StateTable,
    kind: GameKind,
}

impl Default for Simulation {
    fn default() -> Self {
        let mut simulation = Self::of_kind(GameKind::Turns { is_watched: false });
        simulation.begin(Ruleset::default(), Goal::Clear);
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
        match *setup {
            Setup::Turns { ref contest, readings, version } => {
                self.load_turns(contest, readings, Pace::Watched(version));
            }
            Setup::Arcade { ref level, seed, tuning, version } => {
                let physics = Physics::of(version);
                let config = ArcadeConfig { level: level.clone(), tuning, physics };
                self.load_arcade(config, seed, arcade::mechanics_of(level));
            }
        }
    }

    pub fn load_turns(&mut self, contest: &Contest, readings: Ruleset, pace: Pace) {
        self.clear_for(&GameKind::Turns { is_watched: pace != Pace::Instant });
        self.begin(readings, Goal::Clear);
        turns::load(&mut self.world, contest, pace);
        Tracks::index(&mut self.world);
    }

    fn load_arcade(&mut self, config: ArcadeConfig, seed: u32, mechanics: Vec<&'static Mechanic>) {
        self.clear_for(&GameKind::Arcade(mechanics.clone()));
        self.begin(Ruleset::ARCADE, config.level.goal);
        for mechanic in mechanics {
            mechanic.load_into(&mut self.world, &config, seed);
            Tracks::index(&mut self.world);
        }
        self.world.insert_resource(config);
    }

    /// Only the systems that a game needs are in its schedule, for skipping one takes time too.
    fn of_kind(kind: GameKind) -> Self {
        let (mut world, mut registry) = (World::new(), Registry::new());
        state::register(&mut registry);
        match &kind {
            &GameKind::Turns { is_watched } => turns::register(&mut registry, is_watched),
            GameKind::Arcade(mechanics) => arcade::register(&mut registry, mechanics),
        }
        outcome::register(&mut registry);
        world.init_resource::<Tracks>();
        let (schedule, state) = registry.finish();
        Self { world, schedule, state, kind }
    }

    /// Takes the loaded game out. Its resources stay until the next game's replace them.
    fn clear_for(&mut self, kind: &GameKind) {
        if self.kind != *kind {
            *self = Self::of_kind(kind.clone());
        }
        for entity in snapshot::game_entities(&self.world) {
            self.world.despawn(entity);
        }
        self.world.clear_trackers();
    }

    fn begin(&mut self, readings: Ruleset, goal: Goal) {
        self.world.insert_resource(CurrentStep::default());
        self.world.insert_resource(Verdict::default());
        self.world.insert_resource(Objective::new(goal, readings.edge));
        self.world.insert_resource(Rulebook(readings));
        self.world.insert_resource(EventLog::default());
    }

    /// Runs the schedule once, with the orders given since the last time.
    pub fn step(&mut self, orders: &[Order]) {
        let step = self.world.resource_mut::<CurrentStep>().into_inner();
        step.now += Steps(1);
        orders.clone_into(&mut step.orders);
        self.schedule.run(&mut self.world);
        // Nothing else rotates the buffers that despawning fills, and only the arcade despawns in a game.
        if let GameKind::Arcade(_) = self.kind {
            self.world.clear_trackers();
        }
    }

    /// The number of steps so far. It goes on after the end, for the view's sake.
    pub fn now(&self) -> Steps {
        self.world.resource::<CurrentStep>().now
    }

    pub fn ending(&self) -> Option<Ending> {
        self.world.resource::<Verdict>().0
    }

    pub fn readings(&self) -> Ruleset {
        self.world.resource::<Rulebook>().0
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[SimEvent] {
        self.world.resource::<EventLog>().entries()
    }

    /// The score of an arcade game, or the shots fired in a turn-based one.
    pub fn score(&self) -> u32 {
        let turns = || self.turns().map(|turns| turns.fired);
        self.resource().map(arcade::Score::total).or_else(turns).unwrap_or_default()
    }

    /// Each track's board.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.on_tracks::<Cells>().map(|cells| &cells.0)
    }

    /// A mechanic's resource, if the level switches it on.
    pub fn resource<R: Resource>(&self) -> Option<&R> {
        self.world.get_resource()
    }

    pub fn get<C: Component>(&self, entity: Entity) -> Option<&C> {
        self.world.get(entity)
    }

    /// Every entity that has a `C`, in no fixed order.
    pub fn all<C: Component>(&self) -> impl Iterator<Item = (Entity, &C)> {
        // A query would need the world to be mutable, or be built anew on every call.
        let id = self.world.component_id::<C>();
        let archetypes = self.world.archetypes().iter();
        archetypes
            .filter(move |archetype| id.is_some_and(|id| archetype.contains(id)))
            .flat_map(|archetype| archetype.entities())
            .filter_map(|entity| Some((entity.id(), self.world.get(entity.id())?)))
    }

    fn on_tracks<C: Component>(&self) -> impl Iterator<Item = &C> {
        self.world.resource::<Tracks>().0.iter().filter_map(|&track| self.world.get(track))
    }
}
