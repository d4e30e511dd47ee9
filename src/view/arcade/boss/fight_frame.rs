//! What the drawing of a boss fight reads in one frame.

use std::ops::Deref;

use bevy::prelude::*;
use zuma_core::{
    game::Steps,
    sim::arcade::{ArcadeState, BossBody, BossFight, ShotTarget},
    track::Point,
};

use crate::{
    app::{GameFrame, canvas::to_vec2},
    view::arcade::game_time,
};

/// A [`GameFrame`], to which it dereferences, together with the game's boss fight.
pub(super) struct FightFrame<'a> {
    frame: &'a GameFrame<'a>,
    pub game: &'a ArcadeState<'a>,
    pub fight: &'a BossFight,
    /// The boss's bodies by their index, each with its position in this frame.
    pub bodies: Vec<(&'a BossBody, Vec2)>,
}

impl<'a> Deref for FightFrame<'a> {
    type Target = GameFrame<'a>;

    fn deref(&self) -> &GameFrame<'a> {
        self.frame
    }
}

impl<'a> FightFrame<'a> {
    pub fn new(frame: &'a GameFrame<'a>, game: &'a ArcadeState<'a>, fight: &'a BossFight) -> Self {
        let bodies = bodies_in_order(game)
            .map(|(body, target)| {
                (body, position_in_frame(frame, body.previous_point, target.point))
            })
            .collect();
        Self { frame, game, fight, bodies }
    }

    pub fn shooter_position(&self) -> Vec2 {
        position_in_frame(self, self.game.shooter.previous_point, self.game.shooter.point)
    }

    /// Negative once the step has passed.
    pub fn seconds_until(&self, step: Steps) -> f32 {
        -self.seconds_since(step)
    }

    /// Whether the game is neither won nor lost yet.
    pub fn is_running(&self) -> bool {
        game_time::is_running(self)
    }

    /// `None` while the boss has a heart left.
    pub fn seconds_since_defeat(&self) -> Option<f32> {
        let last_hit = self.fight.hurt_at.filter(|_| self.fight.hearts == 0)?;
        Some(self.seconds_since(last_hit))
    }

    /// How long a dragon's wound lasts in the present phase of the fight.
    pub fn wound_duration(&self) -> Steps {
        self.game.config.physics.bosses.wound_duration[self.fight.phase()]
    }
}

/// Where to draw something that has moved from `previous` to `latest` in the latest step.
pub(super) fn position_in_frame(frame: &GameFrame, previous: Point, latest: Point) -> Vec2 {
    to_vec2(previous).lerp(to_vec2(latest), game_time::movement_fraction(frame))
}

/// The boss's bodies by their index. The order of their entities may change with a seek.
pub(super) fn bodies_in_order<'a>(
    game: &ArcadeState<'a>,
) -> impl Iterator<Item = (&'a BossBody, &'a ShotTarget)> + use<'a> {
    let mut bodies = with_targets::<BossBody>(game);
    bodies.sort_by_key(|(body, _)| body.index);
    bodies.into_iter()
}

/// Every `C` in the simulation, with the [`ShotTarget`] that holds its entity's position.
pub(super) fn with_targets<'a, C: Component>(
    game: &ArcadeState<'a>,
) -> Vec<(&'a C, &'a ShotTarget)> {
    let simulation = game.simulation;
    let with_target = |(entity, component)| {
        let (_, target) =
            simulation.entities_with::<ShotTarget>().find(|(other, _)| *other == entity)?;
        Some((component, target))
    };
    simulation.entities_with::<C>().filter_map(with_target).collect()
}
