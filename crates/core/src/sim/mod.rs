//! [`Simulation`]: the game itself, as one ECS schedule on a `World` of its own. It has no window,
//! assets, clock or floats, so the same orders give the same game everywhere.
//!
//! Every mode advances a game with [`Simulation::step`]. The view only gets `&Simulation`, so it
//! cannot change a game.
//!
//! A game is either the real-time *arcade*, built from plugin-like *mechanics*, or a *contest* file
//! played turn by turn. *Orders* are the player's inputs. *Readings*, a [`Ruleset`], are the
//! meanings chosen for the ambiguous phrases in the contest's rules.

mod access;
pub mod arcade;
mod backlog;
mod ball;
mod checksum;
mod conditional;
mod current_step;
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
mod wakeup;

use std::mem;

use bevy_ecs::prelude::*;

use self::{
    access::WorldAccess,
    arcade::{ArcadeConfig, Mechanic},
    outcome::Objective,
    registry::{RegisteredState, Registry},
    state::{ActiveRuleset, CurrentStep},
    turns::TurnPace,
    wakeup::WakeReason,
};
pub use self::{
    events::{Bonus, BossEvent, Burst, BurstCause, CharmAct, SimEvent, VersusEvent},
    outcome::Ending,
    runner::Runner,
    snapshot::Snapshot,
};
use crate::{
    game::{Contest, Order, Setup, Steps},
    level::Goal,
    rules::{Board, Ruleset},
};

/// Bounds the memory of the schedules that are kept for later games.
const MAX_SPARES: usize = 32;

/// Decides which systems and state a game has. Games of one kind can share a schedule.
#[derive(Clone, PartialEq)]
enum GameKind {
    Turns { reports_events: bool },
    Arcade(Vec<&'static Mechanic>),
}

/// A world and the schedule that runs it. A schedule is slow to build, so keep one simulation and
/// [`load`](Self::load) each game into it.
pub struct Simulation {
    world: World,
    schedule: Schedule,
    /// Takes the place of `schedule` once an arcade game is over.
    schedule_after_the_end: Option<Schedule>,
    registered: RegisteredState,
    kind: GameKind,
    access: WorldAccess,
    /// A copy of the world's, since callers ask for it several times a step.
    now: Steps,
    /// A copy too. A turn-based game's is looked up instead, which is quicker for a contest file.
    arcade_ending: Option<Ending>,
    /// The simulations of earlier games of other kinds, the oldest first.
    spares: Vec<Simulation>,
}

/// A simulation with no game loaded.
impl Default for Simulation {
    fn default() -> Self {
        let mut simulation = Self::empty(GameKind::Turns { reports_events: false });
        simulation.insert_common_resources(Ruleset::default(), Goal::Clear);
        simulation
    }
}

impl Simulation {
    pub fn new(setup: &Setup) -> Self {
        let mut simulation = Self::default();
        simulation.load(setup);
        simulation
    }

    /// Replaces the game with a new one. A turn-based game gets the pace that the window shows.
    pub fn load(&mut self, setup: &Setup) {
        match *setup {
            Setup::Turns { ref contest, readings, .. } => {
                self.load_turns(contest, readings, TurnPace::Animated);
            }
            Setup::Arcade { ref level, seed, tuning, version, ref charms, ref versus } => {
                let config = ArcadeConfig::new(level.clone(), tuning, version)
                    .with_charms(charms.clone())
                    .with_versus(versus.clone());
                let mechanics = arcade::enabled_mechanics(&config);
                self.load_arcade(config, seed, mechanics);
            }
        }
    }

    fn load_turns(&mut self, contest: &Contest, readings: Ruleset, pace: TurnPace) {
        self.reset_to(&GameKind::Turns { reports_events: pace != TurnPace::Instant });
        self.insert_common_resources(readings, Goal::Clear);
        turns::load(&mut self.world, contest, pace);
        self.copy_from_world();
    }

    fn load_arcade(&mut self, config: ArcadeConfig, seed: u32, mechanics: Vec<&'static Mechanic>) {
        self.reset_to(&GameKind::Arcade(mechanics.clone()));
        self.insert_common_resources(Ruleset::ARCADE, config.level.goal);
        for mechanic in mechanics {
            mechanic.load_into(&mut self.world, &config, seed);
        }
        self.world.insert_resource(config);
        self.copy_from_world();
    }

    /// Builds a schedule with only the systems that `kind` needs, since even a skipped system
    /// takes time in every step.
    fn empty(kind: GameKind) -> Self {
        let (mut world, mut registry) = (World::new(), Registry::new());
        state::register(&mut registry);
        match &kind {
            &GameKind::Turns { reports_events } => turns::register(&mut registry, reports_events),
            GameKind::Arcade(mechanics) => arcade::register(&mut registry, mechanics),
        }
        registry.resource::<Objective>();
        let (schedule, registered) = registry.finish(&mut world);
        let schedule_after_the_end =
            matches!(kind, GameKind::Arcade(_)).then(|| arcade::schedule_after_the_end(&mut world));
        let (access, now, arcade_ending) = (WorldAccess::new(&mut world), Steps::ZERO, None);
        Self {
            world,
            schedule,
            schedule_after_the_end,
            registered,
            kind,
            access,
            now,
            arcade_ending,
            spares: Vec::new(),
        }
    }

