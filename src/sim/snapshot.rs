//! The whole state of a game: copying it, putting it back, and summing it up.

use bevy_ecs::prelude::*;

use super::{
    Simulation,
    arcade::{Arena, Bursts, Chain, Powers, Projectile, Score, Shooter},
    journal::Journal,
    state::{Cells, Clock, Rulebook, Tracks, Verdict},
    turns::{Missile, Turns},
};
use crate::formats::replay::Checksum;

/// A copy of a game between two steps.
#[derive(Clone)]
pub(crate) struct Snapshot {
    common: (Clock, Verdict, Rulebook),
    tracks: Vec<(Cells, Option<Chain>)>,
    turns: Option<(Turns, Vec<Missile>)>,
    arcade: Option<(Arena, Shooter, Powers, Score, Vec<Projectile>)>,
}

/// Takes the loaded game out of a world. `World::clear_entities` would take the resources too.
pub(super) fn clear(world: &mut World) {
    let mut doomed = world
        .get_resource_mut::<Tracks>()
        .map(|mut t| std::mem::take(&mut t.0))
        .unwrap_or_default();
    doomed.extend(
        world.query_filtered::<Entity, Or<(With<Missile>, With<Projectile>)>>().iter(world),
    );
    for entity in doomed {
        world.despawn(entity);
    }
    world.init_resource::<Tracks>();
    world.remove_resource::<Arena>();
}

impl Simulation {
    pub fn snapshot(&self) -> Snapshot {
        let world = &self.world;
        let mut chains = self.on_tracks::<Chain>().cloned();
        Snapshot {
            common: (*world.resource(), *world.resource(), *world.resource()),
            tracks: self.on_tracks::<Cells>().map(|cells| (cells.clone(), chains.next())).collect(),
            turns: self.turns().map(|turns| (turns.clone(), self.all())),
            arcade: self.arcade().map(|game| {
                (
                    game.arena.clone(),
                    game.shooter.clone(),
                    game.powers.clone(),
                    game.score.clone(),
                    self.all(),
                )
            }),
        }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        let Snapshot { common: (clock, verdict, rulebook), tracks, turns, arcade } =
            snapshot.clone();
        if arcade.is_some() {
            self.add_arcade_systems();
        }
        let world = &mut self.world;
        clear(world);
        world.insert_resource(clock);
        world.insert_resource(verdict);
        world.insert_resource(rulebook);
        world.insert_resource(Journal::new(true));
        for (cells, chain) in tracks {
            let mut track = world.spawn(cells);
            chain.map(|chain| track.insert(chain));
            let track = track.id();
            world.resource_mut::<Tracks>().0.push(track);
        }
        if let Some((turns, missiles)) = turns {
            let track = world.resource::<Tracks>().0[0];
            world.entity_mut(track).insert(turns);
            world.spawn_batch(missiles);
        }
        if let Some((arena, shooter, powers, score, projectiles)) = arcade {
            world.insert_resource(arena);
            world.insert_resource(shooter);
            world.insert_resource(powers);
            world.insert_resource(score);
            world.insert_resource(Bursts::default());
            world.spawn_batch(projectiles);
        }
    }

    /// The score of an arcade game, or the shots fired in a turn-based one.
    pub fn score(&self) -> u32 {
        let turns = || self.turns().map(|turns| turns.fired);
        self.arcade().map(|game| game.score.total()).or_else(turns).unwrap_or_default()
    }

    /// Replays store this, so what goes into it is part of their format.
    pub fn checksum(&self) -> Checksum {
        let mut bytes = Vec::with_capacity(2048);
        let mut add = |word: u32| bytes.extend(word.to_le_bytes());
        add(self.now().0);
        add(self.score());
        for (cell, colour) in self.boards().flat_map(|board| board.balls()) {
            add(cell.0 << 3 | colour.index() as u32);
        }
        if let Some(game) = self.arcade() {
            for chain in &game.chains {
                add(chain.queue.len() as u32);
                chain.beads.iter().for_each(|bead| add(bead.place.0 as u32));
            }
            for projectile in self.projectiles() {
                add(projectile.point.x as u32);
                add(projectile.point.y as u32);
            }
            game.shooter.fingerprint().into_iter().for_each(add);
        }
        Checksum(crc32fast::hash(&bytes))
    }
}
