//! The real-time game, on the same boards and rules as the turn-based one.

mod chain;
mod draw_back;
mod flight;
mod impact;
mod lane;
mod powers;
mod queue;
mod roll;
mod score;
mod shooter;
mod sight;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy_ecs::prelude::*;

pub(crate) use self::{
    chain::{Bead, BeadId, Chain},
    flight::Projectile,
    powers::Powers,
    score::Score,
    shooter::Shooter,
    sight::Contact,
};
use super::{
    Burst, Simulation,
    schedule::{Mode, Phase},
    state::{Cells, Clock, Tracks, Verdict},
};
use crate::{
    formats::{level::Level, tuning::Tuning},
    rules::Board,
    track::{Angle, BALL, Length},
};

/// What does not change during a game.
#[derive(Resource, Clone)]
pub(crate) struct Arena {
    pub level: Arc<Level>,
    pub tuning: Tuning,
}

impl Arena {
    /// How far a shot flies in a step.
    pub fn shot_speed(&self) -> Length {
        Length::units(self.tuning.shot_speed.max(1).into())
    }

    fn hit_reach(&self) -> Length {
        BALL.percent(self.tuning.hit_reach.into())
    }
}

/// This step's bursts, on their way to the power-ups and the score.
#[derive(Resource, Default)]
pub(super) struct Bursts(Vec<Burst>);

/// Everything that a player can see of an arcade game.
pub(crate) struct Arcade<'a> {
    pub arena: &'a Arena,
    pub shooter: &'a Shooter,
    pub powers: &'a Powers,
    pub score: &'a Score,
    pub chains: Vec<&'a Chain>,
}

impl Arcade<'_> {
    /// Where a shot along `aim` would hit if the balls stood still.
    pub fn sight(&self, aim: Angle) -> Option<Contact> {
        let (from, far) = (self.shooter.muzzle(aim), Length::units(2000));
        sight::cast(self.chains.iter().copied(), from, aim.direction(), far, self.arena.hit_reach())
    }

    /// From 0, outside the danger zone, to 100 at a pit, by the foremost ball.
    pub fn danger(&self) -> i32 {
        self.chains.iter().map(|chain| chain.danger(&self.arena.tuning)).max().unwrap_or_default()
    }

    /// How many cells the foremost ball has yet to go.
    pub fn cells_from_pit(&self) -> u32 {
        let left = |chain: &&Chain| {
            chain.path().cells().saturating_sub(chain.beads.last().map_or(0, |bead| bead.cell.0))
        };
        self.chains.iter().map(left).min().unwrap_or_default()
    }

    /// The balls on the boards and in the queues.
    pub fn balls_left(&self) -> usize {
        self.chains.iter().map(|chain| chain.beads.len() + chain.queue.len()).sum()
    }
}

impl Simulation {
    pub fn arcade(&self) -> Option<Arcade<'_>> {
        Some(Arcade {
            arena: self.world.get_resource()?,
            shooter: self.world.resource(),
            powers: self.world.resource(),
            score: self.world.resource(),
            chains: self.on_tracks().collect(),
        })
    }

    /// The shots in the air, oldest first.
    pub fn projectiles(&self) -> Vec<Projectile> {
        let mut projectiles = self.all::<Projectile>();
        projectiles.sort_by_key(|projectile| projectile.serial);
        projectiles
    }
}

pub(super) fn load(world: &mut World, level: &Arc<Level>, seed: u32, tuning: Tuning) {
    let seed = u64::from(seed);
    let chains: Vec<_> =
        (0..level.tracks.len()).map(|track| Chain::new(level, track, seed)).collect();
    world.insert_resource(Shooter::new(level.shooter, seed, &chains));
    world.insert_resource(Powers::new(seed, &tuning));
    world.insert_resource(Score::default());
    world.insert_resource(Bursts::default());
    world.insert_resource(Arena { level: level.clone(), tuning });
    let spawn =
        |chain: Chain| world.spawn((Cells(Board::new(chain.path().cells(), &[])), chain)).id();
    let tracks = chains.into_iter().map(spawn).collect();
    world.insert_resource(Tracks(tracks));
}

pub(super) fn is_running(arena: Option<Res<Arena>>, verdict: Res<Verdict>) -> bool {
    arena.is_some() && verdict.0.is_none()
}

fn was_over(arena: Option<Res<Arena>>, verdict: Res<Verdict>, clock: Res<Clock>) -> bool {
    arena.is_some() && verdict.0.is_some_and(|ending| ending.at < clock.0)
}

pub(super) fn add_systems(schedule: &mut Schedule) {
    let systems = (
        shooter::fire.in_set(Phase::Fire),
        (roll::glide, draw_back::draw_back, roll::tick).chain().in_set(Phase::Roll),
        flight::fly.in_set(Phase::Flight),
        (impact::impact, powers::set_off, powers::hand_out, shooter::keep_colours_fair)
            .chain()
            .in_set(Phase::Impact),
        score::score.in_set(Phase::Score),
    );
    schedule.set_apply_final_deferred(true).add_systems(systems.in_set(Mode::Arcade));
    schedule.add_systems(flight::coast.after(Phase::Score).run_if(was_over));
}