    /// Despawns the loaded game, and changes the schedule if the next game is of another kind.
    /// Resources may stay until the next game overwrites them.
    fn reset_to(&mut self, kind: &GameKind) {
        self.despawn_game();
        if self.kind == *kind {
            return;
        }
        self.registered.resource_removers.iter().for_each(|remove| remove(&mut self.world));
        let mut spares = mem::take(&mut self.spares);
        let spare = spares.extract_if(.., |spare| spare.kind == *kind).next();
        spares.push(mem::replace(self, spare.unwrap_or_else(|| Self::empty(kind.clone()))));
        spares.drain(..spares.len().saturating_sub(MAX_SPARES));
        self.spares = spares;
    }

    fn despawn_game(&mut self) {
        for entity in state::game_entities(&self.world) {
            self.world.despawn(entity);
        }
        self.world.clear_trackers();
    }

    fn insert_common_resources(&mut self, readings: Ruleset, goal: Goal) {
        self.world.insert_resource(CurrentStep::default());
        self.world.insert_resource(Objective::new(goal, readings.edge));
        self.world.insert_resource(ActiveRuleset(readings));
    }

    /// Renews the copies after a game was loaded or restored.
    fn copy_from_world(&mut self) {
        self.access.update_queries(&self.world);
        self.now = self.world.resource::<CurrentStep>().now;
        self.arcade_ending = self.world.resource::<Objective>().ending;
    }

    /// Runs the schedule once, with the orders that were given since the previous step.
    pub fn step(&mut self, orders: &[Order]) {
        self.step_with(orders.iter().copied());
    }

    #[inline]
    fn step_with(&mut self, orders: impl Iterator<Item = Order>) {
        let step = self.access.step_mut(&mut self.world);
        step.now += Steps(1);
        self.now = step.now;
        step.orders.truncate(0);
        orders.for_each(|order| step.orders.push(order));
        step.log.clear();
        let Some(after_the_end) = &mut self.schedule_after_the_end else {
            return self.schedule.run(&mut self.world);
        };
        step.log.wakeup.begin_step(step.now);
        if step.orders.end_offset() > 0 {
            step.log.wakeup.this_step(WakeReason::Orders);
        }
        let is_over = self.arcade_ending.is_some();
        if is_over { after_the_end } else { &mut self.schedule }.run(&mut self.world);
        self.arcade_ending = self.access.ending(&self.world);
        self.access.update_queries(&self.world);
        // Despawning fills Bevy's lists of removed components, and there is no `App` to empty them.
        if self.now.0.is_multiple_of(Steps::PER_SECOND) {
            self.world.clear_trackers();
        }
    }

    /// The number of steps so far. It keeps counting after the game's end, for the view's
    /// animations.
    pub fn now(&self) -> Steps {
        self.now
    }

    /// `None` while the game is going on.
    pub fn ending(&self) -> Option<Ending> {
        match self.kind {
            GameKind::Arcade(_) => self.arcade_ending,
            GameKind::Turns { .. } => self.world.resource::<Objective>().ending,
        }
    }

    pub fn readings(&self) -> Ruleset {
        self.world.resource::<ActiveRuleset>().0
    }

    /// What happened in the latest step.
    pub fn events(&self) -> &[SimEvent] {
        self.world.resource::<CurrentStep>().log.entries()
    }

    /// The points of an arcade game, or the number of shots fired in a turn-based one.
    pub fn score(&self) -> u32 {
        let shots_fired = || self.turns().map(|turns| turns.fired);
        self.resource().map(arcade::Score::total).or_else(shots_fired).unwrap_or_default()
    }

    /// The gems that were shot in an arcade game, and those that its charms earned.
    pub fn gems(&self) -> u32 {
        self.resource::<arcade::Score>().map_or(0, |score| score.gem_count)
    }

    /// Each track's board, in the level's order.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.access.boards.iter_manual(&self.world).map(|board| &board.0)
    }

    /// Each track's chain, in the level's order. Empty unless an arcade game is loaded.
    pub fn chains(&self) -> impl Iterator<Item = &arcade::Chain> {
        self.access.chains.iter_manual(&self.world)
    }

    /// A resource of the simulation. A mechanic's resource is `None` in a game without it.
    pub fn resource<R: Resource>(&self) -> Option<&R> {
        self.world.get_resource()
    }

    pub fn get<C: Component>(&self, entity: Entity) -> Option<&C> {
        self.world.get(entity)
    }

    /// Every entity that has a `C`. Their order is not fixed, and may change with a seek.
    pub fn entities_with<C: Component>(&self) -> impl Iterator<Item = (Entity, &C)> {
        // A `QueryState` would need `&mut World`, or would have to be built anew on every call.
        let archetypes = self.world.archetypes();
        let with_component =
            self.world.component_id::<C>().and_then(|id| archetypes.component_index().get(&id));
        with_component
            .into_iter()
            .flat_map(|ids| ids.keys())
            .flat_map(|&id| archetypes[id].entities())
            .filter_map(|entity| Some((entity.id(), self.world.get(entity.id())?)))
    }
}
